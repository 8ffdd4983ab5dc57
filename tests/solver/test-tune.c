#include "solver/brute-force.h"
#include "solver/games.h"
#include "solver/tune/batch.h"
#include "solver/tune/compare.h"
#include "solver/tune/dealer.h"
#include "solver/tune/fit.h"
#include "solver/tune/weights-file.h"

#include <glib/gstdio.h>
#include <math.h>

/* Each layout, as a set of cells, must come up as often as the others that fit. */
static void
assert_even (GHashTable *counts, guint n_layouts, int n_deals)
{
  double expected = (double)n_deals / n_layouts;
  GHashTableIter iter;
  gpointer count;

  g_assert_cmpuint (g_hash_table_size (counts), ==, n_layouts);
  for (g_hash_table_iter_init (&iter, counts); g_hash_table_iter_next (&iter, NULL, &count);)
    g_assert_cmpfloat_with_epsilon (GPOINTER_TO_INT (count), expected, 4 * sqrt (expected));
}

static void
count_layout (GHashTable *counts, const MinadoLayout *layout, const MinadoPosition *position)
{
  guint mines = 0;

  g_assert_true (minado_shape_equal (&layout->shape, &position->shape));
  for (int cell = 0; cell < minado_shape_cells (&layout->shape); cell++)
    {
      mines |= (guint)minado_layout_is_mine (layout, cell) << cell;
      if (!minado_position_is_covered (position, cell))
        g_assert_cmpint (layout->cells[cell], ==, position->cells[cell]);
    }

  gpointer key = GUINT_TO_POINTER (mines);
  g_hash_table_insert (counts, key,
                       GINT_TO_POINTER (GPOINTER_TO_INT (g_hash_table_lookup (counts, key)) + 1));
}

/* With 1s at the ends of the first row of 2×3, in a board of 3×3 with 3 mines, a mine between them
 * leaves 2 for the last row: 2 × 3 layouts. Otherwise each has its own below it, and the last row
 * has 1: 3 layouts. */
static void
test_deals_are_fair (void)
{
  const int n_deals = 6000, between = 1;
  g_autoptr (MinadoPosition) position =
      minado_position_new (&(MinadoShape){ 3, 3, 3 }, MINADO_FIRST_MOVE_SAFE);
  g_autoptr (GHashTable) dealt = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) spared = g_hash_table_new (NULL, NULL);
  MinadoDealer dealer;

  position->cells[0] = position->cells[2] = 1;
  minado_dealer_init (&dealer, &position->shape);
  for (int deal = 0; deal < n_deals; deal++)
    {
      g_autoptr (MinadoLayout) layout =
          minado_dealer_deal (&dealer, position, minado_random_new_stream (1, deal));
      g_autoptr (MinadoLayout) safe = minado_layout_is_mine (layout, between)
                                          ? minado_dealer_spare (&dealer, position, layout, between,
                                                                 minado_random_new_stream (2, deal))
                                          : minado_layout_ref (layout);

      g_assert_false (minado_layout_is_mine (safe, between));
      count_layout (dealt, layout, position);
      count_layout (spared, safe, position);
    }
  assert_even (dealt, 9, n_deals);
  assert_even (spared, 6, n_deals);
  minado_dealer_clear (&dealer);
}

static MinadoSelfPlayOptions
options_for (MinadoShape shape)
{
  return (MinadoSelfPlayOptions){ .shape = shape,
                                  .effort = minado_effort_for (MINADO_STRENGTH_FAST),
                                  .weights = &minado_network_fitted };
}

