/* Games played to learn from, with as much of their luck taken out as the outlook can see.
 *
 * A guess is expected to lead to positions whose outlooks average to its score. So the value of
 * the position before it is that score, plus however much the rest of the game turned out to
 * differ from the outlook of the position that it did lead to. Dying differs by nothing. This has
 * the same mean as counting wins, with a fraction of the variance. */
#pragma once

#include "solver/guess/guesser.h"

/* A position's value is `bonus` plus, if the game goes on, the value of the next sample. */
typedef struct
{
  float traits[MINADO_N_TRAITS];
  float bonus;
  gboolean goes_on;
} MinadoSample;

typedef struct
{
  MinadoShape shape;
  MinadoFirstMove rule;

  const MinadoEffort *effort;
  const MinadoOutlookWeights *weights;
  double exploration; /* the share of guesses that go to another candidate than the best */
} MinadoSelfPlayOptions;

typedef struct _MinadoSelfPlay MinadoSelfPlay;

MinadoSelfPlay *minado_self_play_new (const MinadoSelfPlayOptions *options);
void minado_self_play_free (MinadoSelfPlay *self);

/* Plays a game and returns its value. Appends positions from all along it to @samples, an
 * array of MinadoSample, unless that is NULL. */
double minado_self_play_game (MinadoSelfPlay *self, MinadoRandom random, GArray *samples);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MinadoSelfPlay, minado_self_play_free)
