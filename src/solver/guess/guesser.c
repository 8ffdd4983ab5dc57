#include "solver/guess/guesser.h"

#include "solver/guess/fifty-fifty.h"

#include <math.h>

void
minado_guesser_init (MinadoGuesser *self, MinadoFrontier *frontier, const MinadoEffort *effort,
                     const MinadoNetwork *network)
{
  *self = (MinadoGuesser){
    .frontier = frontier, .effort = *effort, .network = network, .uses_book = TRUE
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

/* The best guess in the frontier's join or in that of one sealed component, or MINADO_NO_SPOT if
 * that is out of reach. */
static int
search (MinadoGuesser *self, const MinadoJoin *join, double *chance, GCancellable *cancellable)
{
  MinadoFrontier *frontier = self->frontier;
  gint64 work = minado_effort_endgame_work (&self->effort, &frontier->grid.shape, join);

  if (work == 0)
    return MINADO_NO_SPOT;

  g_autoptr (MinadoLayouts) layouts =
      join == &frontier->join
          ? minado_layouts_new_for_position (frontier, frontier->grid.n_changes)
          : minado_layouts_new (join, &frontier->grid, NULL, 0, &frontier->workspace);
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
  MinadoLookahead lookahead;
  MinadoSupposition root;

  if (self->effort.candidates == 0
      || !minado_search_window_open (&self->window, self->frontier, safest, &root))
    return safest;
  minado_lookahead_init (&lookahead, &self->window, &self->effort, self->network, cancellable);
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
