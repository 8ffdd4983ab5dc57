#include "train/batch.h"

#include <string.h>

enum
{
  SIZE = MINADO_BATCH_SIZE,
  FEATURES = MINADO_N_FEATURES,
  CHANNELS = MINADO_NETWORK_CHANNELS,
  POOLED = MINADO_NETWORK_POOLS * CHANNELS,
  INPUTS = MINADO_NETWORK_INPUTS,
  FIRST = MINADO_NETWORK_FIRST,
  SECOND = MINADO_NETWORK_SECOND,
#if defined __AVX512F__
  LANES = 16,
#elif defined __AVX__
  LANES = 8,
#else
  LANES = 4,
#endif
  VECTORS = CHANNELS / LANES,
  TILE = 4, /* rows, of two vectors each, whose sums stay in registers */
};

G_STATIC_ASSERT (INPUTS % LANES == 0 && POOLED % (2 * LANES) == 0 && FIRST % (2 * LANES) == 0
                 && SECOND % (2 * LANES) == 0);

typedef float Lanes __attribute__ ((vector_size (sizeof (float) * LANES), aligned (4), may_alias));

/* The left side of a product. Swapping its steps transposes it. */
typedef struct
{
  const void *entries;
  int rows, depth;
  int row_step, depth_step;
} Matrix;

/* Adds @left times @right to @sums. Both of those have @width columns. */
static void
multiply (void *sums, Matrix left, const void *right, int width)
{
  int vectors = width / LANES;

  for (int row = 0; row < left.rows; row += TILE)
    for (int column = 0; column < vectors; column += 2)
      {
        const float *factors = (const float *)left.entries + row * left.row_step;
        const Lanes *terms = (const Lanes *)right + column;
        Lanes tile[TILE][2] = { 0 };

        for (int k = 0; k < left.depth; k++, factors += left.depth_step, terms += vectors)
#pragma GCC unroll 4
          for (int i = 0; i < TILE; i++)
            {
              tile[i][0] += factors[i * left.row_step] * terms[0];
              tile[i][1] += factors[i * left.row_step] * terms[1];
            }
        for (int i = 0; i < TILE; i++)
          for (int j = 0; j < 2; j++)
            ((Lanes *)sums)[(row + i) * vectors + column + j] += tile[i][j];
      }
}

static void
run_layer (void *layer, int width, const void *inputs, int n_inputs, const void *weights)
{
  float *sums = layer;

  for (int s = 0; s < SIZE; s++)
    memcpy (sums + s * width, (const float *)weights + n_inputs * width, sizeof (float) * width);
  multiply (sums, (Matrix){ inputs, SIZE, n_inputs, n_inputs, 1 }, weights, width);
  for (int i = 0; i < SIZE * width; i++)
    sums[i] = MAX (sums[i], sums[i] * MINADO_NETWORK_LEAK);
}

static float
dot (const float *a, const float *b, int length)
{
  Lanes sums = { 0 };
  float sum = 0;

  for (int i = 0; i < length; i += LANES)
    sums += *(const Lanes *)(a + i) * *(const Lanes *)(b + i);
  for (int i = 0; i < LANES; i++)
    sum += sums[i];
  return sum;
}

static inline void
run_patch (MinadoBatchPatch *self, const MinadoWeights *weights, const MinadoPicture *picture,
           MinadoPatch patch)
{
  Lanes sums[VECTORS] = { 0 };

  self->is_safe = patch.is_safe;
#pragma GCC unroll 25
  for (int i = 0; i < MINADO_PATCH_CELLS; i++)
    {
      int place =
          patch.corner + i / MINADO_PATCH_SIDE * patch.down + i % MINADO_PATCH_SIDE * patch.right;
      int entry = (patch.is_safe * MINADO_PATCH_CELLS + i) * MINADO_N_CODES + picture->codes[place];

      self->entries[i] = entry;
      for (int j = 0; j < VECTORS; j++)
        sums[j] += ((const Lanes *)weights->patches)[entry * VECTORS + j];
    }
  memcpy (self->sums, sums, sizeof sums);
}

static void
set_inputs (MinadoBatch *self, int s, const MinadoWeights *weights, const MinadoSample *sample)
{
  float pools[MINADO_NETWORK_POOLS][CHANNELS] = { 0 };
  guint16 centres[MINADO_MAX_PATCHES];
  MinadoInputs inputs;

  minado_sample_unpack (sample, &inputs);

  int count = minado_picture_list_centres (&inputs.picture, centres);
  int first = s > 0 ? self->end_patch[s - 1] : 0;

  for (int i = 0; i < count; i++)
    {
      MinadoBatchPatch *patch = &self->patches[first + i];

      run_patch (patch, weights, &inputs.picture,
                 minado_picture_patch (&inputs.picture, centres[i]));
      for (int j = 0; j < CHANNELS; j++)
        pools[patch->is_safe][j] += MAX (patch->sums[j], 0);
      if (!patch->is_safe)
        for (int j = 0; j < CHANNELS; j++)
          pools[2][j] = MAX (pools[2][j], patch->sums[j]);
    }
  self->end_patch[s] = first + count;
  memcpy (self->pools[s], pools, sizeof pools);
  memcpy (self->inputs[s], &inputs.features, sizeof inputs.features);
  memcpy (self->inputs[s] + FEATURES, pools, sizeof pools);
}

