/* The value network, run forwards and backwards on many positions at once. As products of matrices
 * this is several times quicker than one position at a time. */
#pragma once

#include "train/samples.h"

#define MINADO_BATCH_SIZE 64

/* The dense layers see each input less its mean and times its factor, so that one rate of learning
 * suits them all. */
typedef struct
{
  float mean[MINADO_NETWORK_INPUTS];
  float factor[MINADO_NETWORK_INPUTS];
} MinadoScaling;

typedef struct
{
  float sums[MINADO_NETWORK_CHANNELS];
  guint16 entries[MINADO_PATCH_CELLS]; /* the rows of the tables that were added */
  gboolean is_safe;
} MinadoBatchPatch;

typedef struct
{
  float pools[MINADO_BATCH_SIZE][MINADO_NETWORK_POOLS][MINADO_NETWORK_CHANNELS];
  float inputs[MINADO_BATCH_SIZE][MINADO_NETWORK_INPUTS]; /* scaled */
  float first[MINADO_BATCH_SIZE][MINADO_NETWORK_FIRST];
  float second[MINADO_BATCH_SIZE][MINADO_NETWORK_SECOND];
  float results[MINADO_BATCH_SIZE]; /* as from a MinadoKernel */
  int end_patch[MINADO_BATCH_SIZE];
  MinadoBatchPatch patches[MINADO_BATCH_SIZE * MINADO_MAX_PATCHES];
} MinadoBatch;

void minado_batch_run (MinadoBatch *self, const MinadoWeights *weights,
                       const MinadoScaling *scaling,
                       const MinadoSample *const samples[MINADO_BATCH_SIZE]);

/* After a run, and given a loss's slope at each result, adds its slope at each weight to @gradient.
 */
void minado_batch_add_gradient (const MinadoBatch *self, const MinadoWeights *weights,
                                const MinadoScaling *scaling, const float errors[MINADO_BATCH_SIZE],
                                MinadoWeights *gradient);
