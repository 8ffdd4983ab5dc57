#include "solver/brute-force.h"
#include "solver/games.h"
#include "solver/guess/flip.h"
#include "solver/tune/compare.h"
#include "solver/tune/fit.h"

#include <math.h>

static void
count (MinadoFrontier *frontier, const MinadoPosition *position)
{
  minado_frontier_init (frontier, &position->shape, G_MAXINT);
  minado_frontier_load (frontier, position);
  for (int n_changes = -1; n_changes != frontier->grid.n_changes;)
    {
      g_assert_true (minado_frontier_propagate (frontier, NULL));
      n_changes = frontier->grid.n_changes;
      g_assert_true (minado_frontier_count (frontier, NULL, NULL));
    }
}

/* A flip is only worth its name if playing it first costs perfect play nothing. */
static void
test_flips_lose_nothing (void)
{
  MinadoRandom random = minado_random_new (1);

  for (int n_flips = 0; n_flips < 200;)
    {
      int rows = 2 + minado_random_below (&random, 3);
      MinadoShape shape = { rows, 18 / rows, 4 + minado_random_below (&random, 4) };
      g_autoptr (MinadoPosition) position = test_random_position (&shape, 55, &random, NULL);
      MinadoFrontier frontier;
      int spot;

      count (&frontier, position);
      for (int p = 0; p < frontier.scene.n_parts && frontier.scene.log_layouts < log (40); p++)
        if (minado_part_find_flip (frontier.scene.parts[p], &frontier.grid, &spot))
          {
            g_autoptr (GArray) layouts = test_list_layouts (position);

            g_assert_cmpint (test_count_wins (position, layouts,
                                              minado_grid_cell (&frontier.grid, spot),
                                              MINADO_STRENGTH_BEST),
                             ==, test_count_perfect_wins (position, layouts));
            n_flips++;
          }
      minado_frontier_clear (&frontier);
    }
}

/* The chance of a number, as the lookahead reckons it, against a list of the layouts. */
static void
check_suppositions (MinadoView *view, const MinadoSupposition *root, const MinadoPosition *position,
                    int cell)
{
  g_autoptr (GArray) layouts = test_list_layouts (position);
  g_autoptr (MinadoPosition) supposed = minado_position_copy (position);

  for (int number = 0; number <= 8; number++)
    {
      MinadoSupposition child;

      supposed->cells[cell] = number;

      g_autoptr (GArray) left = test_list_layouts (supposed);
      gboolean possible =
          minado_view_suppose (view, root, minado_grid_spot (view->grid, cell), number, &child);

      g_assert_cmpint (possible, ==, left->len > 0);
      if (!possible)
        continue;
      g_assert_cmpfloat_with_epsilon (exp (child.scene.log_layouts - root->scene.log_layouts),
                                      (double)left->len / layouts->len, 1e-9);
      minado_view_retract (view, &child);
    }
}

static void
test_suppositions_agree_with_brute_force (void)
{
  MinadoRandom random = minado_random_new (1);
  g_autofree MinadoView *view = g_new0 (MinadoView, 1);

  for (int i = 0; i < 60; i++)
    {
      g_autoptr (MinadoPosition) position =
          test_random_position (&(MinadoShape){ 3, 6, 3 + i % 4 }, 20, &random, NULL);
      MinadoFrontier frontier;
      MinadoSupposition root;

      count (&frontier, position);
      minado_view_init (view, &frontier);
      g_assert_true (
          minado_view_open (view, &frontier, minado_grid_spot (&frontier.grid, 0), &root));
      for (int cell = 0; cell < minado_shape_cells (&position->shape); cell++)
        if (frontier.grid.spots[minado_grid_spot (&frontier.grid, cell)].state <= MINADO_SPOT_SAFE)
          check_suppositions (view, &root, position, cell);
      minado_view_retract (view, &root);
      minado_view_clear (view);
      minado_frontier_clear (&frontier);
    }
}

static MinadoSelfPlayOptions
options_for (MinadoShape shape)
{
  return (MinadoSelfPlayOptions){ .shape = shape,
                                  .effort = minado_effort_for (MINADO_STRENGTH_FAST),
                                  .weights = &minado_outlook_fitted };
}

