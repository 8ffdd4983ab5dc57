#include "solver/guess/appraiser.h"

#include "solver/guess/fifty-fifty.h"
#include "solver/guess/first-move.h"

#include <math.h>

/* The estimates follow lines of play down to these chances. While safe cells abound no choice hangs
 * on them, and a review asks at every move, so they look only one move ahead. */
#define GUESS_REACH 0.04
#define FEW_SAFE_REACH 0.15
#define MANY_SAFE 4

#define SHORTLIST 8
#define ENDGAMES_OF_WORK 4 /* that all the cells of a position may take */

static const MinadoChance unknown = { MINADO_CHANCE_UNKNOWN, 0 };

struct _MinadoAppraiser
{
  MinadoFrontier *frontier;
  MinadoFirstMove rule;
  const MinadoEffort *effort;
  const MinadoNetwork *network;
  MinadoSearchWindow window; /* made when first opened */
  int first_safe;            /* in the trail; its end if there is none */

  MinadoEndgame endgame;
  MinadoLayouts *layouts; /* if the endgame has solved the position */
  gint64 work;            /* left for its cells */
};

MinadoAppraiser *
minado_appraiser_new (MinadoFrontier *frontier, MinadoFirstMove rule, GCancellable *cancellable,
                      GError **error)
{
  const MinadoNetwork *network = minado_network_get_default (error);

  /* The join may still list the cells that its own count proved. */
  if (!network
      || (frontier->exact
          && !minado_frontier_deduce (frontier, MINADO_LOGIC_TOTAL, NULL, cancellable, error)))
    return NULL;

  MinadoAppraiser *self = g_new (MinadoAppraiser, 1);

  *self = (MinadoAppraiser){ .frontier = frontier,
                             .rule = rule,
                             .effort = minado_effort_for (MINADO_STRENGTH_BEST),
                             .network = network };
  minado_grid_seek (&frontier->grid, &self->first_safe, MINADO_SPOT_SAFE);
  return self;
}

void
minado_appraiser_free (MinadoAppraiser *self)
{
  minado_search_window_clear (&self->window);
  minado_endgame_clear (&self->endgame);
  g_clear_pointer (&self->layouts, minado_layouts_free);
  g_free (self);
}

static gboolean
has_safe_cell (const MinadoAppraiser *self)
{
  return self->first_safe < self->frontier->grid.n_changes;
}

static gboolean
open_window (MinadoAppraiser *self, int spot, MinadoSupposition *root)
{
  if (!self->window.grid)
    minado_search_window_init (&self->window, self->frontier);
  if (!self->frontier->exact
      || !minado_search_window_open (&self->window, self->frontier, spot, root))
    return FALSE;
  self->window.first_change = self->first_safe;
  minado_search_window_survey (&self->window, &root->join);
  return TRUE;
}

/* Of opening @spot, or with MINADO_NO_SPOT of the position as it is. */
static MinadoChance
estimate (MinadoAppraiser *self, int spot, GCancellable *cancellable)
{
  const MinadoGrid *grid = &self->frontier->grid;
  MinadoLookahead lookahead;
  MinadoSupposition root, opening;
  double value = 0;

  if (!minado_network_knows (grid) || !open_window (self, minado_grid_spot (grid, 0), &root))
    return unknown;

  double reach = self->window.n_safe == 0          ? GUESS_REACH
                 : self->window.n_safe < MANY_SAFE ? FEW_SAFE_REACH
                                                   : 1;
  double safety = spot ? 1 - minado_search_window_risk (&self->window, spot) : 1;

  minado_lookahead_init (&lookahead, &self->window, self->effort, self->network, cancellable);
  if (!spot)
    value = minado_lookahead_judge (&lookahead, &root, reach);
  else if (grid->n_clues > 0)
    value = minado_lookahead_weigh (&lookahead, &root, spot, reach);
  else if (!minado_first_move_opens (self->rule, &grid->shape, minado_grid_cell (grid, spot)))
    value = minado_lookahead_weigh (&lookahead, &root, spot, reach) / safety;
  else if (minado_search_window_suppose (&self->window, &root, spot, 0, &opening))
    {
      value = minado_lookahead_judge (&lookahead, &opening, reach);
      minado_search_window_retract (&self->window, &opening);
    }
  minado_search_window_retract (&self->window, &root);
  return self->window.overrun ? unknown : (MinadoChance){ MINADO_CHANCE_ESTIMATED, MIN (value, 1) };
}

static MinadoChance
solve (MinadoAppraiser *self, GCancellable *cancellable)
{
  MinadoFrontier *frontier = self->frontier;
  gint64 work = minado_effort_endgame_work (self->effort, &frontier->grid.shape, &frontier->join);

  g_clear_pointer (&self->layouts, minado_layouts_free);
  self->work = ENDGAMES_OF_WORK * work;

  g_autoptr (MinadoLayouts) layouts =
      work > 0 ? minado_layouts_new_for_position (frontier, self->first_safe) : NULL;
  if (!layouts)
    return unknown;

  MinadoEndgameResult result =
      minado_endgame_solve (&self->endgame, layouts, &frontier->grid, &work, cancellable);
  if (!result.complete)
    return unknown;
  self->layouts = g_steal_pointer (&layouts);
  return (MinadoChance){ MINADO_CHANCE_EXACT, (double)result.wins / self->layouts->n_layouts };
}

