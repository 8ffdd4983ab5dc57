#include "solver/guess/information.h"

/* Pictures have 8 columns, and the spot in the fourth row and column. */
#define CENTRE (3 * 8 + 3)

static const int offsets[8] = { -9, -8, -7, -1, 1, 7, 8, 9 };

static inline guint64
picture_at (guint directions, int place)
{
  return minado_directions_picture (directions) << (place - 9);
}

/* A clue that shares unknown cells with the spot, and has others of its own. */
typedef struct
{
  int need;
  guint64 cells;
} Overlap;

typedef struct
{
  const MinadoSearchWindow *window;
  int spot;
  guint64 open;
  Overlap overlaps[24];
  int n_overlaps;
} Surroundings;

/* The chances that some cells are all safe, and all mines, if they were independent. */
typedef struct
{
  int count;
  float safe, mines;
} Extremes;

static inline int
spot_in_picture (const Surroundings *around, int place)
{
  return around->spot + (place / 8 - 3) * around->window->grid->stride + place % 8 - 3;
}

static inline Extremes
extremes_of (const Surroundings *around, guint64 cells)
{
  Extremes extremes = { 0, 1, 1 };

  for (; cells; cells &= cells - 1)
    {
      float risk = minado_search_window_risk (around->window,
                                              spot_in_picture (around, __builtin_ctzll (cells)));

      extremes.count++;
      extremes.safe *= 1 - risk;
      extremes.mines *= risk;
    }
  return extremes;
}

static void
look_around (Surroundings *around, const MinadoSearchWindow *window, int spot)
{
  const MinadoGrid *grid = window->grid;
  guint directions = grid->spots[spot].unknown;
  guint64 clues = 0;

  around->window = window;
  around->spot = spot;
  around->open = picture_at (directions, CENTRE);
  around->n_overlaps = 0;
  for (; directions; directions &= directions - 1)
    clues |= picture_at (grid->spots[minado_grid_first (grid, around->spot, directions)].clues,
                         CENTRE + offsets[__builtin_ctz (directions)]);
  for (; clues; clues &= clues - 1)
    {
      int place = __builtin_ctzll (clues);
      const MinadoSpot *clue = &grid->spots[spot_in_picture (around, place)];
      guint64 cells = picture_at (clue->unknown, place) & ~((guint64)1 << CENTRE);

      if (cells & ~around->open)
        around->overlaps[around->n_overlaps++] = (Overlap){ clue->need, cells };
      else
        around->open &= ~cells;
    }
}

/* The chance that @count of a clue's @room cells are all among its @some cells of one kind, over
 * what it would be if they were independent. */
static inline float
crowding (int count, int some, int room)
{
  float above = 1, below = 1;

  if (count > some)
    return 0;
  for (int i = 1; i < count; i++)
    {
      above *= (float)((some - i) * room);
      below *= (float)((room - i) * some);
    }
  return above / below;
}

/* Returns the chance that the rule for pairs frees a cell, and lowers the factors by which the
 * clue makes it rarer for the open cells to be all alike. */
static float
weigh_overlap (const Surroundings *around, const Overlap *clue, int n_open, Extremes *factors)
{
  Extremes ours = extremes_of (around, around->open & ~clue->cells);
  int n_shared = n_open - ours.count, need = clue->need;

  if (n_shared == 0)
    return 0;

  Extremes theirs = extremes_of (around, clue->cells & ~around->open);
  int room = n_shared + theirs.count;
  float safe = crowding (n_shared, room - need, room), mines = crowding (n_shared, need, room);

  factors->safe = MIN (factors->safe, safe);
  factors->mines = MIN (factors->mines, mines);

  /* With no mine in the shared cells, freeing ours is the same as all being safe. */
  float frees_ours = ours.count && need > theirs.count
                         ? ours.safe * theirs.mines * crowding (theirs.count, need, room)
                         : 0;
  return frees_ours + ours.mines * theirs.safe * crowding (theirs.count, room - need, room);
}

MinadoInformation
minado_information_expect (const MinadoSearchWindow *window, int spot)
{
  MinadoInformation self = { .all_safe = 1, .all_mines = 1 };
  Extremes factors = { 0, 1, 1 };
  Surroundings around;

  look_around (&around, window, spot);
  if (!around.open)
    return (MinadoInformation){ 0 };

  for (guint64 open = around.open; open; open &= open - 1)
    {
      int neighbour = spot_in_picture (&around, __builtin_ctzll (open));
      float risk = minado_search_window_risk (window, neighbour);

      self.n_open++;
      self.n_interior += !window->grid->spots[neighbour].clues;
      self.all_safe *= 1 - risk;
      self.all_mines *= risk;
      self.variance += risk * (1 - risk);
    }
  for (int i = 0; i < around.n_overlaps; i++)
    self.by_pair +=
        (1 - self.by_pair) * weigh_overlap (&around, &around.overlaps[i], self.n_open, &factors);

  self.all_safe *= factors.safe;
  self.all_mines *= factors.mines;
  self.progress = 1 - (1 - self.all_safe - self.all_mines / 2) * (1 - self.by_pair);
  return self;
}

int
minado_information_best_safe (const MinadoSearchWindow *window)
{
  int best = MINADO_NO_SPOT;
  float best_progress = -1;

  for (int i = 0; i < window->n_safe; i++)
    {
      MinadoInformation progress = minado_information_expect (window, window->safe[i]);

      if (progress.n_open > 0 && progress.progress > best_progress)
        {
          best_progress = progress.progress;
          best = window->safe[i];
        }
    }
  return best;
}
