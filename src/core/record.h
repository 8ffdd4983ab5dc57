/* The record of a game: a layout and its timed moves. Undo, resume, history, replays and review
 * all use it. */
#pragma once

#include "core/layout.h"
#include "core/move.h"

/* Far above any real game: the automatic player needs about a million on the largest board. */
#define MINADO_MAX_MOVES 5000000

/* Why a game sets no best time. Stored games hold these values: never renumber them. */
typedef enum
{
  MINADO_ASSIST_NONE = 0,
  MINADO_ASSIST_HINT = 1 << 0,
  MINADO_ASSIST_PROBABILITIES = 1 << 1,
  MINADO_ASSIST_UNDO = 1 << 2,
  MINADO_ASSIST_AI = 1 << 3,
  MINADO_ASSIST_RETRY = 1 << 4,
  MINADO_ASSIST_CHOSEN_BOARD = 1 << 5, /* from a seed, a file, a code or a replay */
} MinadoAssists;

typedef struct
{
  MinadoShape shape;
  MinadoFirstMove first_move;
  MinadoLayout *layout; /* NULL until the first reveal, unless the board was given */
  int start;            /* the first cell revealed, or the one marked for it; or MINADO_NO_CELL */
  GArray *moves;        /* MinadoMove, with times that never decrease */
  GArray *undone;       /* MinadoMove that redo would play, the next one last */
  MinadoAssists assists;
  gint64 clock_ms;   /* the clock when the game ended or was saved */
  gint64 started_at; /* Unix time in seconds, or 0 if unknown */
  char *player;      /* valid UTF-8, or NULL */
} MinadoRecord;

MinadoRecord *minado_record_new (const MinadoShape *shape, MinadoFirstMove first_move);

/* Shares the layout. */
MinadoRecord *minado_record_copy (const MinadoRecord *self);
void minado_record_free (MinadoRecord *self);

static inline const MinadoMove *
minado_record_move (const MinadoRecord *self, guint index)
{
  return &g_array_index (self->moves, MinadoMove, index);
}

/* The board before the first move, on which no mine ever moves. @seed draws the layout, if the
 * record has none. */
MinadoTabuleiro *minado_record_new_board (const MinadoRecord *self, guint64 seed);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MinadoRecord, minado_record_free)
