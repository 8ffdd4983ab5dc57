#include "app/learn/progress.h"

#include "app/shell/window.h"
#include "base/i18n.h"

#define KEY "minado-trainer"

struct _MinadoProgress
{
  GObject parent_instance;

  MinadoWindow *window; /* NULL once it has closed */
  GThreadPool *worker;
  MinadoLearning *progress;
  guint n_pending;
  gboolean is_failing; /* a run of failures is told once */
};

G_DEFINE_FINAL_TYPE (MinadoProgress, minado_progress, G_TYPE_OBJECT)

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

  MinadoProgress *trainer;
  MinadoLearning *progress;
  GError *error;
} Change;

static void
changed_cb (gpointer data)
{
  g_autofree Change *change = data;
  g_autoptr (MinadoProgress) self = change->trainer;
  g_autoptr (GError) error = change->error;

  self->n_pending--;
  if (change->progress != NULL || self->progress == NULL)
    {
      g_clear_pointer (&self->progress, minado_learning_free);
      self->progress = change->progress != NULL ? change->progress : minado_learning_new ();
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
      return minado_learning_add_drill (&change->drill, error);
    case DAILY:
      return minado_dailies_add (&change->daily, error);
    case MISTAKE:
      return minado_mistakes_answer (change->mistake, change->is_right,
                                     g_get_real_time () / G_USEC_PER_SEC, error);
    case LESSON:
      return minado_learning_add_lesson (change->lesson, error);
    case RESET:
      return minado_learning_reset (error);
    default:
      return TRUE;
    }
}

static void
work_cb (gpointer data, gpointer unused)
{
  Change *change = data;

  if (store (change, &change->error))
    change->progress = minado_learning_load (&change->error);
  g_idle_add_once (changed_cb, change);
}

static void
push (MinadoProgress *self, Change change)
{
  if (self->worker == NULL)
    return;
  change.trainer = g_object_ref (self);
  self->n_pending++;
  g_thread_pool_push (self->worker, g_memdup2 (&change, sizeof change), NULL);
}

void
minado_progress_read (MinadoProgress *self)
{
  push (self, (Change){ .kind = READ });
}

void
minado_progress_add_drill (MinadoProgress *self, const MinadoMatch *drill)
{
  push (self, (Change){ .kind = DRILL, .drill = *drill });
}

void
minado_progress_add_daily (MinadoProgress *self, const MinadoDailyTry *attempt)
{
  push (self, (Change){ .kind = DAILY, .daily = *attempt });
}

void
minado_progress_answer_mistake (MinadoProgress *self, gint64 id, gboolean is_right)
{
  push (self, (Change){ .kind = MISTAKE, .mistake = id, .is_right = is_right });
}

void
minado_progress_add_lesson (MinadoProgress *self, const char *id)
{
  push (self, (Change){ .kind = LESSON, .lesson = id });
}

void
minado_progress_reset (MinadoProgress *self)
{
  push (self, (Change){ .kind = RESET });
}

const MinadoLearning *
minado_progress_get_progress (MinadoProgress *self)
{
  return self->progress;
}

gboolean
minado_progress_is_busy (MinadoProgress *self)
{
  return self->n_pending > 0;
}

static void
finish (MinadoProgress *self)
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

MinadoProgress *
minado_progress_of (gpointer widget)
{
  MinadoWindow *window = minado_window_of (widget);
  MinadoProgress *self = g_object_get_data (G_OBJECT (window), KEY);

  if (self != NULL)
    return self;

  self = g_object_new (MINADO_TYPE_PROGRESS, NULL);
  self->window = window;
  g_object_set_data_full (G_OBJECT (window), KEY, self, drop);
  g_signal_connect_object (window, "unrealize", G_CALLBACK (finish), self, G_CONNECT_SWAPPED);
  return self;
}

static void
minado_progress_finalize (GObject *object)
{
  g_clear_pointer (&MINADO_PROGRESS (object)->progress, minado_learning_free);
  G_OBJECT_CLASS (minado_progress_parent_class)->finalize (object);
}

static void
minado_progress_class_init (MinadoProgressClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = minado_progress_finalize;
  g_signal_new ("changed", MINADO_TYPE_PROGRESS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
minado_progress_init (MinadoProgress *self)
{
  self->worker = g_thread_pool_new (work_cb, NULL, 1, FALSE, NULL);
}
