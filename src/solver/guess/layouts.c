#include "solver/guess/layouts.h"

#include <math.h>

#define MAX_COLUMNS 4096
#define MAX_ENTRIES (16 << 20)

/* A depth-first walk through the components' steps, backwards, and then through the interior. */
typedef struct
{
  MinadoLayouts *table;
  const MinadoJoin *join;
  int capacity;
  int *first_column; /* for each component, and then for the interior */
  int *fewest_after; /* mines in the components from each one on */
  int *most_after;   /* the same, with the interior */
  int *interior;     /* its columns */
  guint8 *shown;     /* for each column: the mines around it, plus 16 for a mine */
} Walk;

static void enter_component (Walk *walk, int p, int mines);

static void
put_mine (Walk *walk, int column, int change)
{
  walk->shown[column] += 16 * change;
  for (const int *neighbour = walk->table->neighbours[column]; *neighbour >= 0; neighbour++)
    walk->shown[*neighbour] += change;
}

static void
write_row (Walk *walk)
{
  MinadoLayouts *table = walk->table;

  g_return_if_fail (table->n_layouts < walk->capacity);

  guint16 *row = table->entries + (gsize)table->n_layouts++ * table->width;
  for (int column = 0; column < table->width; column++)
    row[column] = 1 << MIN (walk->shown[column], MINADO_LAYOUTS_MINE_BIT);
}

/* Changes @count more of the interior's cells, from the @first on. */
static void
choose_interior (Walk *walk, int first, int count, int change)
{
  if (count == 0)
    write_row (walk);
  for (int i = first; count > 0 && i + count <= walk->join->interior; i++)
    {
      put_mine (walk, walk->interior[i], change);
      choose_interior (walk, i + 1, count - 1, change);
      put_mine (walk, walk->interior[i], -change);
    }
}

/* Choosing the rarer kind of cell keeps the recursion shallow on a board full of mines. */
static void
fill_interior (Walk *walk, int mines)
{
  int cells = walk->join->interior;

  if (2 * mines <= cells)
    {
      choose_interior (walk, 0, mines, 1);
      return;
    }
  for (int i = 0; i < cells; i++)
    put_mine (walk, walk->interior[i], 1);
  choose_interior (walk, 0, cells - mines, -1);
  for (int i = 0; i < cells; i++)
    put_mine (walk, walk->interior[i], -1);
}

static void
put_mines (Walk *walk, int first_column, guint cells, int change)
{
  for (; cells; cells &= cells - 1)
    put_mine (walk, first_column + __builtin_ctz (cells), change);
}

/* Fills group @g, and those before it, in every way that leads to a tally. */
static void
fill_group (Walk *walk, int p, int g, int tally, int mines_after)
{
  const MinadoComponent *component = walk->join->components[p];

  if (g < 0)
    {
      enter_component (walk, p + 1, mines_after);
      return;
    }

  const MinadoGroup *group = &component->groups[g];
  for (const MinadoTransition *step = minado_component_first_transition (component, g);
       step < component->steps + group->end_step; step++)
    {
      int from = step->from + tally - step->to;

      if (tally < step->to || tally >= step->to + step->length || component->tallies[from] == 0)
        continue;
      for (guint cells = 0; cells < 1U << group->size; cells++)
        if (minado_directions_count (cells) == step->mines)
          {
            put_mines (walk, walk->first_column[p] + group->first, cells, 1);
            fill_group (walk, p, g - 1, from, mines_after);
            put_mines (walk, walk->first_column[p] + group->first, cells, -1);
          }
    }
}

static void
enter_component (Walk *walk, int p, int mines)
{
  if (p == walk->join->n_components)
    {
      fill_interior (walk, mines);
      return;
    }

  const MinadoComponent *component = walk->join->components[p];
  for (int i = 0; i < component->n_totals; i++)
    {
      int after = mines - component->fewest - i;

      if (component->chance[i] > 0 && after >= walk->fewest_after[p + 1]
          && after <= walk->most_after[p + 1])
        fill_group (walk, p, component->n_groups - 1,
                    component->n_tallies - component->n_totals + i, after);
    }
}

/* Any other safe cell teaches nothing, and need not be a column. */
static gboolean
is_live_safe (const MinadoGrid *grid, int spot)
{
  return grid->spots[spot].state == MINADO_SPOT_SAFE && grid->spots[spot].unknown;
}

