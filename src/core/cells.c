#include "core/cells.h"

GArray *
minado_cells_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (int));
}

gboolean
minado_cells_contain (const GArray *array, int cell)
{
  for (guint i = 0; i < array->len; i++)
    if (minado_cells (array)[i] == cell)
      return TRUE;
  return FALSE;
}

static int
compare_cells (gconstpointer a, gconstpointer b)
{
  return *(const int *)a - *(const int *)b;
}

void
minado_cells_sort (GArray *array)
{
  g_array_sort (array, compare_cells);
}

gboolean
minado_cell_locate (const MinadoShape *shape, int cell, int *row, int *col)
{
  gboolean exists = cell != MINADO_NO_CELL;

  if (row != NULL)
    *row = exists ? minado_shape_row (shape, cell) : 0;
  if (col != NULL)
    *col = exists ? minado_shape_col (shape, cell) : 0;
  return exists;
}