MinadoChance
minado_appraiser_position (MinadoAppraiser *self, GCancellable *cancellable)
{
  const MinadoGrid *grid = &self->frontier->grid;

  if (grid->n_unknown == 0)
    return (MinadoChance){ MINADO_CHANCE_EXACT, 1 };
  if (grid->n_clues == 0)
    return unknown;
  /* Logic clears such a board from its own start, though a retry may have had another. */
  if (self->rule == MINADO_FIRST_MOVE_NO_GUESS && has_safe_cell (self))
    return (MinadoChance){ MINADO_CHANCE_ESTIMATED, 1 };

  MinadoChance solved = solve (self, cancellable);
  return solved.kind == MINADO_CHANCE_UNKNOWN && has_safe_cell (self)
             ? estimate (self, MINADO_NO_SPOT, cancellable)
             : solved;
}

static MinadoChance
appraise_start (MinadoAppraiser *self, int spot, GCancellable *cancellable)
{
  gint64 work = MINADO_SMALL_BOARD_WORK;
  double value = self->rule == MINADO_FIRST_MOVE_NO_GUESS
                     ? 1
                     : minado_first_move_search (self->frontier, self->rule,
                                                 minado_grid_cell (&self->frontier->grid, spot),
                                                 &self->endgame, &work, cancellable);

  return value >= 0 ? (MinadoChance){ MINADO_CHANCE_EXACT, value }
                    : estimate (self, spot, cancellable);
}

MinadoChance
minado_appraiser_spot (MinadoAppraiser *self, int spot, GCancellable *cancellable)
{
  const MinadoGrid *grid = &self->frontier->grid;

  if (grid->n_clues == 0)
    return appraise_start (self, spot, cancellable);
  if (self->rule == MINADO_FIRST_MOVE_NO_GUESS && has_safe_cell (self))
    return (MinadoChance){ MINADO_CHANCE_ESTIMATED,
                           1 - minado_frontier_risk (self->frontier, spot) };
  if (self->layouts && self->work > 0)
    {
      gint64 work = self->work;
      MinadoEndgameResult result =
          minado_endgame_solve_from (&self->endgame, self->layouts, grid, spot, &work, cancellable);

      if (!g_cancellable_is_cancelled (cancellable))
        self->work = work;
      if (result.complete)
        return (MinadoChance){ MINADO_CHANCE_EXACT,
                               (double)result.wins / self->layouts->n_layouts };
    }
  return estimate (self, spot, cancellable);
}

static int
compare_risks (gconstpointer a, gconstpointer b, gpointer frontier)
{
  double difference = minado_frontier_risk (frontier, *(const int *)a)
                      - minado_frontier_risk (frontier, *(const int *)b);

  return (difference > 0) - (difference < 0);
}

GArray *
minado_appraiser_shortlist (MinadoAppraiser *self, GCancellable *cancellable)
{
  GArray *spots = g_array_new (FALSE, FALSE, sizeof (int));
  MinadoCandidate candidates[MINADO_MAX_CANDIDATES];
  MinadoEffort effort = *self->effort;
  MinadoLookahead lookahead;
  MinadoSupposition root;

  if (self->layouts)
    {
      g_array_append_vals (spots, self->layouts->spots, self->layouts->n_columns);
      g_array_sort_with_data (spots, compare_risks, self->frontier);
    }
  else if (open_window (self, minado_grid_spot (&self->frontier->grid, 0), &root))
    {
      effort.rounds = 1;
      minado_lookahead_init (&lookahead, &self->window, &effort, self->network, cancellable);

      int count = minado_lookahead_rank (&lookahead, &root, candidates);
      for (int i = 0; i < MIN (count, SHORTLIST); i++)
        g_array_append_val (spots, candidates[i].spot);
      minado_search_window_retract (&self->window, &root);
    }
  return spots;
}

static gboolean
is_unavoidable (MinadoFrontier *frontier, int spot)
{
  const MinadoComponent *component = frontier->component_at[spot];
  int fifty_fifty;

  return component
         && (minado_component_is_sealed (component, &frontier->grid)
             || (minado_component_find_fifty_fifty (component, &frontier->grid, &fifty_fifty)
                 && fifty_fifty == spot));
}

static gboolean
has_freed_a_cell (const MinadoGrid *grid, const MinadoSupposition *supposition)
{
  int place = supposition->n_changes;

  return minado_grid_seek (grid, &place, MINADO_SPOT_SAFE) != MINADO_NO_CELL
         || (supposition->join.interior > 0 && supposition->join.interior_risk == 0);
}

gboolean
minado_appraiser_prospect (MinadoAppraiser *self, int spot, MinadoProspect *prospect)
{
  MinadoSupposition root, next;
  double safety = 0, freeing = 0;
  int n_numbers = 0;

  if (!open_window (self, spot, &root))
    return FALSE;
  for (int number = 0; number <= 8; number++)
    if (minado_search_window_suppose (&self->window, &root, spot, number, &next))
      {
        double chance = exp (next.join.log_layouts - root.join.log_layouts);

        n_numbers++;
        safety += chance;
        freeing += has_freed_a_cell (&self->frontier->grid, &next) ? chance : 0;
        minado_search_window_retract (&self->window, &next);
      }
  minado_search_window_retract (&self->window, &root);
  if (self->window.overrun || n_numbers == 0)
    return FALSE;
  *prospect =
      (MinadoProspect){ is_unavoidable (self->frontier, spot), n_numbers == 1, freeing / safety };
  return TRUE;
}
