/* How hard the player thinks about a guess. Every limit is counted work, never time, so a seed
 * gives the same game on any machine. */
#pragma once

#include "solver/player.h"

#define MINADO_MAX_CANDIDATES 32
#define MINADO_DEEPER_ROUNDS 2

typedef struct
{
  double flips; /* 1 to play unavoidable guesses at once */

  double endgame_layouts; /* the most that the endgame takes on */
  double endgame_work;
  double endgame_width;

  double candidates; /* the most cells that are weighed */
  double min_safety; /* as a share of the safest cell's */
  double tail;       /* the chance of the high numbers that are not worth counting */
  double ceiling;    /* no outcome is taken to be better than this times the leader's average */
  double lookahead_work;
  double promise;
  double dominance;

  /* In each round the cells within `margin` of the leader are weighed again, following every line
   * of play that is at least as likely as `reach`. */
  double margin[MINADO_DEEPER_ROUNDS];
  double reach[MINADO_DEEPER_ROUNDS];
  double rivals;
  double replies; /* the cells tried for a later guess */
  double guess_cost;
} MinadoEffort;

const MinadoEffort *minado_effort_for (MinadoStrength strength);
