/* Fifty-fifties that may be forming.
 *
 * Two cells side by side end as one if just one is a mine, and so are the three cells across each
 * end, the only ones that could tell them apart. A 2×2 box does if it has mines on one diagonal
 * and on the four cells off its corners. Walls serve as mines, so this happens mostly at edges. */
#pragma once

#include "solver/guess/search-window.h"

/* Each is a sum of chances of dying in such a fifty-fifty. */
typedef struct
{
  float pairs; /* on the frontier */
  float interior_pairs;
  float certain_pairs; /* whose ends are blind already */
  float boxes;
  float worst;   /* the largest term */
  float squares; /* the sum of the terms' squares */
} MinadoFiftyFiftyRisk;

/* For the rim of a surveyed search window. Sets @worst to a spot of the largest term, if there is
 * one. */
MinadoFiftyFiftyRisk minado_fifty_fifty_risk_measure (const MinadoSearchWindow *window, int *worst);
