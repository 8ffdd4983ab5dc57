#include "core/log.h"

MinadoLog *
minado_log_new (void)
{
  MinadoLog *self = g_new (MinadoLog, 1);

  self->events = g_array_new (FALSE, FALSE, sizeof (MinadoEvent));
  self->track = (MinadoTrack){ 1, g_array_new (FALSE, FALSE, sizeof (MinadoSample)), -1 };
  self->moves = g_array_new (FALSE, FALSE, sizeof (MinadoMove));
  self->undone = g_array_new (FALSE, FALSE, sizeof (MinadoMove));
  return self;
}

MinadoLog *
minado_log_copy (const MinadoLog *self)
{
  MinadoLog copy = { g_array_copy (self->events), self->track, g_array_copy (self->moves),
                     g_array_copy (self->undone) };

  copy.track.samples = g_array_copy (self->track.samples);
  return g_memdup2 (&copy, sizeof copy);
}

void
minado_log_free (MinadoLog *self)
{
  g_array_unref (self->events);
  g_array_unref (self->track.samples);
  g_array_unref (self->moves);
  g_array_unref (self->undone);
  g_free (self);
}

gint64
minado_log_get_time_ms (const MinadoLog *self)
{
  guint length = self->events->len;
  return length > 0 ? g_array_index (self->events, MinadoEvent, length - 1).time_ms : 0;
}

/* Takes the last @count moves off one list, and puts the first of them on the other. */
static gboolean
transfer (GArray *from, int count, GArray *to, gint64 time_ms)
{
  if (count < 1 || (guint)count > from->len)
    return FALSE;

  MinadoMove move = g_array_index (from, MinadoMove, from->len - (guint)count);

  move.time_ms = time_ms;
  g_array_append_val (to, move);
  g_array_set_size (from, from->len - (guint)count);
  return TRUE;
}

gboolean
minado_log_append (MinadoLog *self, MinadoEvent event)
{
  gboolean possible = TRUE;

  event.time_ms = MAX (event.time_ms, minado_log_get_time_ms (self));
  if (event.kind == MINADO_EVENT_UNDO)
    possible = transfer (self->moves, event.operand + 1, self->undone, event.time_ms);
  else if (event.kind == MINADO_EVENT_REDO)
    possible = transfer (self->undone, 1, self->moves, event.time_ms);
  else if (event.kind == MINADO_EVENT_FORGET)
    g_array_set_size (self->undone, 0);
  else
    {
      MinadoMove move = { (MinadoMoveKind)event.kind, event.operand, event.time_ms };
      g_array_append_val (self->moves, move);
    }

  if (possible)
    g_array_append_val (self->events, event);
  return possible;
}

void
minado_log_append_move (MinadoLog *self, const MinadoMove *move)
{
  minado_log_append (self, (MinadoEvent){ (MinadoEventKind)move->kind, move->cell, move->time_ms });
}
