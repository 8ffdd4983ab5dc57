#include "solver/guess/fifty-fifty.h"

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
mark_all (const MinadoComponent *component, MinadoGrid *grid, int mark)
{
  for (int i = 0; i < component->n_spots; i++)
    grid->spots[component->spots[i]].mark = mark;
}

static void
mark_one_layout (const MinadoComponent *component, MinadoGrid *grid)
{
  int tally = component->n_tallies - 1;

  for (int g = component->n_groups - 1; g >= 0; g--)
    {
      const MinadoTransition *step = minado_component_first_transition (component, g);

      while (tally < step->to || tally >= step->to + step->length
             || component->tallies[step->from + tally - step->to] == 0)
        step++;
      tally += step->from - step->to;
      for (int i = 0; i < component->groups[g].size; i++)
        grid->spots[component->spots[component->groups[g].first + i]].mark =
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
has_two_layouts (const MinadoComponent *component)
{
  return component->n_totals == 1 && component->layouts[0] == 2;
}

int
minado_component_list_witnesses (const MinadoComponent *component, MinadoGrid *grid, int *witnesses,
                                 int limit)
{
  gboolean two_layouts = has_two_layouts (component);
  int count = 0;

  if (two_layouts)
    mark_one_layout (component, grid);
  else
    mark_all (component, grid, MARK_SAFE);

  for (int i = 0; i < component->n_spots && count < limit; i++)
    for (int direction = 0; direction < 8 && count < limit; direction++)
      {
        int spot = component->spots[i] + grid->step[direction];

        if (will_show_number (grid, spot) && !grid->spots[spot].mark
            && (!two_layouts || sees_difference (grid, spot)))
          {
            grid->spots[spot].mark = MARK_WITNESS;
            witnesses[count++] = spot;
          }
      }

  mark_all (component, grid, 0);
  for (int i = 0; i < count; i++)
    grid->spots[witnesses[i]].mark = 0;
  return count;
}

const MinadoGroup *
minado_component_find_fifty_fifty (const MinadoComponent *component, MinadoGrid *grid, int *spot)
{
  if (has_two_layouts (component))
    {
      int witness;

      *spot = component->spots[0];
      return minado_component_list_witnesses (component, grid, &witness, 1) ? NULL
                                                                            : component->groups;
    }

  for (const MinadoGroup *group = component->groups;
       group < component->groups + component->n_groups; group++)
    {
      *spot = find_twins (grid, component->spots + group->first, group->size);
      if (*spot)
        return group;
    }
  return NULL;
}

gboolean
minado_component_is_sealed (const MinadoComponent *component, MinadoGrid *grid)
{
  int witness;

  return component->n_totals == 1
         && minado_component_list_witnesses (component, grid, &witness, 1) == 0;
}
