/* The rule for two overlapping numbers, which finds most of what the two rules miss for far less
 * than a count costs.
 *
 * If one number needs as many more mines than another as it has cells of its own, those cells are
 * all mines, and the other's own cells are all safe. */
#pragma once

#include "solver/grid.h"

/* Looks at the clues that changed since @place in the trail, which it advances, and stops at the
 * first pair that settles something. Returns whether one did. The grid must be propagated. */
gboolean minado_pairs_apply (MinadoGrid *grid, int *place);