/* A new player has an empty book and no leftovers, so it must agree with one that has played. */
static void
test_earlier_games_change_nothing (void)
{
  static const MinadoShape shapes[] = { { 9, 9, 18 }, { 30, 40, 280 } };

  for (guint i = 0; i < G_N_ELEMENTS (shapes); i++)
    {
      MinadoSelfPlayOptions options = options_for (shapes[i]);
      g_autoptr (MinadoSelfPlay) veteran = minado_self_play_new (&options);

      for (int game = 0; game < 100; game++)
        {
          g_autoptr (MinadoSelfPlay) novice = minado_self_play_new (&options);
          MinadoRandom random = minado_random_new_stream (1, game);

          g_assert_cmpfloat (minado_self_play_game (veteran, random, NULL), ==,
                             minado_self_play_game (novice, random, NULL));
        }
    }
}

static GArray *
sample_games (MinadoLevel level, int games)
{
  MinadoSelfPlayOptions options = options_for (minado_level_shape (level));
  g_autoptr (MinadoSelfPlay) self_play = minado_self_play_new (&options);
  GArray *samples = g_array_new (FALSE, FALSE, sizeof (MinadoSample));

  for (int game = 0; game < games; game++)
    minado_self_play_game (self_play, minado_random_new_stream (2, game), samples);
  return samples;
}

/* The share of the variance in how games ended that the estimates along them explain. */
static double
explained (const MinadoOutlookWeights *weights, const GArray *samples)
{
  double value = 0, sum = 0, squares = 0, errors = 0;

  for (guint i = samples->len; i-- > 0;)
    {
      const MinadoSample *sample = &g_array_index (samples, MinadoSample, i);
      MinadoOutlookLayers layers;

      value = sample->bonus + (sample->goes_on ? value : 0);
      sum += value;
      squares += value * value;
      errors += pow (expf (minado_outlook_run (weights, sample->traits, &layers)) - value, 2);
    }
  return 1 - errors / (squares - sum * sum / samples->len);
}

/* It fails if a trait is changed without a new fit. */
static void
test_weights_suit_the_traits (void)
{
  g_autoptr (GArray) samples = sample_games (MINADO_LEVEL_DIFICIL, 500);

  g_assert_cmpfloat (explained (&minado_outlook_fitted, samples), >, 0.2);
}

static void
test_fit_learns_and_is_kept (void)
{
  g_autoptr (GArray) samples = sample_games (MINADO_LEVEL_FACIL, 1500);
  g_autoptr (GArray) rescaled = g_array_copy (samples);
  g_autofree MinadoOutlookWeights *weights = g_new (MinadoOutlookWeights, 2);

  g_assert_true (minado_fit (&weights[0], (gpointer)rescaled->data, rescaled->len, 8, NULL));

  g_autofree char *text = minado_weights_to_text (&weights[0]);
  g_assert_true (minado_weights_from_text (&weights[1], text));
  g_assert_cmpfloat (explained (&weights[1], samples), >, 0.2);
  g_assert_cmpfloat_with_epsilon (explained (&weights[0], samples),
                                  explained (&weights[1], samples), 1e-3);
}

static void
test_bad_variants_are_refused (void)
{
  static const char *const variants[] = { "flip=0", "flips=", "candidates=33", "tail=0.1,tail=x" };
  MinadoSelfPlayOptions options = options_for (minado_level_shape (MINADO_LEVEL_FACIL));

  for (guint i = 0; i < G_N_ELEMENTS (variants); i++)
    {
      g_auto (GStrv) list = g_strsplit (variants[i], " ", -1);
      g_autoptr (GError) error = NULL;

      g_assert_false (minado_compare (&options, 1, 1, list, &error));
      g_assert_error (error, MINADO_ERROR, MINADO_ERROR_INVALID);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/guess/flips-lose-nothing", test_flips_lose_nothing);
  g_test_add_func ("/guess/suppositions-agree-with-brute-force",
                   test_suppositions_agree_with_brute_force);
  g_test_add_func ("/guess/earlier-games-change-nothing", test_earlier_games_change_nothing);
  g_test_add_func ("/guess/weights-suit-the-traits", test_weights_suit_the_traits);
  g_test_add_func ("/tune/fit-learns-and-is-kept", test_fit_learns_and_is_kept);
  g_test_add_func ("/tune/bad-variants-are-refused", test_bad_variants_are_refused);
  return g_test_run ();
}
