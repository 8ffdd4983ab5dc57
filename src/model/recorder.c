#include "model/recorder.h"

#include "base/i18n.h"
#include "store/best-times.h"
#include "store/saved-game.h"

#include <gio/gio.h>

struct _MinadoRecorder
{
  GObject parent_instance;

  MinadoSavedGame *saved;
  MinadoSession *session;
  GThreadPool *writer; /* of best times; unlike a cancellable job, a write is always finished */
};

G_DEFINE_FINAL_TYPE (MinadoRecorder, minado_recorder, G_TYPE_OBJECT)

typedef struct
{
  GWeakRef keeper;
  GWeakRef session;
  MinadoCategory category;
  gint64 time_ms;
  guint rank;
  char *notice;
} Win;

static void
notify_cb (MinadoRecorder *self, const char *message)
{
  g_signal_emit_by_name (self, "notice", message);
}

static void
win_stored_cb (gpointer data)
{
  g_autofree Win *win = data;
  g_autofree char *notice = win->notice;
  g_autoptr (MinadoRecorder) self = g_weak_ref_get (&win->keeper);
  g_autoptr (MinadoSession) session = g_weak_ref_get (&win->session);

  g_weak_ref_clear (&win->keeper);
  g_weak_ref_clear (&win->session);
  if (self != NULL && notice != NULL)
    notify_cb (self, notice);
  if (self != NULL && win->rank > 0 && session != NULL && session == self->session)
    g_signal_emit_by_name (self, "ranked", win->rank);
}

static void
store_win_cb (gpointer data, gpointer unused)
{
  Win *win = data;
  g_autoptr (MinadoBestTimes) times = minado_best_times_load ();
  g_autoptr (GError) error = NULL;

  if (minado_best_times_add (times, &win->category, win->time_ms,
                             g_get_real_time () / G_USEC_PER_SEC, &win->rank, &error))
    win->notice = g_strdup (minado_best_times_get_notice (times));
  else
    {
      win->rank = 0;
      win->notice = g_strdup_printf (_ ("This time could not be stored: %s"), error->message);
    }
  g_idle_add_once (win_stored_cb, win);
}

static void
ended_cb (MinadoRecorder *self)
{
  MinadoGame *game = minado_session_get_game (self->session);

  minado_saved_game_finish (self->saved, game);
  if (minado_session_get_state (self->session) != MINADO_SESSION_WON
      || minado_game_get_notes (game)->assists != MINADO_ASSIST_NONE)
    return;

  Win *win = g_new0 (Win, 1);
  g_weak_ref_init (&win->keeper, self);
  g_weak_ref_init (&win->session, self->session);
  win->category = (MinadoCategory){ *minado_game_get_shape (game), minado_game_get_rule (game) };
  win->time_ms = minado_game_get_notes (game)->clock_ms;
  if (self->writer == NULL)
    self->writer = g_thread_pool_new (store_win_cb, NULL, 1, FALSE, NULL);
  g_thread_pool_push (self->writer, win, NULL);
}

static void
changed_cb (MinadoRecorder *self)
{
  MinadoGame *game = minado_session_get_game (self->session);
  gboolean has_news =
      minado_game_get_layout (game) != NULL || minado_game_get_log (game)->events->len > 0;

  if (has_news && !minado_game_is_over (game))
    minado_saved_game_update (self->saved, game);
}

static void
watch (MinadoRecorder *self, MinadoSession *session)
{
  if (self->session != NULL)
    g_signal_handlers_disconnect_by_data (self->session, self);
  g_set_object (&self->session, session);
  if (session == NULL)
    return;

  g_signal_connect_swapped (session, "changed", G_CALLBACK (changed_cb), self);
  g_signal_connect_swapped (session, "ended", G_CALLBACK (ended_cb), self);
}

MinadoSession *
minado_recorder_resume (MinadoRecorder *self)
{
  g_autoptr (GError) error = NULL;
  MinadoGame *game = minado_saved_game_load (self->saved, &error);

  if (error != NULL)
    notify_cb (self, error->message);
  if (game == NULL)
    return NULL;

  MinadoSession *session = minado_session_new (game);
  if (minado_session_is_over (session))
    {
      /* The program was killed between the last move and filing the game. */
      minado_saved_game_finish (self->saved, game);
      g_object_unref (session);
      return NULL;
    }
  minado_session_set_paused (session, TRUE);
  watch (self, session);
  return session;
}

void
minado_recorder_follow (MinadoRecorder *self, MinadoSession *session)
{
  if (self->session != NULL && !minado_session_is_over (self->session))
    minado_saved_game_finish (self->saved, minado_session_get_game (self->session));
  watch (self, session);
  changed_cb (self);
}

static void
minado_recorder_dispose (GObject *object)
{
  MinadoRecorder *self = MINADO_RECORDER (object);

  if (self->session != NULL)
    minado_session_set_paused (self->session, TRUE);
  if (self->writer != NULL)
    g_thread_pool_free (g_steal_pointer (&self->writer), FALSE, TRUE);
  watch (self, NULL);
  g_clear_object (&self->saved);
  G_OBJECT_CLASS (minado_recorder_parent_class)->dispose (object);
}

static void
minado_recorder_class_init (MinadoRecorderClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = minado_recorder_dispose;
  g_signal_new ("notice", MINADO_TYPE_RECORDER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_STRING);
  g_signal_new ("ranked", MINADO_TYPE_RECORDER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_UINT);
}

static void
minado_recorder_init (MinadoRecorder *self)
{
  self->saved = minado_saved_game_new ();
  g_signal_connect_object (self->saved, "failed", G_CALLBACK (notify_cb), self, G_CONNECT_SWAPPED);
}
