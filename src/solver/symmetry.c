#include "solver/symmetry.h"

#include "core/cells.h"

#include <math.h>

#define ROUNDING 1e-6

static gboolean
is_in_doubt (const MinadoAnalysis *self, int cell)
{
  return minado_position_is_covered (self->position, cell)
         && self->certainty[cell] == MINADO_CERTAINTY_NONE;
}

/* All that follows if each of @cells is in @state, as a MinadoSpotState for each cell of the board.
 * NULL if no layout fits, or on a cancellation. */
static guint8 *
suppose (const MinadoAnalysis *self, const int *cells, guint n_cells, MinadoSpotState state,
         GCancellable *cancellable)
{
  int size = minado_shape_cells (&self->position->shape);
  MinadoFrontier frontier;
  MinadoGrid *grid = &frontier.grid;
  guint8 *states = NULL;

  minado_frontier_init (&frontier, &self->position->shape, MINADO_JOIN_LIMIT);
  minado_frontier_load (&frontier, self->position);
  for (int cell = 0; cell < size; cell++)
    if (self->certainty[cell] != MINADO_CERTAINTY_NONE)
      minado_grid_settle (grid, minado_grid_spot (grid, cell),
                          self->certainty[cell] == MINADO_CERTAINTY_MINE ? MINADO_SPOT_MINE
                                                                         : MINADO_SPOT_SAFE);
  for (guint i = 0; i < n_cells; i++)
    minado_grid_settle (grid, minado_grid_spot (grid, cells[i]), state);

  if (minado_frontier_deduce (&frontier, MINADO_LOGIC_TOTAL, NULL, cancellable, NULL))
    {
      states = g_new0 (guint8, size);
      for (int cell = 0; cell < size; cell++)
        states[cell] = grid->spots[minado_grid_spot (grid, cell)].state;
    }
  minado_frontier_clear (&frontier);
  return states;
}

/* 1 for a cell that is a mine in the first case and safe in the second, -1 for the reverse. */
static int
swing (const guint8 *first, const guint8 *second, int cell)
{
  return (first[cell] == MINADO_SPOT_MINE && second[cell] == MINADO_SPOT_SAFE)
         - (first[cell] == MINADO_SPOT_SAFE && second[cell] == MINADO_SPOT_MINE);
}

/* Whether the cells that change with @cell leave the total and every other number as they are. */
static gboolean
reverses_unseen (const MinadoAnalysis *self, int cell, GCancellable *cancellable)
{
  const MinadoShape *shape = &self->position->shape;

  /* Reversing pairs off the layouts, so any other risk rules it out at no cost. */
  if (fabs (self->probability[cell] - 0.5) > ROUNDING)
    return FALSE;

  g_autofree guint8 *if_mine = suppose (self, &cell, 1, MINADO_SPOT_MINE, cancellable);
  g_autofree guint8 *if_safe = suppose (self, &cell, 1, MINADO_SPOT_SAFE, cancellable);
  int total = 0;

  if (if_mine == NULL || if_safe == NULL)
    return FALSE;
  for (int witness = 0; witness < minado_shape_cells (shape); witness++)
    {
      int neighbours[8];
      int difference = 0;

      total += swing (if_mine, if_safe, witness);
      if (swing (if_mine, if_safe, witness) != 0
          || self->certainty[witness] == MINADO_CERTAINTY_MINE)
        continue;
      for (int i = minado_shape_neighbours (shape, witness, neighbours); i-- > 0;)
        difference += swing (if_mine, if_safe, neighbours[i]);
      if (difference != 0)
        return FALSE;
    }
  return total == 0;
}

/* Whether every cell that shows a number beside @cell, or may yet, is beside @other too. */
static gboolean
is_shadowed (const MinadoAnalysis *self, int cell, int other)
{
  int neighbours[8];

  for (int i = minado_shape_neighbours (&self->position->shape, cell, neighbours); i-- > 0;)
    if (self->certainty[neighbours[i]] != MINADO_CERTAINTY_MINE
        && !minado_cells_touch (&self->position->shape, neighbours[i], other))
      return FALSE;
  return TRUE;
}

/* The cells that are interchangeable with @cell, itself included. */
static GArray *
list_twins (const MinadoAnalysis *self, int cell)
{
  const MinadoShape *shape = &self->position->shape;
  GArray *twins = minado_cells_new ();
  int neighbours[8];
  int reach = shape->rows;

  /* Twins share their neighbours, so only a cell that mines wall in can have a distant one. */
  for (int i = minado_shape_neighbours (shape, cell, neighbours); i-- > 0;)
    if (self->certainty[neighbours[i]] != MINADO_CERTAINTY_MINE)
      reach = 2;

  int first = MAX (cell / shape->cols - reach, 0) * shape->cols;
  int end = MIN (cell / shape->cols + reach + 1, shape->rows) * shape->cols;
  for (int other = first; other < end; other++)
    if (is_in_doubt (self, other) && is_shadowed (self, cell, other)
        && is_shadowed (self, other, cell))
      g_array_append_val (twins, other);
  return twins;
}

/* Whether the twins of @cell can be neither all safe nor all mines. */
static gboolean
has_mixed_twins (const MinadoAnalysis *self, int cell, GCancellable *cancellable)
{
  g_autoptr (GArray) twins = list_twins (self, cell);

  if (twins->len == 1)
    return FALSE;

  g_autofree guint8 *all_safe =
      suppose (self, minado_cells (twins), twins->len, MINADO_SPOT_SAFE, cancellable);
  if (all_safe != NULL)
    return FALSE;

  g_autofree guint8 *all_mines =
      suppose (self, minado_cells (twins), twins->len, MINADO_SPOT_MINE, cancellable);
  return all_mines == NULL;
}

gboolean
minado_analysis_test_fifty_fifty (const MinadoAnalysis *self, int cell, gboolean *is_fifty_fifty,
                                  GCancellable *cancellable, GError **error)
{
  *is_fifty_fifty =
      is_in_doubt (self, cell)
      && (reverses_unseen (self, cell, cancellable) || has_mixed_twins (self, cell, cancellable));
  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}
