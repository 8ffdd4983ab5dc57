#include "solver/fit.h"

#include "solver/frontier.h"

gboolean
minado_position_fits (const MinadoPosition *position, int *culprit, GCancellable *cancellable,
                      GError **error)
{
  MinadoFrontier frontier;

  minado_frontier_init (&frontier, &position->shape, MINADO_JOIN_LIMIT);
  minado_frontier_load (&frontier, position);

  gboolean fits = minado_frontier_deduce (&frontier, MINADO_LOGIC_TOTAL, NULL, cancellable, error);
  if (culprit)
    *culprit = frontier.grid.conflict ? minado_grid_cell (&frontier.grid, frontier.grid.conflict)
                                      : MINADO_NO_CELL;
  minado_frontier_clear (&frontier);
  return fits;
}
