/* Training, in rounds. The champion plays new games; the latest network is fitted to the most
 * recent games; and it becomes the champion if it passes a test against it. The folder holds all
 * the work, so the same command goes on after any kind of stop:
 *
 *   games-N          a thousand games, as samples
 *   round-N.weights  the network of each round; round 0's is the first champion
 *   round-N.fit      a fit in progress
 *   rounds.ini       what each finished round did
 *   best.weights     the champion */
#pragma once

#include "train/match.h"

typedef struct
{
  const char *folder;
  const MinadoNetwork *start; /* for a new folder */
  int rounds;                 /* in all, those that are finished included */
  int games;                  /* in each round */
  gint64 n_lessons;           /* of each fit */
  int test_games;
  int jobs;
} MinadoLoop;

gboolean minado_loop_run (const MinadoLoop *self, GError **error);

/* A match is too coarse to see one round's gain, but the error of the estimates is not. So the
 * challenger passes if it clearly wins more, or if its error is smaller and it does not clearly win
 * less. */
gboolean minado_challenger_passes (const MinadoMean *gain, double error, double champions_error);
