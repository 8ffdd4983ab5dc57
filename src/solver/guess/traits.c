#include "solver/guess/traits.h"

#include "solver/guess/flip.h"
#include "solver/guess/promise.h"

#include <math.h>

/* The fit has seen no more cells than this. */
#define MAX_CELLS 480
#define N_SAFEST 4
#define MAX_WITNESSES 5

typedef struct
{
  int spots[N_SAFEST];
  float risks[N_SAFEST];
} Safest;

static void
measure_size (MinadoTraits *self, const MinadoView *view, const MinadoScene *scene)
{
  const MinadoGrid *grid = view->grid;
  float risk = view->interior_risk;
  int unknown = scene->interior;

  for (int p = 0; p < scene->n_parts; p++)
    unknown += scene->parts[p]->n_spots;

  float shrink = unknown > MAX_CELLS ? (float)MAX_CELLS / (float)unknown : 1;
  self->unknown = (float)unknown * shrink;
  self->unknown_root = sqrtf (self->unknown);
  self->unknown_few = 10 / (10 + self->unknown);
  self->interior = (float)scene->interior * shrink;
  self->interior_few = 4 / (4 + self->interior);
  self->interior_risk = risk;
  self->interior_mines = self->interior * risk;
  self->interior_trouble = self->interior_mines * risk * risk * risk;
  self->edge = (float)MIN (grid->n_unknown_on_edge, MIN (unknown, 88));
  self->edge_trouble = self->edge * risk * risk;
  self->entropy = (float)scene->log_layouts * shrink;
  self->entropy_low = 4 / (4 + self->entropy);
  self->mines_few = 3 / (3 + (float)scene->mines);
}

static MinadoCellTraits
describe_cell (const MinadoView *view, int spot, const MinadoPromise *promise)
{
  return (MinadoCellTraits){ promise->progress,          promise->all_safe,
                             promise->by_pair,           (float)promise->n_open,
                             (float)promise->n_interior, view->grid->spots[spot].walls > 0 };
}

/* Numbers that look at the same cells work together. */
static void
measure_safe_reach (MinadoTraits *self, const MinadoView *view)
{
  MinadoGrid *grid = view->grid;

  for (int i = 0; i < view->n_safe; i++)
    for (guint unknown = grid->spots[view->safe[i]].unknown; unknown; unknown &= unknown - 1)
      {
        MinadoSpot *neighbour = &grid->spots[minado_grid_first (grid, view->safe[i], unknown)];

        self->safe_reach += (float)(neighbour->mark == 0 && !neighbour->clues);
        self->safe_frontier += (float)(neighbour->mark == 0 && neighbour->clues);
        self->safe_shared += (float)(neighbour->mark == 1);
        neighbour->mark++;
      }
  for (int i = 0; i < view->n_safe; i++)
    for (guint unknown = grid->spots[view->safe[i]].unknown; unknown; unknown &= unknown - 1)
      grid->spots[minado_grid_first (grid, view->safe[i], unknown)].mark = 0;
}

static void
measure_safe (MinadoTraits *self, const MinadoView *view)
{
  int n_live = 0;

  self->stall = self->no_zero = 1;
  for (int i = 0; i < view->n_safe; i++)
    {
      MinadoPromise promise = minado_promise_of (view, view->safe[i]);
      MinadoCellTraits cell = describe_cell (view, view->safe[i], &promise);

      if (promise.n_open == 0)
        continue;
      if (n_live < 3)
        self->live_at_least[n_live] = 1;
      n_live++;
      self->stall *= 1 - promise.progress;
      self->no_zero *= promise.n_interior ? 1 - promise.all_safe : 1;
      self->safe_variance += promise.variance;
      self->safe_interior += cell.n_interior;
      self->safe_yield += promise.all_safe * cell.n_open;
      self->safe_enclosed += (float)(promise.n_interior == 0);
      self->safe_edge += cell.on_edge;
      if (cell.progress >= self->best_safe[0].progress)
        {
          self->best_safe[1] = self->best_safe[0];
          self->best_safe[0] = cell;
        }
      else if (cell.progress >= self->best_safe[1].progress)
        self->best_safe[1] = cell;
    }
  self->live = (float)n_live;
  self->stall_squared = self->stall * self->stall;
  measure_safe_reach (self, view);
}

static void
note_if_safest (Safest *safest, int spot, float risk)
{
  int rank = N_SAFEST - 1;

  if (risk >= safest->risks[rank])
    return;
  for (; rank > 0 && safest->risks[rank - 1] > risk; rank--)
    {
      safest->risks[rank] = safest->risks[rank - 1];
      safest->spots[rank] = safest->spots[rank - 1];
    }
  safest->risks[rank] = risk;
  safest->spots[rank] = spot;
}

/* A guess costs its risk, and more if it leaves the player as stuck as before. */
static void
note_guess (MinadoTraits *self, const MinadoView *view, int spot)
{
  MinadoPromise promise = minado_promise_of (view, spot);
  float risk = minado_view_risk (view, spot);
  float worth = (1 - risk) * (promise.n_open ? 0.85F + 0.15F * promise.progress : 0.7F);

  self->best_guesses[1] = MAX (self->best_guesses[1], MIN (worth, self->best_guesses[0]));
  if (worth > self->best_guesses[0])
    {
      self->best_guesses[0] = worth;
      self->best_guess = describe_cell (view, spot, &promise);
      self->guess_risk = risk;
    }
}

