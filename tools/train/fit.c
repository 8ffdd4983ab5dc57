#include "train/fit.h"

#include "core/random.h"
#include "train/batch.h"
#include "train/parallel.h"
#include "train/weights-file.h"

#include <glib/gstdio.h>
#include <math.h>
#include <string.h>

#define RATE 0.001F
#define PATCH_RATE 0.003F
#define DECAY 0.06F
#define WAKING_WEIGHT 0.1F

/* How far a sample's target is believed over its estimate, by those before it. A lucky sample's is
 * noisy, so it is believed less, and teaches less too. */
#define TRUST 0.6F
#define LUCKY_TRUST 0.2F
#define LUCKY_WEIGHT 0.4F

/* Learners each go through a block of lessons alone, and then their weights are averaged. Their
 * number is fixed, so that the number of threads changes nothing. */
#define LEARNERS 2
#define RUN (2 * MINADO_BATCH_SIZE) /* samples in a row */
#define STEP (4 * MINADO_BATCH_SIZE)
#define MOST_RUNS 256 /* in a block */
#define BLOCKS_A_CHECKPOINT 16
#define N_PATCH_WEIGHTS ((int)(offsetof (MinadoWeights, first) / sizeof (float)))

typedef struct
{
  const MinadoSample *sample;
  float target;
} Lesson;

/* Adam's, with decoupled decay. */
typedef struct
{
  _Alignas(64) MinadoWeightList momentum;
  _Alignas(64) MinadoWeightList energy;
} Optimiser;

/* All that a checkpoint holds. */
typedef struct
{
  _Alignas(64) MinadoWeightList weights; /* for scaled inputs */
  int block;
  gint64 n_lessons;
  MinadoScaling scaling;
  Optimiser optimisers[LEARNERS];
} State;

typedef struct
{
  _Alignas(64) MinadoWeightList weights;
  _Alignas(64) MinadoWeightList gradient;
  _Alignas(64) MinadoBatch batch;
  Lesson lessons[MOST_RUNS * RUN];
} Learner;

typedef struct
{
  State state;
  Learner learners[LEARNERS];
  const MinadoFitOptions *options;
  int n_runs, n_blocks;
} Fit;

static const MinadoSample *
draw_run (const Fit *fit, MinadoRandom *random)
{
  const GPtrArray *files = fit->options->files;
  gsize size;
  const MinadoSample *samples =
      g_bytes_get_data (files->pdata[minado_random_below (random, (int)files->len)], &size);

  return samples + minado_random_below (random, (int)(size / sizeof *samples) - RUN + 1);
}

static void
run_in_a_row (MinadoBatch *batch, const State *state, const MinadoSample *first)
{
  const MinadoSample *samples[MINADO_BATCH_SIZE];

  for (int i = 0; i < MINADO_BATCH_SIZE; i++)
    samples[i] = first + i;
  minado_batch_run (batch, &state->weights.named, &state->scaling, samples);
}

/* A channel whose table is all zeros, as in a network that was widened, could never learn. */
static void
wake_channels (MinadoWeightList *weights, MinadoRandom *random)
{
  for (int channel = 0; channel < MINADO_NETWORK_CHANNELS; channel++)
    if (weights->named.patches[0][0][MINADO_CODE_CLUE][channel] == 0)
      for (int i = channel; i < N_PATCH_WEIGHTS; i += MINADO_NETWORK_CHANNELS)
        weights->all[i] =
            WAKING_WEIGHT * (float)(minado_random_below (random, 2000) - 999.5) / 1000;
}

