#include "train/fit.h"

#include "core/random.h"
#include "train/batch.h"
#include "train/optimiser.h"
#include "train/parallel.h"

#include <glib/gstdio.h>
#include <math.h>
#include <string.h>

/* How far a sample's target is believed over its estimate, by those before it. With the luck taken
 * out it can be believed far, and so the network's own errors are not taught back to it. */
#define TRUST 0.92F

/* Learners each go through a block of lessons alone, and then their weights are averaged. Their
 * number is fixed, so that the number of threads changes nothing. */
#define LEARNERS 2
#define BATCHES_A_STEP 16
#define MOST_STEPS 32 /* in a block */
#define BLOCKS_A_CHECKPOINT 64

/* All that a checkpoint holds. */
typedef struct
{
  _Alignas(64) MinadoWeightList weights; /* for scaled inputs */
  int block;
  gint64 n_lessons;
  MinadoScaling scaling;
  MinadoOptimiser optimisers[LEARNERS];
} State;

typedef struct
{
  _Alignas(64) MinadoWeightList weights;
  _Alignas(64) MinadoWeightList gradient;
  _Alignas(64) MinadoBatch batch;
} Learner;

typedef struct
{
  State state;
  Learner learners[LEARNERS];
  const MinadoFitOptions *options;
  int n_steps, n_blocks;
} Fit;

/* The first of a batch of samples in a row. */
static const MinadoSample *
draw_batch (const Fit *fit, MinadoRandom *random)
{
  const GPtrArray *files = fit->options->files;
  gsize size;
  const MinadoSample *samples =
      g_bytes_get_data (files->pdata[minado_random_below (random, (int)files->len)], &size);

  return samples
         + minado_random_below (random, (int)(size / sizeof *samples) - MINADO_BATCH_SIZE + 1);
}

/* The pools change as they learn, so their factors go by how many patches each takes in. */
static void
choose_scaling (Fit *fit, MinadoRandom *random)
{
  const float pool_factors[MINADO_NETWORK_POOLS] = { 0.2F, 0.5F, 1 };
  const int n_batches = fit->n_steps * BATCHES_A_STEP, n_samples = n_batches * MINADO_BATCH_SIZE;
  double sums[MINADO_NETWORK_INPUTS] = { 0 }, squares[MINADO_NETWORK_INPUTS] = { 0 };
  MinadoScaling *scaling = &fit->state.scaling;
  MinadoBatch *batch = &fit->learners[0].batch;

  for (int i = 0; i < MINADO_NETWORK_INPUTS; i++)
    scaling->factor[i] = 1;
  for (int b = 0; b < n_batches; b++)
    {
      minado_batch_run (batch, &fit->state.weights.named, scaling, draw_batch (fit, random));
      for (int s = 0; s < MINADO_BATCH_SIZE; s++)
        for (int i = 0; i < MINADO_NETWORK_INPUTS; i++)
          {
            sums[i] += batch->inputs[s][i];
            squares[i] += batch->inputs[s][i] * batch->inputs[s][i];
          }
    }
  for (int i = 0; i < MINADO_NETWORK_INPUTS; i++)
    {
      double mean = sums[i] / n_samples;

      scaling->mean[i] = (float)mean;
      scaling->factor[i] = i < MINADO_N_FEATURES
                               ? (float)(1 / sqrt (squares[i] / n_samples - mean * mean + 1e-4))
                               : pool_factors[(i - MINADO_N_FEATURES) / MINADO_NETWORK_CHANNELS];
    }
}

/* Turns an input's weight into one for the scaled input, or back. */
static void
convert (float *weight, float *bias, const MinadoScaling *scaling, int input, gboolean to_scaled)
{
  float plain = to_scaled ? *weight : *weight * scaling->factor[input];

  *weight = to_scaled ? plain / scaling->factor[input] : plain;
  *bias += (to_scaled ? plain : -plain) * scaling->mean[input];
}

static void
convert_all (MinadoWeights *weights, const MinadoScaling *scaling, gboolean to_scaled)
{
  for (int i = 0; i < MINADO_NETWORK_INPUTS; i++)
    {
      for (int j = 0; j < MINADO_NETWORK_FIRST; j++)
        convert (&weights->first[i][j], &weights->first[MINADO_NETWORK_INPUTS][j], scaling, i,
                 to_scaled);
      convert (&weights->direct[i], &weights->last[MINADO_NETWORK_SECOND], scaling, i, to_scaled);
    }
}

/* Targets go back from the batch's end. The last sample has nothing after it, so it teaches
 * nothing.
 */
