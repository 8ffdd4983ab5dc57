#include "solver/guess/candidates.h"

#include "solver/guess/promise.h"

/* Scores closer than this differ only by rounding, which must not decide between them. */
#define TIE 1e-6

/* What a number that is sure to help adds to a cell's rank. */
#define PROGRESS_BONUS 0.25

typedef struct
{
  const MinadoView *view;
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
is_plain (const MinadoGrid *grid, int spot, const MinadoPromise *promise)
{
  return promise->n_interior + grid->spots[spot].walls == 8;
}

static void
consider (List *list, int spot)
{
  const MinadoGrid *grid = list->view->grid;
  double safety = 1 - minado_view_risk (list->view, spot);
  gboolean full = list->count == list->limit;

  if (full && safety * (1 + PROGRESS_BONUS) < list->candidates[list->count - 1].score)
    return;

  MinadoPromise promise = minado_promise_of (list->view, spot);
  double score = safety * (1 + PROGRESS_BONUS * promise.progress);

  if (promise.n_open == 0 || (full && score <= list->candidates[list->count - 1].score))
    return;
  if (is_plain (grid, spot, &promise))
    {
      /* One plain corner is much like another, and so are edges and middles. */
      if (list->plain_kinds >> grid->spots[spot].walls & 1)
        return;
      list->plain_kinds |= 1U << grid->spots[spot].walls;
    }
  list->count += !full;
  move_up (list->candidates, list->count - 1, (MinadoCandidate){ spot, safety, score });
}

int
minado_candidates_list (const MinadoView *view, const MinadoEffort *effort, int limit,
                        MinadoCandidate *candidates)
{
  const MinadoGrid *grid = view->grid;
  List list = { view, candidates, 0, limit, 0 };
  float least_risk = 1;

  for (int i = 0; i < view->n_rim; i++)
    least_risk = MIN (least_risk, minado_view_risk (view, view->rim[i]));

  double most_risk = 1 - effort->min_safety * (1 - least_risk);
  for (int i = 0; i < view->n_rim; i++)
    if (grid->spots[view->rim[i]].clues && view->risks[view->rim[i]] <= most_risk)
      consider (&list, view->rim[i]);

  for (int row = view->top; row <= view->bottom && view->interior_risk <= most_risk; row++)
    for (int col = view->left; col <= view->right; col++)
      if (minado_grid_is_interior (grid, minado_grid_spot_at (grid, row, col)))
        consider (&list, minado_grid_spot_at (grid, row, col));
  view->counter->work += 1000;
  return list.count;
}

void
minado_candidates_sort (MinadoCandidate *candidates, int count)
{
  for (int i = 1; i < count; i++)
    move_up (candidates, i, candidates[i]);
}
