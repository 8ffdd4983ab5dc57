#include "train/self-play.h"

#include "solver/guess/first-move.h"
#include "solver/guess/information.h"
#include "train/dealer.h"

#include <math.h>
#include <string.h>

/* Positions with few safe cells are those that the lookahead meets, so each becomes a sample. With
 * this many, one is much like the next, and only one in so many does. */
#define MANY_SAFE 4
#define STRIDE 5

/* In training. */
#define EXPLORED_PERCENT 30
#define LEAST_SURVIVAL 0.02

struct _MinadoSelfPlay
{
  MinadoSelfPlayOptions options;
  MinadoFrontier frontier;
  MinadoGuesser guesser;
  MinadoPatchCache patches; /* the judge's */
  MinadoDealer dealer;
  MinadoPosition *position;
  int start;
  MinadoWatchFunc *watch;
  gpointer watch_data;

  MinadoLayout *layout;
  guint64 deals; /* the seed of the layouts that replace a fatal one */
  MinadoRandom random;
  GArray *samples;
  gboolean sampled; /* in this game */
  double value;
  double survival; /* 0 once the game is over */
  int promising;   /* the safe spot that the lookahead would open next */
  int n_to_skip;   /* positions, before the next sample */
  int n_played;    /* a place in the trail */
};

/* What opening a cell leads to, by the value network. */
typedef struct
{
  double safety;
  double expected; /* over all its numbers, and the mine */
  double actual;   /* after the number that it shows */
  MinadoSample sample;
  gboolean many_safe;
  int promising;
} Outcome;

MinadoSelfPlay *
minado_self_play_new (const MinadoSelfPlayOptions *options)
{
  MinadoSelfPlay *self = g_new0 (MinadoSelfPlay, 1);

  self->options = *options;
  self->position = minado_position_new (&options->shape, options->rule);
  minado_frontier_init (&self->frontier, &options->shape, MINADO_JOIN_LIMIT);
  minado_dealer_init (&self->dealer, &options->shape);
  minado_guesser_init (&self->guesser, &self->frontier, options->effort, options->network);
  self->start = minado_first_move_choose (&self->frontier, options->rule, FALSE, NULL, NULL);
  return self;
}

void
minado_self_play_free (MinadoSelfPlay *self)
{
  minado_guesser_clear (&self->guesser);
  minado_dealer_clear (&self->dealer);
  minado_frontier_clear (&self->frontier);
  minado_position_free (self->position);
  g_free (self);
}

void
minado_self_play_watch (MinadoSelfPlay *self, MinadoWatchFunc *func, gpointer data)
{
  self->watch = func;
  self->watch_data = data;
}

int
minado_self_play_start (const MinadoSelfPlay *self)
{
  return self->start;
}

static int
number_at (const MinadoSelfPlay *self, int spot)
{
  return minado_layout_number (self->layout, minado_grid_cell (&self->frontier.grid, spot));
}

static void
reveal (MinadoSelfPlay *self, int spot)
{
  MinadoGrid *grid = &self->frontier.grid;
  int number = number_at (self, spot);

  self->position->cells[minado_grid_cell (grid, spot)] = number;
  minado_grid_reveal (grid, spot, number);
  minado_grid_propagate (grid);
}

static int
next_safe (MinadoSelfPlay *self)
{
  const MinadoGrid *grid = &self->frontier.grid;

  minado_frontier_deduce (&self->frontier, MINADO_LOGIC_TOTAL, &self->n_played, NULL, NULL);

  int cell = minado_grid_seek (grid, &self->n_played, MINADO_SPOT_SAFE);
  return cell == MINADO_NO_CELL ? MINADO_NO_SPOT : minado_grid_spot (grid, cell);
}

/* For a fully counted position. FALSE if it is too large for the lookahead. */
static gboolean
weigh (MinadoSelfPlay *self, int spot, Outcome *outcome)
{
  MinadoSearchWindow *window = &self->guesser.window;
  const MinadoSpot *here = &window->grid->spots[spot];
  int lowest = -here->need, highest = lowest + minado_directions_count (here->unknown);
  MinadoSupposition root, next;

  *outcome = (Outcome){ 0 };
  if (!minado_search_window_open (window, &self->frontier, spot, &root))
    return FALSE;
  window->first_change = self->n_played;

  for (int number = lowest; number <= highest; number++)
    if (minado_search_window_suppose (window, &root, spot, number, &next))
      {
        double chance = exp (next.join.log_layouts - root.join.log_layouts);
        MinadoInputs inputs;

        minado_search_window_survey (window, &next.join);
        minado_inputs_measure (&inputs, window, &next.join);

        double estimate = minado_network_estimate (self->options.judge, &inputs, &self->patches);
        outcome->safety += chance;
        outcome->expected += chance * estimate;
        if (number == number_at (self, spot))
          {
            if (self->samples)
              outcome->sample = minado_sample_pack (&inputs);
            outcome->actual = estimate;
            outcome->many_safe = inputs.features.live >= MANY_SAFE;
            outcome->promising = minado_information_best_safe (window);
          }
        minado_search_window_retract (window, &next);
      }
  minado_search_window_retract (window, &root);
  return !window->overrun;
}

/* Says that the game as it stands is worth @bonus, plus @carry times whatever follows. */
static void
account (MinadoSelfPlay *self, double bonus, double carry)
{
  self->value += self->survival * bonus;
  self->survival *= carry;
  if (self->sampled)
    {
      MinadoSample *last = &g_array_index (self->samples, MinadoSample, self->samples->len - 1);

      last->bonus += last->carry * (float)bonus;
      last->carry *= (float)carry;
    }
}

