/* All that happened in a game, in order. It is only ever appended to: an undo is an event too, so
 * saving a game is writing what is new. It needs no board, so reading one costs only its length. */
#pragma once

#include "core/move.h"
#include "core/track.h"

/* Far above any real game: the automatic player needs about a million on the largest board. */
#define MINADO_MAX_MOVES 5000000

/* Stored games hold these values: never renumber them. */
typedef enum
{
  /* Those below are the values of MinadoMoveKind. */
  MINADO_EVENT_UNDO = MINADO_MOVE_UNMARK + 1,
  MINADO_EVENT_REDO,
  MINADO_EVENT_FORGET, /* play took another course, so nothing can be redone */
  MINADO_N_EVENT_KINDS,
} MinadoEventKind;

typedef struct
{
  MinadoEventKind kind;
  int operand; /* a move's cell; for an undo, the idle clicks after the move that go with it */
  gint64 time_ms;
} MinadoEvent;

typedef struct
{
  GArray *events; /* MinadoEvent, with times that never decrease */
  MinadoTrack track;

  /* What the events come to. */
  GArray *moves;  /* MinadoMove: those that stand */
  GArray *undone; /* MinadoMove: those that redo would play, the next one last */
} MinadoLog;

MinadoLog *minado_log_new (void);
MinadoLog *minado_log_copy (const MinadoLog *self);
void minado_log_free (MinadoLog *self);

/* FALSE, changing nothing, if there is nothing to undo or redo. A time that goes back is raised. */
gboolean minado_log_append (MinadoLog *self, MinadoEvent event);
void minado_log_append_move (MinadoLog *self, const MinadoMove *move);

/* Of the last event, or 0. */
gint64 minado_log_get_time_ms (const MinadoLog *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MinadoLog, minado_log_free)
