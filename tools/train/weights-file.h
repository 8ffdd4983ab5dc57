/* Files of weights, in the form that minado_network_new() reads. */
#pragma once

#include "solver/guess/network.h"

typedef union
{
  MinadoWeights named;
  float all[MINADO_N_WEIGHTS];
} MinadoWeightList;

/* Writes the file whole or not at all. Weights that are not all finite are refused. */
gboolean minado_weights_write (const MinadoWeights *weights, const char *path, GError **error);
MinadoNetwork *minado_weights_read (const char *path, GError **error);
