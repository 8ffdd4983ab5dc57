#include "solver/tune/self-play.h"

#include "solver/guess/first-move.h"
#include "solver/guess/promise.h"

#include <string.h>

/* Positions with few safe cells are those that the lookahead meets, so each is sampled. With this
 * many, only one in so many is. */
#define MANY_SAFE 4
#define STRIDE 8

struct _MinadoSelfPlay
{
  MinadoSelfPlayOptions options;
  MinadoFrontier frontier;
  MinadoGuesser guesser;
  MinadoPosition *covered;
  int start;

  MinadoLayout *layout;
  MinadoRandom random;
  GArray *samples;
  int promising;   /* the safe spot that the lookahead would open next */
  int n_unsampled; /* numbers until the next sample */
  int n_played;    /* a place in the trail */
};

MinadoSelfPlay *
minado_self_play_new (const MinadoSelfPlayOptions *options)
{
  MinadoSelfPlay *self = g_new0 (MinadoSelfPlay, 1);

  self->options = *options;
  self->covered = minado_position_new (&options->shape, options->rule);
  minado_frontier_init (&self->frontier, &options->shape, G_MAXINT);
  minado_guesser_init (&self->guesser, &self->frontier, options->effort);
  self->guesser.weights = options->weights;
  self->guesser.uses_book = options->exploration == 0; /* it keeps no second choices */
  self->start = minado_first_move_choose (&self->frontier, options->rule, FALSE, NULL, NULL);
  return self;
}

void
minado_self_play_free (MinadoSelfPlay *self)
{
  minado_guesser_clear (&self->guesser);
  minado_frontier_clear (&self->frontier);
  minado_position_free (self->covered);
  g_free (self);
}

static void
reveal (MinadoSelfPlay *self, int spot)
{
  MinadoGrid *grid = &self->frontier.grid;

  minado_grid_reveal (grid, spot,
                      minado_layout_number (self->layout, minado_grid_cell (grid, spot)));
  minado_grid_propagate (grid);
}

static void
count_fully (MinadoSelfPlay *self)
{
  MinadoFrontier *frontier = &self->frontier;

  for (int n_changes = -1; n_changes != frontier->grid.n_changes;)
    {
      minado_grid_propagate (&frontier->grid);
      n_changes = frontier->grid.n_changes;
      minado_frontier_count (frontier, NULL, NULL);
    }
}

static int
next_safe (MinadoSelfPlay *self)
{
  MinadoGrid *grid = &self->frontier.grid;

  for (gboolean counted = FALSE;;)
    {
      for (; self->n_played < grid->n_changes; self->n_played++)
        if (grid->spots[grid->trail[self->n_played].spot].state == MINADO_SPOT_SAFE)
          return grid->trail[self->n_played].spot;
      if (counted)
        return MINADO_NO_SPOT;
      counted = !minado_frontier_compare_pairs (&self->frontier);
      if (counted)
        count_fully (self);
      minado_grid_propagate (grid);
    }
}

/* The outlook of the real position, as the lookahead would have supposed it, or -1. */
static double
observe (MinadoSelfPlay *self, int near)
{
  MinadoView *view = &self->guesser.view;
  MinadoSupposition root;
  MinadoTraits traits;
  MinadoSample sample = { .goes_on = TRUE };

  count_fully (self);
  if (!minado_view_open (view, &self->frontier, near, &root))
    return -1;
  view->first_change = self->n_played;
  minado_view_survey (view, &root.scene);
  minado_traits_measure (&traits, view, &root.scene);
  self->promising = minado_promise_best_safe (view);
  self->n_unsampled = traits.live >= MANY_SAFE ? STRIDE : 0;
  minado_view_retract (view, &root);

  memcpy (sample.traits, &traits, sizeof traits);
  if (self->samples)
    g_array_append_val (self->samples, sample);
  return minado_outlook_estimate (self->options.weights, &traits);
}

static double
weigh (MinadoSelfPlay *self, int spot)
{
  MinadoEffort effort = *self->options.effort;
  MinadoLookahead lookahead = { &self->guesser.view, &effort, self->options.weights, NULL,
                                G_MAXINT64 };
  MinadoSupposition root;

  effort.tail = 1e-6;
  if (!minado_view_open (lookahead.view, &self->frontier, spot, &root))
    return -1;

  double score = minado_lookahead_weigh (&lookahead, &root, spot,
                                         1 - minado_frontier_risk (&self->frontier, spot));
  minado_view_retract (lookahead.view, &root);
  return lookahead.view->overrun ? -1 : score;
}

static void
open_safe_cells (MinadoSelfPlay *self)
{
  for (int spot; (spot = self->promising ? self->promising : next_safe (self));)
    {
      gboolean teaches = self->frontier.grid.spots[spot].unknown != 0;

      self->promising = MINADO_NO_SPOT;
      reveal (self, spot);
      if (self->samples && teaches && self->n_unsampled-- <= 0)
        observe (self, spot);
    }
}

static int
explore (MinadoSelfPlay *self, int best)
{
  const MinadoGuesser *guesser = &self->guesser;

  if (guesser->n_candidates < 2
      || minado_random_below (&self->random, 1000) >= 1000 * self->options.exploration)
    return best;
  return guesser->candidates[1 + minado_random_below (&self->random, guesser->n_candidates - 1)]
      .spot;
}

/* Plays a guess, and returns what that adds to the game's value. */
static double
guess (MinadoSelfPlay *self, gboolean *goes_on)
{
  *goes_on = FALSE;
  if (self->frontier.grid.n_unknown == 0)
    return 1;

  int spot = minado_guesser_choose (&self->guesser, NULL);
  if (self->guesser.proved_chance >= 0)
    return self->guesser.proved_chance;

  double score = weigh (self, spot);

  spot = explore (self, spot);
  if (minado_layout_is_mine (self->layout, minado_grid_cell (&self->frontier.grid, spot)))
    return MAX (score, 0);

  *goes_on = TRUE;
  reveal (self, spot);

  double outlook = observe (self, spot);
  return score < 0 || outlook < 0 ? 0 : score - outlook;
}

double
minado_self_play_game (MinadoSelfPlay *self, MinadoRandom random, GArray *samples)
{
  const MinadoSelfPlayOptions *options = &self->options;
  g_autoptr (MinadoLayout) layout =
      minado_layout_draw (&options->shape, options->rule, self->start, &random);
  int start = minado_grid_spot (&self->frontier.grid, self->start);
  double value = 0;

  self->layout = layout;
  self->random = random;
  self->samples = samples;
  self->n_played = 0;
  minado_frontier_load (&self->frontier, self->covered);
  reveal (self, start);
  observe (self, start);

  for (gboolean goes_on = TRUE; goes_on;)
    {
      open_safe_cells (self);

      guint n_samples = samples ? samples->len : 0;
      double bonus = guess (self, &goes_on);

      value += bonus;
      if (n_samples > 0)
        {
          g_array_index (samples, MinadoSample, n_samples - 1).bonus += (float)bonus;
          g_array_index (samples, MinadoSample, n_samples - 1).goes_on = goes_on;
        }
    }
  return value;
}
