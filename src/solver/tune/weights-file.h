/* The value network's weights as text, which is both a C initialiser and what minado-tune reads. */
#pragma once

#include "solver/guess/network.h"

#define MINADO_N_WEIGHTS ((int)(sizeof (MinadoNetwork) / sizeof (float)))

typedef union
{
  MinadoNetwork named;
  float all[MINADO_N_WEIGHTS];
} MinadoWeightList;

gboolean minado_weights_write (const MinadoNetwork *weights, const char *path, GError **error);
gboolean minado_weights_read (MinadoNetwork *weights, const char *path, GError **error);
