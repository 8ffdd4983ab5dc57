/* Finds a part's groups and clues, and the order in which to count them.
 *
 * A count costs about as much as the number of ways to leave the clues half met, so the order
 * should keep few clues open at once. It starts at a far end, and always finishes the open clue
 * that has the fewest cells left. */
#pragma once

#include "solver/part.h"

typedef struct
{
  int spot;
  int n_groups;
  int groups[8];
  int room; /* its cells that are not yet ordered, or not yet counted */
  int slot; /* the sweep's own note */
  gboolean open;
} MinadoOutlineClue;

typedef struct
{
  int first;
  int size;
  int n_clues;
  int clues[8];
  gboolean ordered;
} MinadoOutlineGroup;

/* Its arrays belong to the counter, until the next outline. */
typedef struct
{
  int n_spots, n_groups, n_clues;
  int *spots;
  MinadoOutlineGroup *groups;
  MinadoOutlineClue *clues;
  int *order; /* of the groups */
} MinadoOutline;

void minado_outline_trace (MinadoOutline *self, MinadoGrid *grid, int spot, MinadoCounter *counter);
