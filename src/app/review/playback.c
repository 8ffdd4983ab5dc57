#include "app/review/playback.h"

#define TICK_MS 33

struct _MinadoPlayback
{
  GObject parent_instance;

  MinadoGame *game;

  double time_ms;
  double speed;
  gint64 ticked_at; /* monotonic time */
  guint timer;
};

G_DEFINE_FINAL_TYPE (MinadoPlayback, minado_playback, G_TYPE_OBJECT)

static guint moved_signal;
static guint ticked_signal;

static void
minado_playback_finalize (GObject *object)
{
  MinadoPlayback *self = MINADO_PLAYBACK (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_object_unref (self->game);
  G_OBJECT_CLASS (minado_playback_parent_class)->finalize (object);
}

static void
minado_playback_class_init (MinadoPlaybackClass *klass)
{
  GType type = MINADO_TYPE_PLAYBACK;

  G_OBJECT_CLASS (klass)->finalize = minado_playback_finalize;
  moved_signal =
      g_signal_new ("moved", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  ticked_signal =
      g_signal_new ("ticked", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
minado_playback_init (MinadoPlayback *self)
{
  self->speed = 1;
}

MinadoPlayback *
minado_playback_new (MinadoGame *game)
{
  MinadoPlayback *self = g_object_new (MINADO_TYPE_PLAYBACK, NULL);

  self->game = minado_game_copy (game);
  minado_playback_seek (self, 0);
  return self;
}

MinadoGame *
minado_playback_get_game (MinadoPlayback *self)
{
  return self->game;
}

MinadoTabuleiro *
minado_playback_get_board (MinadoPlayback *self)
{
  return minado_game_get_tabuleiro (self->game);
}

guint
minado_playback_get_next (MinadoPlayback *self)
{
  return minado_game_get_cursor (self->game);
}

int
minado_playback_get_previous (MinadoPlayback *self)
{
  return minado_game_get_last_effective (self->game);
}

gboolean
minado_playback_is_at_end (MinadoPlayback *self)
{
  return minado_game_get_cursor (self->game) == minado_game_get_n_moves (self->game);
}

gint64
minado_playback_get_time_ms (MinadoPlayback *self)
{
  return (gint64)self->time_ms;
}

/* Rests before the first move from @next on that changes the board. */
static void
rest_at (MinadoPlayback *self, guint next)
{
  while (next < minado_game_get_n_moves (self->game)
         && !minado_game_move_took_effect (self->game, next))
    next++;
  minado_game_seek (self->game, next);
}

static double
time_of_next (MinadoPlayback *self)
{
  int shown = minado_playback_is_at_end (self) ? minado_playback_get_previous (self)
                                               : (int)minado_game_get_cursor (self->game);
  return shown >= 0 ? (double)minado_game_move_at (self->game, (guint)shown)->time_ms : 0;
}

void
minado_playback_seek_click (MinadoPlayback *self, guint next)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  minado_game_seek (self->game, next);
  self->time_ms = time_of_next (self);
  g_signal_emit (self, moved_signal, 0);
}

void
minado_playback_seek (MinadoPlayback *self, guint next)
{
  rest_at (self, next);
  minado_playback_seek_click (self, minado_game_get_cursor (self->game));
}

void
minado_playback_step (MinadoPlayback *self, gboolean forward)
{
  minado_playback_seek (self, forward ? minado_game_get_cursor (self->game) + 1
                                      : (guint)MAX (minado_playback_get_previous (self), 0));
}

static gboolean
tick_cb (gpointer data)
{
  MinadoPlayback *self = data;
  gint64 now = g_get_monotonic_time ();
  guint before = minado_game_get_cursor (self->game);

  self->time_ms += self->speed * (double)(now - self->ticked_at) / 1000;
  self->ticked_at = now;
  while (!minado_playback_is_at_end (self) && time_of_next (self) <= self->time_ms)
    rest_at (self, minado_game_get_cursor (self->game) + 1);

  if (minado_playback_is_at_end (self))
    minado_playback_seek (self,
                          minado_game_get_cursor (self->game)); /* which removes this source */
  else
    g_signal_emit (self,
                   minado_game_get_cursor (self->game) != before ? moved_signal : ticked_signal, 0);
  return G_SOURCE_CONTINUE;
}

void
minado_playback_set_playing (MinadoPlayback *self, gboolean playing)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  if (playing)
    {
      if (minado_playback_is_at_end (self))
        minado_playback_seek (self, 0);
      self->ticked_at = g_get_monotonic_time ();
      self->timer = g_timeout_add (TICK_MS, tick_cb, self);
    }
  g_signal_emit (self, moved_signal, 0);
}

gboolean
minado_playback_is_playing (MinadoPlayback *self)
{
  return self->timer != 0;
}

void
minado_playback_set_speed (MinadoPlayback *self, double speed)
{
  self->speed = speed;
}
