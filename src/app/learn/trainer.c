#include "app/learn/trainer.h"

#include "app/window/window.h"
#include "core/i18n.h"

#define KEY "minado-trainer"

struct _MinadoTrainer
{
  GObject parent_instance;

  MinadoWindow *window; /* NULL once it has closed */
  GThreadPool *worker;
  MinadoProgress *progress;
  guint n_pending;
  gboolean is_failing; /* a run of failures is told once */
};

G_DEFINE_FINAL_TYPE (MinadoTrainer, minado_trainer, G_TYPE_OBJECT)

typedef struct
{
  enum
  {
    READ,
    DRILL,
    DAILY,
    MISTAKE,
    LESSON,
    RESET,
  } kind;
  MinadoMatch drill;
  MinadoDailyTry daily;
  gint64 mistake;
  gboolean is_right;
  const char *lesson;

  MinadoTrainer *trainer;
  MinadoProgress *progress;
  GError *error;
} Change;

static void
changed_cb (gpointer data)
{
  g_autofree Change *change = data;
  g_autoptr (MinadoTrainer) self = change->trainer;
  g_autoptr (GError) error = change->error;

  self->n_pending--;
  if (change->progress != NULL || self->progress == NULL)
    {
      g_clear_pointer (&self->progress, minado_progress_free);
      self->progress = change->progress != NULL ? change->progress : minado_progress_new ();
    }
  if (self->window == NULL)
    return;
  if (error != NULL && (!self->is_failing || change->kind == RESET))
    {
      g_autofree char *text =
          g_strdup_printf (_ ("Your progress cannot be read or stored: %s"), error->message);

      minado_page_tell (minado_window_get_page (self->window), text);
    }
  self->is_failing = error != NULL;
  g_signal_emit_by_name (self, "changed");
}

static gboolean
store (const Change *change, GError **error)
{
  switch (change->kind)
    {
    case DRILL:
      return minado_progress_add_drill (&change->drill, error);
    case DAILY:
      return minado_dailies_add (&change->daily, error);
    case MISTAKE:
      return minado_mistakes_answer (change->mistake, change->is_right,
                                     g_get_real_time () / G_USEC_PER_SEC, error);
    case LESSON:
      return minado_progress_add_lesson (change->lesson, error);
    case RESET:
      return minado_progress_reset (error);
    default:
      return TRUE;
    }
}

static void
work_cb (gpointer data, gpointer unused)
{
  Change *change = data;

  if (store (change, &change->error))
    change->progress = minado_progress_load (&change->error);
  g_idle_add_once (changed_cb, change);
}

static void
push (MinadoTrainer *self, Change change)
{
  if (self->worker == NULL)
    return;
  change.trainer = g_object_ref (self);
  self->n_pending++;
  g_thread_pool_push (self->worker, g_memdup2 (&change, sizeof change), NULL);
}

void
minado_trainer_read (MinadoTrainer *self)
{
  push (self, (Change){ .kind = READ });
}

void
minado_trainer_add_drill (MinadoTrainer *self, const MinadoMatch *drill)
{
  push (self, (Change){ .kind = DRILL, .drill = *drill });
}

void
minado_trainer_add_daily (MinadoTrainer *self, const MinadoDailyTry *attempt)
{
  push (self, (Change){ .kind = DAILY, .daily = *attempt });
}

void
minado_trainer_answer_mistake (MinadoTrainer *self, gint64 id, gboolean is_right)
{
  push (self, (Change){ .kind = MISTAKE, .mistake = id, .is_right = is_right });
}

void
minado_trainer_add_lesson (MinadoTrainer *self, const char *id)
{
  push (self, (Change){ .kind = LESSON, .lesson = id });
}

void
minado_trainer_reset (MinadoTrainer *self)
{
  push (self, (Change){ .kind = RESET });
}

const MinadoProgress *
minado_trainer_get_progress (MinadoTrainer *self)
{
  return self->progress;
}

gboolean
minado_trainer_is_busy (MinadoTrainer *self)
{
  return self->n_pending > 0;
}

static void
finish (MinadoTrainer *self)
{
  self->window = NULL;
  if (self->worker != NULL)
    g_thread_pool_free (g_steal_pointer (&self->worker), FALSE, TRUE);
}

static void
drop (gpointer self)
{
  finish (self);
  g_object_unref (self);
}

MinadoTrainer *
minado_trainer_of (gpointer widget)
{
  MinadoWindow *window = minado_window_of (widget);
  MinadoTrainer *self = g_object_get_data (G_OBJECT (window), KEY);

  if (self != NULL)
    return self;

  self = g_object_new (MINADO_TYPE_TRAINER, NULL);
  self->window = window;
  g_object_set_data_full (G_OBJECT (window), KEY, self, drop);
  g_signal_connect_object (window, "unrealize", G_CALLBACK (finish), self, G_CONNECT_SWAPPED);
  return self;
}

static void
minado_trainer_finalize (GObject *object)
{
  g_clear_pointer (&MINADO_TRAINER (object)->progress, minado_progress_free);
  G_OBJECT_CLASS (minado_trainer_parent_class)->finalize (object);
}

static void
minado_trainer_class_init (MinadoTrainerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = minado_trainer_finalize;
  g_signal_new ("changed", MINADO_TYPE_TRAINER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
}

static void
minado_trainer_init (MinadoTrainer *self)
{
  self->worker = g_thread_pool_new (work_cb, NULL, 1, FALSE, NULL);
}
