#include "core/level.h"
#include "solver/network-resource.h"
#include "train/batch.h"
#include "train/trial.h"
#include "train/weights-file.h"

#include <string.h>

static const MinadoNetwork *
built_in (void)
{
  g_autoptr (GError) error = NULL;
  const MinadoNetwork *network = minado_network_get_default (&error);

  g_assert_no_error (error);
  return network;
}

/* With an empty cache. */
static float
run_portable (const MinadoWeights *weights, const MinadoInputs *inputs)
{
  g_autofree MinadoPatchCache *cache = g_new0 (MinadoPatchCache, 1);

  return minado_kernel_portable (weights, inputs, cache);
}

static void
assert_refused (const guint8 *data, gsize size, const char *cause)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autoptr (GError) error = NULL;

  g_assert_null (minado_network_new (bytes, &error));
  g_assert_error (error, MINADO_ERROR, MINADO_ERROR_INVALID);
  g_assert_nonnull (strstr (error->message, cause));
}

static void
test_bad_weights_are_refused (void)
{
  gsize size;
  g_autofree guint8 *data =
      g_bytes_unref_to_data (g_resource_lookup_data (minado_network_get_resource (),
                                                     "/org/minado/Minado/network.weights", 0, NULL),
                             &size);
  g_autoptr (GError) error = NULL;

  assert_refused (data, 0, "damaged");
  assert_refused (data, size - 4, "damaged");
  data[size / 2] ^= 1;
  assert_refused (data, size, "damaged");
  data[size / 2] ^= 1;
  data[offsetof (MinadoWeightsHeader, version)]++;
  assert_refused (data, size, "another version");
  memset (data, 0, size);
  assert_refused (data, size, "damaged");
  g_assert_null (minado_weights_read ("/missing.weights", &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
}

/* Returns the sum of the games' values. */
static double
play (const MinadoNetwork *network, int games, GArray *samples)
{
  MinadoSelfPlayOptions options = { minado_level_shape (MINADO_LEVEL_DIFICIL),
                                    MINADO_FIRST_MOVE_SAFE,
                                    minado_effort_for (MINADO_STRENGTH_FAST),
                                    network,
                                    network,
                                    TRUE };
  g_autoptr (MinadoSelfPlay) self_play = minado_self_play_new (&options);
  double sum = 0;

  for (int game = 0; game < games; game++)
    sum += minado_self_play_game (self_play, minado_random_new_stream (2, game), samples);
  return sum;
}

static void
test_kernels_agree_to_the_bit (void)
{
  g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (MinadoSample));
  g_autofree MinadoNetwork *portable = g_memdup2 (built_in (), sizeof *portable);
  g_autofree MinadoPatchCache *cache = g_new0 (MinadoPatchCache, 1);

  if (portable->kernel == minado_kernel_portable)
    {
      g_test_skip ("This processor has only the portable kernel");
      return;
    }
  portable->kernel = minado_kernel_portable;
  g_assert_cmpfloat (play (portable, 12, samples), ==, play (built_in (), 12, NULL));
  for (guint i = 0; i < samples->len; i++)
    {
      MinadoInputs inputs;

      minado_sample_unpack (&g_array_index (samples, MinadoSample, i), &inputs);
      g_assert_cmpfloat (run_portable (&portable->weights, &inputs), ==,
                         built_in ()->kernel (&portable->weights, &inputs, cache));
    }
}

/* It fails if an input is changed without new training. */
static void
test_weights_suit_the_inputs (void)
{
  MinadoContender player = { *minado_effort_for (MINADO_STRENGTH_FAST), built_in () };
  MinadoTrial trial = { minado_level_shape (MINADO_LEVEL_DIFICIL), MINADO_FIRST_MOVE_SAFE, 1, 30,
                        1 };
  MinadoMean value = minado_trial_play (&trial, &player, player.network);

  g_assert_cmpfloat (minado_mean_spread (&value), <, 0.1);
}

/* What each code adds in each place is the same whichever way the board faces. */
static void
test_patches_ignore_facing (void)
{
  static const guint8 shape[5][5] = {
    { 0, 0, 0, 0, 3 }, { 0, 0, 0, 0, 3 }, { 0, 0, 4, 1, 3 }, { 0, 0, 3, 3, 3 }, { 2, 2, 2, 2, 2 },
  };

  for (int facing = 0; facing < 8; facing++)
    {
      MinadoPicture picture = { .stride = 5, .size = 32 };
      guint16 centres[MINADO_MAX_PATCHES];

      for (int i = 0; i < 25; i++)
        {
          int row = facing & 1 ? 4 - i / 5 : i / 5, col = facing & 2 ? 4 - i % 5 : i % 5;

          picture.codes[i] = facing & 4 ? shape[col][row] : shape[row][col];
        }
      g_assert_cmpint (minado_picture_list_centres (&picture, centres), ==, 1);

      MinadoPatch patch = minado_picture_patch (&picture, centres[0]);
      for (int i = 0; i < 25; i++)
        g_assert_cmpint (picture.codes[patch.corner + i / 5 * patch.down + i % 5 * patch.right], ==,
                         shape[i / 5][i % 5]);
    }
}

/* The slope of one result, against what a small change to the weights from @first to @end does. */
static void
assert_slope (const MinadoWeightList *gradient, int first, int end, const MinadoInputs *inputs)
{
  const float step = 1e-3F;
  g_autofree MinadoWeightList *moved = g_memdup2 (&built_in ()->weights, sizeof *moved);
  float before = run_portable (&moved->named, inputs);
  double squares = 0;

  for (int i = first; i < end; i++)
    squares += gradient->all[i] * gradient->all[i];
  for (int i = first; i < end; i++)
    moved->all[i] += (float)(step * gradient->all[i] / squares);
  g_assert_cmpfloat_with_epsilon (run_portable (&moved->named, inputs) - before, step, step / 5);
}

static void
test_batches_agree_with_the_kernel (void)
{
  const MinadoWeights *weights = &built_in ()->weights;
  const int n_patch_weights = sizeof weights->patches / sizeof (float),
            last = MINADO_BATCH_SIZE - 1;
  g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (MinadoSample));
  g_autofree MinadoBatch *batch = g_new0 (MinadoBatch, 1);
  g_autofree MinadoWeightList *gradient = g_new0 (MinadoWeightList, 1);
  float errors[MINADO_BATCH_SIZE] = { 0 };
  MinadoScaling scaling = { 0 };
  MinadoInputs inputs;

  play (built_in (), 4, samples);
  for (int i = 0; i < MINADO_NETWORK_INPUTS; i++)
    scaling.factor[i] = 1;
  minado_batch_run (batch, weights, &scaling, &g_array_index (samples, MinadoSample, 0));
  for (int i = 0; i < MINADO_BATCH_SIZE; i++)
    {
      minado_sample_unpack (&g_array_index (samples, MinadoSample, i), &inputs);
      g_assert_cmpfloat_with_epsilon (batch->results[i], run_portable (weights, &inputs), 1e-4);
    }

  errors[last] = 1;
  minado_batch_add_gradient (batch, weights, &scaling, errors, &gradient->named);
  assert_slope (gradient, 0, n_patch_weights, &inputs);
  assert_slope (gradient, n_patch_weights, MINADO_N_WEIGHTS, &inputs);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/network/bad-weights-are-refused", test_bad_weights_are_refused);
  g_test_add_func ("/network/kernels-agree-to-the-bit", test_kernels_agree_to_the_bit);
  g_test_add_func ("/network/weights-suit-the-inputs", test_weights_suit_the_inputs);
  g_test_add_func ("/network/patches-ignore-facing", test_patches_ignore_facing);
  g_test_add_func ("/network/batches-agree-with-the-kernel", test_batches_agree_with_the_kernel);
  return g_test_run ();
}
