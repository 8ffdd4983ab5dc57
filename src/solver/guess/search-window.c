#include "solver/guess/search-window.h"

#include <math.h>
#include <string.h>

#define WINDOW_SIDE 16
#define COMPONENT_WORK_LIMIT 300000

/* Interior cells beyond the window that it takes in, to keep its mine total from binding. */
#define FAR_INTERIOR 150

enum
{
  NOTE_TAKEN = 1, /* by a component that was just added */
  NOTE_IN_WINDOW = 2,
  NOTE_OFF_RIM = 4, /* in the window, unknown in the real position, and not on its rim */
};

void
minado_search_window_init (MinadoSearchWindow *self, MinadoFrontier *frontier)
{
  self->grid = &frontier->grid;
  self->workspace = &frontier->workspace;
  self->risks = g_new0 (float, self->grid->n_spots);
  self->notes = g_new0 (guint8, self->grid->n_spots);
  self->places = g_new (guint16, self->grid->n_spots);
}

void
minado_search_window_clear (MinadoSearchWindow *self)
{
  g_clear_pointer (&self->risks, g_free);
  g_clear_pointer (&self->notes, g_free);
  g_clear_pointer (&self->places, g_free);
}

static void
set_taken (MinadoSearchWindow *self, const MinadoComponent *component, gboolean taken)
{
  for (int i = 0; i < component->n_spots; i++)
    self->notes[component->spots[i]] =
        (self->notes[component->spots[i]] & ~NOTE_TAKEN) | (taken ? NOTE_TAKEN : 0);
}

/* Adds the component at a spot, unless it has none or it was just added. */
static gboolean
add_component_at (MinadoSearchWindow *self, MinadoSupposition *into, int spot)
{
  const MinadoSpot *here = &self->grid->spots[spot];

  if (here->state != MINADO_SPOT_UNKNOWN || !here->clues || self->notes[spot] & NOTE_TAKEN)
    return TRUE;

  MinadoComponent *component =
      minado_component_new (self->grid, spot, COMPONENT_WORK_LIMIT, self->workspace);
  if (!component)
    return FALSE;
  if (!component->counted || into->join.n_components == MINADO_SEARCH_WINDOW_MAX_COMPONENTS)
    {
      self->overrun = TRUE;
      g_free (component);
      return FALSE;
    }
  set_taken (self, component, TRUE);
  into->owned[into->join.n_components] = TRUE;
  into->components[into->join.n_components++] = component;
  return TRUE;
}

static void
begin (MinadoSupposition *self, const MinadoJoin *like, int n_changes)
{
  self->join = *like;
  self->join.components = self->components;
  self->join.n_components = 0;
  self->n_changes = n_changes;
}

static void
finish_adding (MinadoSearchWindow *self, const MinadoSupposition *into, int first_added)
{
  for (int i = first_added; i < into->join.n_components; i++)
    set_taken (self, into->components[i], FALSE);
}

static gboolean
weigh (MinadoSearchWindow *self, MinadoJoin *join)
{
  join->mines = self->grid->mines_left - self->mines_outside;
  if (!minado_join_solve (join, self->workspace))
    return FALSE;
  minado_join_weigh (join, self->workspace);
  return TRUE;
}

static void
clear_window (MinadoSearchWindow *self)
{
  for (int row = self->top; row <= self->bottom; row++)
    memset (self->notes + minado_grid_spot_at (self->grid, row, self->left), 0,
            self->right - self->left + 1);
}

static void
note_window (MinadoSearchWindow *self)
{
  self->n_real_rim = 0;
  self->n_real_changes = self->grid->n_changes;
  for (int row = self->top; row <= self->bottom; row++)
    for (int col = self->left; col <= self->right; col++)
      {
        int spot = minado_grid_spot_at (self->grid, row, col);
        const MinadoSpot *here = &self->grid->spots[spot];

        self->notes[spot] = NOTE_IN_WINDOW;
        if (here->state == MINADO_SPOT_UNKNOWN && minado_spot_is_on_rim (here))
          self->real_rim[self->n_real_rim++] = spot;
        else if (here->state == MINADO_SPOT_UNKNOWN)
          self->notes[spot] |= NOTE_OFF_RIM;
      }
}

