#include "solver/local.h"

#include "solver/join.h"

#define WINDOW_WORK_LIMIT 500000

/* Only the numbers up to two cells outside a window share cells with those in it. */
static void
toggle_ring (MinadoGrid *grid, int centre, int radius)
{
  int cell = minado_grid_cell (grid, centre);
  int row = cell / grid->shape.cols, col = cell % grid->shape.cols;

  for (int r = MAX (row - radius - 2, 0); r < MIN (row + radius + 3, grid->shape.rows); r++)
    for (int c = MAX (col - radius - 2, 0); c < MIN (col + radius + 3, grid->shape.cols); c++)
      if (MAX (ABS (r - row), ABS (c - col)) > radius
          && grid->spots[minado_grid_spot_at (grid, r, c)].state == MINADO_SPOT_CLUE)
        minado_grid_toggle_clue (grid, minado_grid_spot_at (grid, r, c));
}

static void
prove_around (MinadoGrid *grid, int clue, int spot, int radius, MinadoWorkspace *workspace)
{
  toggle_ring (grid, clue, radius);
  g_autofree MinadoComponent *window =
      minado_component_new (grid, spot, WINDOW_WORK_LIMIT, workspace);
  toggle_ring (grid, clue, radius);

  if (window && window->counted)
    {
      minado_component_tilt (window, 0);
      minado_component_weigh (window, workspace);
      minado_component_settle (window, grid);
      minado_grid_propagate (grid);
    }
}

void
minado_local_prove (const MinadoComponent *component, MinadoGrid *grid, int radius, gint64 deadline,
                    MinadoWorkspace *workspace)
{
  for (int i = 0; i < component->n_spots && workspace->work < deadline; i++)
    {
      int spot = component->spots[i];

      /* Each number has its turn at the first of its unknown neighbours. */
      for (guint clues = grid->spots[spot].clues; clues && !grid->conflict; clues &= clues - 1)
        {
          int clue = minado_grid_first (grid, spot, clues);
          guint unknown = grid->spots[clue].unknown;

          if (unknown && minado_grid_first (grid, clue, unknown) == spot)
            prove_around (grid, clue, spot, radius, workspace);
        }
    }
}
