/* The outlook's network, run forwards and backwards on many positions at once. As products of
 * matrices this is several times quicker than one position at a time. */
#pragma once

#include "solver/guess/outlook.h"

#define MINADO_BATCH_SIZE 256

typedef struct
{
  float traits[MINADO_BATCH_SIZE][MINADO_N_TRAITS];
  float first[MINADO_BATCH_SIZE][MINADO_OUTLOOK_FIRST];
  float second[MINADO_BATCH_SIZE][MINADO_OUTLOOK_SECOND];
  float results[MINADO_BATCH_SIZE]; /* as from minado_outlook_run() */
} MinadoBatch;

/* Sets the layers and the results from the traits. */
void minado_batch_run (MinadoBatch *self, const MinadoOutlookWeights *weights);

/* After a run, and given a loss's slope at each result, adds its slope at each weight to @gradient.
 */
void minado_batch_add_gradient (const MinadoBatch *self, const MinadoOutlookWeights *weights,
                                const float errors[MINADO_BATCH_SIZE],
                                MinadoOutlookWeights *gradient);
