#include "store/game-writer.h"

#include "core/i18n.h"
#include "store/best-times.h"

/* A running clock is saved this often. */
#define TICK_US (500 * G_TIME_SPAN_MILLISECOND)
/* Changes this close together go into one write. */
#define GATHER_US (20 * G_TIME_SPAN_MILLISECOND)

typedef enum
{
  JOB_CHANGE,
  JOB_FINISH,
  JOB_FLUSH,
  JOB_QUIT,
} JobKind;

typedef struct
{
  JobKind kind;
  MinadoRecord *change;
  MinadoRecordKept kept;
  gboolean clock_running;
  gint64 sent_at;
} Job;

struct _MinadoGameWriter
{
  GThread *thread;
  GAsyncQueue *jobs;
  GAsyncQueue *flushed;
  MinadoWriteFailedFunc failed;
  gpointer data;

  /* The rest is the thread's alone. */
  MinadoGameSlot *slot;
  MinadoRecord *record;
  MinadoRecordKept written; /* how much of the record the file has */
  gboolean appendable;      /* the file holds this game */
  gboolean dirty;
  gboolean failing;
  gboolean clock_running;
  gint64 clock_origin; /* the monotonic time at which the running clock showed 0 */
  gint64 due_at;       /* of the next write, or 0 to sleep until there is a job */
};

static void
report (MinadoGameWriter *self, const char *what, const GError *error)
{
  if (error != NULL && !self->failing)
    self->failed (g_strdup_printf ("%s %s", what, error->message), self->data);
  self->failing = error != NULL;
}

static void
save (MinadoGameWriter *self, GError **error)
{
  gint64 now = g_get_monotonic_time ();

  self->due_at = self->clock_running ? now + TICK_US : 0;
  if (self->clock_running)
    self->record->clock_ms = (now - self->clock_origin) / G_TIME_SPAN_MILLISECOND;
  self->appendable =
      minado_game_slot_write (self->slot, self->record, self->appendable ? &self->written : NULL,
                              !self->clock_running, error);
  self->dirty = !self->appendable;
  self->written = (MinadoRecordKept){ TRUE, self->record->moves->len, self->record->undone->len };
}

static void
save_and_report (MinadoGameWriter *self)
{
  g_autoptr (GError) error = NULL;

  if (!self->dirty && !self->clock_running)
    return;
  save (self, &error);
  report (self, _ ("The game could not be saved."), error);
}

static void
apply_change (MinadoGameWriter *self, Job *job)
{
  const MinadoRecord *before = self->record;

  if (before == NULL || !minado_shape_equal (&before->shape, &job->change->shape))
    self->appendable = FALSE;
  self->written.layout =
      self->written.layout && before != NULL && before->layout == job->change->layout;
  self->written.moves = MIN (self->written.moves, job->kept.moves);
  self->written.undone = MIN (self->written.undone, job->kept.undone);

  minado_record_apply_change (&self->record, g_steal_pointer (&job->change), &job->kept);
  self->clock_running = job->clock_running;
  self->clock_origin = job->sent_at - self->record->clock_ms * G_TIME_SPAN_MILLISECOND;
  self->dirty = TRUE;

  gint64 due_at = g_get_monotonic_time () + (self->failing ? TICK_US : GATHER_US);
  self->due_at = self->due_at != 0 ? MIN (self->due_at, due_at) : due_at;
}

/* The copy of the game stays, since undoing a loss carries on from it. */
static void
finish (MinadoGameWriter *self)
{
  g_autoptr (GError) error = NULL;

  if (self->record->player == NULL)
    self->record->player = minado_best_times_dup_last_name ();
  save (self, NULL); /* the history may take the game even so */
  minado_game_slot_retire (self->slot, self->record, &error);
  report (self, _ ("The game could not be added to the history."), error);
  self->appendable = self->dirty = self->clock_running = FALSE;
  self->due_at = 0;
}

static void
run_job (MinadoGameWriter *self, Job *job)
{
  switch (job->kind)
    {
    case JOB_CHANGE:
      apply_change (self, job);
      break;
    case JOB_FINISH:
      finish (self);
      break;
    case JOB_FLUSH:
    case JOB_QUIT:
      save_and_report (self);
      g_async_queue_push (self->flushed, self);
      break;
    }
}

/* NULL when it is time to save instead. */
static Job *
next_job (MinadoGameWriter *self)
{
  gint64 wait = self->due_at - g_get_monotonic_time ();

  if (self->due_at == 0)
    return g_async_queue_pop (self->jobs);
  return wait > 0 ? g_async_queue_timeout_pop (self->jobs, (guint64)wait) : NULL;
}

static gpointer
run (gpointer data)
{
  MinadoGameWriter *self = data;
  g_autoptr (GError) error = NULL;

  minado_game_slot_recover (self->slot, &error);
  report (self, _ ("The game could not be added to the history."), error);

  for (gboolean quit = FALSE; !quit;)
    {
      g_autofree Job *job = next_job (self);

      if (job == NULL)
        save_and_report (self);
      else
        run_job (self, job);
      quit = job != NULL && job->kind == JOB_QUIT;
    }
  return NULL;
}

MinadoGameWriter *
minado_game_writer_new (MinadoGameSlot *slot, MinadoWriteFailedFunc failed, gpointer data)
{
  MinadoGameWriter *self = g_new0 (MinadoGameWriter, 1);

  self->slot = slot;
  self->failed = failed;
  self->data = data;
  self->jobs = g_async_queue_new ();
  self->flushed = g_async_queue_new ();
  self->thread = g_thread_new ("minado-save", run, self);
  return self;
}

static void
post (MinadoGameWriter *self, const Job *job)
{
  g_async_queue_push (self->jobs, g_memdup2 (job, sizeof *job));
}

void
minado_game_writer_free (MinadoGameWriter *self)
{
  post (self, &(Job){ .kind = JOB_QUIT });
  g_thread_join (self->thread);
  g_async_queue_unref (self->jobs);
  g_async_queue_unref (self->flushed);
  minado_game_slot_free (self->slot);
  g_clear_pointer (&self->record, minado_record_free);
  g_free (self);
}

void
minado_game_writer_flush (MinadoGameWriter *self)
{
  post (self, &(Job){ .kind = JOB_FLUSH });
  g_async_queue_pop (self->flushed);
}

void
minado_game_writer_change (MinadoGameWriter *self, MinadoRecord *change,
                           const MinadoRecordKept *kept, gboolean clock_running)
{
  post (self, &(Job){ JOB_CHANGE, change, *kept, clock_running, g_get_monotonic_time () });
}

void
minado_game_writer_finish (MinadoGameWriter *self)
{
  post (self, &(Job){ .kind = JOB_FINISH });
}
