#include "solver/frontier.h"

#include "core/i18n.h"
#include "solver/estimate.h"
#include "solver/pairs.h"

#include <math.h>

/* With no more unknown cells than this, no count leaves the range of a double. */
#define MAX_UNTILTED 500

/* What a part may still take once the size limit is reached. */
#define SMALL_PART_WORK 2000

void
minado_frontier_init (MinadoFrontier *self, const MinadoShape *shape, gint64 join_limit)
{
  *self = (MinadoFrontier){ .join_limit = join_limit };
  minado_grid_init (&self->grid, shape);
  minado_counter_init (&self->counter, &self->grid);
  self->parts = g_ptr_array_new_with_free_func (g_free);
  self->part_at = g_new0 (MinadoPart *, self->grid.n_spots);
  self->loose = g_array_new (FALSE, FALSE, sizeof (int));
}

void
minado_frontier_clear (MinadoFrontier *self)
{
  minado_grid_clear (&self->grid);
  minado_counter_clear (&self->counter);
  g_clear_pointer (&self->parts, g_ptr_array_unref);
  g_clear_pointer (&self->part_at, g_free);
  g_clear_pointer (&self->loose, g_array_unref);
}

static void
add_part (MinadoFrontier *self, MinadoPart *part)
{
  part->index = (int)self->parts->len;
  g_ptr_array_add (self->parts, part);
  for (int i = 0; i < part->n_spots; i++)
    self->part_at[part->spots[i]] = part;
  self->size += part->size;
  self->n_spots_in_parts += part->n_spots;
  self->n_uncounted += !part->counted;
  self->n_made_since_tilt++;
}

static void
drop_part (MinadoFrontier *self, MinadoPart *part)
{
  MinadoPart *last = g_ptr_array_index (self->parts, self->parts->len - 1);

  for (int i = 0; i < part->n_spots; i++)
    self->part_at[part->spots[i]] = NULL;
  g_array_append_vals (self->loose, part->spots, part->n_spots);
  self->size -= part->size;
  self->n_spots_in_parts -= part->n_spots;
  self->n_uncounted -= !part->counted;
  last->index = part->index;
  g_ptr_array_remove_index_fast (self->parts, part->index);
}

void
minado_frontier_load (MinadoFrontier *self, const MinadoPosition *position)
{
  while (self->parts->len > 0)
    drop_part (self, g_ptr_array_index (self->parts, 0));
  g_array_set_size (self->loose, 0);
  self->n_paired = self->n_tracked = 0;
  self->n_made_since_tilt = G_MAXINT / 2;
  minado_grid_load (&self->grid, position);
}

static gboolean
fail_at_number (const MinadoGrid *grid, GError **error)
{
  int cell = minado_grid_cell (grid, grid->conflict);

  g_set_error (error, MINADO_ERROR, MINADO_ERROR_CONFLICT,
               _ ("No layout of mines fits the %d at row %d, column %d"),
               grid->spots[grid->conflict].number, minado_shape_row (&grid->shape, cell),
               minado_shape_col (&grid->shape, cell));
  return FALSE;
}

static gboolean
fail_at_total (const MinadoGrid *grid, GError **error)
{
  g_set_error (error, MINADO_ERROR, MINADO_ERROR_CONFLICT,
               minado_ngettext ("No layout fits both the numbers and the total of %d mine",
                                "No layout fits both the numbers and the total of %d mines",
                                grid->shape.mines),
               grid->shape.mines);
  return FALSE;
}

gboolean
minado_frontier_propagate (MinadoFrontier *self, GError **error)
{
  MinadoGrid *grid = &self->grid;

  if (!minado_grid_propagate (grid))
    return fail_at_number (grid, error);
  if (grid->mines_left < 0 || grid->mines_left > grid->n_unknown)
    return fail_at_total (grid, error);
  return TRUE;
}

gboolean
minado_frontier_compare_pairs (MinadoFrontier *self)
{
  return minado_pairs_apply (&self->grid, &self->n_paired);
}

static void
drop_changed_parts (MinadoFrontier *self)
{
  const MinadoGrid *grid = &self->grid;

  for (; self->n_tracked < grid->n_changes; self->n_tracked++)
    {
      MinadoChange change = grid->trail[self->n_tracked];

      if (self->part_at[change.spot])
        drop_part (self, self->part_at[change.spot]);
      if (!change.revealed)
        continue;
      for (guint unknown = grid->spots[change.spot].unknown; unknown; unknown &= unknown - 1)
        {
          int spot = minado_grid_first (grid, change.spot, unknown);

          if (self->part_at[spot])
            drop_part (self, self->part_at[spot]);
          else
            g_array_append_val (self->loose, spot);
        }
    }
}

