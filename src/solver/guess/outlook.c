#include "solver/guess/outlook.h"

#include <math.h>
#include <string.h>

const MinadoOutlookWeights minado_outlook_fitted = {
#include "solver/guess/outlook-weights.inc"
};

/* A leak keeps a unit that has gone quiet within reach of the fit. */
static inline float
rectify (float sum)
{
  return MAX (sum, sum / 16);
}

float
minado_outlook_run (const MinadoOutlookWeights *weights, const float traits[MINADO_N_TRAITS],
                    MinadoOutlookLayers *layers)
{
  float first[MINADO_OUTLOOK_FIRST], second[MINADO_OUTLOOK_SECOND];
  float result = weights->last[MINADO_OUTLOOK_SECOND];

  memcpy (first, weights->first[MINADO_N_TRAITS], sizeof first);
  for (int i = 0; i < MINADO_N_TRAITS; i++)
    {
      if (traits[i] == 0)
        continue;

#pragma GCC unroll 12
      for (int j = 0; j < MINADO_OUTLOOK_FIRST; j++)
        first[j] += traits[i] * weights->first[i][j];
      result += traits[i] * weights->direct[i];
    }
  for (int i = 0; i < MINADO_OUTLOOK_FIRST; i++)
    layers->first[i] = rectify (first[i]);

  memcpy (second, weights->second[MINADO_OUTLOOK_FIRST], sizeof second);
  for (int i = 0; i < MINADO_OUTLOOK_FIRST; i++)
#pragma GCC unroll 4
    for (int j = 0; j < MINADO_OUTLOOK_SECOND; j++)
      second[j] += layers->first[i] * weights->second[i][j];

  for (int i = 0; i < MINADO_OUTLOOK_SECOND; i++)
    {
      layers->second[i] = rectify (second[i]);
      result += layers->second[i] * weights->last[i];
    }
  return result;
}

double
minado_outlook_estimate (const MinadoOutlookWeights *weights, const MinadoTraits *traits)
{
  MinadoOutlookLayers layers;
  float inputs[MINADO_N_TRAITS];

  if (traits->entropy < 0.1F)
    return 1; /* one layout is left */

  memcpy (inputs, traits, sizeof inputs);

  double log_chance = minado_outlook_run (weights, inputs, &layers);
  return exp (CLAMP (log_chance, -200, 0));
}
