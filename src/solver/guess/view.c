#include "solver/guess/view.h"

#include <math.h>
#include <string.h>

#define WINDOW_SIDE 16
#define PART_WORK_LIMIT 300000

/* Interior cells beyond the window that it takes in, to keep its mine total from binding. */
#define FAR_INTERIOR 150

enum
{
  NOTE_TAKEN = 1, /* by a part that was just added */
  NOTE_IN_WINDOW = 2,
  NOTE_OFF_RIM = 4, /* in the window, unknown in the real position, and not on its rim */
};

void
minado_view_init (MinadoView *self, MinadoFrontier *frontier)
{
  self->grid = &frontier->grid;
  self->counter = &frontier->counter;
  self->risks = g_new0 (float, self->grid->n_spots);
  self->notes = g_new0 (guint8, self->grid->n_spots);
}

void
minado_view_clear (MinadoView *self)
{
  g_clear_pointer (&self->risks, g_free);
  g_clear_pointer (&self->notes, g_free);
}

static void
set_taken (MinadoView *self, const MinadoPart *part, gboolean taken)
{
  for (int i = 0; i < part->n_spots; i++)
    self->notes[part->spots[i]] =
        (self->notes[part->spots[i]] & ~NOTE_TAKEN) | (taken ? NOTE_TAKEN : 0);
}

/* Adds the part at a spot, unless it has none or it was just added. */
static gboolean
add_part_at (MinadoView *self, MinadoSupposition *into, int spot)
{
  const MinadoSpot *here = &self->grid->spots[spot];

  if (here->state != MINADO_SPOT_UNKNOWN || !here->clues || self->notes[spot] & NOTE_TAKEN)
    return TRUE;

  MinadoPart *part = minado_part_new (self->grid, spot, PART_WORK_LIMIT, self->counter);
  if (!part)
    return FALSE;
  if (!part->counted || into->scene.n_parts == MINADO_VIEW_MAX_PARTS)
    {
      self->overrun = TRUE;
      g_free (part);
      return FALSE;
    }
  set_taken (self, part, TRUE);
  into->owned[into->scene.n_parts] = TRUE;
  into->parts[into->scene.n_parts++] = part;
  return TRUE;
}

static void
begin (MinadoSupposition *self, const MinadoScene *like, int n_changes)
{
  self->scene = *like;
  self->scene.parts = self->parts;
  self->scene.n_parts = 0;
  self->n_changes = n_changes;
}

static void
finish_adding (MinadoView *self, const MinadoSupposition *into, int first_added)
{
  for (int i = first_added; i < into->scene.n_parts; i++)
    set_taken (self, into->parts[i], FALSE);
}

static gboolean
weigh (MinadoView *self, MinadoScene *scene)
{
  scene->mines = self->grid->mines_left - self->mines_outside;
  if (!minado_scene_join (scene, self->counter))
    return FALSE;
  minado_scene_weigh (scene, self->counter);
  return TRUE;
}

static void
clear_window (MinadoView *self)
{
  for (int row = self->top; row <= self->bottom; row++)
    memset (self->notes + minado_grid_spot_at (self->grid, row, self->left), 0,
            self->right - self->left + 1);
}

static void
note_window (MinadoView *self)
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

static void
place_window (MinadoView *self, int spot)
{
  const MinadoShape *shape = &self->grid->shape;
  int cell = minado_grid_cell (self->grid, spot);
  gboolean whole = minado_shape_cells (shape) <= MINADO_VIEW_MAX_CELLS;
  int rows = whole ? shape->rows : MIN (shape->rows, WINDOW_SIDE);
  int cols = whole ? shape->cols : MIN (shape->cols, WINDOW_SIDE);

  self->top = CLAMP (cell / shape->cols - rows / 2, 0, shape->rows - rows);
  self->left = CLAMP (cell % shape->cols - cols / 2, 0, shape->cols - cols);
  self->bottom = self->top + rows - 1;
  self->right = self->left + cols - 1;
}

static double
expected_mines (const MinadoFrontier *frontier, const MinadoScene *scene)
{
  double mines = scene->interior * frontier->scene.interior_risk;

  for (int i = 0; i < scene->n_parts; i++)
    {
      const MinadoPart *part = frontier->part_at[scene->parts[i]->spots[0]];

      for (int g = 0; g < part->n_groups; g++)
        mines += part->groups[g].size * part->groups[g].risk;
    }
  return mines;
}

/* A long part may leave the window and pass parts that the scene does not hold. Their risks are
 * never surveyed, and must not be whatever an earlier view left there. */
static void
blank_risks_beside (MinadoView *self, const MinadoScene *scene)
{
  for (int p = 0; p < scene->n_parts; p++)
    for (int i = 0; i < scene->parts[p]->n_spots; i++)
      for (int direction = 0; direction < 8; direction++)
        self->risks[scene->parts[p]->spots[i] + self->grid->step[direction]] = 0.5F;
}