void
minado_batch_run (MinadoBatch *self, const MinadoWeights *weights, const MinadoScaling *scaling,
                  const MinadoSample *const samples[MINADO_BATCH_SIZE])
{
  for (int s = 0; s < SIZE; s++)
    {
      for (gsize at = 0; s + 1 < SIZE && at < sizeof (MinadoSample); at += 64)
        __builtin_prefetch ((const char *)samples[s + 1] + at);
      set_inputs (self, s, weights, samples[s]);
      for (int i = 0; i < INPUTS; i++)
        self->inputs[s][i] = (self->inputs[s][i] - scaling->mean[i]) * scaling->factor[i];
    }
  run_layer (self->first, FIRST, self->inputs, INPUTS, weights->first);
  run_layer (self->second, SECOND, self->first, FIRST, weights->second);
  for (int s = 0; s < SIZE; s++)
    self->results[s] = weights->last[SECOND] + dot (self->second[s], weights->last, SECOND)
                       + dot (self->inputs[s], weights->direct, INPUTS);
}

/* Takes @slopes from a layer's outputs back through its rectifier, and on to its weights. */
static void
add_layer_gradient (void *gradient, float *slopes, const void *layer, int width, const void *inputs,
                    int n_inputs)
{
  const float *outputs = layer;
  float *bias = (float *)gradient + n_inputs * width;

  for (int i = 0; i < SIZE * width; i++)
    slopes[i] *= outputs[i] > 0 ? 1 : MINADO_NETWORK_LEAK;
  for (int s = 0; s < SIZE; s++)
    for (int j = 0; j < width; j++)
      bias[j] += slopes[s * width + j];
  multiply (gradient, (Matrix){ inputs, n_inputs, SIZE, 1, n_inputs }, slopes, width);
}

/* Adds to @slopes those at @n_inputs of a layer's inputs, whose rows of weights start at @rows. */
static void
pass_back (float *slopes, int n_inputs, const float *rows, const float *layer_slopes, int width)
{
  float transposed[FIRST * MAX (FIRST, POOLED)];

  for (int j = 0; j < width; j++)
    for (int i = 0; i < n_inputs; i++)
      transposed[j * n_inputs + i] = rows[i * width + j];
  multiply (slopes, (Matrix){ layer_slopes, SIZE, width, width, 1 }, transposed, n_inputs);
}

/* @slopes are those at the sample's pools. */
static void
add_patch_gradient (const MinadoBatch *self, int s, const float *slopes, MinadoWeights *gradient)
{
  for (int p = s > 0 ? self->end_patch[s - 1] : 0; p < self->end_patch[s]; p++)
    {
      const MinadoBatchPatch *patch = &self->patches[p];
      const float *by_sum = slopes + patch->is_safe * CHANNELS, *by_peak = slopes + 2 * CHANNELS;
      float peaks = patch->is_safe ? 0 : 1, own[CHANNELS];
      Lanes terms[VECTORS];

      for (int j = 0; j < CHANNELS; j++)
        own[j] = (patch->sums[j] > 0 ? 1.F : 0)
                 * (by_sum[j] + (patch->sums[j] == self->pools[s][2][j] ? peaks : 0) * by_peak[j]);
      memcpy (terms, own, sizeof terms);
      for (int i = 0; i < MINADO_PATCH_CELLS; i++)
        {
          Lanes *entry = (Lanes *)gradient->patches + (gsize)patch->entries[i] * VECTORS;

          for (int j = 0; j < VECTORS; j++)
            entry[j] += terms[j];
        }
    }
}

void
minado_batch_add_gradient (const MinadoBatch *self, const MinadoWeights *weights,
                           const MinadoScaling *scaling, const float errors[MINADO_BATCH_SIZE],
                           MinadoWeights *gradient)
{
  float second[SIZE * SECOND], first[SIZE * FIRST] = { 0 }, pooled[SIZE * POOLED] = { 0 };

  for (int s = 0; s < SIZE; s++)
    {
      gradient->last[SECOND] += errors[s];
      for (int j = 0; j < SECOND; j++)
        gradient->last[j] += errors[s] * self->second[s][j];
      for (int j = 0; j < SECOND; j++)
        second[s * SECOND + j] = errors[s] * weights->last[j];
      for (int i = 0; i < INPUTS; i++)
        gradient->direct[i] += errors[s] * self->inputs[s][i];
    }
  add_layer_gradient (gradient->second, second, self->second, SECOND, self->first, FIRST);
  pass_back (first, FIRST, (const float *)weights->second, second, SECOND);
  add_layer_gradient (gradient->first, first, self->first, FIRST, self->inputs, INPUTS);
  pass_back (pooled, POOLED, (const float *)weights->first + FEATURES * FIRST, first, FIRST);

  for (int s = 0; s < SIZE; s++)
    {
      float *slopes = pooled + s * POOLED;

      for (int i = 0; i < POOLED; i++)
        slopes[i] =
            (slopes[i] + errors[s] * weights->direct[FEATURES + i]) * scaling->factor[FEATURES + i];
      add_patch_gradient (self, s, slopes, gradient);
    }
}
