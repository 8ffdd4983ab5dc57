#include "solver/guess/traits.h"

#include "solver/guess/flip.h"
#include "solver/guess/promise.h"

#include <math.h>

G_STATIC_ASSERT (G_STRUCT_OFFSET (MinadoTraits, simple_parts)
                 == sizeof (MinadoTraits) - sizeof (float));

/* The fit has seen no more cells than this. */
#define MAX_CELLS 480
#define N_SAFEST 5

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

static void
measure_safe (MinadoTraits *self, const MinadoView *view)
{
  int n_live = 0;

  self->stall = self->no_zero = 1;
  for (int i = 0; i < view->n_safe; i++)
    {
      MinadoPromise promise = minado_promise_of (view, view->safe[i]);
      float progress = minado_promise_progress (&promise);

      if (promise.n_open == 0)
        continue;
      if (n_live < 3)
        self->live_at_least[n_live] = 1;
      n_live++;
      self->stall *= 1 - MIN (progress, 1);
      self->no_zero *= promise.n_interior ? 1 - promise.all_safe : 1;
      self->safe_variance += promise.variance;
      self->safe_interior += (float)promise.n_interior;
      self->safe_best = MAX (self->safe_best, progress);
      self->safe_enclosed += promise.n_interior == 0;
      self->safe_edge += view->grid->spots[view->safe[i]].walls > 0;
    }
  self->live = (float)n_live;
  self->stall_squared = self->stall * self->stall;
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
  float worth = (1 - minado_view_risk (view, spot))
                * (promise.n_open ? 0.85F + 0.15F * minado_promise_progress (&promise) : 0.7F);

  self->best_guesses[1] = MAX (self->best_guesses[1], MIN (worth, self->best_guesses[0]));
  self->best_guesses[0] = MAX (self->best_guesses[0], worth);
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

/* The chance that the three cells across the end of a pair are all mines or walls. */
static inline float
blind_end (const MinadoView *view, int middle, int across)
{
  return minado_view_risk (view, middle) * minado_view_risk (view, middle - across)
         * minado_view_risk (view, middle + across);
}

static gboolean
share_lone_mine (const MinadoGrid *grid, int spot)
{
  for (guint clues = grid->spots[spot].clues; clues; clues &= clues - 1)
    if (grid->spots[minado_grid_first (grid, spot, clues)].need == 1)
      return TRUE;
  return FALSE;
}

/* Two cells side by side end as a coin flip if one is a mine and both ends are blind. */
static void
measure_threat (MinadoTraits *self, const MinadoView *view, int spot, int along, int across)
{
  const MinadoGrid *grid = view->grid;
  float blind = blind_end (view, spot - along, across);

  if (blind > 0)
    blind *= blind_end (view, spot + 2 * along, across);
  if (blind == 0 || blind == 1)
    {
      self->threat_unlike += blind * minado_view_risk (view, spot);
      return;
    }

  /* With no number at either end, the two touch the same clues. */
  float risk = minado_view_risk (view, spot);
  float threat = blind * risk * (share_lone_mine (grid, spot) ? 1 : 1 - risk);

  if (grid->spots[spot].clues)
    self->threat_alike += threat;
  else
    self->threat_interior += threat;
  self->threat_worst = MAX (self->threat_worst, threat);
}

static void
measure_threats (MinadoTraits *self, const MinadoView *view, int spot)
{
  /* For each way to pair a spot: the other cell, and the three cells behind the spot. */
  static const struct
  {
    guint8 direction, behind;
  } pairings[] = { { 4, 0x29 }, { 6, 0x07 }, { 3, 0x94 }, { 1, 0xe0 } };
  const MinadoGrid *grid = view->grid;
  const MinadoSpot *here = &grid->spots[spot];

  for (int i = 0; i < 4; i++)
    {
      int along = grid->step[pairings[i].direction];

      /* A pair with both cells on the rim is taken from its first. */
      if (here->unknown >> pairings[i].direction & 1 && !(here->clues & pairings[i].behind)
          && (along > 0 || !minado_spot_is_on_rim (here + along)))
        measure_threat (self, view, spot, along, i % 2 ? 1 : grid->stride);
    }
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
  Safest safest = { .risks = { 1, 1, 1, 1, 1 } };
  int corner = MINADO_NO_SPOT;

  for (int i = 0; i < view->n_rim; i++)
    {
      int spot = view->rim[i];
      const MinadoSpot *here = &grid->spots[spot];
      float risk = minado_view_risk (view, spot), doubt = risk * (1 - risk);
      int n_unknown = minado_directions_count (here->unknown);

      measure_threats (self, view, spot);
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

static gboolean
has_safe_neighbour (const MinadoView *view, const MinadoPart *part)
{
  for (int i = 0; i < view->n_safe; i++)
    for (int j = 0; j < part->n_spots; j++)
      if (minado_grid_touch (view->grid, view->safe[i], part->spots[j]))
        return TRUE;
  return FALSE;
}

static void
measure_part (MinadoTraits *self, const MinadoView *view, const MinadoPart *part)
{
  float least_risk = 1, all_doubt = 0, variance = variance_of_total (part);
  int exposure = 0, spot;

  for (const MinadoGroup *group = part->groups; group < part->groups + part->n_groups; group++)
    {
      float risk = (float)group->risk, doubt = risk * (1 - risk);

      for (int i = 0; i < group->size; i++)
        {
          int n_interior = count_interior_around (view->grid, part->spots[group->first + i]);

          self->doubt_by_interior[MIN (n_interior, 3)] += doubt;
          exposure += n_interior;
          all_doubt += doubt;
        }
      least_risk = MIN (least_risk, risk);
    }
  self->parts++;
  self->total_variance += variance;

  const MinadoGroup *flip = minado_part_find_flip (part, view->grid, &spot);
  if (flip)
    {
      self->flips++;
      self->flip_cost -= logf (1 - (float)MIN (flip->risk, 0.9));
    }
  else if (has_safe_neighbour (view, part))
    self->cut_off_safe_beside += exposure <= 2 ? least_risk : 0;
  else
    {
      self->cut_off[(exposure > 0) + (exposure > 3) + (exposure > 8)] += least_risk;
      self->simple_parts += part->n_totals == 1 && part->layouts[0] == 2;
      if (exposure > 0)
        return;
      self->cut_off_fixed += part->n_totals == 1 ? least_risk : 0;
      self->cut_off_doubt += all_doubt;
      self->cut_off_doubt_fixed += part->n_totals == 1 ? all_doubt : 0;
      self->cut_off_total_variance += variance;
    }
}

void
minado_traits_measure (MinadoTraits *self, const MinadoView *view, const MinadoScene *scene)
{
  *self = (MinadoTraits){ .all = { 0 } };
  measure_size (self, view, scene);
  measure_safe (self, view);
  measure_rim (self, view);
  for (int p = 0; p < scene->n_parts; p++)
    measure_part (self, view, scene->parts[p]);
}