static gboolean
make_missing_parts (MinadoFrontier *self, GCancellable *cancellable, GError **error)
{
  gint64 start = self->counter.work;

  for (guint i = 0; i < self->loose->len; i++)
    {
      int spot = g_array_index (self->loose, int, i);

      if (self->part_at[spot] || self->grid.spots[spot].state != MINADO_SPOT_UNKNOWN)
        continue;
      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return FALSE;

      gboolean spent = self->size > MINADO_FRONTIER_SIZE_LIMIT
                       || self->counter.work - start > 50 * (gint64)MINADO_PART_WORK_LIMIT;
      MinadoPart *part = minado_part_new (
          &self->grid, spot, spent ? SMALL_PART_WORK : MINADO_PART_WORK_LIMIT, &self->counter);
      if (!part)
        return fail_at_number (&self->grid, error);
      add_part (self, part);
    }
  g_array_set_size (self->loose, 0);
  return TRUE;
}

/* Notes a part's safest cell, and settles those that are certain. */
static void
harvest_part (MinadoFrontier *self, MinadoPart *part)
{
  part->least_risk = 2;
  for (const MinadoGroup *group = part->groups; group < part->groups + part->n_groups; group++)
    if (group->risk < part->least_risk)
      {
        part->least_risk = group->risk;
        part->safest_spot = part->spots[group->first];
      }
  minado_part_settle (part, &self->grid);
}

static void
harvest_interior (MinadoFrontier *self)
{
  double risk = self->scene.interior_risk;

  if (self->scene.interior == 0 || (risk != 0 && risk != 1))
    return;
  for (int spot = 0; spot < self->grid.n_spots; spot++)
    if (minado_grid_is_interior (&self->grid, spot))
      minado_grid_settle (&self->grid, spot, risk == 0 ? MINADO_SPOT_SAFE : MINADO_SPOT_MINE);
}

/* The tilt drifts slowly, so it is found again only once a good share of the parts are new. */
static gboolean
refresh_tilt (MinadoFrontier *self)
{
  if (self->n_made_since_tilt <= self->scene.n_parts / 8 && self->scene.n_parts > 64)
    return FALSE;
  minado_scene_find_tilt (&self->scene);
  self->n_made_since_tilt = 0;
  return TRUE;
}

static gboolean
weigh_exactly (MinadoFrontier *self)
{
  self->scene.tilt = 0;
  if (self->grid.n_unknown > MAX_UNTILTED)
    minado_scene_find_tilt (&self->scene);
  self->n_made_since_tilt = G_MAXINT / 2;

  if (!minado_scene_join (&self->scene, &self->counter))
    return FALSE;
  minado_scene_weigh (&self->scene, &self->counter);
  for (int i = 0; i < self->scene.n_parts; i++)
    harvest_part (self, self->scene.parts[i]);
  harvest_interior (self);
  return TRUE;
}

/* Every total that a part can hold stays possible here, so what is certain is so in truth. */
static void
weigh_by_tilt (MinadoFrontier *self)
{
  MinadoScene *scene = &self->scene;

  for (int i = 0; self->n_uncounted > 0 && i < scene->n_parts; i++)
    if (!scene->parts[i]->counted && !scene->parts[i]->weighed)
      {
        double density = (scene->mines + 0.5) / (self->grid.n_unknown + 1);

        minado_part_estimate (scene->parts[i], &self->grid, log (density / (1 - density)),
                              &self->counter);
        harvest_part (self, scene->parts[i]);
      }

  gboolean retilted = refresh_tilt (self);
  for (int i = 0; i < scene->n_parts; i++)
    {
      MinadoPart *part = scene->parts[i];

      if (part->counted && (!part->weighed || (retilted && part->n_totals > 1)))
        {
          minado_part_tilt (part, scene->tilt);
          minado_part_weigh (part, &self->counter);
          harvest_part (self, part);
        }
    }
  scene->interior_risk = minado_risk_from_weights (exp (scene->tilt), 1);
  scene->log_layouts = HUGE_VAL;
}

gboolean
minado_frontier_count (MinadoFrontier *self, GCancellable *cancellable, GError **error)
{
  MinadoScene *scene = &self->scene;

  drop_changed_parts (self);
  if (!make_missing_parts (self, cancellable, error)
      || g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;

  scene->parts = (MinadoPart **)self->parts->pdata;
  scene->n_parts = (int)self->parts->len;
  scene->interior = self->grid.n_unknown - self->n_spots_in_parts;
  scene->mines = self->grid.mines_left;
  if (!minado_scene_has_room (scene))
    return fail_at_total (&self->grid, error);

  self->exact = self->n_uncounted == 0 && minado_scene_join_cost (scene) <= self->join_limit;
  if (self->exact)
    return weigh_exactly (self) || fail_at_total (&self->grid, error);
  weigh_by_tilt (self);
  return TRUE;
}

double
minado_frontier_risk (const MinadoFrontier *self, int spot)
{
  const MinadoPart *part = self->part_at[spot];

  for (int g = 0; part && g < part->n_groups; g++)
    for (int i = 0; i < part->groups[g].size; i++)
      if (part->spots[part->groups[g].first + i] == spot)
        return part->groups[g].risk;
  return self->scene.interior_risk;
}
