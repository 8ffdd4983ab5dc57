#include "solver/frontier.h"

#include "base/i18n.h"
#include "solver/estimate.h"
#include "solver/local.h"
#include "solver/pairs.h"

#include <math.h>

/* With no more unknown cells than this, no count leaves the range of a double. */
#define MAX_UNTILTED 500

/* The share of mines that is assumed without a total: between Médio's and Difícil's. */
#define USUAL_DENSITY 0.18

/* What a component may still take once the size limit is reached. */
#define SMALL_COMPONENT_WORK 2000

/* Local proofs read the numbers within 2 cells of each number and then, if that is not enough,
 * within 4. Each reach has its share of work, the counts that follow its proofs included. */
#define MAX_RADIUS 4
#define NEAR_WORK 200000000
#define FAR_WORK 40000000

void
minado_frontier_init (MinadoFrontier *self, const MinadoShape *shape, gint64 join_limit)
{
  *self = (MinadoFrontier){ .join_limit = join_limit };
  minado_grid_init (&self->grid, shape);
  minado_workspace_init (&self->workspace, &self->grid);
  self->components = g_ptr_array_new_with_free_func (g_free);
  self->component_at = g_new0 (MinadoComponent *, self->grid.n_spots);
  self->loose = g_array_new (FALSE, FALSE, sizeof (int));
}

void
minado_frontier_clear (MinadoFrontier *self)
{
  minado_grid_clear (&self->grid);
  minado_workspace_clear (&self->workspace);
  g_clear_pointer (&self->components, g_ptr_array_unref);
  g_clear_pointer (&self->component_at, g_free);
  g_clear_pointer (&self->loose, g_array_unref);
}

static void
add_component (MinadoFrontier *self, MinadoComponent *component)
{
  component->index = (int)self->components->len;
  g_ptr_array_add (self->components, component);
  for (int i = 0; i < component->n_spots; i++)
    self->component_at[component->spots[i]] = component;
  self->size += component->size;
  self->n_spots_in_components += component->n_spots;
  self->n_uncounted += !component->counted;
  self->n_made_since_tilt++;
}

static void
drop_component (MinadoFrontier *self, MinadoComponent *component)
{
  MinadoComponent *last = g_ptr_array_index (self->components, self->components->len - 1);

  for (int i = 0; i < component->n_spots; i++)
    self->component_at[component->spots[i]] = NULL;
  g_array_append_vals (self->loose, component->spots, component->n_spots);
  self->size -= component->size;
  self->n_spots_in_components -= component->n_spots;
  self->n_uncounted -= !component->counted;
  last->index = component->index;
  g_ptr_array_remove_index_fast (self->components, component->index);
}

