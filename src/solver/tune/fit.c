#include "solver/tune/fit.h"

#include <math.h>
#include <string.h>

#define N_WEIGHTS ((int)(sizeof (MinadoOutlookWeights) / sizeof (float)))
#define BATCH 256
#define MIN_SAMPLES 10000
#define TRUST 0.35F /* in how the game went on, against the next sample's estimate */
#define RUN 128
#define N_RUNS 256
#define RATE 0.002F
#define DECAY 0.03F

typedef union
{
  MinadoOutlookWeights named;
  float all[N_WEIGHTS];
} Weights;

typedef struct
{
  const MinadoSample *sample;
  float target;
} Lesson;

typedef struct
{
  Lesson lessons[N_RUNS * RUN];
  Weights weights, gradient, momentum, energy;
  float mean[MINADO_N_TRAITS], spread[MINADO_N_TRAITS];
  MinadoRandom random;
} Fit;

/* Gives every trait a mean of 0 and a spread of 1, so that one rate suits them all. */
static void
standardise (Fit *fit, MinadoSample *samples, gsize n_samples)
{
  double sums[MINADO_N_TRAITS] = { 0 }, squares[MINADO_N_TRAITS] = { 0 };

  for (gsize s = 0; s < n_samples; s++)
    for (int i = 0; i < MINADO_N_TRAITS; i++)
      {
        sums[i] += samples[s].traits[i];
        squares[i] += samples[s].traits[i] * samples[s].traits[i];
      }
  for (int i = 0; i < MINADO_N_TRAITS; i++)
    {
      double mean = sums[i] / (double)n_samples;

      fit->mean[i] = (float)mean;
      fit->spread[i] = (float)sqrt (squares[i] / (double)n_samples - mean * mean + 1e-4);
    }
  for (gsize s = 0; s < n_samples; s++)
    for (int i = 0; i < MINADO_N_TRAITS; i++)
      samples[s].traits[i] = (samples[s].traits[i] - fit->mean[i]) / fit->spread[i];
}

/* Makes weights for standardised traits into weights for plain ones. */
static void
unstandardise (const Fit *fit, MinadoOutlookWeights *weights)
{
  for (int i = 0; i < MINADO_N_TRAITS; i++)
    {
      for (int j = 0; j < MINADO_OUTLOOK_FIRST; j++)
        {
          weights->first[i][j] /= fit->spread[i];
          weights->first[MINADO_N_TRAITS][j] -= weights->first[i][j] * fit->mean[i];
        }
      weights->direct[i] /= fit->spread[i];
      weights->last[MINADO_OUTLOOK_SECOND] -= weights->direct[i] * fit->mean[i];
    }
}

static inline float
slope (float rectified)
{
  return rectified > 0 ? 1 : 1.0F / 16;
}

static void
add_gradient (Fit *fit, const MinadoSample *sample, float target)
{
  const MinadoOutlookWeights *weights = &fit->weights.named;
  MinadoOutlookWeights *gradient = &fit->gradient.named;
  MinadoOutlookLayers layers;
  float log_chance = minado_outlook_run (weights, sample->traits, &layers);
  float error = expf (MIN (log_chance, 1)) - target;
  float second[MINADO_OUTLOOK_SECOND], first[MINADO_OUTLOOK_FIRST];

  gradient->last[MINADO_OUTLOOK_SECOND] += error;
  for (int j = 0; j < MINADO_OUTLOOK_SECOND; j++)
    {
      gradient->last[j] += error * layers.second[j];
      second[j] = error * weights->last[j] * slope (layers.second[j]);
      gradient->second[MINADO_OUTLOOK_FIRST][j] += second[j];
    }
  for (int i = 0; i < MINADO_OUTLOOK_FIRST; i++)
    {
      float sum = 0;

      for (int j = 0; j < MINADO_OUTLOOK_SECOND; j++)
        gradient->second[i][j] += second[j] * layers.first[i];
      for (int j = 0; j < MINADO_OUTLOOK_SECOND; j++)
        sum += second[j] * weights->second[i][j];
      first[i] = sum * slope (layers.first[i]);
      gradient->first[MINADO_N_TRAITS][i] += first[i];
    }
  for (int i = 0; i < MINADO_N_TRAITS; i++)
    {
      float trait = sample->traits[i];

      gradient->direct[i] += error * trait;
      for (int j = 0; j < MINADO_OUTLOOK_FIRST; j++)
        gradient->first[i][j] += first[j] * trait;
    }
}

static void
descend (Fit *fit, float rate)
{
  for (int i = 0; i < N_WEIGHTS; i++)
    {
      float gradient = fit->gradient.all[i];

      fit->momentum.all[i] += 0.1F * (gradient - fit->momentum.all[i]);
      fit->energy.all[i] += 0.002F * (gradient * gradient + 1e-8F - fit->energy.all[i]);
      fit->weights.all[i] -=
          rate * (fit->momentum.all[i] / sqrtf (fit->energy.all[i]) + DECAY * fit->weights.all[i]);
      fit->gradient.all[i] = 0;
    }
}

static float
estimate (const Fit *fit, const MinadoSample *sample)
{
  MinadoOutlookLayers layers;
  float log_chance = minado_outlook_run (&fit->weights.named, sample->traits, &layers);

  return expf (MIN (log_chance, 0));
}

