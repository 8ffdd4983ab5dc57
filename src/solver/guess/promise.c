#include "solver/guess/promise.h"

/* Pictures have 8 columns, and the spot in the fourth row and column. */
#define CENTRE (3 * 8 + 3)

static const int offsets[8] = { -9, -8, -7, -1, 1, 7, 8, 9 };

static inline guint64
picture_at (guint directions, int place)
{
  return minado_directions_picture (directions) << (place - 9);
}

/* The picture of the spot's unknown neighbours, less the sets that clues account for. */
static guint64
open_neighbours (const MinadoGrid *grid, int spot)
{
  guint64 open = picture_at (grid->spots[spot].unknown, CENTRE);
  guint64 clues = 0;

  for (guint unknown = grid->spots[spot].unknown; unknown; unknown &= unknown - 1)
    clues |= picture_at (grid->spots[minado_grid_first (grid, spot, unknown)].clues,
                         CENTRE + offsets[__builtin_ctz (unknown)]);
  for (; clues; clues &= clues - 1)
    {
      int place = __builtin_ctzll (clues);
      int clue = spot + (place / 8 - 3) * grid->stride + place % 8 - 3;
      guint64 cells = picture_at (grid->spots[clue].unknown, place) & ~((guint64)1 << CENTRE);

      if (!(cells & ~open))
        open &= ~cells;
    }
  return open;
}

MinadoPromise
minado_promise_of (const MinadoView *view, int spot)
{
  const MinadoGrid *grid = view->grid;
  guint64 open = open_neighbours (grid, spot);
  MinadoPromise self = { .all_safe = 1, .all_mines = 1 };

  for (guint unknown = grid->spots[spot].unknown; unknown; unknown &= unknown - 1)
    if (open >> (CENTRE + offsets[__builtin_ctz (unknown)]) & 1)
      {
        int neighbour = minado_grid_first (grid, spot, unknown);
        float risk = minado_view_risk (view, neighbour);

        self.n_open++;
        self.n_interior += !grid->spots[neighbour].clues;
        self.all_safe *= 1 - risk;
        self.all_mines *= risk;
        self.variance += risk * (1 - risk);
      }
  return self;
}

int
minado_promise_best_safe (const MinadoView *view)
{
  int best = MINADO_NO_SPOT;
  float best_progress = 0;

  for (int i = 0; i < view->n_safe; i++)
    {
      MinadoPromise promise = minado_promise_of (view, view->safe[i]);

      if (minado_promise_progress (&promise) > best_progress)
        {
          best_progress = minado_promise_progress (&promise);
          best = view->safe[i];
        }
    }
  return best;
}