static void
add_gradient (Learner *learner, const MinadoScaling *scaling, const MinadoSample *samples)
{
  float errors[MINADO_BATCH_SIZE], next = 0;

  minado_batch_run (&learner->batch, &learner->weights.named, scaling, samples);
  for (int i = MINADO_BATCH_SIZE - 1; i >= 0; i--)
    {
      float output = expf (MIN (learner->batch.results[i], 1)), estimate = MIN (output, 1);
      float target =
          i == MINADO_BATCH_SIZE - 1 ? estimate : samples[i].bonus + samples[i].carry * next;

      errors[i] = output - target;
      next = estimate + TRUST * (target - estimate);
    }
  minado_batch_add_gradient (&learner->batch, &learner->weights.named, scaling, errors,
                             &learner->gradient.named);
}

static gboolean
learn_block (int index, gpointer data, GError **error)
{
  Fit *fit = data;
  Learner *learner = &fit->learners[index];
  int block = fit->state.block;
  MinadoRandom random = minado_random_new_stream (fit->options->seed, 1 + block * LEARNERS + index);

  learner->weights = fit->state.weights;
  for (int step = 0; step < fit->n_steps; step++)
    {
      float done =
          ((float)block + ((float)step + 0.5F) / (float)fit->n_steps) / (float)fit->n_blocks;

      for (int i = 0; i < BATCHES_A_STEP; i++)
        add_gradient (learner, &fit->state.scaling, draw_batch (fit, &random));
      minado_optimiser_step (&fit->state.optimisers[index], &learner->weights, &learner->gradient,
                             MIN (1 - done, 30 * done));
    }
  return TRUE;
}

static void
average (Fit *fit)
{
  for (int i = 0; i < MINADO_N_WEIGHTS; i++)
    {
      float sum = 0;

      for (int l = 0; l < LEARNERS; l++)
        sum += fit->learners[l].weights.all[i];
      fit->state.weights.all[i] = sum / LEARNERS;
    }
}

static void
start (Fit *fit, const MinadoWeights *weights)
{
  MinadoRandom random = minado_random_new (fit->options->seed);
  State *state = &fit->state;

  state->n_lessons = fit->options->n_lessons;
  state->weights.named = *weights;
  choose_scaling (fit, &random);
  convert_all (&state->weights.named, &state->scaling, TRUE);
  for (int l = 0; l < LEARNERS; l++)
    minado_optimiser_init (&state->optimisers[l]);
}

/* FALSE if there is no checkpoint of a fit as long as this one. */
static gboolean
resume (Fit *fit)
{
  g_autofree char *saved = NULL;
  gsize size;

  if (!g_file_get_contents (fit->options->checkpoint, &saved, &size, NULL) || size != sizeof (State)
      || memcmp (saved + offsetof (State, n_lessons), &fit->options->n_lessons, sizeof (gint64))
             != 0)
    return FALSE;
  memcpy (&fit->state, saved, size);
  return TRUE;
}

static gboolean
run (Fit *fit, GError **error)
{
  const MinadoFitOptions *options = fit->options;

  while (fit->state.block < fit->n_blocks)
    {
      minado_run_tasks (learn_block, fit, LEARNERS, options->jobs, NULL);
      average (fit);
      if (++fit->state.block % BLOCKS_A_CHECKPOINT == 0
          && !g_file_set_contents (options->checkpoint, (const char *)&fit->state,
                                   sizeof fit->state, error))
        return FALSE;
    }
  g_unlink (options->checkpoint);
  return TRUE;
}

gboolean
minado_fit (MinadoWeights *weights, const MinadoFitOptions *options, GError **error)
{
  for (guint i = 0; i < options->files->len; i++)
    if (g_bytes_get_size (options->files->pdata[i]) < MINADO_BATCH_SIZE * sizeof (MinadoSample))
      {
        g_set_error (error, MINADO_ERROR, MINADO_ERROR_INVALID,
                     "A file of games has fewer than %d positions", MINADO_BATCH_SIZE);
        return FALSE;
      }

  Fit *fit = g_aligned_alloc0 (1, sizeof (Fit), 64);
  gint64 n_steps = options->n_lessons / ((gint64)LEARNERS * BATCHES_A_STEP * MINADO_BATCH_SIZE);

  fit->options = options;
  fit->n_steps = (int)CLAMP (n_steps / 64, 1, MOST_STEPS);
  fit->n_blocks = (int)(n_steps / fit->n_steps);
  if (!resume (fit))
    start (fit, weights);

  gboolean finished = run (fit, error);
  if (finished)
    {
      *weights = fit->state.weights.named;
      convert_all (weights, &fit->state.scaling, FALSE);
    }
  g_aligned_free (fit);
  return finished;
}
