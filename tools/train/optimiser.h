/* Moves the weights against a gradient. The dense layers go by Muon, which steps as far in the
 * directions that the inputs seldom take as in the common ones. The rest go by Adam. */
#pragma once

#include "train/weights-file.h"

typedef struct
{
  _Alignas(64) MinadoWeightList momentum;
  _Alignas(64) MinadoWeightList energy;
} MinadoOptimiser;

void minado_optimiser_init (MinadoOptimiser *self);

/* Steps at a @pace of up to 1, and leaves @gradient zeroed. */
void minado_optimiser_step (MinadoOptimiser *self, MinadoWeightList *weights,
                            MinadoWeightList *gradient, float pace);