/* Taking out the luck must leave the mean alone. On a small board every layout can be played. */
static void
test_values_average_to_the_win_rate (void)
{
  const int games = 2000;
  MinadoSelfPlayOptions options = options_for ((MinadoShape){ 3, 6, 4 });
  g_autoptr (MinadoPosition) covered = minado_position_new (&options.shape, options.rule);
  g_autoptr (MinadoSelfPlay) self_play = minado_self_play_new (&options);
  g_autoptr (GArray) layouts = test_list_layouts (covered);
  double sum = 0, squares = 0;

  for (int game = 0; game < games; game++)
    {
      double value = minado_self_play_game (self_play, minado_random_new_stream (3, game), NULL);

      sum += value;
      squares += value * value;
    }

  /* The first move is safe in 14 layouts out of 18. */
  double rate =
      test_count_wins (covered, layouts, 0, MINADO_STRENGTH_FAST) / (layouts->len * 14.0 / 18);
  double mean = sum / games, variance = squares / games - mean * mean;

  g_assert_cmpfloat_with_epsilon (mean, rate, 4 * sqrt (variance / games));
  g_assert_cmpfloat (variance, <, rate * (1 - rate) / 3);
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

      for (int game = 0; game < 30; game++)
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
explained (const MinadoNetwork *weights, const GArray *samples)
{
  double value = 0, sum = 0, squares = 0, errors = 0;

  for (guint i = samples->len; i-- > 0;)
    {
      const MinadoSample *sample = &g_array_index (samples, MinadoSample, i);
      value = sample->bonus + sample->carry * value;
      sum += value;
      squares += value * value;
      errors += pow (expf (minado_network_run (weights, sample->features)) - value, 2);
    }
  return 1 - errors / (squares - sum * sum / samples->len);
}

/* It fails if a feature is changed without a new fit. */
static void
test_weights_suit_the_features (void)
{
  g_autoptr (GArray) samples = sample_games (MINADO_LEVEL_DIFICIL, 200);

  g_assert_cmpfloat (explained (&minado_network_fitted, samples), >, 0.2);
}

static void
test_fit_learns_and_is_kept (void)
{
  g_autoptr (GArray) samples = sample_games (MINADO_LEVEL_MEDIO, 700);
  g_autoptr (GArray) rescaled = g_array_copy (samples);
  g_autofree MinadoNetwork *weights = g_new (MinadoNetwork, 2);

  g_assert_true (minado_fit (&weights[0], (gpointer)rescaled->data, rescaled->len, 2, NULL));

  g_autofree char *path = NULL;
  g_assert_true (g_close (g_file_open_tmp (NULL, &path, NULL), NULL));
  g_assert_true (minado_weights_write (&weights[0], path, NULL));
  g_assert_true (minado_weights_read (&weights[1], path, NULL));
  g_assert_no_errno (g_unlink (path));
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

/* The slope of the first result, against what a small change to some weights really does. */
static void
test_batches_agree_with_the_network (void)
{
  const float step = 1e-3F;
  g_autoptr (GArray) samples = sample_games (MINADO_LEVEL_DIFICIL, 1);
  const float *features = g_array_index (samples, MinadoSample, 0).features;
  g_autofree MinadoBatch *batch = g_new0 (MinadoBatch, 1);
  g_autofree MinadoWeightList *gradient = g_new0 (MinadoWeightList, 1);
  g_autofree MinadoWeightList *moved = g_new (MinadoWeightList, 1);
  float errors[MINADO_BATCH_SIZE] = { 1 };
  double squares = 0;

  memcpy (batch->features[0], features, sizeof batch->features[0]);
  minado_batch_run (batch, &minado_network_fitted);
  g_assert_cmpfloat_with_epsilon (batch->results[0],
                                  minado_network_run (&minado_network_fitted, features), 1e-4);

  minado_batch_add_gradient (batch, &minado_network_fitted, errors, &gradient->named);
  for (int i = 0; i < MINADO_N_WEIGHTS; i++)
    squares += gradient->all[i] * gradient->all[i];
  moved->named = minado_network_fitted;
  for (int i = 0; i < MINADO_N_WEIGHTS; i++)
    moved->all[i] += (float)(step * gradient->all[i] / squares);
  g_assert_cmpfloat_with_epsilon (minado_network_run (&moved->named, features) - batch->results[0],
                                  step, step / 10);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tune/deals-are-fair", test_deals_are_fair);
  g_test_add_func ("/tune/values-average-to-the-win-rate", test_values_average_to_the_win_rate);
  g_test_add_func ("/tune/earlier-games-change-nothing", test_earlier_games_change_nothing);
  g_test_add_func ("/tune/weights-suit-the-traits", test_weights_suit_the_features);
  g_test_add_func ("/tune/fit-learns-and-is-kept", test_fit_learns_and_is_kept);
  g_test_add_func ("/tune/bad-variants-are-refused", test_bad_variants_are_refused);
  g_test_add_func ("/tune/batches-agree-with-the-outlook", test_batches_agree_with_the_network);
  return g_test_run ();
}
