/* How hard the player thinks about a guess. Every limit is counted work, never time, so a seed
 * gives the same game on any machine. */
#pragma once

#include "solver/player.h"

#define MINADO_MAX_CANDIDATES 32
#define MINADO_MAX_ROUNDS 2

/* A second look at the guesses that are close to the leader. */
typedef struct
{
  int rivals;    /* the most guesses, the leader included */
  double margin; /* how far behind it one may be, as a share of its score */
  double reach;  /* lines of play at least this likely are followed a move further */
} MinadoRound;

typedef struct
{
  gboolean fifty_fifties; /* whether unavoidable guesses are played at once */
  gboolean small_boards;  /* whether they are searched in full, from the first move */
  int endgame_layouts;    /* the most that the endgame takes on */
  int endgame_work;

  int candidates;    /* the most guesses that are weighed; with 0 the safest is played */
  double min_safety; /* of a candidate, as a share of the safest cell's */
  double tail;       /* the chance of a cell's highest numbers, which are not worth counting */
  int rounds;
  MinadoRound round[MINADO_MAX_ROUNDS];
  int few_cells;  /* with no more unknown, positions are quick to count and lines go further */
  int replies;    /* the guesses tried further down a line */
  gboolean memos; /* whether a position that is reached again is looked up */
  int lookahead_work;
} MinadoEffort;

const MinadoEffort *minado_effort_for (MinadoStrength strength);

/* What the endgame may spend on a solved join, or 0 if it has too many layouts. */
gint64 minado_effort_endgame_work (const MinadoEffort *self, const MinadoShape *shape,
                                   const MinadoJoin *join);
