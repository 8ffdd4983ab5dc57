/* The two rules at work on a layout: the solver's grid, on which a safe cell at once shows its
 * number. Clues can be given at any time, and taken back with minado_grid_unwind() to where the
 * rules had run. */
#pragma once

#include "players/generate/check.h"
#include "solver/grid.h"

/* With the cells that @position reveals, or none if it is NULL. */
void minado_two_rules_init (MinadoGrid *grid, const MinadoLayout *layout,
                            const MinadoPosition *position);

/* Reveals a safe cell, if it is still covered. */
void minado_two_rules_give (MinadoGrid *grid, int cell);

/* Applies the rules until neither does. @on_step may be NULL. */
void minado_two_rules_run (MinadoGrid *grid, MinadoRuleStepFunc on_step, gpointer data);

/* A number, MINADO_CELL_COVERED or MINADO_CELL_FLAGGED. */
MinadoCell minado_two_rules_shown (const MinadoGrid *grid, int cell);

/* Whether a rule would apply at once to a clue at this covered safe cell. */
gboolean minado_two_rules_would_apply (const MinadoGrid *grid, int cell);
