/* Supposes the opposite on a grid where only the chosen numbers show, and has the solver count. */
#include "coach/prover.h"

#include "solver/frontier.h"

#define CLUE_WORK 20 /* what showing a number and hiding it again costs */

struct _MinadoProver
{
  const MinadoPosition *position;
  guint8 *known;
  int n_known;
  MinadoGrid grid; /* made at the first question, which most reasons never ask */
  MinadoWorkspace workspace;
  GPtrArray *components;
};

MinadoProver *
minado_prover_new (const MinadoPosition *position)
{
  MinadoProver *self = g_new0 (MinadoProver, 1);

  self->position = position;
  self->known = g_new0 (guint8, minado_shape_cells (&position->shape));
  self->components = g_ptr_array_new_with_free_func (g_free);
  return self;
}

void
minado_prover_free (MinadoProver *self)
{
  minado_grid_clear (&self->grid);
  minado_workspace_clear (&self->workspace);
  g_ptr_array_unref (self->components);
  g_free (self->known);
  g_free (self);
}

void
minado_prover_set_known (MinadoProver *self, int mine, gboolean known)
{
  self->n_known += !!known - self->known[mine];
  self->known[mine] = !!known;
}

gint64
minado_prover_get_work (const MinadoProver *self)
{
  return self->workspace.work;
}

/* A revealed cell is safe, but shows no number yet. */
static void
make_grid (MinadoProver *self)
{
  const MinadoShape *shape = &self->position->shape;

  minado_grid_init (&self->grid, shape);
  minado_grid_cover (&self->grid);
  minado_workspace_init (&self->workspace, &self->grid);
  for (int cell = 0; cell < minado_shape_cells (shape); cell++)
    if (!minado_position_is_covered (self->position, cell))
      minado_grid_settle (&self->grid, minado_grid_spot (&self->grid, cell), MINADO_SPOT_SAFE);
  minado_grid_propagate (&self->grid);
}

/* Shows a number, and returns how many more known mines that puts on the grid. */
static int
show_clue (MinadoProver *self, int clue)
{
  MinadoGrid *grid = &self->grid;
  int spot = minado_grid_spot (grid, clue), before = grid->mines_left;

  minado_grid_reveal (grid, spot, self->position->cells[clue]);
  for (guint unknown = grid->spots[spot].unknown; unknown; unknown &= unknown - 1)
    if (self->known[minado_grid_cell (grid, minado_grid_first (grid, spot, unknown))])
      minado_grid_settle (grid, minado_grid_first (grid, spot, unknown), MINADO_SPOT_MINE);
  self->workspace.work += CLUE_WORK;
  return before - grid->mines_left;
}

/* Counts a component, and takes its cells out of the way of the next. FALSE if nothing fits. */
static gboolean
count_around (MinadoProver *self, int clue)
{
  MinadoGrid *grid = &self->grid;
  int spot = minado_grid_spot (grid, clue);

  if (!grid->spots[spot].unknown)
    return TRUE;

  MinadoComponent *component =
      minado_component_new (grid, minado_grid_first (grid, spot, grid->spots[spot].unknown),
                            MINADO_COMPONENT_WORK_LIMIT, &self->workspace);
  if (component == NULL)
    return FALSE;
  g_ptr_array_add (self->components, component);
  for (int i = 0; i < component->n_spots; i++)
    minado_grid_settle (grid, component->spots[i], MINADO_SPOT_SAFE);
  return TRUE;
}

static MinadoRefutation
refute_by_total (MinadoProver *self, int n_far_mines)
{
  MinadoJoin join = { .components = (MinadoComponent **)self->components->pdata,
                      .n_components = (int)self->components->len,
                      .interior = self->grid.n_unknown - n_far_mines,
                      .mines = self->grid.mines_left - n_far_mines };
  gboolean within_limits = minado_join_cost (&join) <= MINADO_QUICK_JOIN_LIMIT;
  int fewest = 0;

  for (int i = 0; i < join.n_components; i++)
    {
      fewest += join.components[i]->fewest;
      within_limits &= join.components[i]->counted;
    }
  if (!minado_join_has_room (&join))
    return fewest > join.mines ? MINADO_REFUTATION_TOO_MANY : MINADO_REFUTATION_TOO_FEW;
  return within_limits && !minado_join_solve (&join, &self->workspace) ? MINADO_REFUTATION_BAD_COUNT
                                                                       : MINADO_REFUTATION_NONE;
}

MinadoRefutation
minado_prover_refute (MinadoProver *self, const MinadoClaim *claim, const int *clues, guint n_clues)
{
  MinadoGrid *grid = &self->grid;
  MinadoRefutation refutation = MINADO_REFUTATION_NUMBERS;

  if (grid->spots == NULL)
    make_grid (self);

  int n_changes = grid->n_changes, n_far_mines = self->n_known;

  minado_grid_settle (grid, minado_grid_spot (grid, claim->cell),
                      claim->is_mine ? MINADO_SPOT_SAFE : MINADO_SPOT_MINE);
  for (guint i = 0; i < n_clues; i++)
    n_far_mines -= show_clue (self, clues[i]);

  gboolean fits = minado_grid_propagate (grid);
  for (guint i = 0; i < n_clues && fits; i++)
    fits = count_around (self, clues[i]);
  if (fits)
    refutation =
        claim->uses_mine_total ? refute_by_total (self, n_far_mines) : MINADO_REFUTATION_NONE;

  g_ptr_array_set_size (self->components, 0);
  minado_grid_unwind (grid, n_changes);
  return refutation;
}
