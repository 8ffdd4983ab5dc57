/* The value network's network, run forwards and backwards on many positions at once. As products of
 * matrices this is several times quicker than one position at a time. */
#pragma once

#include "solver/guess/network.h"

#define MINADO_BATCH_SIZE 256

typedef struct
{
  float features[MINADO_BATCH_SIZE][MINADO_N_FEATURES];
  float first[MINADO_BATCH_SIZE][MINADO_NETWORK_FIRST];
  float second[MINADO_BATCH_SIZE][MINADO_NETWORK_SECOND];
  float results[MINADO_BATCH_SIZE]; /* as from minado_network_run() */
} MinadoBatch;

/* Sets the layers and the results from the features. */
void minado_batch_run (MinadoBatch *self, const MinadoNetwork *weights);

/* After a run, and given a loss's slope at each result, adds its slope at each weight to @gradient.
 */
void minado_batch_add_gradient (const MinadoBatch *self, const MinadoNetwork *weights,
                                const float errors[MINADO_BATCH_SIZE], MinadoNetwork *gradient);
