/* The chance of winning from a position, estimated from its traits by a small neural network that
 * was fitted to the player's own games (see solver/tune).
 *
 * The network gives the chance's logarithm, since a game is won by surviving one risk after
 * another: what happens in one corner multiplies whatever is true of the rest. */
#pragma once

#include "solver/guess/traits.h"

#define MINADO_OUTLOOK_FIRST 48
#define MINADO_OUTLOOK_SECOND 16

/* Each layer's last row of weights is its bias. */
typedef struct
{
  float first[MINADO_N_TRAITS + 1][MINADO_OUTLOOK_FIRST];
  float second[MINADO_OUTLOOK_FIRST + 1][MINADO_OUTLOOK_SECOND];
  float last[MINADO_OUTLOOK_SECOND + 1];
  float direct[MINADO_N_TRAITS]; /* from the traits straight to the result */
} MinadoOutlookWeights;

typedef struct
{
  float first[MINADO_OUTLOOK_FIRST];
  float second[MINADO_OUTLOOK_SECOND];
} MinadoOutlookLayers;

extern const MinadoOutlookWeights minado_outlook_fitted;

/* The logarithm of the chance, and the layers on the way to it. */
float minado_outlook_run (const MinadoOutlookWeights *weights, const float traits[MINADO_N_TRAITS],
                          MinadoOutlookLayers *layers);

/* From 0 to 1. */
double minado_outlook_estimate (const MinadoOutlookWeights *weights, const MinadoTraits *traits);
