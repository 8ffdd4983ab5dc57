/* Lists of cells, kept in arrays of int. */
#pragma once

#include "core/shape.h"

static inline int *
minado_cells (const GArray *array)
{
  return (int *)(gpointer)array->data;
}

static inline gboolean
minado_cells_touch (const MinadoShape *shape, int cell, int other)
{
  return ABS (cell / shape->cols - other / shape->cols) <= 1
         && ABS (cell % shape->cols - other % shape->cols) <= 1;
}

GArray *minado_cells_new (void);
gboolean minado_cells_contain (const GArray *array, int cell);
void minado_cells_sort (GArray *array);

/* For the public API: sets the row and column that are asked for, to 0 for MINADO_NO_CELL, and
 * returns whether there is a cell. */
gboolean minado_cell_locate (const MinadoShape *shape, int cell, int *row, int *col);
