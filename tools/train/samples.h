/* Positions to learn from, packed small. A file of them is a plain array, for this machine only. */
#pragma once

#include "solver/guess/network.h"

#define MINADO_SAMPLE_MAX_PICTURE                                                                  \
  ((MINADO_LEARNT_ROWS + 2 * MINADO_PICTURE_MARGIN)                                                \
   * (MINADO_LEARNT_COLS + 2 * MINADO_PICTURE_MARGIN))

/* A position's value is `bonus`, plus `carry` times the value of the next sample. */
typedef struct
{
  float bonus;
  float carry;                                 /* 0 at the end of a game */
  guint16 stride, size;                        /* of the picture */
  guint16 features[MINADO_N_FEATURES];         /* floats with 5 bits of exponent and no sign */
  guint8 codes[MINADO_SAMPLE_MAX_PICTURE / 2]; /* two in each */
} MinadoSample;

MinadoSample minado_sample_pack (const MinadoInputs *inputs);
void minado_sample_unpack (const MinadoSample *self, MinadoInputs *inputs);

/* Maps a file of whole games, so that only the samples in use take memory. */
GBytes *minado_samples_map (const char *path, GError **error);
