#include "solver/guess/lookahead.h"

#include "solver/guess/flip.h"
#include "solver/guess/promise.h"

#include <math.h>

#define MAX_DEPTH 8
#define MAX_REPLIES 8

/* A line of play is followed further while its budget, which shrinks with its chance, is 1. */
typedef struct
{
  double budget;
  int depth;
} Line;

static double judge (MinadoLookahead *self, const MinadoSupposition *position, Line line);

static gboolean
must_stop (const MinadoLookahead *self)
{
  return self->view->counter->work > self->deadline
         || g_cancellable_is_cancelled (self->cancellable);
}

/* The chance of winning by opening a cell. It gives up, with a lower figure, once the cell cannot
 * catch the @leader, if there is one. */
static double
open_cell (MinadoLookahead *self, const MinadoSupposition *position, const MinadoCandidate *cell,
           const MinadoCandidate *leader, Line line)
{
  const MinadoSpot *here = &self->view->grid->spots[cell->spot];
  int lowest = -here->need, highest = lowest + minado_directions_count (here->unknown);
  double ceiling = leader ? MIN (1, self->effort->ceiling * leader->score / leader->safety) : 1;
  double score = 0, unseen = cell->safety, last = 0;

  for (int number = lowest; number <= highest && unseen > self->effort->tail * cell->safety;
       number++)
    {
      MinadoSupposition next;

      if (!minado_view_suppose (self->view, position, cell->spot, number, &next))
        continue;

      double chance = exp (next.scene.log_layouts - position->scene.log_layouts);

      last = judge (self, &next, (Line){ line.budget * chance, line.depth + 1 });
      minado_view_retract (self->view, &next);
      score += chance * last;
      unseen -= chance;
      if (leader && score + unseen * ceiling < leader->score)
        break;
    }
  /* The rare high numbers are taken to be like the last that was counted. */
  return score + MAX (unseen, 0) * MIN (last, ceiling);
}

static double
judge (MinadoLookahead *self, const MinadoSupposition *position, Line line)
{
  MinadoView *view = self->view;
  MinadoCandidate replies[MAX_REPLIES];
  int n_replies = 0, best = 0;

  minado_view_survey (view, &position->scene);
  if (line.budget >= 1 && line.depth < MAX_DEPTH && !must_stop (self))
    {
      replies[0] = (MinadoCandidate){ minado_promise_best_safe (view), 1, 0 };
      if (replies[0].spot)
        n_replies = view->n_safe <= self->effort->dominance || !self->effort->dominance;
      else if (line.budget >= self->effort->guess_cost)
        {
          line.budget /= self->effort->guess_cost;
          n_replies =
              minado_candidates_list (view, self->effort, (int)self->effort->replies, replies);
        }
    }

  if (n_replies == 0)
    {
      MinadoTraits traits;

      minado_traits_measure (&traits, view, &position->scene);
      return minado_outlook_estimate (self->weights, &traits);
    }

  for (int i = 0; i < n_replies; i++)
    {
      replies[i].score = open_cell (self, position, &replies[i], i ? &replies[best] : NULL, line);
      if (replies[i].score > replies[best].score)
        best = i;
    }
  return replies[best].score;
}

/* Scores the first @count candidates, or as many as the work allows, and returns how many. */
static int
weigh_all (MinadoLookahead *self, const MinadoSupposition *root, MinadoCandidate *candidates,
           int count, double budget, double margin)
{
  MinadoCandidate leader = { 0 };

  for (int i = 0; i < count; i++)
    {
      if (i > 0 && must_stop (self))
        return i;
      candidates[i].score =
          open_cell (self, root, &candidates[i], i ? &leader : NULL, (Line){ budget, 0 });
      if (i == 0 || candidates[i].score * (1 - margin) > leader.score)
        {
          leader = candidates[i];
          leader.score *= 1 - margin;
        }
    }
  return count;
}

static int
count_rivals (const MinadoCandidate *candidates, int count, double margin)
{
  int n_rivals = 1;

  while (n_rivals < count && candidates[n_rivals].score >= candidates[0].score * (1 - margin))
    n_rivals++;
  return n_rivals;
}

int
minado_lookahead_rank (MinadoLookahead *self, const MinadoSupposition *root,
                       MinadoCandidate candidates[MINADO_MAX_CANDIDATES])
{
  const MinadoEffort *effort = self->effort;

  minado_view_survey (self->view, &root->scene);

  int count = minado_candidates_list (self->view, effort, (int)effort->candidates, candidates);

  count = weigh_all (self, root, candidates, count, 0, 0);
  minado_candidates_sort (candidates, count);

  int n_rivals = MIN (count, (int)effort->rivals);
  for (int round = 0; round < MINADO_DEEPER_ROUNDS && effort->reach[round] > 0 && count > 0;
       round++)
    {
      n_rivals = count_rivals (candidates, n_rivals, effort->margin[round]);
      if (n_rivals < 2 || must_stop (self))
        break;
      n_rivals = weigh_all (self, root, candidates, n_rivals, 1 / effort->reach[round], 0);
      minado_candidates_sort (candidates, n_rivals);
    }
  return count;
}

double
minado_lookahead_weigh (MinadoLookahead *self, const MinadoSupposition *root, int spot,
                        double safety)
{
  return open_cell (self, root, &(MinadoCandidate){ spot, safety, 0 }, NULL, (Line){ 0, 0 });
}