static inline MinadoCode
code_for_state (MinadoSpotState state)
{
  static const guint8 codes[] = {
    [MINADO_SPOT_UNKNOWN] = MINADO_CODE_INTERIOR, [MINADO_SPOT_SAFE] = MINADO_CODE_CLUE,
    [MINADO_SPOT_CLUE] = MINADO_CODE_CLUE,        [MINADO_SPOT_MINE] = MINADO_CODE_MINE,
    [MINADO_SPOT_WALL] = MINADO_CODE_WALL,
  };

  return codes[state];
}

static void
draw_real_position (MinadoSearchWindow *self)
{
  const int margin = MINADO_PICTURE_MARGIN;
  MinadoPicture *picture = &self->real_picture;
  int place = 0;

  picture->stride = self->right - self->left + 1 + 2 * margin;
  for (int row = self->top - margin; row <= self->bottom + margin; row++)
    for (int i = 0, spot = minado_grid_spot_at (self->grid, row, self->left - margin);
         i < picture->stride; i++, spot++)
      {
        self->places[spot] = place;
        picture->codes[place++] = code_for_state (self->grid->spots[spot].state);
      }
  while (place % 8)
    picture->codes[place++] = MINADO_CODE_WALL;
  picture->size = place;
}

static void
place_window (MinadoSearchWindow *self, int spot)
{
  const MinadoShape *shape = &self->grid->shape;
  int cell = minado_grid_cell (self->grid, spot);
  gboolean whole = minado_shape_cells (shape) <= MINADO_SEARCH_WINDOW_MAX_CELLS;
  int rows = whole ? shape->rows : MIN (shape->rows, WINDOW_SIDE);
  int cols = whole ? shape->cols : MIN (shape->cols, WINDOW_SIDE);

  self->top = CLAMP (cell / shape->cols - rows / 2, 0, shape->rows - rows);
  self->left = CLAMP (cell % shape->cols - cols / 2, 0, shape->cols - cols);
  self->bottom = self->top + rows - 1;
  self->right = self->left + cols - 1;
}

static double
expected_mines (const MinadoFrontier *frontier, const MinadoJoin *join)
{
  double mines = join->interior * frontier->join.interior_risk;

  for (int i = 0; i < join->n_components; i++)
    {
      const MinadoComponent *component = frontier->component_at[join->components[i]->spots[0]];

      for (int g = 0; g < component->n_groups; g++)
        mines += component->groups[g].size * component->groups[g].risk;
    }
  return mines;
}

/* A long component may leave the window and pass components that the join does not hold. Their
 * risks are never surveyed, and must not be whatever an earlier search window left there. */
static void
blank_risks_beside (MinadoSearchWindow *self, const MinadoJoin *join)
{
  for (int p = 0; p < join->n_components; p++)
    for (int i = 0; i < join->components[p]->n_spots; i++)
      for (int direction = 0; direction < 8; direction++)
        self->risks[join->components[p]->spots[i] + self->grid->step[direction]] = 0.5F;
}

