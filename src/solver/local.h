/* Proofs in a component that is too large to count.
 *
 * The numbers near each number are counted as if there were no others. That allows more layouts
 * than truly fit, so a cell that is the same in all of them is certain. */
#pragma once

#include "solver/component.h"

/* Settles what the numbers within @radius cells of each of the component's numbers prove, until
 * the workspace's work reaches @deadline. Leaves the grid propagated, or with a conflict. */
void minado_local_prove (const MinadoComponent *component, MinadoGrid *grid, int radius,
                         gint64 deadline, MinadoWorkspace *workspace);
