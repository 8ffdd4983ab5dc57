#include "solver/guess/flip.h"

static inline gboolean
will_show_number (const MinadoGrid *grid, int spot)
{
  return grid->spots[spot].state <= MINADO_SPOT_SAFE;
}

/* Whether every cell that may yet show a number beside @spot is beside @other too. */
static gboolean
is_shadowed (const MinadoGrid *grid, int spot, int other)
{
  for (int direction = 0; direction < 8; direction++)
    if (will_show_number (grid, spot + grid->step[direction])
        && !minado_grid_touch (grid, spot + grid->step[direction], other))
      return FALSE;
  return TRUE;
}

static int
most_mines (const MinadoGrid *grid, int spot)
{
  int most = 8;

  for (guint clues = grid->spots[spot].clues; clues; clues &= clues - 1)
    most = MIN (most, grid->spots[minado_grid_first (grid, spot, clues)].need);
  return most;
}

static int
find_twins (const MinadoGrid *grid, const int *spots, int size)
{
  for (int i = 0; i < size - 1; i++)
    {
      int alike = 1;

      for (int j = i + 1; j < size; j++)
        alike += is_shadowed (grid, spots[i], spots[j]) && is_shadowed (grid, spots[j], spots[i]);
      if (alike > 1 && alike > most_mines (grid, spots[i]))
        return spots[i];
    }
  return MINADO_NO_SPOT;
}

enum
{
  MARK_MINE = 1,
  MARK_SAFE,
  MARK_WITNESS,
};

static void
mark_all (const MinadoPart *part, MinadoGrid *grid, int mark)
{
  for (int i = 0; i < part->n_spots; i++)
    grid->spots[part->spots[i]].mark = mark;
}

static void
mark_one_layout (const MinadoPart *part, MinadoGrid *grid)
{
  int tally = part->n_tallies - 1;

  for (int g = part->n_groups - 1; g >= 0; g--)
    {
      const MinadoStep *step = minado_part_first_step (part, g);

      while (tally < step->to || tally >= step->to + step->length
             || part->tallies[step->from + tally - step->to] == 0)
        step++;
      tally += step->from - step->to;
      for (int i = 0; i < part->groups[g].size; i++)
        grid->spots[part->spots[part->groups[g].first + i]].mark =
            i < step->mines ? MARK_MINE : MARK_SAFE;
    }
}

/* The other layout is the marked one reversed, so a cell sees no difference if half of its marked
 * neighbours are mines. */
static gboolean
sees_difference (const MinadoGrid *grid, int spot)
{
  int balance = 0;

  for (int direction = 0; direction < 8; direction++)
    {
      int mark = grid->spots[spot + grid->step[direction]].mark;

      balance += (mark == MARK_MINE) - (mark == MARK_SAFE);
    }
  return balance != 0;
}

static inline gboolean
has_two_layouts (const MinadoPart *part)
{
  return part->n_totals == 1 && part->layouts[0] == 2;
}

int
minado_part_list_witnesses (const MinadoPart *part, MinadoGrid *grid, int *witnesses, int limit)
{
  gboolean two_layouts = has_two_layouts (part);
  int count = 0;

  if (two_layouts)
    mark_one_layout (part, grid);
  else
    mark_all (part, grid, MARK_SAFE);

  for (int i = 0; i < part->n_spots && count < limit; i++)
    for (int direction = 0; direction < 8 && count < limit; direction++)
      {
        int spot = part->spots[i] + grid->step[direction];

        if (will_show_number (grid, spot) && !grid->spots[spot].mark
            && (!two_layouts || sees_difference (grid, spot)))
          {
            grid->spots[spot].mark = MARK_WITNESS;
            witnesses[count++] = spot;
          }
      }

  mark_all (part, grid, 0);
  for (int i = 0; i < count; i++)
    grid->spots[witnesses[i]].mark = 0;
  return count;
}

const MinadoGroup *
minado_part_find_flip (const MinadoPart *part, MinadoGrid *grid, int *spot)
{
  if (has_two_layouts (part))
    {
      int witness;

      *spot = part->spots[0];
      return minado_part_list_witnesses (part, grid, &witness, 1) ? NULL : part->groups;
    }

  for (const MinadoGroup *group = part->groups; group < part->groups + part->n_groups; group++)
    {
      *spot = find_twins (grid, part->spots + group->first, group->size);
      if (*spot)
        return group;
    }
  return NULL;
}

gboolean
minado_part_is_sealed (const MinadoPart *part, MinadoGrid *grid)
{
  int witness;

  return part->n_totals == 1 && minado_part_list_witnesses (part, grid, &witness, 1) == 0;
}