void
minado_frontier_load (MinadoFrontier *self, const MinadoPosition *position)
{
  while (self->components->len > 0)
    drop_component (self, g_ptr_array_index (self->components, 0));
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

static gboolean
propagate (MinadoFrontier *self, GError **error)
{
  MinadoGrid *grid = &self->grid;

  if (!minado_grid_propagate (grid))
    return fail_at_number (grid, error);
  if (minado_shape_has_total (&grid->shape)
      && (grid->mines_left < 0 || grid->mines_left > grid->n_unknown))
    return fail_at_total (grid, error);
  return TRUE;
}

static void
drop_changed_components (MinadoFrontier *self)
{
  const MinadoGrid *grid = &self->grid;

  for (; self->n_tracked < grid->n_changes; self->n_tracked++)
    {
      MinadoChange change = grid->trail[self->n_tracked];

      if (self->component_at[change.spot])
        drop_component (self, self->component_at[change.spot]);
      if (!change.revealed)
        continue;
      for (guint unknown = grid->spots[change.spot].unknown; unknown; unknown &= unknown - 1)
        {
          int spot = minado_grid_first (grid, change.spot, unknown);

          if (self->component_at[spot])
            drop_component (self, self->component_at[spot]);
          else
            g_array_append_val (self->loose, spot);
        }
    }
}

static gboolean
make_missing_components (MinadoFrontier *self, GCancellable *cancellable, GError **error)
{
  gint64 start = self->workspace.work;

  for (guint i = 0; i < self->loose->len; i++)
    {
      int spot = g_array_index (self->loose, int, i);

      if (self->component_at[spot] || self->grid.spots[spot].state != MINADO_SPOT_UNKNOWN)
        continue;
      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return FALSE;

      gboolean spent = self->size > MINADO_FRONTIER_SIZE_LIMIT
                       || self->workspace.work - start > 50 * (gint64)MINADO_COMPONENT_WORK_LIMIT;
      MinadoComponent *component = minado_component_new (
          &self->grid, spot, spent ? SMALL_COMPONENT_WORK : MINADO_COMPONENT_WORK_LIMIT,
          &self->workspace);
      if (!component)
        return fail_at_number (&self->grid, error);
      add_component (self, component);
    }
  g_array_set_size (self->loose, 0);
  return TRUE;
}

/* Notes a component's safest cell, and settles those that are certain. */
static void
harvest_component (MinadoFrontier *self, MinadoComponent *component)
{
  component->least_risk = 2;
  for (const MinadoGroup *group = component->groups;
       group < component->groups + component->n_groups; group++)
    if (group->risk < component->least_risk)
      {
        component->least_risk = group->risk;
        component->safest_spot = component->spots[group->first];
      }
  minado_component_settle (component, &self->grid);
}

static void
harvest_interior (MinadoFrontier *self)
{
  double risk = self->join.interior_risk;

  if (self->join.interior == 0 || (risk != 0 && risk != 1))
    return;
  for (int spot = 0; spot < self->grid.n_spots; spot++)
    if (minado_grid_is_interior (&self->grid, spot))
      minado_grid_settle (&self->grid, spot, risk == 0 ? MINADO_SPOT_SAFE : MINADO_SPOT_MINE);
}

/* The tilt drifts slowly, so it is found again only once a good share of the components are new. */
static gboolean
refresh_tilt (MinadoFrontier *self)
{
  if (!minado_shape_has_total (&self->grid.shape))
    {
      self->join.tilt = log (USUAL_DENSITY / (1 - USUAL_DENSITY));
      return FALSE;
    }
  if (self->n_made_since_tilt <= self->join.n_components / 8 && self->join.n_components > 64)
    return FALSE;
  minado_join_find_tilt (&self->join);
  self->n_made_since_tilt = 0;
  return TRUE;
}

static gboolean
weigh_exactly (MinadoFrontier *self)
{
  self->join.tilt = 0;
  if (self->grid.n_unknown > MAX_UNTILTED)
    minado_join_find_tilt (&self->join);
  self->n_made_since_tilt = G_MAXINT / 2;

  if (!minado_join_solve (&self->join, &self->workspace))
    return FALSE;
  minado_join_weigh (&self->join, &self->workspace);
  for (int i = 0; i < self->join.n_components; i++)
    harvest_component (self, self->join.components[i]);
  harvest_interior (self);
  return TRUE;
}

/* Every total that a component can hold stays possible here, so what is certain is so in truth. */
static void
weigh_by_tilt (MinadoFrontier *self)
{
  MinadoJoin *join = &self->join;

  for (int i = 0; self->n_uncounted > 0 && i < join->n_components; i++)
    if (!join->components[i]->counted && !join->components[i]->weighed)
      {
        double density = minado_shape_has_total (&self->grid.shape)
                             ? (join->mines + 0.5) / (self->grid.n_unknown + 1)
                             : USUAL_DENSITY;

        minado_component_estimate (join->components[i], &self->grid, log (density / (1 - density)),
                                   &self->workspace);
        harvest_component (self, join->components[i]);
      }

  gboolean retilted = refresh_tilt (self);
  for (int i = 0; i < join->n_components; i++)
    {
      MinadoComponent *component = join->components[i];

      if (component->counted && (!component->weighed || (retilted && component->n_totals > 1)))
        {
          minado_component_tilt (component, join->tilt);
          minado_component_weigh (component, &self->workspace);
          harvest_component (self, component);
        }
    }
  join->interior_risk = minado_risk_from_weights (exp (join->tilt), 1);
  join->log_layouts = HUGE_VAL;
}

/* Without the mine total if the join would cost more than @join_limit. */
static gboolean
count (MinadoFrontier *self, gint64 join_limit, GCancellable *cancellable, GError **error)
{
  MinadoJoin *join = &self->join;

  drop_changed_components (self);
  if (!make_missing_components (self, cancellable, error)
      || g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;

  join->components = (MinadoComponent **)self->components->pdata;
  join->n_components = (int)self->components->len;
  join->interior = self->grid.n_unknown - self->n_spots_in_components;
  join->mines = self->grid.mines_left;

  gboolean has_total = minado_shape_has_total (&self->grid.shape);
  if (has_total && !minado_join_has_room (join))
    return fail_at_total (&self->grid, error);

  self->exact = has_total && self->n_uncounted == 0 && minado_join_cost (join) <= join_limit;
  if (self->exact)
    return weigh_exactly (self) || fail_at_total (&self->grid, error);
  weigh_by_tilt (self);
  /* An estimate narrows the bounds of its component. */
  return !has_total || minado_join_has_room (join) || fail_at_total (&self->grid, error);
}

gboolean
minado_frontier_count (MinadoFrontier *self, GCancellable *cancellable, GError **error)
{
  return count (self, self->join_limit, cancellable, error);
}

static void
prove_locally (MinadoFrontier *self, gint64 start, GCancellable *cancellable)
{
  int n_changes = self->grid.n_changes;

  for (int radius = 2; radius <= MAX_RADIUS && self->grid.n_changes == n_changes; radius += 2)
    for (int i = 0; i < self->join.n_components && !g_cancellable_is_cancelled (cancellable); i++)
      {
        MinadoComponent *component = self->join.components[i];

        if (component->counted || component->radius >= radius)
          continue;
        component->radius = radius;
        minado_local_prove (component, &self->grid, radius,
                            start + (radius < MAX_RADIUS ? NEAR_WORK : FAR_WORK), &self->workspace);
      }
}

/* In a hurry, a dear join is left until the components alone have proved nothing. */
static gboolean
count_for (MinadoFrontier *self, MinadoLogic logic, gboolean hurry, GCancellable *cancellable,
           GError **error)
{
  gint64 limit = logic == MINADO_LOGIC_TOTAL && minado_shape_has_total (&self->grid.shape)
                     ? self->join_limit
                     : -1;
  int n_changes = self->grid.n_changes;

  if (!count (self, hurry ? MIN (limit, MINADO_QUICK_JOIN_LIMIT) : limit, cancellable, error))
    return FALSE;
  if (self->exact || self->n_uncounted > 0 || self->grid.n_changes > n_changes
      || minado_join_cost (&self->join) > limit)
    return TRUE;
  return count (self, limit, cancellable, error);
}

gboolean
minado_frontier_deduce (MinadoFrontier *self, MinadoLogic logic, int *safe_place,
                        GCancellable *cancellable, GError **error)
{
  MinadoGrid *grid = &self->grid;
  gint64 local_start = -1;

  while (propagate (self, error))
    {
      int n_changes = grid->n_changes;

      if (safe_place && minado_grid_seek (grid, safe_place, MINADO_SPOT_SAFE) != MINADO_NO_CELL)
        return TRUE;
      if (logic >= MINADO_LOGIC_TWO_NUMBERS && minado_pairs_apply (grid, &self->n_paired))
        continue;
      if (logic < MINADO_LOGIC_GROUP)
        return TRUE;
      if (!count_for (self, logic, safe_place != NULL, cancellable, error))
        return FALSE;
      /* An exact count leaves nothing to prove. */
      if (self->exact && !safe_place)
        return TRUE;
      if (self->n_uncounted > 0 && grid->n_changes == n_changes)
        {
          local_start = local_start < 0 ? self->workspace.work : local_start;
          prove_locally (self, local_start, cancellable);
        }
      if (grid->n_changes == n_changes && !grid->conflict)
        return !g_cancellable_set_error_if_cancelled (cancellable, error);
    }
  return FALSE;
}

double
minado_frontier_risk (const MinadoFrontier *self, int spot)
{
  const MinadoComponent *component = self->component_at[spot];

  for (int g = 0; component && g < component->n_groups; g++)
    for (int i = 0; i < component->groups[g].size; i++)
      if (component->spots[component->groups[g].first + i] == spot)
        return component->groups[g].risk;
  return self->join.interior_risk;
}