static void
link_columns (MinadoLayouts *self, const MinadoGrid *grid, int *column_at)
{
  for (int column = 0; column < self->n_columns; column++)
    column_at[self->spots[column]] = column;
  for (int column = 0; column < self->n_columns; column++)
    {
      int *neighbour = self->neighbours[column];

      for (int direction = 0; direction < 8; direction++)
        {
          int spot = self->spots[column] + grid->step[direction];

          if (grid->spots[spot].state == MINADO_SPOT_UNKNOWN || is_live_safe (grid, spot))
            *neighbour++ = column_at[spot];
        }
      *neighbour = -1;
    }
}

static void
fill (MinadoLayouts *self, const MinadoJoin *join, const MinadoGrid *grid, int capacity)
{
  int n_components = join->n_components, n_interior = 0;
  g_autofree int *numbers = g_new0 (int, 3 * (n_components + 1) + join->interior);
  g_autofree guint8 *shown = g_new0 (guint8, self->width);
  Walk walk = { self,
                join,
                capacity,
                numbers,
                numbers + n_components + 1,
                numbers + 2 * (n_components + 1),
                numbers + 3 * (n_components + 1),
                shown };

  for (int p = 0; p < n_components; p++)
    walk.first_column[p + 1] = walk.first_column[p] + join->components[p]->n_spots;
  walk.most_after[n_components] = join->interior;
  for (int p = n_components - 1; p >= 0; p--)
    {
      const MinadoComponent *component = join->components[p];

      walk.fewest_after[p] = walk.fewest_after[p + 1] + component->fewest;
      walk.most_after[p] = walk.most_after[p + 1] + component->fewest + component->n_totals - 1;
    }
  for (int column = walk.first_column[n_components]; column < self->n_columns; column++)
    if (grid->spots[self->spots[column]].state == MINADO_SPOT_UNKNOWN)
      walk.interior[n_interior++] = column;
  enter_component (&walk, 0, join->mines);
}

MinadoLayouts *
minado_layouts_new (const MinadoJoin *join, const MinadoGrid *grid, const int *others, int n_others,
                    MinadoWorkspace *workspace)
{
  double n_layouts = round (exp (join->log_layouts));
  int n_columns = n_others;

  for (int p = 0; p < join->n_components; p++)
    n_columns += join->components[p]->n_spots;

  int width = (n_columns + MINADO_LAYOUTS_LANES - 1) / MINADO_LAYOUTS_LANES * MINADO_LAYOUTS_LANES;
  if (n_layouts > G_MAXUINT16 || width > MAX_COLUMNS || n_layouts * width > MAX_ENTRIES)
    return NULL;

  MinadoLayouts *self = g_new0 (MinadoLayouts, 1);
  self->width = width;
  self->spots = g_new (int, n_columns);
  self->neighbours = g_malloc_n (n_columns, sizeof *self->neighbours);
  self->entries = g_new (guint16, (gsize)n_layouts * width);
  for (int p = 0; p < join->n_components; p++)
    for (int i = 0; i < join->components[p]->n_spots; i++)
      self->spots[self->n_columns++] = join->components[p]->spots[i];
  for (int i = 0; i < n_others; i++)
    self->spots[self->n_columns++] = others[i];

  link_columns (self, grid, workspace->clue_index);
  fill (self, join, grid, (int)n_layouts);
  return self;
}

MinadoLayouts *
minado_layouts_new_for_position (MinadoFrontier *frontier, int first_safe)
{
  const MinadoGrid *grid = &frontier->grid;
  g_autofree int *others = g_new (int, frontier->join.interior + grid->n_changes - first_safe + 1);
  int count = 0;

  for (int spot = 0; count < frontier->join.interior; spot++)
    if (minado_grid_is_interior (grid, spot))
      others[count++] = spot;
  for (const MinadoChange *change = grid->trail + first_safe;
       change < grid->trail + grid->n_changes; change++)
    if (is_live_safe (grid, change->spot))
      others[count++] = change->spot;
  return minado_layouts_new (&frontier->join, grid, others, count, &frontier->workspace);
}

void
minado_layouts_free (MinadoLayouts *self)
{
  g_free (self->spots);
  g_free (self->neighbours);
  g_free (self->entries);
  g_free (self);
}
