#include "solver/guess/candidates.h"

#include "solver/guess/information.h"

/* Scores closer than this differ only by rounding, which must not decide between them. */
#define TIE 1e-6

/* What raises and lowers a cell's rank, as shares of its safety. */
#define NEIGHBOUR_COST 0.008
#define FRONTIER_BONUS 0.09
#define SHUT_IN_BONUS 0.05

typedef struct
{
  const MinadoSearchWindow *window;
  MinadoCandidate *candidates;
  int count, limit;
  guint plain_kinds; /* the numbers of walls around the plain cells so far */
} List;

static void
move_up (MinadoCandidate *candidates, int rank, MinadoCandidate candidate)
{
  for (; rank > 0 && candidates[rank - 1].score * (1 + TIE) < candidate.score; rank--)
    candidates[rank] = candidates[rank - 1];
  candidates[rank] = candidate;
}

/* Whether all its neighbours are in the interior. */
static gboolean
is_plain (const MinadoGrid *grid, int spot)
{
  const MinadoSpot *here = &grid->spots[spot];
  guint clues = 0;

  if (minado_directions_count (here->unknown) + here->walls < 8)
    return FALSE;
#pragma GCC unroll 8
  for (int direction = 0; direction < 8; direction++)
    clues |= here[grid->step[direction]].clues * (here->unknown >> direction & 1);
  return !clues;
}

/* Whether all the other cells of one of its numbers are mines, if it is safe. */
static gboolean
is_last_safe (const MinadoGrid *grid, int spot)
{
  for (guint clues = grid->spots[spot].clues; clues; clues &= clues - 1)
    {
      const MinadoSpot *clue = &grid->spots[minado_grid_first (grid, spot, clues)];

      if (clue->need == minado_directions_count (clue->unknown) - 1)
        return TRUE;
    }
  return FALSE;
}

/* Of the frontier cells around it that few other cells can ever see. */
static double
shut_in_doubt (const MinadoSearchWindow *window, int spot)
{
  const MinadoGrid *grid = window->grid;
  double doubt = 0;

  for (guint unknown = grid->spots[spot].unknown; unknown; unknown &= unknown - 1)
    {
      int other = minado_grid_first (grid, spot, unknown);

      if (grid->spots[other].clues && minado_directions_count (grid->spots[other].unknown) <= 3)
        doubt += window->risks[other] * (1 - window->risks[other]);
    }
  return doubt;
}

/* A number with few unknown neighbours says the most about them. And a risk on the frontier is
 * partly one that must be run some day, the more so the nearer it is to a fifty-fifty. */
static double
rank_of (const MinadoSearchWindow *window, int spot, double risk)
{
  const MinadoSpot *here = &window->grid->spots[spot];
  double factor = 1 - NEIGHBOUR_COST * minado_directions_count (here->unknown)
                  + SHUT_IN_BONUS * shut_in_doubt (window, spot);

  if (here->clues)
    factor += risk * (FRONTIER_BONUS + (is_last_safe (window->grid, spot) ? risk : 0));
  return (1 - risk) * factor;
}

static void
consider (List *list, int spot)
{
  const MinadoGrid *grid = list->window->grid;
  /* One plain corner is much like another, and so are edges and middles. */
  guint kind = is_plain (grid, spot) ? 1U << grid->spots[spot].walls : 0;

  if (list->plain_kinds & kind)
    return;
  list->plain_kinds |= kind;

  double safety = 1 - minado_search_window_risk (list->window, spot);
  double score = rank_of (list->window, spot, 1 - safety);
  gboolean full = list->count == list->limit;

  if ((full && score <= list->candidates[list->count - 1].score)
      || minado_information_expect (list->window, spot).n_open == 0)
    return;
  list->count += !full;
  move_up (list->candidates, list->count - 1, (MinadoCandidate){ spot, safety, score });
}

int
minado_candidates_list (const MinadoSearchWindow *window, const MinadoEffort *effort, int limit,
                        MinadoCandidate *candidates)
{
  const MinadoGrid *grid = window->grid;
  List list = { window, candidates, 0, limit, 0 };
  float least_risk = 1;

  for (int i = 0; i < window->n_rim; i++)
    least_risk = MIN (least_risk, minado_search_window_risk (window, window->rim[i]));

  double most_risk = 1 - effort->min_safety * (1 - least_risk);
  for (int i = 0; i < window->n_rim; i++)
    if (grid->spots[window->rim[i]].clues && window->risks[window->rim[i]] <= most_risk)
      consider (&list, window->rim[i]);

  for (int row = window->top; row <= window->bottom && window->interior_risk <= most_risk; row++)
    for (int col = window->left; col <= window->right; col++)
      if (minado_grid_is_interior (grid, minado_grid_spot_at (grid, row, col)))
        consider (&list, minado_grid_spot_at (grid, row, col));
  window->workspace->work += 1000;
  return list.count;
}

void
minado_candidates_sort (MinadoCandidate *candidates, int count)
{
  for (int i = 1; i < count; i++)
    move_up (candidates, i, candidates[i]);
}
