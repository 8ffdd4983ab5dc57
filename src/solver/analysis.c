#include "solver/analysis.h"

#include "solver/frontier.h"

/* In doubles: 128 MB. */
#define JOIN_LIMIT (16 << 20)

static gboolean
deduce (MinadoFrontier *frontier, GCancellable *cancellable, GError **error)
{
  /* Cells that an inexact count settles may cut a component down to a size that can be counted. */
  for (int round = 0; round < 4; round++)
    {
      do
        if (!minado_frontier_propagate (frontier, error)
            || g_cancellable_set_error_if_cancelled (cancellable, error))
          return FALSE;
      while (minado_frontier_compare_pairs (frontier));

      int n_changes = frontier->grid.n_changes;

      if (!minado_frontier_count (frontier, cancellable, error))
        return FALSE;
      if (frontier->exact || frontier->grid.n_changes == n_changes)
        break;
    }
  return TRUE;
}

static MinadoAnalysis *
read_off (const MinadoFrontier *frontier)
{
  const MinadoGrid *grid = &frontier->grid;
  const MinadoJoin *join = &frontier->join;
  int n_cells = minado_shape_cells (&grid->shape);
  MinadoAnalysis *self = g_new (MinadoAnalysis, 1);

  *self = (MinadoAnalysis){ grid->shape, frontier->exact, g_new0 (double, n_cells),
                            g_new0 (guint8, n_cells) };
  for (int cell = 0; cell < n_cells; cell++)
    {
      MinadoSpotState state = grid->spots[minado_grid_spot (grid, cell)].state;

      if (state == MINADO_SPOT_UNKNOWN)
        self->probability[cell] = join->interior_risk;
      else if (state == MINADO_SPOT_SAFE)
        self->certainty[cell] = MINADO_CERTAINTY_SAFE;
      else if (state == MINADO_SPOT_MINE)
        {
          self->certainty[cell] = MINADO_CERTAINTY_MINE;
          self->probability[cell] = 1;
        }
    }

  for (int p = 0; p < join->n_components; p++)
    {
      const MinadoComponent *component = join->components[p];

      for (const MinadoGroup *group = component->groups;
           group < component->groups + component->n_groups; group++)
        for (int i = 0; i < group->size; i++)
          self->probability[minado_grid_cell (grid, component->spots[group->first + i])] =
              group->risk;
    }
  return self;
}

MinadoAnalysis *
minado_analysis_new (const MinadoPosition *position, GCancellable *cancellable, GError **error)
{
  MinadoFrontier frontier;

  minado_frontier_init (&frontier, &position->shape, JOIN_LIMIT);
  minado_frontier_load (&frontier, position);

  MinadoAnalysis *self = deduce (&frontier, cancellable, error) ? read_off (&frontier) : NULL;
  minado_frontier_clear (&frontier);
  return self;
}

void
minado_analysis_free (MinadoAnalysis *self)
{
  if (!self)
    return;
  g_free (self->probability);
  g_free (self->certainty);
  g_free (self);
}