gboolean
minado_search_window_open (MinadoSearchWindow *self, const MinadoFrontier *frontier, int spot,
                           MinadoSupposition *root)
{
  const MinadoGrid *grid = self->grid;
  MinadoJoin *join = &root->join;
  gboolean counted = TRUE;
  int interior = 0;

  clear_window (self);
  place_window (self, spot);
  note_window (self);
  draw_real_position (self);
  begin (root, &frontier->join, grid->n_changes);
  self->first_change = grid->n_changes;
  self->overrun = FALSE;

  for (int row = self->top - 2; row <= self->bottom + 2; row++)
    for (int col = self->left - 2; col <= self->right + 2 && counted; col++)
      {
        interior += minado_grid_is_interior (grid, minado_grid_spot_at (grid, row, col));
        counted = add_component_at (self, root, minado_grid_spot_at (grid, row, col));
      }
  finish_adding (self, root, 0);
  blank_risks_beside (self, join);

  join->interior = MIN (join->interior, interior + FAR_INTERIOR);
  self->mines_outside = grid->mines_left - (int)round (expected_mines (frontier, join));
  if (counted && weigh (self, join))
    return TRUE;
  minado_search_window_retract (self, root);
  return FALSE;
}

static gboolean
has_changed (const MinadoGrid *grid, const MinadoComponent *component, int revealed)
{
  for (int i = 0; i < component->n_spots; i++)
    if (grid->spots[component->spots[i]].state != MINADO_SPOT_UNKNOWN
        || minado_grid_touch (grid, component->spots[i], revealed))
      return TRUE;
  return FALSE;
}

/* Replaces the components that have a settled cell, or touch the spot just @revealed, if any. */
static gboolean
renew_components (MinadoSearchWindow *self, MinadoSupposition *into, int revealed)
{
  MinadoComponent *old[MINADO_SEARCH_WINDOW_MAX_COMPONENTS];
  gboolean owned[MINADO_SEARCH_WINDOW_MAX_COMPONENTS];
  int n_old = 0, n_kept = 0;
  gboolean fits = TRUE;

  for (int i = 0; i < into->join.n_components; i++)
    if (has_changed (self->grid, into->components[i], revealed))
      {
        owned[n_old] = into->owned[i];
        old[n_old++] = into->components[i];
      }
    else
      {
        into->owned[n_kept] = into->owned[i];
        into->components[n_kept++] = into->components[i];
      }
  into->join.n_components = n_kept;

  for (guint unknown = revealed ? self->grid->spots[revealed].unknown : 0; unknown && fits;
       unknown &= unknown - 1)
    fits = add_component_at (self, into, minado_grid_first (self->grid, revealed, unknown));
  for (int i = 0; i < n_old; i++)
    {
      for (int j = 0; j < old[i]->n_spots && fits; j++)
        fits = add_component_at (self, into, old[i]->spots[j]);
      if (owned[i])
        g_free (old[i]);
    }
  finish_adding (self, into, n_kept);
  return fits;
}

/* Returns whether any cell was certain. */
static gboolean
settle_certain (MinadoSearchWindow *self, const MinadoJoin *join)
{
  int n_changes = self->grid->n_changes;

  for (int p = 0; p < join->n_components; p++)
    minado_component_settle (join->components[p], self->grid);
  return self->grid->n_changes > n_changes;
}

gboolean
minado_search_window_suppose (MinadoSearchWindow *self, const MinadoSupposition *parent, int spot,
                              int number, MinadoSupposition *child)
{
  MinadoGrid *grid = self->grid;

  begin (child, &parent->join, grid->n_changes);
  child->join.interior -= minado_grid_is_interior (grid, spot);
  for (guint unknown = grid->spots[spot].unknown; unknown; unknown &= unknown - 1)
    child->join.interior -= !grid->spots[minado_grid_first (grid, spot, unknown)].clues;
  for (int i = 0; i < parent->join.n_components; i++)
    {
      child->components[child->join.n_components++] = parent->components[i];
      child->owned[i] = FALSE;
    }

  self->workspace->work += 300;
  minado_grid_reveal (grid, spot, number);
  /* Certain cells are taken out, as they would be in play, so that the components fall apart. */
  if (minado_grid_propagate (grid) && renew_components (self, child, spot)
      && weigh (self, &child->join)
      && (!settle_certain (self, &child->join)
          || (renew_components (self, child, MINADO_NO_SPOT) && weigh (self, &child->join))))
    {
      grid->n_propagated = grid->n_changes;
      return TRUE;
    }
  minado_search_window_retract (self, child);
  return FALSE;
}

