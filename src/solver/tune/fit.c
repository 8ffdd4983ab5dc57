#include "solver/tune/fit.h"

#include "solver/tune/batch.h"
#include "solver/tune/weights-file.h"

#include <math.h>
#include <string.h>

#define MIN_SAMPLES 12000
#define MOST_HELD_OUT 150000
#define RATE 0.002F
#define DECAY 0.06F

/* How far a sample's target is believed over its estimate, by those before it. A lucky sample's is
 * noisy, so it is believed less, and teaches less too. */
#define TRUST 0.7F
#define LUCKY_TRUST 0.2F
#define LUCKY_WEIGHT 0.3F

#define RUN MINADO_BATCH_SIZE
#define MOST_RUNS 512

typedef struct
{
  const MinadoSample *sample;
  float target;
} Lesson;

typedef struct
{
  Lesson lessons[MOST_RUNS * RUN];
  int n_runs;
  MinadoBatch batch;
  MinadoWeightList weights, gradient, momentum, energy;
  float mean[MINADO_N_FEATURES], spread[MINADO_N_FEATURES];
  MinadoRandom random;
} Fit;

/* Gives every feature a mean of 0 and a spread of 1, so that one rate suits them all. */
static void
standardise (Fit *fit, MinadoSample *samples, gsize n_samples)
{
  double sums[MINADO_N_FEATURES] = { 0 }, squares[MINADO_N_FEATURES] = { 0 };

  for (gsize s = 0; s < n_samples; s++)
    for (int i = 0; i < MINADO_N_FEATURES; i++)
      {
        sums[i] += samples[s].features[i];
        squares[i] += samples[s].features[i] * samples[s].features[i];
      }
  for (int i = 0; i < MINADO_N_FEATURES; i++)
    {
      double mean = sums[i] / (double)n_samples;

      fit->mean[i] = (float)mean;
      fit->spread[i] = (float)sqrt (squares[i] / (double)n_samples - mean * mean + 1e-4);
    }
  for (gsize s = 0; s < n_samples; s++)
    for (int i = 0; i < MINADO_N_FEATURES; i++)
      samples[s].features[i] = (samples[s].features[i] - fit->mean[i]) / fit->spread[i];
}

/* Makes weights for standardised features into weights for plain ones. */
static void
unstandardise (const Fit *fit, MinadoNetwork *weights)
{
  for (int i = 0; i < MINADO_N_FEATURES; i++)
    {
      for (int j = 0; j < MINADO_NETWORK_FIRST; j++)
        {
          weights->first[i][j] /= fit->spread[i];
          weights->first[MINADO_N_FEATURES][j] -= weights->first[i][j] * fit->mean[i];
        }
      weights->direct[i] /= fit->spread[i];
      weights->last[MINADO_NETWORK_SECOND] -= weights->direct[i] * fit->mean[i];
    }
}

static void
descend (Fit *fit, float rate)
{
  for (int i = 0; i < MINADO_N_WEIGHTS; i++)
    {
      float gradient = fit->gradient.all[i];

      fit->momentum.all[i] += 0.1F * (gradient - fit->momentum.all[i]);
      fit->energy.all[i] += 0.002F * (gradient * gradient + 1e-8F - fit->energy.all[i]);
      fit->weights.all[i] -=
          rate * (fit->momentum.all[i] / sqrtf (fit->energy.all[i]) + DECAY * fit->weights.all[i]);
      fit->gradient.all[i] = 0;
    }
}

static void
learn (Fit *fit, const Lesson lessons[MINADO_BATCH_SIZE], float rate)
{
  float errors[MINADO_BATCH_SIZE];

  for (int i = 0; i < MINADO_BATCH_SIZE; i++)
    memcpy (fit->batch.features[i], lessons[i].sample->features, sizeof fit->batch.features[i]);
  minado_batch_run (&fit->batch, &fit->weights.named);
  for (int i = 0; i < MINADO_BATCH_SIZE; i++)
    errors[i] = (expf (MIN (fit->batch.results[i], 1)) - lessons[i].target)
                * (lessons[i].sample->lucky ? LUCKY_WEIGHT : 1);
  minado_batch_add_gradient (&fit->batch, &fit->weights.named, errors, &fit->gradient.named);
  descend (fit, rate);
}

