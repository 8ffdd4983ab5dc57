/* Games played to learn from, with as much of their luck taken out as can be. Their values have the
 * same mean as counting wins, with a fraction of the variance.
 *
 * No guess is fatal. A mine under it is dealt elsewhere, and whatever the rest of the game is worth
 * is multiplied by the guess's safety. And a cell's numbers have known chances, so the amount by
 * which the value network after the number that it did show beats the average is luck, and is taken
 * off.
 */
#pragma once

#include "solver/guess/guesser.h"

/* A position's value is `bonus`, plus `carry` times the value of the next sample. */
typedef struct
{
  float features[MINADO_N_FEATURES];
  float bonus;
  float carry;    /* 0 at the end of a game */
  gboolean lucky; /* numbers whose luck was not taken off lie between it and the next */
} MinadoSample;

typedef struct
{
  MinadoShape shape;
  MinadoFirstMove rule;

  const MinadoEffort *effort;
  const MinadoNetwork *weights;
  double exploration; /* the share of guesses that go to another candidate than the best */
  int horizon; /* the moves after which the value network stands in for the rest; 0 for never */
} MinadoSelfPlayOptions;

typedef struct _MinadoSelfPlay MinadoSelfPlay;

MinadoSelfPlay *minado_self_play_new (const MinadoSelfPlayOptions *options);
void minado_self_play_free (MinadoSelfPlay *self);

/* Plays a game and returns its value. Appends positions from all along it to @samples, an
 * array of MinadoSample, unless that is NULL. */
double minado_self_play_game (MinadoSelfPlay *self, MinadoRandom random, GArray *samples);

/* Deals a layout that fits a position with no safe cell, guesses @cell, plays on, and returns the
 * value. Two guesses with the same @random meet nearly the same mines. */
double minado_self_play_from (MinadoSelfPlay *self, const MinadoPosition *position, int cell,
                              MinadoRandom random);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MinadoSelfPlay, minado_self_play_free)