static void
measure_next_guess (MinadoTraits *self, const MinadoView *view, const Safest *safest)
{
  for (int i = 0; i < N_SAFEST && safest->spots[i]; i++)
    note_guess (self, view, safest->spots[i]);
  for (int i = 0; i < 3; i++)
    self->least_risks[i] =
        MIN (safest->risks[i + i / 2], self->interior > 0 ? view->interior_risk : 0.6F);
  if (self->unknown == 0)
    self->best_guesses[0] = self->best_guesses[1] = 1;

  self->stalled_least_risk = self->stall * self->least_risks[0];
  self->stalled_best_guess = self->stall * (1 - self->best_guesses[0]);
  self->stalled_corners = self->stall * MIN (self->corners, 2);
  self->stalled_interior_risk = self->stall * view->interior_risk;
}

static int
count_interior_around (const MinadoGrid *grid, int spot)
{
  int count = 0;

  for (guint unknown = grid->spots[spot].unknown; unknown; unknown &= unknown - 1)
    count += !grid->spots[minado_grid_first (grid, spot, unknown)].clues;
  return count;
}

static void
measure_rim (MinadoTraits *self, const MinadoView *view)
{
  const MinadoGrid *grid = view->grid;
  Safest safest = { .risks = { 1, 1, 1, 1 } };
  int corner = MINADO_NO_SPOT;

  for (int i = 0; i < view->n_rim; i++)
    {
      int spot = view->rim[i];
      const MinadoSpot *here = &grid->spots[spot];
      float risk = minado_view_risk (view, spot), doubt = risk * (1 - risk);
      int n_unknown = minado_directions_count (here->unknown);

      self->doubt_by_unknown[CLAMP (n_unknown - 1, 0, 3)] += n_unknown <= 4 ? doubt : 0;
      if (here->clues)
        {
          self->doubt_on_edge += here->walls ? doubt : 0;
          self->rim_safety += 1 - risk;
          note_if_safest (&safest, spot, risk);
        }
      else if (here->walls >= 4 && here->need == 0)
        {
          self->corners++;
          corner = spot;
        }
      else
        self->pocket_cells += doubt * (float)-here->need;
    }
  if (corner)
    note_guess (self, view, corner);
  measure_next_guess (self, view, &safest);
}

static float
variance_of_total (const MinadoPart *part)
{
  double sum = 0, first = 0, second = 0;

  for (int i = 1; i < part->n_totals; i++)
    {
      sum += part->chance[i];
      first += part->chance[i] * i;
      second += part->chance[i] * i * i;
    }
  sum += part->chance[0];
  return (float)((second - first * first / sum) / sum);
}

static void
measure_witnesses (MinadoTraits *self, const MinadoView *view, const MinadoPart *part,
                   float least_risk, float doubt)
{
  int witnesses[MAX_WITNESSES];
  int count = minado_part_list_witnesses (part, view->grid, witnesses, MAX_WITNESSES);
  gboolean fixed = part->n_totals == 1, simple = fixed && part->layouts[0] == 2;
  float blind = least_risk;

  for (int i = 0; i < count; i++)
    blind *= minado_view_risk (view, witnesses[i]);
  if (blind == 0)
    {
      self->lone_safe_witness += count == 1 && !simple ? least_risk : 0;
      return;
    }

  self->cut_off[(count > 0) + (count > 2) + (count > 4)] += least_risk;
  self->fixed_parts += (float)fixed;
  self->simple_parts += (float)simple;
  self->blind_by_interior += fixed ? 0 : blind * self->interior_few;
  if (count > 0)
    {
      *(simple ? &self->blind_simple : fixed ? &self->blind_fixed : &self->blind) += blind;
      return;
    }
  self->cut_off_fixed += fixed ? least_risk : 0;
  *(fixed ? &self->cut_off_doubt_fixed : &self->cut_off_doubt) += doubt;
  self->cut_off_total_variance += variance_of_total (part);
}

static void
measure_part (MinadoTraits *self, const MinadoView *view, const MinadoPart *part)
{
  float least_risk = 1, all_doubt = 0;
  int spot;

  for (const MinadoGroup *group = part->groups; group < part->groups + part->n_groups; group++)
    {
      float risk = (float)group->risk, doubt = risk * (1 - risk);

      for (int i = 0; i < group->size; i++)
        {
          int n_interior = count_interior_around (view->grid, part->spots[group->first + i]);

          self->doubt_by_interior[MIN (n_interior, 3)] += doubt;
          all_doubt += doubt;
        }
      /* Groups with the very same risk are mostly safe together, so one guess frees the other. */
      if (fabsf (risk - least_risk) < 1e-6F)
        self->linked_safety = MAX (self->linked_safety, 1 - 2 * risk);
      least_risk = MIN (least_risk, risk);
    }
  self->parts++;
  self->total_variance += variance_of_total (part);

  const MinadoGroup *flip = minado_part_find_flip (part, view->grid, &spot);
  if (flip)
    {
      self->flips++;
      self->flip_cost -= logf (1 - (float)MIN (flip->risk, 0.9));
    }
  else
    measure_witnesses (self, view, part, least_risk, all_doubt);
}

void
minado_traits_measure (MinadoTraits *self, const MinadoView *view, const MinadoScene *scene)
{
  *self = (MinadoTraits){ 0 };
  measure_size (self, view, scene);
  measure_safe (self, view);
  measure_rim (self, view);
  for (int p = 0; p < scene->n_parts; p++)
    measure_part (self, view, scene->parts[p]);
  self->total_variance_by_interior = self->total_variance * self->interior_few;
  self->stalled_linked_safety = self->stall * self->linked_safety;
  self->threats = minado_threats_measure (view);
}
