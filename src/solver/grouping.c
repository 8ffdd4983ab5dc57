#include "solver/grouping.h"

/* The search for the next clue looks no further, as so wide a component is past counting anyway. */
#define MAX_COMPARED 64

static int
find_clue (MinadoGrouping *self, MinadoGrid *grid, int spot, MinadoWorkspace *workspace)
{
  if (!grid->spots[spot].mark)
    {
      grid->spots[spot].mark = TRUE;
      workspace->clue_index[spot] = self->n_clues;

      MinadoGroupingClue *clue = &self->clues[self->n_clues++];
      clue->spot = spot;
      clue->n_groups = clue->room = 0;
      clue->open = FALSE;
    }
  return workspace->clue_index[spot];
}

/* The clues of a clue's neighbour, in a picture that is the same from any of its neighbours. */
static inline guint64
clues_seen_from (const MinadoGrid *grid, int clue, int direction)
{
  static const int shift[8] = { 0, 1, 2, 8, 10, 16, 17, 18 };

  return minado_directions_picture (grid->spots[clue + grid->step[direction]].clues)
         << shift[direction];
}

/* Makes a group of the first of a clue's neighbours in @directions, and those like it. */
static void
add_group (MinadoGrouping *self, MinadoGrid *grid, int clue, guint directions,
           MinadoWorkspace *workspace)
{
  int spot = minado_grid_first (grid, clue, directions);
  guint64 picture = clues_seen_from (grid, clue, __builtin_ctz (directions));
  MinadoGroupingGroup *group = &self->groups[self->n_groups];

  group->first = self->n_spots;
  group->n_clues = 0;
  group->ordered = FALSE;
  for (; directions; directions &= directions - 1)
    if (clues_seen_from (grid, clue, __builtin_ctz (directions)) == picture)
      {
        int member = minado_grid_first (grid, clue, directions);

        grid->spots[member].mark = TRUE;
        self->spots[self->n_spots++] = member;
      }
  group->size = self->n_spots - group->first;

  for (guint clues = grid->spots[spot].clues; clues; clues &= clues - 1)
    {
      int index = find_clue (self, grid, minado_grid_first (grid, spot, clues), workspace);
      MinadoGroupingClue *touched = &self->clues[index];

      group->clues[group->n_clues++] = index;
      /* NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Assign): a marked clue has been set up */
      touched->groups[touched->n_groups++] = self->n_groups;
      touched->room += group->size;
    }
  self->n_groups++;
}

/* Room for all that one more clue can bring. */
static void
reserve (MinadoGrouping *self, MinadoWorkspace *workspace)
{
  self->spots = minado_buffer_reserve (&workspace->spots, int, self->n_spots + 8);
  self->groups =
      minado_buffer_reserve (&workspace->groups, MinadoGroupingGroup, self->n_groups + 8);
  self->clues = minado_buffer_reserve (&workspace->clues, MinadoGroupingClue, self->n_clues + 25);
}

static void
flood (MinadoGrouping *self, MinadoGrid *grid, int spot, MinadoWorkspace *workspace)
{
  self->n_spots = self->n_groups = self->n_clues = 0;
  reserve (self, workspace);
  find_clue (self, grid, minado_grid_first (grid, spot, grid->spots[spot].clues), workspace);
  for (int i = 0; i < self->n_clues; i++)
    {
      int clue = self->clues[i].spot;

      reserve (self, workspace);
      for (guint unknown = grid->spots[clue].unknown; unknown; unknown &= unknown - 1)
        if (!grid->spots[minado_grid_first (grid, clue, unknown)].mark)
          add_group (self, grid, clue, unknown, workspace);
    }

  for (int i = 0; i < self->n_spots; i++)
    grid->spots[self->spots[i]].mark = FALSE;
  for (int i = 0; i < self->n_clues; i++)
    grid->spots[self->clues[i].spot].mark = FALSE;
}

/* Drops the finished clues from the open ones, and returns the one nearest to its end. */
static const MinadoGroupingClue *
next_clue (const MinadoGrouping *self, int *open, int *first_open, int n_opened)
{
  const MinadoGroupingClue *best = NULL;
  int kept = MIN (n_opened, *first_open + MAX_COMPARED);

  for (int i = kept - 1; i >= *first_open; i--)
    {
      const MinadoGroupingClue *clue = &self->clues[open[i]];

      if (clue->room == 0)
        continue;
      open[--kept] = open[i];
      if (!best || clue->room <= best->room)
        best = clue;
    }
  *first_open = kept;
  return best;
}

static void
order_groups (MinadoGrouping *self, MinadoWorkspace *workspace)
{
  int *open = minado_buffer_reserve (&workspace->open, int, self->n_clues);
  int first_open = 0, n_opened = 1, n_ordered = 0;

  self->order = minado_buffer_reserve (&workspace->order, int, self->n_groups);
  open[0] = self->n_clues - 1; /* the flood reached it last */
  self->clues[open[0]].open = TRUE;

  while (n_ordered < self->n_groups)
    {
      const MinadoGroupingClue *clue = next_clue (self, open, &first_open, n_opened);

      for (int i = 0; clue && i < clue->n_groups; i++)
        {
          MinadoGroupingGroup *group = &self->groups[clue->groups[i]];

          if (group->ordered)
            continue;
          group->ordered = TRUE;
          self->order[n_ordered++] = clue->groups[i];
          for (int j = 0; j < group->n_clues; j++)
            {
              MinadoGroupingClue *touched = &self->clues[group->clues[j]];

              touched->room -= group->size;
              if (!touched->open)
                open[n_opened++] = group->clues[j];
              touched->open = TRUE;
            }
        }
    }
}

void
minado_grouping_find (MinadoGrouping *self, MinadoGrid *grid, int spot, MinadoWorkspace *workspace)
{

  flood (self, grid, spot, workspace);
  order_groups (self, workspace);
  workspace->work += 16 * self->n_spots;
}
