/* Games played to the end with their luck taken out, to learn from and to measure by. Their values
 * have the same mean as counting wins, with a fraction of the variance.
 *
 * No guess is fatal. A mine under it is dealt elsewhere, and whatever the rest of the game is worth
 * is multiplied by the guess's safety. And a cell's numbers have known chances, so the amount by
 * which the network's estimate after the number that it did show beats the average is luck, and is
 * taken off. That leaves the mean alone however wrong the network is, and with a perfect one every
 * game would have the same value. */
#pragma once

#include "solver/guess/guesser.h"
#include "train/samples.h"

typedef struct
{
  MinadoShape shape;
  MinadoFirstMove rule;

  const MinadoEffort *effort;
  const MinadoNetwork *network; /* that chooses the guesses */
  const MinadoNetwork *judge;   /* that sees the luck */

  /* Some guesses go to runners-up, and the judge ends a hopeless game. That is better to learn
   * from, but no measure of the player. */
  gboolean training;
} MinadoSelfPlayOptions;

typedef struct _MinadoSelfPlay MinadoSelfPlay;

MinadoSelfPlay *minado_self_play_new (const MinadoSelfPlayOptions *options);
void minado_self_play_free (MinadoSelfPlay *self);

/* Called before each move. From there on the game is worth its final value, less @value, over
 * @survival. */
typedef void MinadoWatchFunc (const MinadoPosition *position, gboolean must_guess, double survival,
                              double value, gpointer data);
void minado_self_play_watch (MinadoSelfPlay *self, MinadoWatchFunc *func, gpointer data);

/* The cell that its games begin with. */
int minado_self_play_start (const MinadoSelfPlay *self);

/* Plays a game and returns its value. Appends positions from all along it to @samples, an
 * array of MinadoSample, unless that is NULL. */
double minado_self_play_game (MinadoSelfPlay *self, MinadoRandom random, GArray *samples);

/* Deals a layout that fits a position with no safe cell, guesses @cell, plays on, and returns the
 * value. Two guesses with the same @random meet nearly the same mines. */
double minado_self_play_from (MinadoSelfPlay *self, const MinadoPosition *position, int cell,
                              MinadoRandom random);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MinadoSelfPlay, minado_self_play_free)
