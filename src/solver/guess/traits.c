#include "solver/guess/traits.h"

#include "solver/guess/flip.h"
#include "solver/guess/promise.h"

#include <math.h>

/* The fit has seen no more cells than this. */
#define MAX_CELLS 480
#define N_SAFEST 4
#define MAX_WITNESSES 12
#define FEW_WITNESSES 5

typedef struct
{
  int spots[N_SAFEST];
  float risks[N_SAFEST];
} Safest;

/* A cell that may be opened next, or MINADO_NO_SPOT with no promise. */
typedef struct
{
  int spot;
  MinadoPromise promise;
} Pick;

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
  self->entropy_root = sqrtf (MAX (self->entropy, 0));
  self->mines_root = sqrtf ((float)scene->mines * shrink);
  self->interior_clear = 1 / (1 + self->interior_mines * (1 + self->interior_mines / 2));
  self->unknown_dense = (float)scene->mines / (float)(unknown + 1);
}

static MinadoCellTraits
describe_cell (const MinadoView *view, int spot, const MinadoPromise *promise)
{
  return (MinadoCellTraits){ promise->progress,          promise->all_safe,
                             promise->by_pair,           (float)promise->n_open,
                             (float)promise->n_interior, view->grid->spots[spot].walls > 0 };
}

static MinadoSurroundingTraits
describe_surroundings (const MinadoView *view, const Pick *pick)
{
  const MinadoGrid *grid = view->grid;
  MinadoSurroundingTraits self = { pick->promise.variance, pick->promise.all_mines, 1, 0, 0, 0 };

  for (guint unknown = grid->spots[pick->spot].unknown; unknown; unknown &= unknown - 1)
    self.least_risk = MIN (self.least_risk,
                           minado_view_risk (view, minado_grid_first (grid, pick->spot, unknown)));

  for (int row = -2; row <= 2; row++)
    for (int col = -2; col <= 2; col += ABS (row) == 2 ? 1 : 4)
      {
        int spot = pick->spot + row * grid->stride + col;
        const MinadoSpot *far = &grid->spots[spot];

        self.far_blocked += (float)(far->state >= MINADO_SPOT_MINE);
        if (far->state == MINADO_SPOT_UNKNOWN && far->clues)
          self.far_doubt += view->risks[spot] * (1 - view->risks[spot]);
        else
          self.far_interior += (float)(far->state == MINADO_SPOT_UNKNOWN);
      }
  return self;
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
  Pick best[2] = { 0 };
  int n_live = 0;

  self->stall = self->no_zero = 1;
  for (int i = 0; i < view->n_safe; i++)
    {
      MinadoPromise promise = minado_promise_of (view, view->safe[i]);

      if (promise.n_open == 0)
        continue;
      if (n_live < 3)
        self->live_at_least[n_live] = 1;
      n_live++;
      self->stall *= 1 - promise.progress;
      self->no_zero *= promise.n_interior ? 1 - promise.all_safe : 1;
      self->safe_variance += promise.variance;
      self->safe_interior += (float)promise.n_interior;
      self->safe_yield += promise.all_safe * (float)promise.n_open;
      self->safe_enclosed += (float)(promise.n_interior == 0);
      self->safe_edge += (float)(view->grid->spots[view->safe[i]].walls > 0);
      if (promise.progress >= best[0].promise.progress)
        {
          best[1] = best[0];
          best[0] = (Pick){ view->safe[i], promise };
        }
      else if (promise.progress >= best[1].promise.progress)
        best[1] = (Pick){ view->safe[i], promise };
    }
  for (int i = 0; i < 2 && best[i].spot; i++)
    {
      self->best_safe[i] = describe_cell (view, best[i].spot, &best[i].promise);
      self->around_safe[i] = describe_surroundings (view, &best[i]);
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
note_guess (MinadoTraits *self, const MinadoView *view, int spot, Pick best[2])
{
  Pick pick = { spot, minado_promise_of (view, spot) };
  float worth = (1 - minado_view_risk (view, spot))
                * (pick.promise.n_open ? 0.85F + 0.15F * pick.promise.progress : 0.7F);

  if (worth > self->best_guesses[0])
    {
      self->best_guesses[1] = self->best_guesses[0];
      self->best_guesses[0] = worth;
      best[1] = best[0];
      best[0] = pick;
    }
  else if (worth > self->best_guesses[1])
    {
      self->best_guesses[1] = worth;
      best[1] = pick;
    }
}

static void
describe_guesses (MinadoTraits *self, const MinadoView *view, const Pick best[2])
{
  if (!best[0].spot)
    return;
  self->best_guess = describe_cell (view, best[0].spot, &best[0].promise);
  self->around_guess = describe_surroundings (view, &best[0]);
  self->guess_risk = minado_view_risk (view, best[0].spot);
  self->other_guess_risk = best[1].spot ? minado_view_risk (view, best[1].spot) : 0.5F;
  self->other_guess_progress = best[1].promise.progress;
  self->other_guess_interior = (float)best[1].promise.n_interior;
}

static void
measure_next_guess (MinadoTraits *self, const MinadoView *view, const Safest *safest, int corner)
{
  Pick best[2] = { 0 };

  if (corner)
    note_guess (self, view, corner, best);
  for (int i = 0; i < N_SAFEST && safest->spots[i]; i++)
    note_guess (self, view, safest->spots[i], best);
  describe_guesses (self, view, best);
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
          self->low_risks[0] += MAX (0.1F - risk, 0);
          self->low_risks[1] += MAX (0.2F - risk, 0);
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
  measure_next_guess (self, view, &safest, corner);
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

  for (int i = 0; i < MIN (count, FEW_WITNESSES); i++)
    blind *= minado_view_risk (view, witnesses[i]);
  if (blind == 0)
    {
      self->lone_safe_witness += count == 1 && !simple ? least_risk : 0;
      return;
    }

  self->cut_off[(count > 0) + (count > 2) + (count > 4)] += least_risk;
  if (count >= FEW_WITNESSES && count < MAX_WITNESSES)
    self->hemmed_in[count > 7] += least_risk;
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
  self->largest_part = MAX (self->largest_part, all_doubt);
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

/* A guess in the worst threat risks, in part, only what would be lost there anyway. */
static void
measure_threats (MinadoTraits *self, const MinadoView *view)
{
  int worst = MINADO_NO_SPOT;

  self->threats = minado_threats_measure (view, &worst);
  if (!worst)
    return;

  float sunk = self->threats.worst / minado_view_risk (view, worst);
  self->threat_saving = MAX (self->guess_risk - minado_view_risk (view, worst) * (1 - sunk), 0);
  self->threat_sunk = sunk;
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
  measure_threats (self, view);
}
