/* The value network, run forwards and backwards on many positions at once. As products of matrices
 * this is several times quicker than one position at a time. Positions that follow one another also
 * share most of their patches, and each of those is run only once. */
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

#define MINADO_BATCH_HASH_BITS 12

typedef struct
{
  float channels[MINADO_NETWORK_CHANNELS];
  float slopes[MINADO_NETWORK_CHANNELS];
  MinadoPatchKey key;
  guint16 entries[MINADO_PATCH_CELLS]; /* the rows of the tables that were added */
  gboolean is_safe;
} MinadoBatchPatch;

typedef struct
{
  float pools[MINADO_BATCH_SIZE][MINADO_NETWORK_POOLS][MINADO_NETWORK_CHANNELS];
  float inputs[MINADO_BATCH_SIZE][MINADO_NETWORK_INPUTS]; /* scaled */
  float first[MINADO_BATCH_SIZE][MINADO_NETWORK_FIRST];
  float second[MINADO_BATCH_SIZE][MINADO_NETWORK_SECOND];
  float results[MINADO_BATCH_SIZE];                    /* as from a MinadoKernel */
  guint16 uses[MINADO_BATCH_SIZE][MINADO_MAX_PATCHES]; /* of the patches */
  int n_uses[MINADO_BATCH_SIZE];

  MinadoBatchPatch patches[MINADO_BATCH_SIZE * MINADO_MAX_PATCHES];
  int n_patches;
  guint16 by_hash[1 << MINADO_BATCH_HASH_BITS]; /* the number of the last patch, from 1 */
} MinadoBatch;

void minado_batch_run (MinadoBatch *self, const MinadoWeights *weights,
                       const MinadoScaling *scaling, const MinadoSample samples[MINADO_BATCH_SIZE]);

/* Given a loss's slope at each result of a run, adds its slope at each weight to @gradient. */
void minado_batch_add_gradient (MinadoBatch *self, const MinadoWeights *weights,
                                const MinadoScaling *scaling, const float errors[MINADO_BATCH_SIZE],
                                MinadoWeights *gradient);
