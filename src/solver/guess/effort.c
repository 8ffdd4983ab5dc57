#include "solver/guess/effort.h"

const MinadoEffort *
minado_effort_for (MinadoStrength strength)
{
  static const MinadoEffort fast = {
    .flips = 1,
    .endgame_layouts = 300,
    .endgame_work = 3e5,
    .candidates = 8,
    .min_safety = 0.88,
    .tail = 0.03,
    .ceiling = 1.15,
    .lookahead_work = 2e6,
    .promise = 0.2,
    .guess_cost = 1,
    .replies = 3,
    .rivals = 4,
  };
  static const MinadoEffort best = {
    .flips = 1,
    .endgame_layouts = 4000,
    .endgame_work = 3e7,
    .candidates = 16,
    .min_safety = 0.8,
    .tail = 0.01,
    .ceiling = 1.3,
    .lookahead_work = 1e7,
    .promise = 0.2,
    .guess_cost = 1,
    .replies = 3,
    .rivals = 4,
  };

  return strength == MINADO_STRENGTH_FAST ? &fast : &best;
}
