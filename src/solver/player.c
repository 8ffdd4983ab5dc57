#include "solver/player.h"

#include "solver/guess/first-move.h"
#include "solver/guess/guesser.h"

MinadoPlayer *
minado_player_new (const MinadoPosition *position, MinadoStrength strength)
{
  MinadoPlayer *self = g_new0 (MinadoPlayer, 1);

  self->strength = strength;
  self->start = MINADO_NO_CELL;
  minado_frontier_init (&self->frontier, &position->shape, MINADO_JOIN_LIMIT);
  minado_player_reset (self, position);
  return self;
}

static void
drop_guesser (MinadoPlayer *self)
{
  if (self->guesser)
    minado_guesser_clear (self->guesser);
  g_clear_pointer (&self->guesser, g_free);
}

void
minado_player_free (MinadoPlayer *self)
{
  if (!self)
    return;
  drop_guesser (self);
  minado_frontier_clear (&self->frontier);
  g_free (self);
}

void
minado_player_set_strength (MinadoPlayer *self, MinadoStrength strength)
{
  if (strength == self->strength)
    return;
  drop_guesser (self);
  self->strength = strength;
  self->start = MINADO_NO_CELL;
}

void
minado_player_reset (MinadoPlayer *self, const MinadoPosition *position)
{
  const MinadoShape *shape = &self->frontier.grid.shape;

  g_return_if_fail (position->shape.rows == shape->rows && position->shape.cols == shape->cols);

  if (position->shape.mines != shape->mines || position->first_move != self->first_move)
    self->start = MINADO_NO_CELL;
  minado_frontier_load (&self->frontier, position);
  self->first_move = position->first_move;
  self->checked = self->frontier.grid.n_clues == 0;
  self->n_played = self->n_flagged = 0;
}

void
minado_player_see (MinadoPlayer *self, int cell, int number)
{
  MinadoGrid *grid = &self->frontier.grid;

  g_return_if_fail (cell >= 0 && cell < minado_shape_cells (&grid->shape));
  g_return_if_fail (number >= 0 && number <= 8);

  minado_grid_reveal (grid, minado_grid_spot (grid, cell), number);
}

gboolean
minado_player_next_safe (MinadoPlayer *self, MinadoLogic logic, int *cell,
                         GCancellable *cancellable, GError **error)
{
  if (!minado_frontier_deduce (&self->frontier, logic, &self->n_played, cancellable, error))
    return FALSE;
  *cell = minado_grid_seek (&self->frontier.grid, &self->n_played, MINADO_SPOT_SAFE);
  return TRUE;
}

/* A position from outside may hold a conflict far from its safe cells. */
static gboolean
check (MinadoPlayer *self, GCancellable *cancellable, GError **error)
{
  if (!self->checked)
    self->checked =
        minado_frontier_deduce (&self->frontier, MINADO_LOGIC_TOTAL, NULL, cancellable, error);
  return self->checked;
}

static gboolean
ensure_guesser (MinadoPlayer *self, GError **error)
{
  const MinadoNetwork *network = self->guesser ? NULL : minado_network_get_default (error);

  if (network)
    {
      self->guesser = g_new (MinadoGuesser, 1);
      minado_guesser_init (self->guesser, &self->frontier, minado_effort_for (self->strength),
                           network);
    }
  return self->guesser != NULL;
}

static gboolean
choose_start (MinadoPlayer *self, int *cell, GCancellable *cancellable, GError **error)
{
  if (self->start == MINADO_NO_CELL)
    {
      int start = minado_first_move_choose (&self->frontier, self->first_move,
                                            minado_effort_for (self->strength)->small_boards,
                                            &self->guesser->endgame, cancellable);

      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return FALSE;
      self->start = start;
    }
  *cell = self->start;
  return TRUE;
}

/* Without a total no game can be played ahead. Of equal risks, the cell with the fewest unknown
 * neighbours is the likeliest to tell something. */
static MinadoChoice
choose_safest (const MinadoFrontier *frontier)
{
  const MinadoGrid *grid = &frontier->grid;
  MinadoChoice best = { MINADO_NO_CELL, FALSE, 1 };
  double least = G_MAXDOUBLE;

  for (int spot = 0; spot < grid->n_spots; spot++)
    if (grid->spots[spot].state == MINADO_SPOT_UNKNOWN)
      {
        double risk = minado_frontier_risk (frontier, spot);
        double cost = risk + 1e-9 * minado_directions_count (grid->spots[spot].unknown);

        if (cost < least)
          {
            least = cost;
            best = (MinadoChoice){ minado_grid_cell (grid, spot), FALSE, risk };
          }
      }
  return best;
}

gboolean
minado_player_choose (MinadoPlayer *self, MinadoChoice *choice, GCancellable *cancellable,
                      GError **error)
{
  const MinadoGrid *grid = &self->frontier.grid;

  *choice = (MinadoChoice){ MINADO_NO_CELL, TRUE, 0 };
  if (g_cancellable_set_error_if_cancelled (cancellable, error) || !check (self, cancellable, error)
      || !minado_player_next_safe (self, MINADO_LOGIC_TOTAL, &choice->cell, cancellable, error))
    return FALSE;
  if (choice->cell != MINADO_NO_CELL || grid->n_unknown == 0)
    return TRUE;

  if (!minado_shape_has_total (&grid->shape))
    {
      *choice = choose_safest (&self->frontier);
      return TRUE;
    }
  if (!ensure_guesser (self, error))
    return FALSE;
  if (grid->n_clues == 0)
    return choose_start (self, &choice->cell, cancellable, error);

  int spot = minado_guesser_choose (self->guesser, cancellable);

  *choice = (MinadoChoice){ minado_grid_cell (grid, spot), FALSE,
                            minado_frontier_risk (&self->frontier, spot) };
  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}

int
minado_player_next_mine (MinadoPlayer *self)
{
  int cell = minado_grid_seek (&self->frontier.grid, &self->n_flagged, MINADO_SPOT_MINE);

  self->n_flagged += cell != MINADO_NO_CELL;
  return cell;
}
