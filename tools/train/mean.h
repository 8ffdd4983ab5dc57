/* A running mean, with its uncertainty. */
#pragma once

#include <glib.h>
#include <math.h>

/* It starts zeroed. */
typedef struct
{
  double count, sum, squares;
} MinadoMean;

static inline void
minado_mean_add (MinadoMean *self, double value)
{
  self->count++;
  self->sum += value;
  self->squares += value * value;
}

static inline double
minado_mean_get (const MinadoMean *self)
{
  return self->sum / self->count;
}

/* The standard deviation of one value. */
static inline double
minado_mean_spread (const MinadoMean *self)
{
  return sqrt (MAX (self->squares / self->count - pow (minado_mean_get (self), 2), 0));
}

/* Half of the 95% interval. */
static inline double
minado_mean_margin (const MinadoMean *self)
{
  return 1.96 * minado_mean_spread (self) / sqrt (self->count);
}
