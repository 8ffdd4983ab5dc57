/* Chooses a guess, by the first of these that applies: an unavoidable guess, perfect play of a
 * sealed-off component, perfect play of the whole endgame, the lookahead, and the safest cell. */
#pragma once

#include "solver/guess/book.h"
#include "solver/guess/endgame.h"
#include "solver/guess/lookahead.h"

typedef struct _MinadoGuesser
{
  MinadoFrontier *frontier;
  MinadoEffort effort;
  const MinadoNetwork *network;
  MinadoSearchWindow window;
  MinadoEndgame endgame;
  MinadoBook book;
  gboolean uses_book;

  /* What the last choice found out on the way. */
  double proved_chance; /* of a win, or -1 if it is not known */
  MinadoCandidate candidates[MINADO_MAX_CANDIDATES];
  int n_candidates;
} MinadoGuesser;

void minado_guesser_init (MinadoGuesser *self, MinadoFrontier *frontier, const MinadoEffort *effort,
                          const MinadoNetwork *network);
void minado_guesser_clear (MinadoGuesser *self);

/* The spot to open when the frontier's count is up to date, and has proved none of its unknown
 * cells. After a cancellation it is still a spot, but not a good one. */
int minado_guesser_choose (MinadoGuesser *self, GCancellable *cancellable);