/* Sets the targets of @count samples, by going back from the end of the last one's game. */
static void
aim (const Fit *fit, const MinadoSample *first, int count, float trust, Lesson *lessons)
{
  int last = count - 1;
  float next = 0;

  while (first[last].goes_on)
    last++;
  for (int i = last; i >= 0; i--)
    {
      float target = first[i].bonus + (first[i].goes_on ? next : 0);

      if (i < count)
        lessons[i] = (Lesson){ &first[i], target };
      next = trust * target + (1 - trust) * estimate (fit, &first[i]);
    }
}

/* Draws runs of samples from all over, and shuffles them together. */
static void
draw_lessons (Fit *fit, const MinadoSample *samples, gsize n_samples, float trust)
{
  for (int run = 0; run < N_RUNS; run++)
    aim (fit, samples + minado_random_next (&fit->random) % (n_samples - RUN), RUN, trust,
         fit->lessons + run * RUN);
  for (int i = N_RUNS * RUN - 1; i > 0; i--)
    {
      int other = minado_random_below (&fit->random, i + 1);
      Lesson lesson = fit->lessons[other];

      fit->lessons[other] = fit->lessons[i];
      fit->lessons[i] = lesson;
    }
}

static double
mean_error (const Fit *fit, const MinadoSample *samples, gsize n_samples, float trust)
{
  Lesson lessons[RUN];
  gsize n_runs = n_samples / RUN;
  double sum = 0;

  for (gsize run = 0; run < n_runs; run++)
    {
      aim (fit, samples + run * RUN, RUN, trust, lessons);
      for (int i = 0; i < RUN; i++)
        sum += pow (estimate (fit, lessons[i].sample) - lessons[i].target, 2);
    }
  return sqrt (sum / (double)(n_runs * RUN));
}

gboolean
minado_fit (MinadoOutlookWeights *weights, MinadoSample *samples, gsize n_samples, int passes,
            GError **error)
{
  if (n_samples < MIN_SAMPLES)
    {
      g_set_error (error, MINADO_ERROR, MINADO_ERROR_INVALID, "A fit needs %d samples",
                   MIN_SAMPLES);
      return FALSE;
    }

  g_autofree Fit *fit = g_new0 (Fit, 1);
  gsize n_held = n_samples / 40, n_fitted = n_samples - n_held;
  gsize n_rounds = passes * n_fitted / G_N_ELEMENTS (fit->lessons) + 1;

  standardise (fit, samples, n_samples);
  fit->random = minado_random_new (1);
  for (int i = 0; i < N_WEIGHTS; i++)
    {
      fit->weights.all[i] = (float)(minado_random_below (&fit->random, 2001) - 1000) / 8000;
      fit->energy.all[i] = 1;
    }
  memset (fit->weights.named.direct, 0, sizeof fit->weights.named.direct);

  for (gsize round = 0; round < n_rounds; round++)
    {
      float done = (float)round / (float)n_rounds;

      /* At first the estimates are no use as targets. */
      draw_lessons (fit, samples + n_held, n_fitted, MAX (TRUST, 1 - done));
      for (gsize i = 0; i < G_N_ELEMENTS (fit->lessons); i++)
        {
          add_gradient (fit, fit->lessons[i].sample, fit->lessons[i].target);
          if (i % BATCH == BATCH - 1)
            descend (fit, RATE * (1 - done));
        }
    }
  g_printerr ("Error on games held out: %.5f to their ends, %.5f to the targets\n",
              mean_error (fit, samples, n_held, 1), mean_error (fit, samples, n_held, TRUST));
  *weights = fit->weights.named;
  unstandardise (fit, weights);
  return TRUE;
}

static void
append_row (GString *text, const float *row, int length)
{
  g_string_append (text, "{");
  for (int i = 0; i < length; i++)
    g_string_append_printf (text, "%s%.5eF,", i > 0 && i % 6 == 0 ? "\n  " : " ", row[i]);
  g_string_append (text, " },\n");
}

char *
minado_weights_to_text (const MinadoOutlookWeights *weights)
{
  GString *text = g_string_new ("/* Written by `minado-tune fit`. */\n{\n");

  for (int i = 0; i <= MINADO_N_TRAITS; i++)
    append_row (text, weights->first[i], MINADO_OUTLOOK_FIRST);
  g_string_append (text, "},\n{\n");
  for (int i = 0; i <= MINADO_OUTLOOK_FIRST; i++)
    append_row (text, weights->second[i], MINADO_OUTLOOK_SECOND);
  g_string_append (text, "},\n");
  append_row (text, weights->last, MINADO_OUTLOOK_SECOND + 1);
  append_row (text, weights->direct, MINADO_N_TRAITS);
  return g_string_free (text, FALSE);
}

gboolean
minado_weights_from_text (MinadoOutlookWeights *weights, const char *text)
{
  Weights read;
  char *end = strchr (text, '{');

  for (int i = 0; i < N_WEIGHTS; i++)
    {
      const char *number = end ? strpbrk (end, "-0123456789") : NULL;

      if (!number)
        return FALSE;
      read.all[i] = (float)g_ascii_strtod (number, &end);
    }
  *weights = read.named;
  return TRUE;
}
