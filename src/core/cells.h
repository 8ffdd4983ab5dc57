/* Lists of cells, kept in arrays of int. */
#pragma once

#include "core/shape.h"

static inline int *
minado_cells (const GArray *array)
{
  return (int *)(gpointer)array->data;
}

/* In steps, of which a diagonal one is one. */
static inline int
minado_cells_distance (const MinadoShape *shape, int cell, int other)
{
  int rows = ABS (cell / shape->cols - other / shape->cols);
  int cols = ABS (cell % shape->cols - other % shape->cols);

  return MAX (rows, cols);
}

static inline gboolean
minado_cells_touch (const MinadoShape *shape, int cell, int other)
{
  return minado_cells_distance (shape, cell, other) <= 1;
}

GArray *minado_cells_new (void);
gboolean minado_cells_contain (const GArray *array, int cell);
void minado_cells_sort (GArray *array);

/* For the public API: sets the row and column that are asked for, to 0 for MINADO_NO_CELL, and
 * returns whether there is a cell. */
gboolean minado_cell_locate (const MinadoShape *shape, int cell, int *row, int *col);
