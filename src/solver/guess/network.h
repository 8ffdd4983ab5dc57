/* The chance of winning from a position, estimated from its features by a small neural network that
 * was fitted to the player's own games (see solver/tune).
 *
 * The network gives the chance's logarithm, since a game is won by surviving one risk after
 * another: what happens in one corner multiplies whatever is true of the rest. */
#pragma once

#include "solver/guess/features.h"

#define MINADO_NETWORK_FIRST 128
#define MINADO_NETWORK_SECOND 32

/* Each layer's last row of weights is its bias. */
typedef struct
{
  float first[MINADO_N_FEATURES + 1][MINADO_NETWORK_FIRST];
  float second[MINADO_NETWORK_FIRST + 1][MINADO_NETWORK_SECOND];
  float last[MINADO_NETWORK_SECOND + 1];
  float direct[MINADO_N_FEATURES]; /* from the features straight to the result */
} MinadoNetwork;

/* A leak keeps a unit that has gone quiet within reach of the fit. */
#define MINADO_NETWORK_LEAK 0.0625F

static inline float
minado_network_rectify (float sum)
{
  return MAX (sum, sum * MINADO_NETWORK_LEAK);
}

extern const MinadoNetwork minado_network_fitted;

/* The logarithm of the chance. */
float minado_network_run (const MinadoNetwork *weights, const float features[MINADO_N_FEATURES]);

/* From 0 to 1. */
double minado_network_estimate (const MinadoNetwork *weights, const MinadoFeatures *features);