gboolean
minado_view_open (MinadoView *self, const MinadoFrontier *frontier, int spot,
                  MinadoSupposition *root)
{
  const MinadoGrid *grid = self->grid;
  MinadoScene *scene = &root->scene;
  gboolean counted = TRUE;
  int interior = 0;

  clear_window (self);
  place_window (self, spot);
  note_window (self);
  begin (root, &frontier->scene, grid->n_changes);
  self->first_change = grid->n_changes;
  self->overrun = FALSE;

  for (int row = self->top - 2; row <= self->bottom + 2; row++)
    for (int col = self->left - 2; col <= self->right + 2 && counted; col++)
      {
        interior += minado_grid_is_interior (grid, minado_grid_spot_at (grid, row, col));
        counted = add_part_at (self, root, minado_grid_spot_at (grid, row, col));
      }
  finish_adding (self, root, 0);
  blank_risks_beside (self, scene);

  scene->interior = MIN (scene->interior, interior + FAR_INTERIOR);
  self->mines_outside = grid->mines_left - (int)round (expected_mines (frontier, scene));
  if (counted && weigh (self, scene))
    return TRUE;
  minado_view_retract (self, root);
  return FALSE;
}

static gboolean
has_changed (const MinadoGrid *grid, const MinadoPart *part, int revealed)
{
  for (int i = 0; i < part->n_spots; i++)
    if (grid->spots[part->spots[i]].state != MINADO_SPOT_UNKNOWN
        || minado_grid_touch (grid, part->spots[i], revealed))
      return TRUE;
  return FALSE;
}

/* Replaces the parts that have a settled cell, or touch the spot just @revealed, if any. */
static gboolean
renew_parts (MinadoView *self, MinadoSupposition *into, int revealed)
{
  MinadoPart *old[MINADO_VIEW_MAX_PARTS];
  gboolean owned[MINADO_VIEW_MAX_PARTS];
  int n_old = 0, n_kept = 0;
  gboolean fits = TRUE;

  for (int i = 0; i < into->scene.n_parts; i++)
    if (has_changed (self->grid, into->parts[i], revealed))
      {
        owned[n_old] = into->owned[i];
        old[n_old++] = into->parts[i];
      }
    else
      {
        into->owned[n_kept] = into->owned[i];
        into->parts[n_kept++] = into->parts[i];
      }
  into->scene.n_parts = n_kept;

  for (guint unknown = revealed ? self->grid->spots[revealed].unknown : 0; unknown && fits;
       unknown &= unknown - 1)
    fits = add_part_at (self, into, minado_grid_first (self->grid, revealed, unknown));
  for (int i = 0; i < n_old; i++)
    {
      for (int j = 0; j < old[i]->n_spots && fits; j++)
        fits = add_part_at (self, into, old[i]->spots[j]);
      if (owned[i])
        g_free (old[i]);
    }
  finish_adding (self, into, n_kept);
  return fits;
}

/* Returns whether any cell was certain. */
static gboolean
settle_certain (MinadoView *self, const MinadoScene *scene)
{
  int n_changes = self->grid->n_changes;

  for (int p = 0; p < scene->n_parts; p++)
    minado_part_settle (scene->parts[p], self->grid);
  return self->grid->n_changes > n_changes;
}

gboolean
minado_view_suppose (MinadoView *self, const MinadoSupposition *parent, int spot, int number,
                     MinadoSupposition *child)
{
  MinadoGrid *grid = self->grid;

  begin (child, &parent->scene, grid->n_changes);
  child->scene.interior -= minado_grid_is_interior (grid, spot);
  for (guint unknown = grid->spots[spot].unknown; unknown; unknown &= unknown - 1)
    child->scene.interior -= !grid->spots[minado_grid_first (grid, spot, unknown)].clues;
  for (int i = 0; i < parent->scene.n_parts; i++)
    {
      child->parts[child->scene.n_parts++] = parent->parts[i];
      child->owned[i] = FALSE;
    }

  self->counter->work += 300;
  minado_grid_reveal (grid, spot, number);
  /* Certain cells are taken out, as they would be in play, so that the parts fall apart. */
  if (minado_grid_propagate (grid) && renew_parts (self, child, spot) && weigh (self, &child->scene)
      && (!settle_certain (self, &child->scene)
          || (renew_parts (self, child, MINADO_NO_SPOT) && weigh (self, &child->scene))))
    {
      grid->n_propagated = grid->n_changes;
      return TRUE;
    }
  minado_view_retract (self, child);
  return FALSE;
}

void
minado_view_retract (MinadoView *self, MinadoSupposition *supposition)
{
  for (int i = 0; i < supposition->scene.n_parts; i++)
    if (supposition->owned[i])
      g_free (supposition->parts[i]);
  minado_grid_unwind (self->grid, supposition->n_changes);
}

static void
list_safe (MinadoView *self)
{
  const MinadoGrid *grid = self->grid;

  self->n_safe = 0;
  for (int i = self->first_change; i < grid->n_changes && self->n_safe < MINADO_VIEW_MAX_SAFE; i++)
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
list_rim (MinadoView *self)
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
minado_view_survey (MinadoView *self, const MinadoScene *scene)
{
  self->interior_risk = scene->interior ? (float)scene->interior_risk : 0;
  for (int p = 0; p < scene->n_parts; p++)
    {
      const MinadoPart *part = scene->parts[p];

      for (const MinadoGroup *group = part->groups; group < part->groups + part->n_groups; group++)
        for (int i = 0; i < group->size; i++)
          self->risks[part->spots[group->first + i]] = (float)group->risk;
    }

  list_rim (self);
  list_safe (self);
  self->counter->work += 200 + 16 * self->n_rim;
}
