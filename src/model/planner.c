#include "model/planner.h"

#include "solver/player.h"

struct _MinadoPlanner
{
  MinadoPosition *position;
  MinadoLayout *layout; /* NULL before the first move */
  int start;
  MinadoPlayer *player; /* made by the first plan, off the main thread */
};

MinadoPlanner *
minado_planner_new (MinadoTabuleiro *board, int start)
{
  MinadoPlanner *self = g_atomic_rc_box_new0 (MinadoPlanner);

  self->position = minado_position_copy (minado_tabuleiro_peek_position (board));
  self->start = start;
  if (minado_tabuleiro_num_pos_reveladas (board) > 0)
    self->layout = minado_layout_ref (minado_tabuleiro_get_layout (board));
  return self;
}

MinadoPlanner *
minado_planner_ref (MinadoPlanner *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  MinadoPlanner *self = data;

  minado_position_free (self->position);
  g_clear_pointer (&self->layout, minado_layout_unref);
  g_clear_pointer (&self->player, minado_player_free);
}

void
minado_planner_unref (MinadoPlanner *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

static void
add (GArray *plan, MinadoMoveKind kind, const MinadoChoice *choice)
{
  MinadoPlannedMove move = { kind, choice->cell, choice->certain, choice->risk };
  g_array_append_val (plan, move);
}

static gboolean
plan_flag (MinadoPlanner *self, GArray *plan)
{
  int mine = minado_player_next_mine (self->player);

  while (mine != MINADO_NO_CELL && minado_position_is_flagged (self->position, mine))
    mine = minado_player_next_mine (self->player);
  if (mine == MINADO_NO_CELL)
    return FALSE;

  self->position->cells[mine] = MINADO_CELL_FLAGGED;
  add (plan, MINADO_MOVE_FLAG, &(MinadoChoice){ mine, TRUE, 1 });
  return TRUE;
}

static void
plan_reveal (MinadoPlanner *self, GArray *plan, const MinadoChoice *choice)
{
  if (minado_position_is_flagged (self->position, choice->cell))
    add (plan, MINADO_MOVE_UNMARK, choice);
  add (plan, MINADO_MOVE_REVEAL, choice);
  if (self->layout == NULL || minado_layout_is_mine (self->layout, choice->cell))
    return;

  g_autoptr (GArray) opened = g_array_new (FALSE, FALSE, sizeof (int));
  minado_position_open (self->position, self->layout, choice->cell, opened);
  for (guint i = 0; i < opened->len; i++)
    {
      int cell = g_array_index (opened, int, i);
      minado_player_see (self->player, cell, self->position->cells[cell]);
    }
}

GArray *
minado_planner_plan (MinadoPlanner *self, guint n_moves, GCancellable *cancellable, GError **error)
{
  g_autoptr (GArray) plan = g_array_new (FALSE, FALSE, sizeof (MinadoPlannedMove));

  if (self->player == NULL)
    self->player = minado_player_new (self->position, MINADO_STRENGTH_BEST);

  while (plan->len < n_moves)
    {
      MinadoChoice choice = { self->start, TRUE, 0 };
      gboolean is_marked =
          self->start != MINADO_NO_CELL && minado_position_is_covered (self->position, self->start);

      if (!is_marked && self->layout != NULL && plan_flag (self, plan))
        continue;
      if (!is_marked && !minado_player_choose (self->player, &choice, cancellable, error))
        return NULL;
      if (choice.cell == MINADO_NO_CELL)
        break;

      plan_reveal (self, plan, &choice);
      if (self->layout == NULL || !choice.certain)
        break;
    }
  return g_steal_pointer (&plan);
}
