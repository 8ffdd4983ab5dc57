#include "solver/tune/batch.h"

#include <string.h>

enum
{
  SIZE = MINADO_BATCH_SIZE,
  FEATURES = MINADO_N_FEATURES,
  FIRST = MINADO_NETWORK_FIRST,
  SECOND = MINADO_NETWORK_SECOND,
#ifdef __AVX__
  LANES = 8,
#else
  LANES = 4,
#endif
  TILE = 4, /* rows, of two vectors each, whose sums stay in registers */
};

G_STATIC_ASSERT (FEATURES % TILE == 0 && FIRST % (2 * LANES) == 0 && SECOND % (2 * LANES) == 0);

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
    sums[i] = minado_network_rectify (sums[i]);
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

G_STATIC_ASSERT (FEATURES % LANES == 0);

void
minado_batch_run (MinadoBatch *self, const MinadoNetwork *weights)
{
  run_layer (self->first, FIRST, self->features, FEATURES, weights->first);
  run_layer (self->second, SECOND, self->first, FIRST, weights->second);
  for (int s = 0; s < SIZE; s++)
    self->results[s] = weights->last[SECOND] + dot (self->second[s], weights->last, SECOND)
                       + dot (self->features[s], weights->direct, FEATURES);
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

void
minado_batch_add_gradient (const MinadoBatch *self, const MinadoNetwork *weights,
                           const float errors[MINADO_BATCH_SIZE], MinadoNetwork *gradient)
{
  float second[SIZE * SECOND], first[SIZE * FIRST] = { 0 }, backwards[SECOND][FIRST];

  for (int s = 0; s < SIZE; s++)
    {
      gradient->last[SECOND] += errors[s];
      for (int j = 0; j < SECOND; j++)
        gradient->last[j] += errors[s] * self->second[s][j];
      for (int j = 0; j < SECOND; j++)
        second[s * SECOND + j] = errors[s] * weights->last[j];
      for (int i = 0; i < FEATURES; i++)
        gradient->direct[i] += errors[s] * self->features[s][i];
    }
  add_layer_gradient (gradient->second, second, self->second, SECOND, self->first, FIRST);

  for (int i = 0; i < FIRST; i++)
    for (int j = 0; j < SECOND; j++)
      backwards[j][i] = weights->second[i][j];
  multiply (first, (Matrix){ second, SIZE, SECOND, SECOND, 1 }, backwards, FIRST);
  add_layer_gradient (gradient->first, first, self->first, FIRST, self->features, FEATURES);
}