/* The pools change as they learn, so their factors go by how many patches each takes in. */
static void
choose_scaling (Fit *fit, MinadoRandom *random)
{
  const float pool_factors[MINADO_NETWORK_POOLS] = { 0.2F, 0.5F, 1 };
  const int n_samples = fit->n_runs * MINADO_BATCH_SIZE;
  double sums[MINADO_NETWORK_INPUTS] = { 0 }, squares[MINADO_NETWORK_INPUTS] = { 0 };
  MinadoScaling *scaling = &fit->state.scaling;
  MinadoBatch *batch = &fit->learners[0].batch;

  for (int i = 0; i < MINADO_NETWORK_INPUTS; i++)
    scaling->factor[i] = 1;
  for (int run = 0; run < fit->n_runs; run++)
    {
      run_in_a_row (batch, &fit->state, draw_run (fit, random));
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

static void
descend (Learner *restrict learner, Optimiser *restrict optimiser, float pace)
{
  float *momentum = optimiser->momentum.all, *energy = optimiser->energy.all;

  for (int i = 0; i < MINADO_N_WEIGHTS; i++)
    {
      /* The small terms keep an unused weight's averages from going subnormal, which is slow. */
      float gradient = learner->gradient.all[i] + 1e-15F;
      float rate = pace * (i < N_PATCH_WEIGHTS ? PATCH_RATE : RATE);

      momentum[i] += 0.1F * (gradient - momentum[i]);
      energy[i] += 0.002F * (gradient * gradient + 1e-8F - energy[i]);
      learner->weights.all[i] -=
          rate * (momentum[i] / sqrtf (energy[i]) + DECAY * learner->weights.all[i]);
      learner->gradient.all[i] = 0;
    }
}

static void
add_gradient (Learner *learner, const MinadoScaling *scaling, const Lesson *lessons)
{
  const MinadoSample *samples[MINADO_BATCH_SIZE];
  float errors[MINADO_BATCH_SIZE];

  for (int i = 0; i < MINADO_BATCH_SIZE; i++)
    samples[i] = lessons[i].sample;
  minado_batch_run (&learner->batch, &learner->weights.named, scaling, samples);
  for (int i = 0; i < MINADO_BATCH_SIZE; i++)
    errors[i] = (expf (MIN (learner->batch.results[i], 1)) - lessons[i].target)
                * (samples[i]->lucky ? LUCKY_WEIGHT : 1);
  minado_batch_add_gradient (&learner->batch, &learner->weights.named, scaling, errors,
                             &learner->gradient.named);
}

/* Sets the targets of a run of samples, going back from its end. The last has nothing after it, so
 * its target is its own estimate. */
static void
aim (MinadoBatch *batch, const State *state, const MinadoSample run[RUN], Lesson lessons[RUN])
{
  float next = 0;

  for (int i = RUN - 1; i >= 0; i--)
    {
      if ((i + 1) % MINADO_BATCH_SIZE == 0)
        run_in_a_row (batch, state, run + i + 1 - MINADO_BATCH_SIZE);

      float estimate = expf (MIN (batch->results[i % MINADO_BATCH_SIZE], 0));
      float target = i == RUN - 1 ? estimate : run[i].bonus + run[i].carry * next;

      lessons[i] = (Lesson){ &run[i], target };
      next = estimate + (run[i].lucky ? LUCKY_TRUST : TRUST) * (target - estimate);
    }
}

static gboolean
learn_block (int index, gpointer data, GError **error)
{
  Fit *fit = data;
  Learner *learner = &fit->learners[index];
  Lesson *lessons = learner->lessons;
  int block = fit->state.block, n_lessons = fit->n_runs * RUN;
  MinadoRandom random = minado_random_new_stream (fit->options->seed, 1 + block * LEARNERS + index);

  for (int first = 0; first < n_lessons; first += RUN)
    aim (&learner->batch, &fit->state, draw_run (fit, &random), lessons + first);
  for (int i = n_lessons - 1; i > 0; i--)
    {
      int other = minado_random_below (&random, i + 1);
      Lesson lesson = lessons[other];

      lessons[other] = lessons[i];
      lessons[i] = lesson;
    }

  learner->weights = fit->state.weights;
  for (int first = 0; first < n_lessons; first += MINADO_BATCH_SIZE)
    {
      float done = ((float)block + (float)first / (float)n_lessons) / (float)fit->n_blocks;

      add_gradient (learner, &fit->state.scaling, lessons + first);
      if ((first + MINADO_BATCH_SIZE) % STEP == 0)
        descend (learner, &fit->state.optimisers[index], MIN (1 - done, 30 * done));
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
  wake_channels (&state->weights, &random);
  choose_scaling (fit, &random);
  convert_all (&state->weights.named, &state->scaling, TRUE);
  for (int l = 0; l < LEARNERS; l++)
    for (int i = 0; i < MINADO_N_WEIGHTS; i++)
      state->optimisers[l].energy.all[i] = 0.01F;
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
    if (g_bytes_get_size (options->files->pdata[i]) < RUN * sizeof (MinadoSample))
      {
        g_set_error (error, MINADO_ERROR, MINADO_ERROR_INVALID,
                     "A file of games has fewer than %d positions", RUN);
        return FALSE;
      }

  Fit *fit = g_aligned_alloc0 (1, sizeof (Fit), 64);

  fit->options = options;
  fit->n_runs = (int)CLAMP (options->n_lessons / RUN / 64, 2, MOST_RUNS);
  fit->n_blocks = (int)(options->n_lessons / ((gint64)fit->n_runs * RUN * LEARNERS));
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
