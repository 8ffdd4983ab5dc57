#include "solver/guess/features.h"

#include "solver/guess/fifty-fifty.h"
#include "solver/guess/information.h"

#include <math.h>

#define MAX_CELLS (MINADO_LEARNT_ROWS * MINADO_LEARNT_COLS)
#define N_SAFEST 4
#define MAX_WITNESSES 12
#define FEW_WITNESSES 5

typedef struct
{
  int spots[N_SAFEST];
  float risks[N_SAFEST];
} Safest;

/* A cell that may be opened next, or MINADO_NO_SPOT with no expected progress. */
typedef struct
{
  int spot;
  MinadoInformation progress;
} Pick;

static void
measure_size (MinadoFeatures *self, const MinadoSearchWindow *window, const MinadoJoin *join)
{
  const MinadoGrid *grid = window->grid;
  float risk = window->interior_risk;
  int unknown = join->interior;

  for (int p = 0; p < join->n_components; p++)
    unknown += join->components[p]->n_spots;

  float shrink = unknown > MAX_CELLS ? (float)MAX_CELLS / (float)unknown : 1;
  self->unknown = (float)unknown * shrink;
  self->unknown_root = sqrtf (self->unknown);
  self->unknown_few = 10 / (10 + self->unknown);
  self->interior = (float)join->interior * shrink;
  self->interior_few = 4 / (4 + self->interior);
  self->interior_risk = risk;
  self->interior_mines = self->interior * risk;
  self->interior_trouble = self->interior_mines * risk * risk * risk;
  self->edge = (float)MIN (grid->n_unknown_on_edge, MIN (unknown, MINADO_LEARNT_EDGE));
  self->edge_trouble = self->edge * risk * risk;
  self->entropy = (float)join->log_layouts * shrink;
  self->entropy_low = 4 / (4 + self->entropy);
  self->mines_few = 3 / (3 + (float)join->mines);
  self->entropy_root = sqrtf (MAX (self->entropy, 0));
  self->mines_root = sqrtf ((float)join->mines * shrink);
  self->interior_clear = 1 / (1 + self->interior_mines * (1 + self->interior_mines / 2));
  self->unknown_dense = (float)join->mines / (float)(unknown + 1);
}

static MinadoCellFeatures
describe_cell (const MinadoSearchWindow *window, int spot, const MinadoInformation *progress)
{
  return (MinadoCellFeatures){ progress->progress,          progress->all_safe,
                               progress->by_pair,           (float)progress->n_open,
                               (float)progress->n_interior, window->grid->spots[spot].walls > 0 };
}

static MinadoSurroundingFeatures
describe_surroundings (const MinadoSearchWindow *window, const Pick *pick)
{
  const MinadoGrid *grid = window->grid;
  MinadoSurroundingFeatures self = {
    pick->progress.variance, pick->progress.all_mines, 1, 0, 0, 0
  };

  for (guint unknown = grid->spots[pick->spot].unknown; unknown; unknown &= unknown - 1)
    self.least_risk =
        MIN (self.least_risk,
             minado_search_window_risk (window, minado_grid_first (grid, pick->spot, unknown)));

  for (int row = -2; row <= 2; row++)
    for (int col = -2; col <= 2; col += ABS (row) == 2 ? 1 : 4)
      {
        int spot = pick->spot + row * grid->stride + col;
        const MinadoSpot *far = &grid->spots[spot];

        self.far_blocked += (float)(far->state >= MINADO_SPOT_MINE);
        if (far->state == MINADO_SPOT_UNKNOWN && far->clues)
          self.far_doubt += window->risks[spot] * (1 - window->risks[spot]);
        else
          self.far_interior += (float)(far->state == MINADO_SPOT_UNKNOWN);
      }
  return self;
}

/* Numbers that look at the same cells work together. */
static void
measure_safe_reach (MinadoFeatures *self, const MinadoSearchWindow *window)
{
  MinadoGrid *grid = window->grid;

  for (int i = 0; i < window->n_safe; i++)
    for (guint unknown = grid->spots[window->safe[i]].unknown; unknown; unknown &= unknown - 1)
      {
        MinadoSpot *neighbour = &grid->spots[minado_grid_first (grid, window->safe[i], unknown)];

        self->safe_reach += (float)(neighbour->mark == 0 && !neighbour->clues);
        self->safe_frontier += (float)(neighbour->mark == 0 && neighbour->clues);
        self->safe_shared += (float)(neighbour->mark == 1);
        neighbour->mark++;
      }
  for (int i = 0; i < window->n_safe; i++)
    for (guint unknown = grid->spots[window->safe[i]].unknown; unknown; unknown &= unknown - 1)
      grid->spots[minado_grid_first (grid, window->safe[i], unknown)].mark = 0;
}

