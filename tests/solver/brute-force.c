#include "solver/brute-force.h"

static gboolean
fits (const MinadoPosition *position, guint32 mines)
{
  for (int cell = 0; cell < minado_shape_cells (&position->shape); cell++)
    {
      if (minado_position_is_covered (position, cell))
        continue;

      int neighbours[8];
      int count = minado_shape_neighbours (&position->shape, cell, neighbours);
      guint number = 0;

      for (int i = 0; i < count; i++)
        number += mines >> neighbours[i] & 1;
      if (number != position->cells[cell])
        return FALSE;
    }
  return TRUE;
}

static void
place (const MinadoPosition *position, int first, int left, guint32 mines, GArray *layouts)
{
  if (left == 0 && fits (position, mines))
    g_array_append_val (layouts, mines);
  for (int cell = first; left > 0 && cell + left <= minado_shape_cells (&position->shape); cell++)
    if (minado_position_is_covered (position, cell))
      place (position, cell + 1, left - 1, mines | 1U << cell, layouts);
}

GArray *
test_list_layouts (const MinadoPosition *position)
{
  GArray *layouts = g_array_new (FALSE, FALSE, sizeof (guint32));

  g_assert_cmpint (minado_shape_cells (&position->shape), <=, 32);
  place (position, 0, position->shape.mines, 0, layouts);
  return layouts;
}

MinadoPosition *
test_random_position (const MinadoShape *shape, int percent_revealed, MinadoRandom *random,
                      MinadoLayout **layout)
{
  int start = minado_random_below (random, minado_shape_cells (shape));
  g_autoptr (MinadoLayout) mines =
      minado_layout_draw (shape, MINADO_FIRST_MOVE_SAFE, start, random);
  MinadoPosition *position = minado_position_new (shape, MINADO_FIRST_MOVE_SAFE);

  for (int cell = 0; cell < minado_shape_cells (shape); cell++)
    if (cell == start
        || (!minado_layout_is_mine (mines, cell)
            && minado_random_below (random, 100) < percent_revealed))
      position->cells[cell] = minado_layout_number (mines, cell);
  if (layout)
    *layout = g_steal_pointer (&mines);
  return position;
}
