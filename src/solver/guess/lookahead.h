/* Weighs guesses by where they lead.
 *
 * A guess is worth the sum, over the numbers that it could show, of each one's exact probability
 * times the chance of winning from there. The value network estimates that chance. Where the best
 * few guesses are close, the likelier lines of play are followed further before asking it: through
 * the safe cells that they free, and through the next guesses. */
#pragma once

#include "solver/guess/candidates.h"
#include "solver/guess/network.h"

typedef struct
{
  MinadoSearchWindow *window;
  const MinadoEffort *effort;
  const MinadoNetwork *weights;
  GCancellable *cancellable;
  gint64 deadline; /* in the workspace's work */
} MinadoLookahead;

/* Ranks the guesses of a position that the search window has just opened, and returns how many it
 * weighed. When the work runs out, or on a cancellation, it stops with what it has. */
int minado_lookahead_rank (MinadoLookahead *self, const MinadoSupposition *root,
                           MinadoCandidate candidates[MINADO_MAX_CANDIDATES]);
