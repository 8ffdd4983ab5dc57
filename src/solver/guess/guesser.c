#include "solver/guess/guesser.h"

#include "solver/guess/first-move.h"
#include "solver/guess/flip.h"

#include <math.h>

void
minado_guesser_init (MinadoGuesser *self, MinadoFrontier *frontier, const MinadoEffort *effort)
{
  *self = (MinadoGuesser){
    .frontier = frontier, .effort = *effort, .weights = &minado_outlook_fitted, .uses_book = TRUE
  };
  minado_view_init (&self->view, frontier);
}

void
minado_guesser_clear (MinadoGuesser *self)
{
  minado_view_clear (&self->view);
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
  const MinadoScene *scene = &frontier->scene;
  double least_risk = scene->interior ? scene->interior_risk : 2;
  int safest = MINADO_NO_SPOT;

  for (int i = 0; i < scene->n_parts; i++)
    if (scene->parts[i]->least_risk < least_risk)
      {
        least_risk = scene->parts[i]->least_risk;
        safest = scene->parts[i]->safest_spot;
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

/* The best guess in a joined scene, or MINADO_NO_SPOT if that is out of reach. */
static int
search (MinadoGuesser *self, const MinadoScene *scene, double *chance, GCancellable *cancellable)
{
  MinadoFrontier *frontier = self->frontier;
  gboolean small = is_small_board (self);
  gint64 work = small ? MINADO_SMALL_BOARD_WORK : self->effort.endgame_work;

  if (small ? scene->log_layouts > log (G_MAXUINT16)
            : !is_within_endgame (self, scene->log_layouts))
    return MINADO_NO_SPOT;

  g_autofree int *interior = g_new (int, scene->interior + 1);
  int n_interior = 0;

  for (int spot = 0; n_interior < scene->interior; spot++)
    if (minado_grid_is_interior (&frontier->grid, spot))
      interior[n_interior++] = spot;

  g_autoptr (MinadoLayouts) layouts =
      minado_layouts_new (scene, &frontier->grid, interior, n_interior, &frontier->counter);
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

  for (int i = 0; i < frontier->scene.n_parts; i++)
    {
      MinadoPart **part = &frontier->scene.parts[i];

      if (!(*part)->counted)
        continue;
      if (minado_part_find_flip (*part, &frontier->grid, &spot))
        return spot;
      if (!minado_part_is_sealed (*part, &frontier->grid))
        continue;

      MinadoScene alone = { .parts = part, .n_parts = 1, .mines = (*part)->fewest };

      alone.log_layouts = log ((*part)->layouts[0]);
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
  MinadoLookahead lookahead = { &self->view, &self->effort, self->weights, cancellable,
                                self->frontier->counter.work + self->effort.lookahead_work };
  MinadoSupposition root;

  if (self->effort.candidates == 0
      || !minado_view_open (&self->view, self->frontier, safest, &root))
    return safest;
  self->n_candidates = minado_lookahead_rank (&lookahead, &root, self->candidates);
  minado_view_retract (&self->view, &root);
  return self->n_candidates > 0 && !self->view.overrun ? self->candidates[0].spot : safest;
}

int
minado_guesser_choose (MinadoGuesser *self, GCancellable *cancellable)
{
  self->proved_chance = -1;
  self->n_candidates = 0;

  int spot = self->effort.flips ? find_unavoidable (self, cancellable) : MINADO_NO_SPOT;

  if (!spot)
    spot = search (self, &self->frontier->scene, &self->proved_chance, cancellable);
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
