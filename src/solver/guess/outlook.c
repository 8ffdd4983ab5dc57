#include "solver/guess/outlook.h"

#include <math.h>
#include <string.h>

const MinadoOutlookWeights minado_outlook_fitted = {
#include "solver/guess/outlook-weights.inc"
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
    outputs[j] = minado_outlook_rectify (sums[j]);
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
minado_outlook_run (const MinadoOutlookWeights *weights, const float traits[MINADO_N_TRAITS])
{
  float first[MINADO_OUTLOOK_FIRST], second[MINADO_OUTLOOK_SECOND];
  guint8 used[MAX (MINADO_N_TRAITS, MINADO_OUTLOOK_FIRST)];
  int n_used = list_used (traits, MINADO_N_TRAITS, used);
  float result = weights->last[MINADO_OUTLOOK_SECOND];

  for (int i = 0; i < n_used; i++)
    result += traits[used[i]] * weights->direct[used[i]];
  for (int j = 0; j < MINADO_OUTLOOK_FIRST; j += BLOCK)
    run_block (first + j, weights->first[MINADO_N_TRAITS] + j, (const float *)weights->first + j,
               MINADO_OUTLOOK_FIRST, traits, used, n_used);

  n_used = list_used (first, MINADO_OUTLOOK_FIRST, used);
  for (int j = 0; j < MINADO_OUTLOOK_SECOND; j += BLOCK)
    run_block (second + j, weights->second[MINADO_OUTLOOK_FIRST] + j,
               (const float *)weights->second + j, MINADO_OUTLOOK_SECOND, first, used, n_used);

  for (int i = 0; i < MINADO_OUTLOOK_SECOND; i++)
    result += second[i] * weights->last[i];
  return result;
}

double
minado_outlook_estimate (const MinadoOutlookWeights *weights, const MinadoTraits *traits)
{
  float inputs[MINADO_N_TRAITS];

  if (traits->entropy < 0.1F)
    return 1; /* one layout is left */

  memcpy (inputs, traits, sizeof inputs);

  double log_chance = minado_outlook_run (weights, inputs);
  return exp (CLAMP (log_chance, -200, 0));
}
