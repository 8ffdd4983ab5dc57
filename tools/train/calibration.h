/* The chances that an analysis states, against how the games then go. Only estimates are counted,
 * since exact chances would flatter them: at every guess, and at a share of the other moves. */
#pragma once

#include "train/trial.h"

#define MINADO_N_TENTHS 10

typedef struct
{
  int n_positions;
  double stated, won; /* means */
  double margin;      /* of their difference: half of the 95% interval */
} MinadoTenth;

/* By the tenth of the range in which the stated chance lies. */
void minado_calibration_measure (const MinadoTrial *trial, const MinadoNetwork *judge,
                                 MinadoTenth tenths[MINADO_N_TENTHS]);
