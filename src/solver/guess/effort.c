#include "solver/guess/effort.h"

const MinadoEffort *
minado_effort_for (MinadoStrength strength)
{
  static const MinadoEffort fast = {
    .flips = TRUE,
    .endgame_layouts = 300,
    .endgame_work = 300000,
    .candidates = 12,
    .min_safety = 0.8,
    .tail = 0.01,
    .lookahead_work = 2000000,
  };
  static const MinadoEffort best = {
    .flips = TRUE,
    .small_boards = TRUE,
    .endgame_layouts = 4000,
    .endgame_work = 30000000,
    .candidates = 18,
    .min_safety = 0.8,
    .tail = 0.025,
    .rounds = 2,
    /* The first guesses of a game recur in most games, so they are worth a deeper look. */
    .round = { { .rivals = 10, .margin = 0.05, .reach = 0.12, .clues = G_MAXINT },
               { .rivals = 3, .margin = 0.01, .reach = 0.03, .clues = 4 } },
    .replies = 2,
    .lookahead_work = 10000000,
  };

  return strength == MINADO_STRENGTH_FAST ? &fast : &best;
}