/* Opens a weighed cell, in place of one that was worth @expected. */
static void
open_weighed (MinadoSelfPlay *self, int spot, const Outcome *outcome, double expected)
{
  if (self->options.training && self->survival < LEAST_SURVIVAL)
    {
      account (self, expected, 0);
      return;
    }

  account (self, expected - outcome->safety * outcome->actual, outcome->safety);
  reveal (self, spot);
  /* A window on part of the board only estimates its mines, so its safe cells may not be safe. */
  if (minado_shape_cells (&self->options.shape) <= MINADO_SEARCH_WINDOW_MAX_CELLS)
    self->promising = outcome->promising;
  if (self->samples && (!outcome->many_safe || self->n_to_skip-- == 0))
    {
      g_array_append_val (self->samples, outcome->sample);
      self->sampled = TRUE;
      self->n_to_skip = outcome->many_safe ? STRIDE - 1 : 0;
    }
}

static void
open_safe (MinadoSelfPlay *self, int spot)
{
  Outcome outcome;

  self->promising = MINADO_NO_SPOT;
  if (self->frontier.grid.spots[spot].unknown)
    {
      minado_count_fully (&self->frontier);
      if (weigh (self, spot, &outcome))
        {
          open_weighed (self, spot, &outcome, outcome.expected);
          return;
        }
    }
  reveal (self, spot);
}

/* Guesses @spot, and counts it as if it had been @best. */
static void
guess (MinadoSelfPlay *self, int spot, int best)
{
  int cell = minado_grid_cell (&self->frontier.grid, spot);
  Outcome outcome, best_outcome;

  if (minado_layout_is_mine (self->layout, cell))
    {
      g_autoptr (MinadoLayout) fatal = self->layout;

      self->layout = minado_dealer_spare (&self->dealer, self->position, fatal, cell,
                                          minado_random_new_stream (self->deals, cell));
    }

  if (weigh (self, spot, &outcome) && (spot == best || weigh (self, best, &best_outcome)))
    open_weighed (self, spot, &outcome, spot == best ? outcome.expected : best_outcome.expected);
  else
    {
      account (self, 0, 1 - minado_frontier_risk (&self->frontier, spot));
      reveal (self, spot);
    }
}

static int
explore (MinadoSelfPlay *self, int best)
{
  const MinadoGuesser *guesser = &self->guesser;

  if (guesser->n_candidates < 2)
    return best;
  /* The lesser of two draws favours the runners-up, which are the ones to tell from the best. */
  int rank = minado_random_below (&self->random, guesser->n_candidates - 1);
  int other = minado_random_below (&self->random, guesser->n_candidates - 1);
  return guesser->candidates[1 + MIN (rank, other)].spot;
}

static void
move (MinadoSelfPlay *self)
{
  int spot = self->promising ? self->promising : next_safe (self);

  if (self->watch)
    self->watch (self->position, !spot, self->survival, self->value, self->watch_data);
  if (spot)
    open_safe (self, spot);
  else if (self->frontier.grid.n_unknown == 0)
    account (self, 1, 0);
  else
    {
      gboolean explores =
          self->options.training && minado_random_below (&self->random, 100) < EXPLORED_PERCENT;

      self->guesser.uses_book = !explores; /* it keeps no runners-up */
      spot = minado_guesser_choose (&self->guesser, NULL);
      if (self->guesser.proved_chance >= 0)
        account (self, self->guesser.proved_chance, 0);
      else
        guess (self, explores ? explore (self, spot) : spot, spot);
    }
}

/* Takes @layout, which fits the position. */
static void
begin (MinadoSelfPlay *self, MinadoLayout *layout, MinadoRandom random, GArray *samples)
{
  self->layout = layout;
  self->deals = minado_random_next (&random);
  self->random = random;
  self->samples = samples;
  self->sampled = FALSE;
  self->value = 0;
  self->survival = 1;
  self->promising = MINADO_NO_SPOT;
  self->n_to_skip = self->n_played = 0;
  minado_frontier_load (&self->frontier, self->position);
}

static double
finish (MinadoSelfPlay *self)
{
  while (self->survival > 0)
    move (self);
  g_clear_pointer (&self->layout, minado_layout_unref);
  return self->value;
}

/* The rule keeps the first cell safe, but unless it gives an opening, the number there is luck. */
static void
open_first (MinadoSelfPlay *self)
{
  int spot = minado_grid_spot (&self->frontier.grid, self->start);
  Outcome outcome;

  minado_count_fully (&self->frontier);
  if (minado_first_move_opens (self->options.rule, &self->options.shape, self->start)
      || !weigh (self, spot, &outcome))
    {
      reveal (self, spot);
      return;
    }

  double expected = outcome.expected / outcome.safety;

  outcome.safety = 1;
  open_weighed (self, spot, &outcome, expected);
}

double
minado_self_play_game (MinadoSelfPlay *self, MinadoRandom random, GArray *samples)
{
  const MinadoSelfPlayOptions *options = &self->options;
  MinadoLayout *layout = minado_layout_draw (&options->shape, options->rule, self->start, &random);

  memset (self->position->cells, MINADO_CELL_COVERED, minado_shape_cells (&options->shape));
  begin (self, layout, random, samples);
  open_first (self);
  return finish (self);
}

double
minado_self_play_from (MinadoSelfPlay *self, const MinadoPosition *position, int cell,
                       MinadoRandom random)
{
  MinadoRandom deal = minado_random_new (minado_random_next (&random));
  int spot = minado_grid_spot (&self->frontier.grid, cell);

  memcpy (self->position->cells, position->cells, minado_shape_cells (&position->shape));
  begin (self, minado_dealer_deal (&self->dealer, position, deal), random, NULL);
  minado_count_fully (&self->frontier);
  guess (self, spot, spot);
  return finish (self);
}
