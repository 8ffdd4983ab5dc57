/* Parts joined by the mine total.
 *
 * A total for each part leaves the rest of the mines to the interior, in a binomial number of
 * ways. Those numbers pass any double on a large board, so every list of them is scaled to a
 * largest entry of 1, after tilting each mine by odds that put the true total near that peak. An
 * entry that is possible is never let fall to 0. */
#pragma once

#include "solver/part.h"

typedef struct
{
  MinadoPart **parts;
  int n_parts;
  int interior; /* unknown cells in no part */
  int mines;    /* in the parts and the interior */
  double tilt;  /* the logarithm of the odds; any value near the true one gives the same result */

  double interior_risk; /* exactly 0 or 1 only if certain */
  double log_layouts;
} MinadoScene;

/* The logarithm of the ways to place some mines. */
double minado_log_choose (int cells, int mines);

/* Whether the mine total is between the least and the most that the scene can hold. */
gboolean minado_scene_has_room (const MinadoScene *self);

/* The work and the memory, in doubles, of a join. */
gint64 minado_scene_join_cost (const MinadoScene *self);

/* Sets the tilt at which independent parts would hold the mine total on average. */
void minado_scene_find_tilt (MinadoScene *self);

/* Sets the chances of a counted part's totals from the tilt alone, as if the board had no end.
 * Returns the logarithm of the scale that makes the likeliest 1. */
double minado_part_tilt (MinadoPart *part, double tilt);

/* Sets the chances in every part, which must be counted, the interior's risk and the number of
 * layouts. FALSE if no layout fits the mine total. */
gboolean minado_scene_join (MinadoScene *self, MinadoCounter *counter);

/* After a join, sets the risks in every part. */
void minado_scene_weigh (const MinadoScene *self, MinadoCounter *counter);
