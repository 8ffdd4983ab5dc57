#include "solver/guess/guesser.h"

#include "solver/guess/fifty-fifty.h"
#include "solver/guess/first-move.h"

#include <math.h>

void
minado_guesser_init (MinadoGuesser *self, MinadoFrontier *frontier, const MinadoEffort *effort)
{
  *self = (MinadoGuesser){
    .frontier = frontier, .effort = *effort, .weights = &minado_network_fitted, .uses_book = TRUE
  };
  minado_search_window_init (&self->window, frontier);
}

void
minado_guesser_clear (MinadoGuesser *self)
{
  minado_search_window_clear (&self->window);
  minado_endgame_clear (&self->endgame);
  minado_book_clear (&self->book);
}

/* A corner if one is left, and otherwise the first. */
static int
find_interior (const MinadoGrid *grid)
{
  int corners[4];
  int spot = 0;

  minado_grid_corners (grid, corners);
  for (int i = 0; i < 4; i++)
    if (minado_grid_is_interior (grid, corners[i]))
      return corners[i];
  while (!minado_grid_is_interior (grid, spot))
    spot++;
  return spot;
}

static int
find_safest (const MinadoFrontier *frontier)
{
  const MinadoJoin *join = &frontier->join;
  double least_risk = join->interior ? join->interior_risk : 2;
  int safest = MINADO_NO_SPOT;

  for (int i = 0; i < join->n_components; i++)
    if (join->components[i]->least_risk < least_risk)
      {
        least_risk = join->components[i]->least_risk;
        safest = join->components[i]->safest_spot;
      }
  return safest ? safest : find_interior (&frontier->grid);
}

static gboolean
is_within_endgame (const MinadoGuesser *self, double log_layouts)
{
  return log_layouts <= log (self->effort.endgame_layouts + 0.5);
}

static gboolean
is_small_board (const MinadoGuesser *self)
{
  const MinadoShape *shape = &self->frontier->grid.shape;

  return self->effort.small_boards
         && minado_first_move_log_layouts (shape, MINADO_FIRST_MOVE_OPENING, 0)
                <= log (MINADO_SMALL_BOARD_LAYOUTS);
}

/* The best guess in a solved join, or MINADO_NO_SPOT if that is out of reach. */
static int
search (MinadoGuesser *self, const MinadoJoin *join, double *chance, GCancellable *cancellable)
{
  MinadoFrontier *frontier = self->frontier;
  gboolean small = is_small_board (self);
  gint64 work = small ? MINADO_SMALL_BOARD_WORK : self->effort.endgame_work;

  if (small ? join->log_layouts > log (G_MAXUINT16) : !is_within_endgame (self, join->log_layouts))
    return MINADO_NO_SPOT;

  g_autofree int *interior = g_new (int, join->interior + 1);
  int n_interior = 0;

  for (int spot = 0; n_interior < join->interior; spot++)
    if (minado_grid_is_interior (&frontier->grid, spot))
      interior[n_interior++] = spot;

  g_autoptr (MinadoLayouts) layouts =
      minado_layouts_new (join, &frontier->grid, interior, n_interior, &frontier->workspace);
  if (!layouts)
    return MINADO_NO_SPOT;

  MinadoEndgameResult result =
      minado_endgame_solve (&self->endgame, layouts, &frontier->grid, &work, cancellable);
  if (!result.complete)
    return MINADO_NO_SPOT;

  *chance = (double)result.wins / layouts->n_layouts;
  /* Where every cell is dead, one layout is won whichever is opened. */
  return result.spot ? result.spot : layouts->spots[0];
}

static int
find_unavoidable (MinadoGuesser *self, GCancellable *cancellable)
{
  MinadoFrontier *frontier = self->frontier;
  int spot = MINADO_NO_SPOT;
  double chance;

  for (int i = 0; i < frontier->join.n_components; i++)
    {
      MinadoComponent **component = &frontier->join.components[i];

      if (!(*component)->counted)
        continue;
      if (minado_component_find_fifty_fifty (*component, &frontier->grid, &spot))
        return spot;
      if (!minado_component_is_sealed (*component, &frontier->grid))
        continue;

      MinadoJoin alone = { .components = component,
                           .n_components = 1,
                           .mines = (*component)->fewest };

      alone.log_layouts = log ((*component)->layouts[0]);
      spot = search (self, &alone, &chance, cancellable);
      if (spot)
        return spot;
    }
  return MINADO_NO_SPOT;
}

static int
look_ahead (MinadoGuesser *self, GCancellable *cancellable)
{
  int safest = find_safest (self->frontier);
  MinadoLookahead lookahead = { &self->window, &self->effort, self->weights, cancellable,
                                self->frontier->workspace.work + self->effort.lookahead_work };
  MinadoSupposition root;

  if (self->effort.candidates == 0
      || !minado_search_window_open (&self->window, self->frontier, safest, &root))
    return safest;
  self->n_candidates = minado_lookahead_rank (&lookahead, &root, self->candidates);
  minado_search_window_retract (&self->window, &root);
  return self->n_candidates > 0 && !self->window.overrun ? self->candidates[0].spot : safest;
}

int
minado_guesser_choose (MinadoGuesser *self, GCancellable *cancellable)
{
  self->proved_chance = -1;
  self->n_candidates = 0;

  int spot = self->effort.fifty_fifties ? find_unavoidable (self, cancellable) : MINADO_NO_SPOT;

  if (!spot)
    spot = search (self, &self->frontier->join, &self->proved_chance, cancellable);
  if (spot)
    return spot;

  int *entry = self->uses_book ? minado_book_entry (&self->book, &self->frontier->grid) : NULL;
  if (entry && *entry != MINADO_NO_SPOT)
    return *entry;

  spot = look_ahead (self, cancellable);
  if (entry && !g_cancellable_is_cancelled (cancellable))
    *entry = spot;
  return spot;
}
