/* One click of a game, useful or not. */
#pragma once

#include "minado-game.h"

typedef struct
{
  MinadoMoveKind kind;
  int cell;       /* MINADO_NO_CELL for a click off the board */
  gint64 time_ms; /* from the first reveal; 0 for a move before it */
} MinadoMove;

/* What a right click does to a cell that shows @shown. */
static inline MinadoMoveKind
minado_move_next_mark (MinadoCell shown, gboolean question_marks)
{
  if (shown == MINADO_CELL_FLAGGED)
    return question_marks ? MINADO_MOVE_QUESTION : MINADO_MOVE_UNMARK;
  return shown == MINADO_CELL_QUESTION ? MINADO_MOVE_UNMARK : MINADO_MOVE_FLAG;
}

static inline gboolean
minado_move_opens (MinadoMoveKind kind)
{
  return kind == MINADO_MOVE_REVEAL || kind == MINADO_MOVE_CHORD;
}
