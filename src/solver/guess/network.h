/* The value network: the chance of winning from a position, learnt from the player's own games (see
 * tools/train).
 *
 * Each patch of the position's picture lights some channels, by a table of what each code adds in
 * each place. Their sums and peaks join the features as the inputs of two dense layers. The result
 * is the chance's logarithm, since a game is won by surviving one risk after another: what happens
 * in one corner multiplies whatever is true of the rest. */
#pragma once

#include "solver/guess/features.h"

/* Raised whenever the same weights would mean something else. */
#define MINADO_NETWORK_VERSION 2

#define MINADO_NETWORK_CHANNELS 32
#define MINADO_NETWORK_POOLS 3
#define MINADO_NETWORK_INPUTS (MINADO_N_FEATURES + MINADO_NETWORK_POOLS * MINADO_NETWORK_CHANNELS)
#define MINADO_NETWORK_FIRST 128
#define MINADO_NETWORK_SECOND 32

/* A leak keeps a unit that has gone quiet within reach of the fit. */
#define MINADO_NETWORK_LEAK 0.0625F

/* Nothing but floats. Each dense layer's last row is its bias. */
typedef struct
{
  float patches[2][MINADO_PATCH_CELLS][MINADO_N_CODES][MINADO_NETWORK_CHANNELS]; /* by is_safe */
  float first[MINADO_NETWORK_INPUTS + 1][MINADO_NETWORK_FIRST];
  float second[MINADO_NETWORK_FIRST + 1][MINADO_NETWORK_SECOND];
  float direct[MINADO_NETWORK_INPUTS]; /* from the inputs straight to the result */
  float last[MINADO_NETWORK_SECOND + 1];
} MinadoWeights;

#define MINADO_N_WEIGHTS ((int)(sizeof (MinadoWeights) / sizeof (float)))

typedef struct
{
  MinadoFeatures features;
  MinadoPicture picture;
} MinadoInputs;

#define MINADO_PATCH_CACHE_BITS 9

/* The channels of recent patches, for one set of weights. A move changes few patches, so this saves
 * most of their cost, and it changes no result. The keys start zeroed. */
typedef struct
{
  MinadoPatchKey keys[1 << MINADO_PATCH_CACHE_BITS];
  float channels[1 << MINADO_PATCH_CACHE_BITS][MINADO_NETWORK_CHANNELS];
} MinadoPatchCache;

/* Gives the logarithm of the chance. Both do the same sums in the same order, to the last bit. */
typedef float MinadoKernel (const MinadoWeights *weights, const MinadoInputs *inputs,
                            MinadoPatchCache *cache);
MinadoKernel minado_kernel_portable, minado_kernel_avx2;

typedef struct
{
  MinadoWeights weights;
  MinadoKernel *kernel; /* the quickest that the processor has */
} MinadoNetwork;

/* The start of a weights file, little-endian like the floats that follow it. */
typedef struct
{
  char magic[8];
  guint32 version;
  guint32 n_weights;
  guint8 sha256[32]; /* of the floats */
} MinadoWeightsHeader;

/* The header that belongs before these floats. */
MinadoWeightsHeader minado_weights_header (const void *floats);

/* Reads a weights file. Fails if it is damaged, or of another version. */
MinadoNetwork *minado_network_new (GBytes *bytes, GError **error);
void minado_network_free (MinadoNetwork *self);

/* The one built into the program, checked at the first call. */
const MinadoNetwork *minado_network_get_default (GError **error);

/* Of the position that the search window has just surveyed. */
void minado_inputs_measure (MinadoInputs *self, const MinadoSearchWindow *window,
                            const MinadoJoin *join);

/* Whether a position is like those that it learnt from. It can rank the guesses of any other, but
 * its figures there are not chances. */
gboolean minado_network_knows (const MinadoGrid *grid);

/* From 0 to 1. */
double minado_network_estimate (const MinadoNetwork *self, const MinadoInputs *inputs,
                                MinadoPatchCache *cache);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MinadoNetwork, minado_network_free)