/* Sets the targets of a run of samples, going back from its end, and returns the sum of their
 * squared errors. The last has nothing after it, so its target is its own estimate. */
static double
aim (Fit *fit, const MinadoSample run[RUN], float trust, Lesson lessons[RUN])
{
  double squares = 0;
  float next = 0;

  for (int i = 0; i < RUN; i++)
    memcpy (fit->batch.features[i], run[i].features, sizeof fit->batch.features[i]);
  minado_batch_run (&fit->batch, &fit->weights.named);

  for (int i = RUN - 1; i >= 0; i--)
    {
      float estimate = expf (MIN (fit->batch.results[i], 0));
      float target = i == RUN - 1 ? estimate : run[i].bonus + run[i].carry * next;

      lessons[i] = (Lesson){ &run[i], target };
      squares += (estimate - target) * (estimate - target);
      next = estimate + (run[i].lucky ? trust : MAX (trust, TRUST)) * (target - estimate);
    }
  return squares;
}

/* Draws runs of samples from all over, and shuffles them together. */
static void
draw_lessons (Fit *fit, const MinadoSample *samples, gsize n_samples, float trust)
{
  for (int run = 0; run < fit->n_runs; run++)
    aim (fit, samples + minado_random_next (&fit->random) % (n_samples - RUN), trust,
         fit->lessons + run * RUN);
  for (int i = fit->n_runs * RUN - 1; i > 0; i--)
    {
      int other = minado_random_below (&fit->random, i + 1);
      Lesson lesson = fit->lessons[other];

      fit->lessons[other] = fit->lessons[i];
      fit->lessons[i] = lesson;
    }
}

static double
mean_error (Fit *fit, const MinadoSample *samples, gsize n_samples, float trust)
{
  gsize n_runs = n_samples / RUN;
  double sum = 0;

  for (gsize run = 0; run < n_runs; run++)
    sum += aim (fit, samples + run * RUN, trust, fit->lessons);
  return sqrt (sum / (double)(n_runs * RUN));
}

gboolean
minado_fit (MinadoNetwork *weights, MinadoSample *samples, gsize n_samples, int passes,
            GError **error)
{
  if (n_samples < MIN_SAMPLES)
    {
      g_set_error (error, MINADO_ERROR, MINADO_ERROR_INVALID, "A fit needs %d samples",
                   MIN_SAMPLES);
      return FALSE;
    }

  g_autofree Fit *fit = g_new0 (Fit, 1);
  gsize n_held = MIN (n_samples / 40, MOST_HELD_OUT), n_fitted = n_samples - n_held;

  fit->n_runs = (int)MIN (n_fitted / RUN / 4, MOST_RUNS);
  gsize n_rounds = passes * n_fitted / RUN / fit->n_runs;

  standardise (fit, samples, n_samples);
  fit->random = minado_random_new (1);
  for (int i = 0; i < MINADO_N_WEIGHTS; i++)
    {
      fit->weights.all[i] = (float)(minado_random_below (&fit->random, 2001) - 1000) / 12000;
      fit->energy.all[i] = 1;
    }
  memset (fit->weights.named.direct, 0, sizeof fit->weights.named.direct);

  for (gsize round = 0; round < n_rounds; round++)
    {
      float done = (float)round / (float)n_rounds;

      /* At first the estimates are no use as targets. */
      draw_lessons (fit, samples + n_held, n_fitted, MAX (LUCKY_TRUST, 1 - 1.5F * done));
      for (int i = 0; i < fit->n_runs * RUN; i += MINADO_BATCH_SIZE)
        learn (fit, fit->lessons + i, RATE * (1 - done));
    }
  g_printerr ("Error on games held out: %.5f to their ends, %.5f to the targets\n",
              mean_error (fit, samples, n_held, 1), mean_error (fit, samples, n_held, LUCKY_TRUST));
  *weights = fit->weights.named;
  unstandardise (fit, weights);
  return TRUE;
}
