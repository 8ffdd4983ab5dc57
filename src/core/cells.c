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
