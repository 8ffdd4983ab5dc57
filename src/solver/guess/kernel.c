/* The value network's sums. This file is compiled twice on x86-64, the second time for AVX2. A lane
 * always holds one unit's own sum, so the width of a vector changes no result. */
#include "solver/guess/network.h"

#include <string.h>

#ifdef MINADO_KERNEL_AVX2
#define KERNEL minado_kernel_avx2
#define LANES 8
#else
#define KERNEL minado_kernel_portable
#define LANES 4
#endif

typedef float Lanes __attribute__ ((vector_size (4 * LANES), aligned (4), may_alias));
typedef gint32 Mask __attribute__ ((vector_size (4 * LANES)));

enum
{
  CHANNELS = MINADO_NETWORK_CHANNELS / LANES,
  BLOCK = 8, /* as many vectors of sums as the registers of any processor hold */
};

static inline Lanes
larger (Lanes a, Lanes b)
{
  Mask first = a > b;

  return (Lanes)((first & (Mask)a) | (~first & (Mask)b));
}

static void
run_patch (const MinadoWeights *weights, const MinadoPicture *picture, int centre, Lanes *channels)
{
  MinadoPatch patch = minado_picture_patch (picture, centre);
  const Lanes *table = (const Lanes *)weights->patches[patch.is_safe];
  const guint8 *corner = picture->codes + patch.corner;
  Lanes sums[CHANNELS] = { 0 };

#pragma GCC unroll 25
  for (int i = 0; i < MINADO_PATCH_CELLS; i++, table += MINADO_N_CODES * CHANNELS)
    {
      gsize code = corner[i / MINADO_PATCH_SIDE * patch.down + i % MINADO_PATCH_SIDE * patch.right];

#pragma GCC unroll 8
      for (int j = 0; j < CHANNELS; j++)
        sums[j] += table[code * CHANNELS + j];
    }
#pragma GCC unroll 8
  for (int j = 0; j < CHANNELS; j++)
    channels[j] = larger (sums[j], (Lanes){ 0 });
}

static inline const Lanes *
look_up_patch (const MinadoWeights *weights, const MinadoPicture *picture, int centre,
               MinadoPatchCache *cache)
{
  MinadoPatchKey key = minado_picture_key (picture, centre);
  guint place = minado_patch_key_hash (key, MINADO_PATCH_CACHE_BITS);

  if (!minado_patch_key_equal (cache->keys[place], key))
    {
      cache->keys[place] = key;
      run_patch (weights, picture, centre, (Lanes *)cache->channels[place]);
    }
  return (const Lanes *)cache->channels[place];
}

/* Sets the sums over the uncertain and over the safe centres, and the peaks of the former. */
static inline void
pool_patches (const MinadoWeights *weights, const MinadoPicture *picture, MinadoPatchCache *cache,
              Lanes *pools)
{
  guint16 centres[MINADO_MAX_PATCHES];
  int count = minado_picture_list_centres (picture, centres);

  memset (pools, 0, sizeof (Lanes) * MINADO_NETWORK_POOLS * CHANNELS);
  for (int i = 0; i < count; i++)
    {
      const Lanes *channels = look_up_patch (weights, picture, centres[i], cache);
      gboolean is_safe = picture->codes[centres[i]] == MINADO_CODE_SAFE;

#pragma GCC unroll 8
      for (int j = 0; j < CHANNELS; j++)
        {
          pools[is_safe * CHANNELS + j] += channels[j];
          if (!is_safe)
            pools[2 * CHANNELS + j] = larger (channels[j], pools[2 * CHANNELS + j]);
        }
    }
}

/* Many inputs are 0, and can be passed over. */
static inline int
list_used (const float *inputs, int count, guint16 *used)
{
  int n_used = 0;

  for (int i = 0; i < count; i++)
    {
      used[n_used] = i;
      n_used += inputs[i] != 0;
    }
  return n_used;
}

static inline __attribute__ ((always_inline)) void
run_layer (float *outputs, int width, const void *weights, const float *inputs, int n_inputs)
{
  const int vectors = width / LANES, block = MIN (vectors, BLOCK);
  guint16 used[MINADO_NETWORK_INPUTS];
  int n_used = list_used (inputs, n_inputs, used);

  for (int first = 0; first < vectors; first += block)
    {
      const Lanes *rows = (const Lanes *)weights + first;
      Lanes sums[BLOCK];

#pragma GCC unroll 8
      for (int j = 0; j < block; j++)
        sums[j] = rows[n_inputs * vectors + j];
      for (int i = 0; i < n_used; i++)
        {
          const Lanes *row = rows + (gsize)used[i] * vectors;

#pragma GCC unroll 8
          for (int j = 0; j < block; j++)
            sums[j] += inputs[used[i]] * row[j];
        }
#pragma GCC unroll 8
      for (int j = 0; j < block; j++)
        ((Lanes *)outputs)[first + j] = larger (sums[j], sums[j] * MINADO_NETWORK_LEAK);
    }
}

/* In eight running sums, whatever the lanes. */
static inline float
dot (const float *a, const float *b, int length)
{
  Lanes sums[8 / LANES] = { 0 };
  float sum = 0;

  for (int i = 0; i < length / LANES; i++)
    sums[i % (8 / LANES)] += ((const Lanes *)a)[i] * ((const Lanes *)b)[i];
  for (int i = 0; i < 8; i++)
    sum += sums[i / LANES][i % LANES];
  return sum;
}

float
KERNEL (const MinadoWeights *weights, const MinadoInputs *inputs, MinadoPatchCache *cache)
{
  float all[MINADO_NETWORK_INPUTS], first[MINADO_NETWORK_FIRST], second[MINADO_NETWORK_SECOND];

  memcpy (all, &inputs->features, sizeof inputs->features);
  pool_patches (weights, &inputs->picture, cache, (Lanes *)(all + MINADO_N_FEATURES));
  run_layer (first, MINADO_NETWORK_FIRST, weights->first, all, MINADO_NETWORK_INPUTS);
  run_layer (second, MINADO_NETWORK_SECOND, weights->second, first, MINADO_NETWORK_FIRST);
  return weights->last[MINADO_NETWORK_SECOND] + dot (all, weights->direct, MINADO_NETWORK_INPUTS)
         + dot (second, weights->last, MINADO_NETWORK_SECOND);
}
