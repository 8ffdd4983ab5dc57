/* Every layout of a join, as a table for the endgame: a row for each layout and a column for each
 * cell. An entry is a set with one bit, for the mine or the number that the cell would show, so an
 * OR down a column gives all that the cell can show, eight columns at a time. */
#pragma once

#include "solver/frontier.h"

#define MINADO_LAYOUTS_LANES 8
#define MINADO_LAYOUTS_MINE_BIT 15
#define MINADO_LAYOUTS_MINE (1 << MINADO_LAYOUTS_MINE_BIT)

typedef struct
{
  int n_layouts;
  int n_columns;
  int width;            /* of a row: the columns, rounded up to whole lanes */
  int *spots;           /* for each column */
  int (*neighbours)[9]; /* for each column, the columns around it, and then -1 */
  guint16 *entries;
} MinadoLayouts;

/* The columns are the cells of the join's components, and then @others: the join's interior, and
 * any safe cells still to be opened. The join must be solved. NULL past 65,535 layouts, 4,096 cells
 * or 32 MB. */
MinadoLayouts *minado_layouts_new (const MinadoJoin *join, const MinadoGrid *grid,
                                   const int *others, int n_others, MinadoWorkspace *workspace);

/* Of a whole position that has just been counted, with the safe cells that are waiting from
 * @first_safe in the trail. */
MinadoLayouts *minado_layouts_new_for_position (MinadoFrontier *frontier, int first_safe);
void minado_layouts_free (MinadoLayouts *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MinadoLayouts, minado_layouts_free)
