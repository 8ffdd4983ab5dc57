#include "solver/guess/effort.h"

const MinadoEffort *
minado_effort_for (MinadoStrength strength)
{
  static const MinadoEffort fast = {
    .fifty_fifties = TRUE,
    .endgame_layouts = 300,
    .endgame_work = 300000,
    .candidates = 12,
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
    .replies = 2,
    .lookahead_work = 10000000,
  };

  return strength == MINADO_STRENGTH_FAST ? &fast : &best;
}
