/* The outlook's weights as text, which is both a C initialiser and what minado-tune reads. */
#pragma once

#include "solver/guess/outlook.h"

#define MINADO_N_WEIGHTS ((int)(sizeof (MinadoOutlookWeights) / sizeof (float)))

typedef union
{
  MinadoOutlookWeights named;
  float all[MINADO_N_WEIGHTS];
} MinadoWeightList;

gboolean minado_weights_write (const MinadoOutlookWeights *weights, const char *path,
                               GError **error);
gboolean minado_weights_read (MinadoOutlookWeights *weights, const char *path, GError **error);
