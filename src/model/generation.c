#include "model/generation.h"

#include "model/job.h"
#include "players/dealer.h"

/* Shared with the worker, which may outlive the owner's interest. */
struct _MinadoGeneration
{
  MinadoTerms terms;
  int start;
  int permille; /* atomic */
  GCancellable *running;
  MinadoGeneratedFunc done;
  gpointer owner;
};

static void
progress_cb (double fraction, gpointer data)
{
  MinadoGeneration *self = data;
  g_atomic_int_set (&self->permille, (int)(1000 * fraction));
}

static gpointer
generate (gpointer input, GCancellable *cancellable, GError **error)
{
  MinadoGeneration *self = input;

  return minado_deal (&self->terms, self->start, progress_cb, self, cancellable, error);
}

static void
generated_cb (gpointer owner, gpointer result, const GError *error)
{
  const MinadoGeneration *self = owner;
  g_autoptr (MinadoLayout) layout = result;

  self->done (self->owner, layout, error);
}

MinadoGeneration *
minado_generation_start (const MinadoTerms *terms, int start, MinadoGeneratedFunc done,
                         gpointer owner)
{
  static const MinadoJob job = { generate, g_atomic_rc_box_release,
                                 (GDestroyNotify)minado_layout_unref, generated_cb };
  MinadoGeneration *self = g_atomic_rc_box_new (MinadoGeneration);

  *self = (MinadoGeneration){ .terms = *terms, .start = start, .done = done, .owner = owner };
  minado_job_start (&job, &self->running, self, g_atomic_rc_box_acquire (self));
  return self;
}

void
minado_generation_free (MinadoGeneration *self)
{
  minado_job_cancel (&self->running);
  g_atomic_rc_box_release (self);
}

double
minado_generation_get_progress (MinadoGeneration *self)
{
  return g_atomic_int_get (&self->permille) / 1000.0;
}
