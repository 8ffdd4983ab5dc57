#include "model/live-analysis.h"

#include "coach/conflicts.h"
#include "model/job.h"

struct _MinadoLiveAnalysis
{
  GObject parent_instance;

  MinadoDepth depth;
  MinadoFacts facts;
  GCancellable *running;
};

G_DEFINE_FINAL_TYPE (MinadoLiveAnalysis, minado_live_analysis, G_TYPE_OBJECT)

/* A job's input and its result are facts too. */
static MinadoFacts *
facts_new (MinadoAnalysis *analysis, int subject)
{
  MinadoFacts *facts = g_new0 (MinadoFacts, 1);

  g_set_object (&facts->analysis, analysis);
  facts->subject = subject;
  return facts;
}

static void
clear_facts (MinadoFacts *facts)
{
  g_clear_object (&facts->analysis);
  g_clear_pointer (&facts->conflict, g_free);
  g_clear_pointer (&facts->conflicts, g_array_unref);
  g_clear_pointer (&facts->reason, minado_reason_unref);
  *facts = (MinadoFacts){ .subject = MINADO_NO_CELL };
}

static void
free_facts (gpointer facts)
{
  clear_facts (facts);
  g_free (facts);
}

static gpointer
find_chances (gpointer input, GCancellable *cancellable, GError **error)
{
  const MinadoFacts *asked = input;
  MinadoFacts *found = facts_new (NULL, asked->subject);

  /* Each leaves its figures unknown if it fails. */
  minado_analysis_chance (asked->analysis, asked->subject, &found->chance, cancellable, NULL);
  minado_analysis_guesses (asked->analysis, &found->guesses, cancellable, NULL);
  if (found->guesses.count > 0)
    found->best =
        (MinadoChoice){ found->guesses.guesses[0].cell, FALSE, found->guesses.guesses[0].risk };
  else if (!minado_analysis_choose (asked->analysis, MINADO_STRENGTH_BEST, &found->best,
                                    cancellable, NULL))
    found->best.cell = MINADO_NO_CELL;
  return found;
}

static void
chances_found_cb (gpointer owner, gpointer result, const GError *error)
{
  MinadoFacts *facts = &MINADO_LIVE_ANALYSIS (owner)->facts;
  MinadoFacts *found = result;

  facts->has_chances = TRUE;
  facts->chance = found->chance;
  facts->guesses = found->guesses;
  facts->best = found->best;
  free_facts (found);
  g_signal_emit_by_name (owner, "changed");
}

static void
start_on_chances (MinadoLiveAnalysis *self)
{
  static const MinadoJob job = { find_chances, free_facts, free_facts, chances_found_cb };

  if (minado_position_count_revealed (self->facts.analysis->position) > 0)
    minado_job_start (&job, &self->running, self,
                      facts_new (self->facts.analysis, self->facts.subject));
}

static gpointer
find_reason (gpointer input, GCancellable *cancellable, GError **error)
{
  const MinadoFacts *asked = input;
  const MinadoShape *shape = &asked->analysis->position->shape;
  gboolean is_any = asked->subject == MINADO_NO_CELL;

  return minado_analysis_explain (
      asked->analysis, is_any ? 0 : minado_shape_row (shape, asked->subject),
      is_any ? 0 : minado_shape_col (shape, asked->subject), cancellable, NULL);
}

static void
reason_found_cb (gpointer owner, gpointer reason, const GError *error)
{
  MINADO_LIVE_ANALYSIS (owner)->facts.reason = reason;
  start_on_chances (owner);
  g_signal_emit_by_name (owner, "changed");
}

void
minado_live_analysis_ask (MinadoLiveAnalysis *self, int subject)
{
  static const MinadoJob job = { find_reason, free_facts, (GDestroyNotify)minado_reason_unref,
                                 reason_found_cb };
  MinadoFacts *facts = &self->facts;

  facts->subject = subject;
  if (facts->analysis == NULL)
    return;
  g_clear_pointer (&facts->reason, minado_reason_unref);
  facts->has_chances = FALSE;
  if (self->depth == MINADO_DEPTH_REASONS)
    minado_job_start (&job, &self->running, self, facts_new (facts->analysis, subject));
  else if (self->depth == MINADO_DEPTH_GUESSES && facts->analysis->must_guess)
    start_on_chances (self);
}

static gpointer
analyse (gpointer position, GCancellable *cancellable, GError **error)
{
  g_autoptr (GError) conflict = NULL;
  g_autoptr (MinadoAnalysis) analysis = minado_analysis_new (position, cancellable, &conflict);
  MinadoFacts *found = facts_new (analysis, MINADO_NO_CELL);

  if (analysis == NULL && !g_cancellable_is_cancelled (cancellable))
    {
      found->conflicts = minado_conflicts_find (position, cancellable);
      found->conflict = found->conflicts->len > 0
                            ? minado_conflicts_describe (position, found->conflicts)
                            : g_strconcat (conflict->message, ".", NULL);
    }
  return found;
}

static void
analysed_cb (gpointer owner, gpointer result, const GError *error)
{
  MinadoLiveAnalysis *self = owner;
  g_autofree MinadoFacts *found = result;
  int subject = self->facts.subject;

  self->facts = *found;
  minado_live_analysis_ask (self, subject);
  g_signal_emit_by_name (self, "changed");
}

void
minado_live_analysis_start (MinadoLiveAnalysis *self, const MinadoPosition *position,
                            MinadoDepth depth)
{
  static const MinadoJob job = { analyse, (GDestroyNotify)minado_position_free, free_facts,
                                 analysed_cb };

  clear_facts (&self->facts);
  self->depth = depth;
  minado_job_start (&job, &self->running, self, minado_position_copy (position));
}

void
minado_live_analysis_clear (MinadoLiveAnalysis *self)
{
  minado_job_cancel (&self->running);
  clear_facts (&self->facts);
}

const MinadoFacts *
minado_live_analysis_get_facts (MinadoLiveAnalysis *self)
{
  return &self->facts;
}

gboolean
minado_live_analysis_is_running (MinadoLiveAnalysis *self)
{
  return self->running != NULL;
}

static void
minado_live_analysis_finalize (GObject *object)
{
  minado_live_analysis_clear (MINADO_LIVE_ANALYSIS (object));
  G_OBJECT_CLASS (minado_live_analysis_parent_class)->finalize (object);
}

static void
minado_live_analysis_class_init (MinadoLiveAnalysisClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = minado_live_analysis_finalize;
  g_signal_new ("changed", MINADO_TYPE_LIVE_ANALYSIS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
minado_live_analysis_init (MinadoLiveAnalysis *self)
{
  self->facts.subject = MINADO_NO_CELL;
}
