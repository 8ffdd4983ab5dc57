/* Improves the value network on samples of play, by temporal differences: a position is drawn
 * towards what the moves after it earned, and the network's own estimates of where they led. */
#pragma once

#include "train/samples.h"

typedef struct
{
  GPtrArray *files; /* GBytes from minado_samples_map() */
  gint64 n_lessons; /* samples to learn from, drawn at random */
  guint64 seed;
  int jobs;
  const char *checkpoint; /* a fit that was stopped goes on from this file */
} MinadoFitOptions;

gboolean minado_fit (MinadoWeights *weights, const MinadoFitOptions *options, GError **error);
