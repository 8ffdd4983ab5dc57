#include "solver/guess/network.h"

#include <math.h>
#include <string.h>

const MinadoNetwork minado_network_fitted = {
#include "solver/guess/network-weights.inc"
};

/* As many sums as the registers of any processor hold. */
#define BLOCK 32

/* Sets a block of a layer from the @n_used inputs listed in @used, whose rows have @width weights.
 */
static inline void
run_block (float *outputs, const float *bias, const float *rows, int width, const float *inputs,
           const guint8 *used, int n_used)
{
  float sums[BLOCK];

  memcpy (sums, bias, sizeof sums);
  for (int i = 0; i < n_used; i++)
#pragma GCC unroll 32
    for (int j = 0; j < BLOCK; j++)
      sums[j] += inputs[used[i]] * rows[used[i] * width + j];
  for (int j = 0; j < BLOCK; j++)
    outputs[j] = minado_network_rectify (sums[j]);
}

/* Many inputs are 0, and can be passed over. */
static inline int
list_used (const float *inputs, int count, guint8 *used)
{
  int n_used = 0;

  for (int i = 0; i < count; i++)
    {
      used[n_used] = i;
      n_used += inputs[i] != 0;
    }
  return n_used;
}

float
minado_network_run (const MinadoNetwork *weights, const float features[MINADO_N_FEATURES])
{
  float first[MINADO_NETWORK_FIRST], second[MINADO_NETWORK_SECOND];
  guint8 used[MAX (MINADO_N_FEATURES, MINADO_NETWORK_FIRST)];
  int n_used = list_used (features, MINADO_N_FEATURES, used);
  float result = weights->last[MINADO_NETWORK_SECOND];

  for (int i = 0; i < n_used; i++)
    result += features[used[i]] * weights->direct[used[i]];
  for (int j = 0; j < MINADO_NETWORK_FIRST; j += BLOCK)
    run_block (first + j, weights->first[MINADO_N_FEATURES] + j, (const float *)weights->first + j,
               MINADO_NETWORK_FIRST, features, used, n_used);

  n_used = list_used (first, MINADO_NETWORK_FIRST, used);
  for (int j = 0; j < MINADO_NETWORK_SECOND; j += BLOCK)
    run_block (second + j, weights->second[MINADO_NETWORK_FIRST] + j,
               (const float *)weights->second + j, MINADO_NETWORK_SECOND, first, used, n_used);

  for (int i = 0; i < MINADO_NETWORK_SECOND; i++)
    result += second[i] * weights->last[i];
  return result;
}

double
minado_network_estimate (const MinadoNetwork *weights, const MinadoFeatures *features)
{
  float inputs[MINADO_N_FEATURES];

  if (features->entropy < 0.1F)
    return 1; /* one layout is left */

  memcpy (inputs, features, sizeof inputs);

  double log_chance = minado_network_run (weights, inputs);
  return exp (CLAMP (log_chance, -200, 0));
}
