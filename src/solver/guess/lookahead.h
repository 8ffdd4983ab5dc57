/* Weighs guesses by where they lead.
 *
 * A guess is worth the sum, over the numbers that it could show, of each one's exact probability
 * times the chance of winning from there. The value network estimates that chance. Where the best
 * few guesses are close, the likelier lines of play are followed further before asking it: through
 * the safe cells that they free, and through the next guesses. */
#pragma once

#include "solver/guess/candidates.h"
#include "solver/guess/network.h"

#define MINADO_LOOKAHEAD_MEMO_BITS 11

/* A supposed position, which another order of moves or a later round may reach again. */
typedef struct
{
  guint64 key;        /* of the numbers supposed */
  double log_layouts; /* -HUGE_VAL if none fits */
  float chance;       /* of winning */
  float budget;       /* with which that was judged */
} MinadoLookaheadMemo;

/* For one position. */
typedef struct
{
  MinadoSearchWindow *window;
  const MinadoEffort *effort;
  const MinadoNetwork *network;
  GCancellable *cancellable;
  gint64 deadline; /* in the workspace's work */
  MinadoLookaheadMemo memos[1 << MINADO_LOOKAHEAD_MEMO_BITS];
  MinadoPatchCache patches;
} MinadoLookahead;

void minado_lookahead_init (MinadoLookahead *self, MinadoSearchWindow *window,
                            const MinadoEffort *effort, const MinadoNetwork *network,
                            GCancellable *cancellable);

/* Ranks the guesses of a position that the search window has just opened, and returns how many it
 * weighed. When the work runs out, or on a cancellation, it stops with what it has. */
int minado_lookahead_rank (MinadoLookahead *self, const MinadoSupposition *root,
                           MinadoCandidate candidates[MINADO_MAX_CANDIDATES]);

/* The chance of winning by opening an unknown spot in a position that the search window has just
 * surveyed, following the lines of play that are at least @reach likely. */
double minado_lookahead_weigh (MinadoLookahead *self, const MinadoSupposition *position, int spot,
                               double reach);

/* The same for the position as it is, which it surveys. */
double minado_lookahead_judge (MinadoLookahead *self, const MinadoSupposition *position,
                               double reach);
