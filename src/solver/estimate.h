/* Risks for a component that is too large to count, and true bounds on its mines.
 *
 * Every cell starts at the board's odds, and each number in turn scales the odds of its cells
 * until their risks add up to what it needs. This ignores how cells depend on each other, so it
 * proves nothing, and no risk that it gives is 0 or 1. */
#pragma once

#include "solver/component.h"

void minado_component_estimate (MinadoComponent *component, MinadoGrid *grid, double tilt,
                                MinadoWorkspace *workspace);
