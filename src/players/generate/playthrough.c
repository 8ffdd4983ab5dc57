#include "players/generate/playthrough.h"

#include <string.h>

static void
count_safe_left (MinadoPlaythrough *self)
{
  const MinadoShape *shape = &self->position->shape;

  self->safe_left =
      minado_shape_cells (shape) - shape->mines - minado_position_count_revealed (self->position);
}

void
minado_playthrough_init (MinadoPlaythrough *self, const MinadoPosition *position)
{
  *self = (MinadoPlaythrough){ .position = minado_position_copy (position),
                               .logic = MINADO_LOGIC_TOTAL };
  self->player = minado_player_new (position, MINADO_STRENGTH_FAST);
  count_safe_left (self);
}

void
minado_playthrough_init_for_rule (MinadoPlaythrough *self, const MinadoShape *shape,
                                  MinadoFirstMove rule)
{
  g_autoptr (MinadoPosition) covered = minado_position_new (shape, rule);

  minado_playthrough_init (self, covered);
  self->logic = minado_first_move_logic (rule);
  self->is_graded = minado_first_move_is_graded (rule) && self->logic > MINADO_LOGIC_ONE_NUMBER;
}

gboolean
minado_playthrough_fits_rule (const MinadoPlaythrough *self)
{
  return self->safe_left == 0 && !self->too_easy;
}

void
minado_playthrough_clear (MinadoPlaythrough *self)
{
  g_clear_pointer (&self->position, minado_position_free);
  g_clear_pointer (&self->player, minado_player_free);
}

void
minado_playthrough_rethink (MinadoPlaythrough *self)
{
  minado_player_reset (self->player, self->position);
  count_safe_left (self);
}

/* The solver opens the cells around a zero itself, so there is no cascade to run. */
void
minado_playthrough_reveal (MinadoPlaythrough *self, const MinadoLayout *layout, int cell)
{
  g_assert (!minado_layout_is_mine (layout, cell));

  self->position->cells[cell] = (guint8)minado_layout_number (layout, cell);
  self->safe_left--;
  minado_player_see (self->player, cell, self->position->cells[cell]);
}

void
minado_playthrough_restart (MinadoPlaythrough *self, const MinadoLayout *layout, int start)
{
  memset (self->position->cells, MINADO_CELL_COVERED, (gsize)minado_shape_cells (&layout->shape));
  minado_playthrough_rethink (self);
  self->too_easy = self->is_graded;
  minado_playthrough_reveal (self, layout, start);
}

gboolean
minado_playthrough_advance (MinadoPlaythrough *self, const MinadoLayout *layout,
                            GCancellable *cancellable, GError **error)
{
  while (!g_cancellable_set_error_if_cancelled (cancellable, error))
    {
      MinadoLogic logic = self->too_easy ? self->logic - 1 : self->logic;
      int cell = MINADO_NO_CELL;

      if (self->safe_left > 0
          && !minado_player_next_safe (self->player, logic, &cell, cancellable, error))
        return FALSE;
      if (cell != MINADO_NO_CELL)
        minado_playthrough_reveal (self, layout, cell);
      else if (self->too_easy && self->safe_left > 0)
        self->too_easy = FALSE;
      else
        return TRUE;
    }
  return FALSE;
}
