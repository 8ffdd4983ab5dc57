#include "solver/guess/fifty-fifty-risk.h"

/* Below this, a pattern is not worth checking against the clues. */
#define NEGLIGIBLE 0.002F

/* The chance that the clues give to all of some spots being mines, over what it would be if they
 * were independent. It goes by the one clue that is most against it. */
static float
agreement (const MinadoGrid *grid, const int *spots, int n_spots)
{
  float least = 1;

  for (int i = 0; i < n_spots - 1; i++)
    for (guint clues = grid->spots[spots[i]].clues; clues; clues &= clues - 1)
      {
        int clue = minado_grid_first (grid, spots[i], clues);
        int need = (guint8)grid->spots[clue].need, placed = 1;
        int room = minado_directions_count (grid->spots[clue].unknown);
        float ratio = 1;

        for (int j = i + 1; j < n_spots; j++)
          if (minado_grid_touch (grid, clue, spots[j]))
            {
              if (placed == need)
                return 0;
              ratio *= (float)((need - placed) * room) / (float)((room - placed) * need);
              placed++;
            }
        least = MIN (least, ratio);
      }
  return least;
}

static float
chance_all_mines (const MinadoSearchWindow *window, const int *spots, int n_spots)
{
  int on_frontier[8];
  int count = 0;
  float chance = 1;

  for (int i = 0; i < n_spots; i++)
    {
      const MinadoSpot *here = &window->grid->spots[spots[i]];

      chance *= minado_search_window_risk (window, spots[i]);
      on_frontier[count] = spots[i];
      count += here->state == MINADO_SPOT_UNKNOWN && here->clues;
    }
  return chance < NEGLIGIBLE || count < 2 ? chance
                                          : chance * agreement (window->grid, on_frontier, count);
}

static float
chance_both_mines (const MinadoSearchWindow *window, int spot, int other)
{
  return chance_all_mines (window, (int[]){ spot, other }, 2);
}

static void
add (MinadoFiftyFiftyRisk *self, float *sum, float chance)
{
  *sum += chance;
  self->worst = MAX (self->worst, chance);
  self->squares += chance * chance;
}

static void
measure_pair (MinadoFiftyFiftyRisk *self, const MinadoSearchWindow *window, int spot, int along,
              int across)
{
  int behind = spot - along, beyond = spot + 2 * along;
  int pattern[] = { spot,   behind - across, behind, behind + across, beyond - across,
                    beyond, beyond + across };
  float risk = minado_search_window_risk (window, spot);
  float chance = chance_all_mines (window, pattern, G_N_ELEMENTS (pattern));

  if (chance == 0)
    return;

  float alone = 1 - chance_both_mines (window, spot, spot + along) / risk;
  if (chance == risk)
    self->certain_pairs += chance * alone;
  else
    add (self, window->grid->spots[spot].clues ? &self->pairs : &self->interior_pairs,
         chance * alone);
}

/* The box's top left cell is @spot. */
static void
measure_box (MinadoFiftyFiftyRisk *self, const MinadoSearchWindow *window, int spot)
{
  int down = window->grid->stride;
  int pattern[] = { spot,
                    spot + down + 1,
                    spot - down - 1,
                    spot - down + 2,
                    spot + 2 * down - 1,
                    spot + 2 * down + 2 };
  float chance = chance_all_mines (window, pattern, G_N_ELEMENTS (pattern));

  if (chance > 0)
    add (self, &self->boxes,
         chance * (1 - minado_search_window_risk (window, spot + 1) / 2)
             * (1 - minado_search_window_risk (window, spot + down) / 2));
}

/* Far from any mine or wall, a pattern is too far from complete to matter. */
static inline gboolean
is_suspect (const MinadoSpot *spot)
{
  return spot->need || (spot->walls && minado_spot_is_on_rim (spot));
}

static void
measure_boxes (MinadoFiftyFiftyRisk *self, const MinadoSearchWindow *window, int spot)
{
  /* For a spot as each cell of a box: the other three, and the one off its corner. */
  static const guint8 others[] = { 0xd0, 0x68, 0x16, 0x0b }, corner[] = { 0x01, 0x04, 0x20, 0x80 };
  const MinadoSpot *spots = window->grid->spots;
  const int offsets[] = { 0, 1, window->grid->stride, window->grid->stride + 1 };

  for (int i = 0; i < 4; i++)
    if ((spots[spot].unknown & others[i]) == others[i] && !(spots[spot].clues & corner[i]))
      {
        int first = 0;

        while (!is_suspect (&spots[spot - offsets[i] + offsets[first]]))
          first++;
        if (first == i)
          measure_box (self, window, spot - offsets[i]);
      }
}

MinadoFiftyFiftyRisk
minado_fifty_fifty_risk_measure (const MinadoSearchWindow *window, int *worst)
{
  /* For each way to pair a spot: the other cell, and the three cells behind the spot. */
  static const guint8 direction[] = { 4, 6, 3, 1 }, behind[] = { 0x29, 0x07, 0x94, 0xe0 };
  const MinadoGrid *grid = window->grid;
  MinadoFiftyFiftyRisk self = { 0 };

  /* A pair or a box with several suspect cells is taken from the first. */
  for (int r = 0; r < window->n_rim; r++)
    {
      const MinadoSpot *here = &grid->spots[window->rim[r]];
      float worst_before = self.worst;

      if (!is_suspect (here))
        continue;
      for (int i = 0; i < 4; i++)
        {
          int along = grid->step[direction[i]];

          if (here->unknown >> direction[i] & 1 && !(here->clues & behind[i])
              && !(here[along].clues & behind[i ^ 2]) && (along > 0 || !is_suspect (here + along)))
            measure_pair (&self, window, window->rim[r], along, i % 2 ? 1 : grid->stride);
        }
      measure_boxes (&self, window, window->rim[r]);
      if (self.worst > worst_before)
        *worst = window->rim[r];
    }
  return self;
}
