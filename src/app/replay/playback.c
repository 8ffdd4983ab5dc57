#include "app/replay/playback.h"

#include "core/tabuleiro.h"

#define TICK_MS 33

struct _MinadoPlayback
{
  GObject parent_instance;

  MinadoRecord *record;
  MinadoTabuleiro *board;
  GArray *played; /* guint: the index of each move that changed the board */
  guint next;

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
  minado_record_free (self->record);
  g_object_unref (self->board);
  g_array_unref (self->played);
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
  self->played = g_array_new (FALSE, FALSE, sizeof (guint));
  self->speed = 1;
}

MinadoPlayback *
minado_playback_new (const MinadoRecord *record)
{
  MinadoPlayback *self = g_object_new (MINADO_TYPE_PLAYBACK, NULL);

  self->record = minado_record_copy (record);
  self->board = minado_record_new_board (record, 0);
  minado_playback_seek (self, 0);
  return self;
}

const MinadoRecord *
minado_playback_get_record (MinadoPlayback *self)
{
  return self->record;
}

MinadoTabuleiro *
minado_playback_get_board (MinadoPlayback *self)
{
  return self->board;
}

guint
minado_playback_get_next (MinadoPlayback *self)
{
  return self->next;
}

int
minado_playback_get_previous (MinadoPlayback *self)
{
  return self->played->len > 0 ? (int)g_array_index (self->played, guint, self->played->len - 1)
                               : -1;
}

gboolean
minado_playback_is_at_end (MinadoPlayback *self)
{
  return self->next == self->record->moves->len;
}

gint64
minado_playback_get_time_ms (MinadoPlayback *self)
{
  return (gint64)self->time_ms;
}

static gboolean
play_next (MinadoPlayback *self)
{
  const MinadoMove *move = minado_record_move (self->record, self->next);
  gboolean changed = minado_tabuleiro_apply (self->board, move->kind, move->cell);

  if (changed)
    g_array_append_val (self->played, self->next);
  self->next++;
  return changed;
}

static void
take_back (MinadoPlayback *self)
{
  self->next = (guint)minado_playback_get_previous (self);
  g_array_set_size (self->played, self->played->len - 1);
  minado_tabuleiro_undo (self->board);
}

/* Only the board knows whether a click is idle, so the first real move is played and taken back. */
static void
skip_idle_clicks (MinadoPlayback *self)
{
  while (!minado_playback_is_at_end (self))
    if (play_next (self))
      {
        take_back (self);
        return;
      }
}

static double
time_of_next (MinadoPlayback *self)
{
  int shown =
      minado_playback_is_at_end (self) ? minado_playback_get_previous (self) : (int)self->next;
  return shown >= 0 ? (double)minado_record_move (self->record, (guint)shown)->time_ms : 0;
}

void
minado_playback_seek (MinadoPlayback *self, guint next)
{
  next = MIN (next, self->record->moves->len);
  g_clear_handle_id (&self->timer, g_source_remove);
  while (minado_playback_get_previous (self) >= (int)next)
    take_back (self);
  while (self->next < next)
    play_next (self);
  skip_idle_clicks (self);
  self->time_ms = time_of_next (self);
  g_signal_emit (self, moved_signal, 0);
}

void
minado_playback_step (MinadoPlayback *self, gboolean forward)
{
  minado_playback_seek (self, forward ? self->next + 1
                                      : (guint)MAX (minado_playback_get_previous (self), 0));
}

static gboolean
tick_cb (gpointer data)
{
  MinadoPlayback *self = data;
  gint64 now = g_get_monotonic_time ();
  guint before = self->next;

  self->time_ms += self->speed * (double)(now - self->ticked_at) / 1000;
  self->ticked_at = now;
  while (!minado_playback_is_at_end (self) && time_of_next (self) <= self->time_ms)
    {
      play_next (self);
      skip_idle_clicks (self);
    }

  if (minado_playback_is_at_end (self))
    minado_playback_seek (self, self->next); /* which removes this source */
  else
    g_signal_emit (self, self->next != before ? moved_signal : ticked_signal, 0);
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