static void
measure_safe (MinadoFeatures *self, const MinadoSearchWindow *window)
{
  Pick best[2] = { 0 };
  int n_live = 0;

  self->stall = self->no_zero = 1;
  for (int i = 0; i < window->n_safe; i++)
    {
      MinadoInformation progress = minado_information_expect (window, window->safe[i]);

      if (progress.n_open == 0)
        continue;
      if (n_live < 3)
        self->live_at_least[n_live] = 1;
      n_live++;
      self->stall *= 1 - progress.progress;
      self->no_zero *= progress.n_interior ? 1 - progress.all_safe : 1;
      self->safe_variance += progress.variance;
      self->safe_interior += (float)progress.n_interior;
      self->safe_yield += progress.all_safe * (float)progress.n_open;
      self->safe_enclosed += (float)(progress.n_interior == 0);
      self->safe_edge += (float)(window->grid->spots[window->safe[i]].walls > 0);
      if (progress.progress >= best[0].progress.progress)
        {
          best[1] = best[0];
          best[0] = (Pick){ window->safe[i], progress };
        }
      else if (progress.progress >= best[1].progress.progress)
        best[1] = (Pick){ window->safe[i], progress };
    }
  for (int i = 0; i < 2 && best[i].spot; i++)
    {
      self->best_safe[i] = describe_cell (window, best[i].spot, &best[i].progress);
      self->around_safe[i] = describe_surroundings (window, &best[i]);
    }
  self->live = (float)n_live;
  self->stall_squared = self->stall * self->stall;
  measure_safe_reach (self, window);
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
note_guess (MinadoFeatures *self, const MinadoSearchWindow *window, int spot, Pick best[2])
{
  Pick pick = { spot, minado_information_expect (window, spot) };
  float worth = (1 - minado_search_window_risk (window, spot))
                * (pick.progress.n_open ? 0.85F + 0.15F * pick.progress.progress : 0.7F);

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
describe_guesses (MinadoFeatures *self, const MinadoSearchWindow *window, const Pick best[2])
{
  if (!best[0].spot)
    return;
  self->best_guess = describe_cell (window, best[0].spot, &best[0].progress);
  self->around_guess = describe_surroundings (window, &best[0]);
  self->guess_risk = minado_search_window_risk (window, best[0].spot);
  self->other_guess_risk = best[1].spot ? minado_search_window_risk (window, best[1].spot) : 0.5F;
  self->other_guess_progress = best[1].progress.progress;
  self->other_guess_interior = (float)best[1].progress.n_interior;
}

static void
measure_next_guess (MinadoFeatures *self, const MinadoSearchWindow *window, const Safest *safest,
                    int corner)
{
  Pick best[2] = { 0 };

  if (corner)
    note_guess (self, window, corner, best);
  for (int i = 0; i < N_SAFEST && safest->spots[i]; i++)
    note_guess (self, window, safest->spots[i], best);
  describe_guesses (self, window, best);
  for (int i = 0; i < 3; i++)
    self->least_risks[i] =
        MIN (safest->risks[i + i / 2], self->interior > 0 ? window->interior_risk : 0.6F);
  if (self->unknown == 0)
    self->best_guesses[0] = self->best_guesses[1] = 1;

  self->stalled_least_risk = self->stall * self->least_risks[0];
  self->stalled_best_guess = self->stall * (1 - self->best_guesses[0]);
  self->stalled_corners = self->stall * MIN (self->corners, 2);
  self->stalled_interior_risk = self->stall * window->interior_risk;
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
measure_rim (MinadoFeatures *self, const MinadoSearchWindow *window)
{
  const MinadoGrid *grid = window->grid;
  Safest safest = { .risks = { 1, 1, 1, 1 } };
  int corner = MINADO_NO_SPOT;

  for (int i = 0; i < window->n_rim; i++)
    {
      int spot = window->rim[i];
      const MinadoSpot *here = &grid->spots[spot];
      float risk = minado_search_window_risk (window, spot), doubt = risk * (1 - risk);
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
  measure_next_guess (self, window, &safest, corner);
}

static float
variance_of_total (const MinadoComponent *component)
{
  double sum = 0, first = 0, second = 0;

  for (int i = 1; i < component->n_totals; i++)
    {
      sum += component->chance[i];
      first += component->chance[i] * i;
      second += component->chance[i] * i * i;
    }
  sum += component->chance[0];
  return (float)((second - first * first / sum) / sum);
}

static void
measure_witnesses (MinadoFeatures *self, const MinadoSearchWindow *window,
                   const MinadoComponent *component, float least_risk, float doubt)
{
  int witnesses[MAX_WITNESSES];
  int count = minado_component_list_witnesses (component, window->grid, witnesses, MAX_WITNESSES);
  gboolean fixed = component->n_totals == 1, simple = fixed && component->layouts[0] == 2;
  float blind = least_risk;

  for (int i = 0; i < MIN (count, FEW_WITNESSES); i++)
    blind *= minado_search_window_risk (window, witnesses[i]);
  if (blind == 0)
    {
      self->lone_safe_witness += count == 1 && !simple ? least_risk : 0;
      return;
    }

  self->cut_off[(count > 0) + (count > 2) + (count > 4)] += least_risk;
  if (count >= FEW_WITNESSES && count < MAX_WITNESSES)
    self->hemmed_in[count > 7] += least_risk;
  self->fixed_components += (float)fixed;
  self->simple_components += (float)simple;
  self->blind_by_interior += fixed ? 0 : blind * self->interior_few;
  if (count > 0)
    {
      *(simple ? &self->blind_simple : fixed ? &self->blind_fixed : &self->blind) += blind;
      return;
    }
  self->cut_off_fixed += fixed ? least_risk : 0;
  *(fixed ? &self->cut_off_doubt_fixed : &self->cut_off_doubt) += doubt;
  self->cut_off_total_variance += variance_of_total (component);
}

static void
measure_component (MinadoFeatures *self, const MinadoSearchWindow *window,
                   const MinadoComponent *component)
{
  float least_risk = 1, all_doubt = 0;
  int spot;

  for (const MinadoGroup *group = component->groups;
       group < component->groups + component->n_groups; group++)
    {
      float risk = (float)group->risk, doubt = risk * (1 - risk);

      for (int i = 0; i < group->size; i++)
        {
          int n_interior = count_interior_around (window->grid, component->spots[group->first + i]);

          self->doubt_by_interior[MIN (n_interior, 3)] += doubt;
          all_doubt += doubt;
        }
      /* Groups with the very same risk are mostly safe together, so one guess frees the other. */
      if (fabsf (risk - least_risk) < 1e-6F)
        self->linked_safety = MAX (self->linked_safety, 1 - 2 * risk);
      least_risk = MIN (least_risk, risk);
    }
  self->components++;
  self->largest_component = MAX (self->largest_component, all_doubt);
  self->total_variance += variance_of_total (component);

  const MinadoGroup *fifty_fifty =
      minado_component_find_fifty_fifty (component, window->grid, &spot);
  if (fifty_fifty)
    {
      self->fifty_fifties++;
      self->fifty_fifty_cost -= logf (1 - (float)MIN (fifty_fifty->risk, 0.9));
    }
  else
    measure_witnesses (self, window, component, least_risk, all_doubt);
}

/* A guess in the likeliest fifty-fifty risks, in part, only what would be lost there anyway. */
static void
measure_fifty_fifty_risks (MinadoFeatures *self, const MinadoSearchWindow *window)
{
  int worst = MINADO_NO_SPOT;

  self->fifty_fifty_risks = minado_fifty_fifty_risk_measure (window, &worst);
  if (!worst)
    return;

  /* A box's cell need not be one of its mines, so its risk may be the smaller, or even 0. */
  float risk = minado_search_window_risk (window, worst);
  float sunk = self->fifty_fifty_risks.worst / MAX (risk, self->fifty_fifty_risks.worst);

  self->fifty_fifty_risk_saving = MAX (self->guess_risk - risk * (1 - sunk), 0);
  self->fifty_fifty_risk_sunk = sunk;
}

void
minado_features_measure (MinadoFeatures *self, const MinadoSearchWindow *window,
                         const MinadoJoin *join)
{
  *self = (MinadoFeatures){ 0 };
  measure_size (self, window, join);
  measure_safe (self, window);
  measure_rim (self, window);
  for (int p = 0; p < join->n_components; p++)
    measure_component (self, window, join->components[p]);
  self->total_variance_by_interior = self->total_variance * self->interior_few;
  self->stalled_linked_safety = self->stall * self->linked_safety;
  measure_fifty_fifty_risks (self, window);
}
