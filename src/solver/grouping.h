/* Finds a component's groups and clues, and the order in which to count them.
 *
 * A count costs about as much as the number of ways to leave the clues half met, so the order
 * should keep few clues open at once. It starts at a far end, and always finishes the open clue
 * that has the fewest cells left. */
#pragma once

#include "solver/component.h"

typedef struct
{
  int spot;
  int n_groups;
  int groups[8];
  int room; /* its cells that are not yet ordered, or not yet counted */
  int slot; /* the sweep's own note */
  gboolean open;
} MinadoGroupingClue;

typedef struct
{
  int first;
  int size;
  int n_clues;
  int clues[8];
  gboolean ordered;
} MinadoGroupingGroup;

/* Its arrays belong to the workspace, until the next grouping. */
typedef struct
{
  int n_spots, n_groups, n_clues;
  int *spots;
  MinadoGroupingGroup *groups;
  MinadoGroupingClue *clues;
  int *order; /* of the groups */
} MinadoGrouping;

void minado_grouping_find (MinadoGrouping *self, MinadoGrid *grid, int spot,
                           MinadoWorkspace *workspace);
