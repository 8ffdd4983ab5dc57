/* The chance of winning from a position, estimated from its traits by a small neural network that
 * was fitted to the player's own games (see solver/tune).
 *
 * The network gives the chance's logarithm, since a game is won by surviving one risk after
 * another: what happens in one corner multiplies whatever is true of the rest. */
#pragma once

#include "solver/guess/traits.h"

#define MINADO_OUTLOOK_FIRST 128
#define MINADO_OUTLOOK_SECOND 32

/* Each layer's last row of weights is its bias. */
typedef struct
{
  float first[MINADO_N_TRAITS + 1][MINADO_OUTLOOK_FIRST];
  float second[MINADO_OUTLOOK_FIRST + 1][MINADO_OUTLOOK_SECOND];
  float last[MINADO_OUTLOOK_SECOND + 1];
  float direct[MINADO_N_TRAITS]; /* from the traits straight to the result */
} MinadoOutlookWeights;

/* A leak keeps a unit that has gone quiet within reach of the fit. */
#define MINADO_OUTLOOK_LEAK 0.0625F

static inline float
minado_outlook_rectify (float sum)
{
  return MAX (sum, sum * MINADO_OUTLOOK_LEAK);
}

extern const MinadoOutlookWeights minado_outlook_fitted;

/* The logarithm of the chance. */
float minado_outlook_run (const MinadoOutlookWeights *weights, const float traits[MINADO_N_TRAITS]);

/* From 0 to 1. */
double minado_outlook_estimate (const MinadoOutlookWeights *weights, const MinadoTraits *traits);
