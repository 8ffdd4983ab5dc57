/* Counts a component's layouts, one group at a time.
 *
 * Partial layouts that leave the open clues needing the same can be finished in the same ways, so
 * they merge into one state, which tallies them by their mines so far. The cost then grows with
 * the frontier's width and not, as in backtracking, exponentially with its length. The steps
 * between states are kept, so that probabilities and layouts can be read off them later. */
#pragma once

#include "solver/grouping.h"

typedef enum
{
  MINADO_SWEEP_COUNTED,
  MINADO_SWEEP_TOO_LARGE,
  MINADO_SWEEP_CONFLICT, /* noted in the grid */
} MinadoSweepResult;

/* Its arrays belong to the workspace, until the next sweep. */
typedef struct
{
  MinadoTransition *steps;
  int n_steps;
  int *end_steps; /* for each group, in order */
  int n_tallies;
  int fewest;
  int n_totals;
} MinadoSweep;

MinadoSweepResult minado_sweep_run (MinadoSweep *self, MinadoGrouping *grouping, MinadoGrid *grid,
                                    int limit, MinadoWorkspace *workspace);
