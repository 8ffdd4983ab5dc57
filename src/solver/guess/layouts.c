#include "solver/guess/layouts.h"

#include <math.h>

#define MAX_COLUMNS 4096
#define MAX_ENTRIES (16 << 20)

/* A depth-first walk through the parts' steps, backwards, and then through the interior. */
typedef struct
{
  MinadoLayouts *table;
  const MinadoScene *scene;
  int capacity;
  int *first_column; /* for each part, and then for the interior */
  int *fewest_after; /* mines in the parts from each one on */
  int *most_after;   /* the same, with the interior */
  int *interior;     /* its columns */
  guint8 *shown;     /* for each column: the mines around it, plus 16 for a mine */
} Walk;

static void enter_part (Walk *walk, int part, int mines);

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
  for (int i = first; count > 0 && i + count <= walk->scene->interior; i++)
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
  int cells = walk->scene->interior;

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
  const MinadoPart *part = walk->scene->parts[p];

  if (g < 0)
    {
      enter_part (walk, p + 1, mines_after);
      return;
    }

  const MinadoGroup *group = &part->groups[g];
  for (const MinadoStep *step = minado_part_first_step (part, g);
       step < part->steps + group->end_step; step++)
    {
      int from = step->from + tally - step->to;

      if (tally < step->to || tally >= step->to + step->length || part->tallies[from] == 0)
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
enter_part (Walk *walk, int p, int mines)
{
  if (p == walk->scene->n_parts)
    {
      fill_interior (walk, mines);
      return;
    }

  const MinadoPart *part = walk->scene->parts[p];
  for (int i = 0; i < part->n_totals; i++)
    {
      int after = mines - part->fewest - i;

      if (part->chance[i] > 0 && after >= walk->fewest_after[p + 1]
          && after <= walk->most_after[p + 1])
        fill_group (walk, p, part->n_groups - 1, part->n_tallies - part->n_totals + i, after);
    }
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

          if (grid->spots[spot].state <= MINADO_SPOT_SAFE)
            *neighbour++ = column_at[spot];
        }
      *neighbour = -1;
    }
}

static void
fill (MinadoLayouts *self, const MinadoScene *scene, const MinadoGrid *grid, int capacity)
{
  int n_parts = scene->n_parts, n_interior = 0;
  g_autofree int *numbers = g_new0 (int, 3 * (n_parts + 1) + scene->interior);
  g_autofree guint8 *shown = g_new0 (guint8, self->width);
  Walk walk = { self,
                scene,
                capacity,
                numbers,
                numbers + n_parts + 1,
                numbers + 2 * (n_parts + 1),
                numbers + 3 * (n_parts + 1),
                shown };

  for (int p = 0; p < n_parts; p++)
    walk.first_column[p + 1] = walk.first_column[p] + scene->parts[p]->n_spots;
  walk.most_after[n_parts] = scene->interior;
  for (int p = n_parts - 1; p >= 0; p--)
    {
      const MinadoPart *part = scene->parts[p];

      walk.fewest_after[p] = walk.fewest_after[p + 1] + part->fewest;
      walk.most_after[p] = walk.most_after[p + 1] + part->fewest + part->n_totals - 1;
    }
  for (int column = walk.first_column[n_parts]; column < self->n_columns; column++)
    if (grid->spots[self->spots[column]].state == MINADO_SPOT_UNKNOWN)
      walk.interior[n_interior++] = column;
  enter_part (&walk, 0, scene->mines);
}

MinadoLayouts *
minado_layouts_new (const MinadoScene *scene, const MinadoGrid *grid, const int *others,
                    int n_others, MinadoCounter *counter)
{
  double n_layouts = round (exp (scene->log_layouts));
  int n_columns = n_others;

  for (int p = 0; p < scene->n_parts; p++)
    n_columns += scene->parts[p]->n_spots;

  int width = (n_columns + MINADO_LAYOUTS_LANES - 1) / MINADO_LAYOUTS_LANES * MINADO_LAYOUTS_LANES;
  if (n_layouts > G_MAXUINT16 || width > MAX_COLUMNS || n_layouts * width > MAX_ENTRIES)
    return NULL;

  MinadoLayouts *self = g_new0 (MinadoLayouts, 1);
  self->width = width;
  self->spots = g_new (int, n_columns);
  self->neighbours = g_malloc_n (n_columns, sizeof *self->neighbours);
  self->entries = g_new (guint16, (gsize)n_layouts * width);
  for (int p = 0; p < scene->n_parts; p++)
    for (int i = 0; i < scene->parts[p]->n_spots; i++)
      self->spots[self->n_columns++] = scene->parts[p]->spots[i];
  for (int i = 0; i < n_others; i++)
    self->spots[self->n_columns++] = others[i];

  link_columns (self, grid, counter->clue_index);
  fill (self, scene, grid, (int)n_layouts);
  return self;
}

void
minado_layouts_free (MinadoLayouts *self)
{
  g_free (self->spots);
  g_free (self->neighbours);
  g_free (self->entries);
  g_free (self);
}
