#include "solver/guess/effort.h"

#include "solver/guess/first-move.h"

#include <math.h>

const MinadoEffort *
minado_effort_for (MinadoStrength strength)
{
  static const MinadoEffort fast = {
    .fifty_fifties = TRUE,
    .endgame_layouts = 300,
    .endgame_work = 300000,
    .candidates = 9,
    .min_safety = 0.7,
    .tail = 0.01,
    .lookahead_work = 2000000,
  };
  static const MinadoEffort best = {
    .fifty_fifties = TRUE,
    .small_boards = TRUE,
    .endgame_layouts = 4000,
    .endgame_work = 20000000,
    .candidates = 18,
    .min_safety = 0.7,
    .tail = 0.02,
    .rounds = 2,
    .round = { { .rivals = 10, .margin = 0.05, .reach = 0.15 },
               { .rivals = 3, .margin = 0.012, .reach = 0.04 } },
    .few_cells = 64,
    .replies = 3,
    .memos = TRUE,
    .lookahead_work = 10000000,
  };

  return strength == MINADO_STRENGTH_FAST ? &fast : &best;
}

gint64
minado_effort_endgame_work (const MinadoEffort *self, const MinadoShape *shape,
                            const MinadoJoin *join)
{
  if (self->small_boards
      && minado_first_move_log_layouts (shape, MINADO_FIRST_MOVE_OPENING, 0)
             <= log (MINADO_SMALL_BOARD_LAYOUTS))
    return join->log_layouts <= log (G_MAXUINT16) ? MINADO_SMALL_BOARD_WORK : 0;
  return join->log_layouts <= log (self->endgame_layouts + 0.5) ? self->endgame_work : 0;
}
