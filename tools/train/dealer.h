/* Layouts that fit a position, each as likely as any other.
 *
 * Cells are decided one at a time: a cell is a mine if its own random number is below its exact
 * risk, given the cells before it. Two deals from the same numbers are therefore nearly the same,
 * which is what lets a layout be changed in one place and left alone elsewhere. */
#pragma once

#include "solver/frontier.h"

typedef struct
{
  MinadoFrontier frontier;
  double *numbers; /* for each cell, from 0 to 1 */
  int *order;
} MinadoDealer;

void minado_dealer_init (MinadoDealer *self, const MinadoShape *shape);
void minado_dealer_clear (MinadoDealer *self);

MinadoLayout *minado_dealer_deal (MinadoDealer *self, const MinadoPosition *position,
                                  MinadoRandom random);

/* Given a fair layout with a mine at an uncertain @cell, a fair one among those with none there
 * that differs from it little. */
MinadoLayout *minado_dealer_spare (MinadoDealer *self, const MinadoPosition *position,
                                   const MinadoLayout *layout, int cell, MinadoRandom random);

/* Counts a position that some layout fits, until no more cells are proved. */
void minado_count_fully (MinadoFrontier *frontier);
