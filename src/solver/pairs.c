#include "solver/pairs.h"

/* Pictures are centred on the first clue, in a frame of 8 columns. */
#define CENTRE 3
#define CENTRED (2 * 8 + 2)

static void
settle_picture (MinadoGrid *grid, int centre, guint64 picture, MinadoSpotState state)
{
  for (; picture; picture &= picture - 1)
    {
      int bit = __builtin_ctzll (picture);

      minado_grid_settle (grid, centre + (bit / 8 - CENTRE) * grid->stride + bit % 8 - CENTRE,
                          state);
    }
}

static gboolean
compare (MinadoGrid *grid, int clue, int down, int right)
{
  const MinadoSpot *first = &grid->spots[clue];
  const MinadoSpot *second = first + down * grid->stride + right;

  if (second->state != MINADO_SPOT_CLUE || !second->unknown)
    return FALSE;

  guint64 a = minado_directions_picture (first->unknown) << CENTRED;
  guint64 b = minado_directions_picture (second->unknown) << (CENTRED + down * 8 + right);

  if (!(a & b) || a == b)
    return FALSE;

  int shared = __builtin_popcountll (a & b);
  int excess = first->need - second->need;
  gboolean first_is_full = excess == minado_directions_count (first->unknown) - shared;

  if (!first_is_full && -excess != minado_directions_count (second->unknown) - shared)
    return FALSE;

  settle_picture (grid, clue, a & ~b, first_is_full ? MINADO_SPOT_MINE : MINADO_SPOT_SAFE);
  settle_picture (grid, clue, b & ~a, first_is_full ? MINADO_SPOT_SAFE : MINADO_SPOT_MINE);
  return TRUE;
}

static gboolean
compare_with_all (MinadoGrid *grid, int clue)
{
  MinadoSpot *here = &grid->spots[clue];

  if (!here->unknown || here->compared == here->unknown)
    return FALSE;

  for (int down = -2; down <= 2; down++)
    for (int right = -2; right <= 2; right++)
      if (compare (grid, clue, down, right))
        return TRUE;
  here->compared = here->unknown;
  return FALSE;
}

gboolean
minado_pairs_apply (MinadoGrid *grid, int *place)
{
  for (; *place < grid->n_changes; ++*place)
    {
      MinadoChange change = grid->trail[*place];

      if (change.revealed)
        {
          if (compare_with_all (grid, change.spot))
            return TRUE;
          continue;
        }
      for (guint clues = grid->spots[change.spot].clues; clues; clues &= clues - 1)
        if (compare_with_all (grid, minado_grid_first (grid, change.spot, clues)))
          return TRUE;
    }
  return FALSE;
}
