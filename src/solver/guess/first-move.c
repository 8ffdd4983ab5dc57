#include "solver/guess/first-move.h"

#include <math.h>

/* The cells that the rule keeps free of mines. */
static int
list_spared (const MinadoShape *shape, MinadoFirstMove rule, int start, int cells[9])
{
  cells[0] = start;
  if (!minado_first_move_opens (rule, shape, start))
    return 1;
  return 1 + minado_shape_neighbours (shape, start, cells + 1);
}

double
minado_first_move_log_layouts (const MinadoShape *shape, MinadoFirstMove rule, int start)
{
  int spared[9];

  return minado_log_choose (minado_shape_cells (shape) - list_spared (shape, rule, start, spared),
                            shape->mines);
}

double
minado_first_move_search (MinadoFrontier *frontier, MinadoFirstMove rule, int start,
                          MinadoEndgame *endgame, gint64 *work, GCancellable *cancellable)
{
  MinadoGrid *grid = &frontier->grid;
  int spared[9];
  int n_cells = minado_shape_cells (&grid->shape);
  int n_spared = list_spared (&grid->shape, rule, start, spared);
  MinadoJoin join = { .interior = n_cells - n_spared, .mines = grid->shape.mines };

  join.log_layouts = minado_first_move_log_layouts (&grid->shape, rule, start);
  if (join.log_layouts > log (MINADO_SMALL_BOARD_LAYOUTS))
    return -1;
  if (join.interior == join.mines)
    return 1;

  g_autofree int *spots = g_new0 (int, n_cells);
  for (int cell = 0; cell < n_cells; cell++)
    spots[cell] = minado_grid_spot (grid, cell);
  for (int i = 0; i < n_spared; i++)
    minado_grid_settle (grid, spots[spared[i]], MINADO_SPOT_SAFE);

  g_autoptr (MinadoLayouts) layouts =
      minado_layouts_new (&join, grid, spots, n_cells, &frontier->workspace);
  MinadoEndgameResult result = { 0 };

  if (layouts)
    result = minado_endgame_solve (endgame, layouts, grid, work, cancellable);
  minado_grid_unwind (grid, 0);
  return result.complete ? (double)result.wins / layouts->n_layouts : -1;
}

static int
search_starts (MinadoFrontier *frontier, MinadoFirstMove rule, MinadoEndgame *endgame,
               GCancellable *cancellable)
{
  const MinadoShape *shape = &frontier->grid.shape;
  gint64 work = MINADO_SMALL_BOARD_WORK;
  int best = MINADO_NO_CELL;
  double best_chance = -1;

  /* By symmetry a quarter of the board is enough, and half of that on a square one. */
  for (int row = 0; 2 * row < shape->rows; row++)
    for (int col = shape->rows == shape->cols ? row : 0; 2 * col < shape->cols; col++)
      {
        int start = row * shape->cols + col;
        double chance =
            minado_first_move_search (frontier, rule, start, endgame, &work, cancellable);

        if (chance > best_chance)
          {
            best_chance = chance;
            best = start;
          }
        if (best == MINADO_NO_CELL || best_chance == 1 || work < 0)
          return best;
      }
  return best;
}

static int
usual_start (const MinadoShape *shape, MinadoFirstMove rule)
{
  int inset = 5 * shape->mines >= minado_shape_cells (shape) ? 3 : 2;
  int row = MIN (inset, (shape->rows - 1) / 2), col = MIN (inset, (shape->cols - 1) / 2);
  int start = row * shape->cols + col;

  return minado_first_move_opens (rule, shape, start) ? start : 0;
}

int
minado_first_move_choose (MinadoFrontier *frontier, MinadoFirstMove rule, gboolean search,
                          MinadoEndgame *endgame, GCancellable *cancellable)
{
  /* Under the no-guess rule every start wins, and layouts are not those that a search assumes. */
  int start = search && rule != MINADO_FIRST_MOVE_NO_GUESS
                  ? search_starts (frontier, rule, endgame, cancellable)
                  : MINADO_NO_CELL;

  return start != MINADO_NO_CELL ? start : usual_start (&frontier->grid.shape, rule);
}