void
minado_search_window_retract (MinadoSearchWindow *self, MinadoSupposition *supposition)
{
  for (int i = 0; i < supposition->join.n_components; i++)
    if (supposition->owned[i])
      g_free (supposition->components[i]);
  minado_grid_unwind (self->grid, supposition->n_changes);
}

static void
list_safe (MinadoSearchWindow *self)
{
  const MinadoGrid *grid = self->grid;

  self->n_safe = 0;
  for (int i = self->first_change;
       i < grid->n_changes && self->n_safe < MINADO_SEARCH_WINDOW_MAX_SAFE; i++)
    {
      int spot = grid->trail[i].spot;

      if (grid->spots[spot].state == MINADO_SPOT_SAFE && grid->spots[spot].unknown
          && self->notes[spot] & NOTE_IN_WINDOW)
        self->safe[self->n_safe++] = spot;
    }
}

/* What is left of the real rim, and the cells that supposed numbers and mines have brought to it.
 */
static void
list_rim (MinadoSearchWindow *self)
{
  const MinadoGrid *grid = self->grid;
  int n_rim = 0;

  for (int i = 0; i < self->n_real_rim; i++)
    {
      self->rim[n_rim] = self->real_rim[i];
      n_rim += grid->spots[self->real_rim[i]].state == MINADO_SPOT_UNKNOWN;
    }

  int first_new = n_rim;
  for (int i = self->n_real_changes; i < grid->n_changes; i++)
    {
      const MinadoSpot *changed = &grid->spots[grid->trail[i].spot];

      if (!grid->trail[i].revealed && changed->state != MINADO_SPOT_MINE)
        continue;
      for (guint unknown = changed->unknown; unknown; unknown &= unknown - 1)
        {
          int spot = minado_grid_first (grid, grid->trail[i].spot, unknown);

          self->rim[n_rim] = spot;
          n_rim += (self->notes[spot] & NOTE_OFF_RIM) != 0;
          self->notes[spot] &= ~NOTE_OFF_RIM;
        }
    }
  for (int i = first_new; i < n_rim; i++)
    self->notes[self->rim[i]] |= NOTE_OFF_RIM;
  self->n_rim = n_rim;
}

void
minado_search_window_survey (MinadoSearchWindow *self, const MinadoJoin *join)
{
  self->interior_risk = join->interior ? (float)join->interior_risk : 0;
  for (int p = 0; p < join->n_components; p++)
    {
      const MinadoComponent *component = join->components[p];

      for (const MinadoGroup *group = component->groups;
           group < component->groups + component->n_groups; group++)
        for (int i = 0; i < group->size; i++)
          self->risks[component->spots[group->first + i]] = (float)group->risk;
    }

  list_rim (self);
  list_safe (self);
  self->workspace->work += 200 + 16 * self->n_rim;
}

void
minado_search_window_draw (const MinadoSearchWindow *self, MinadoPicture *picture)
{
  const MinadoGrid *grid = self->grid;

  memcpy (picture, &self->real_picture, offsetof (MinadoPicture, codes) + self->real_picture.size);
  for (int i = self->first_change; i < grid->n_changes; i++)
    {
      int spot = grid->trail[i].spot;
      const MinadoSpot *here = &grid->spots[spot];

      if (self->notes[spot] & NOTE_IN_WINDOW)
        picture->codes[self->places[spot]] = here->state == MINADO_SPOT_SAFE && here->unknown
                                                 ? MINADO_CODE_SAFE
                                                 : code_for_state (here->state);
    }
  for (const int *spot = self->rim; spot < self->rim + self->n_rim; spot++)
    picture->codes[self->places[*spot]] =
        grid->spots[*spot].clues ? minado_code_for_risk (self->risks[*spot]) : MINADO_CODE_POCKET;
}
