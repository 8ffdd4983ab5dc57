/* Risks for a part that is too large to count.
 *
 * Every cell starts at the board's odds, and each number in turn scales the odds of its cells
 * until their risks add up to what it needs. This ignores how cells depend on each other, so it
 * proves nothing, and no risk that it gives is 0 or 1. */
#pragma once

#include "solver/part.h"

void minado_part_estimate (MinadoPart *part, MinadoGrid *grid, double tilt, MinadoCounter *counter);
