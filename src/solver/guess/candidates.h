/* The few guesses that are worth weighing: cells nearly as safe as the safest, ranked by their
 * safety and by how likely their number is to help. Dead cells are left out. */
#pragma once

#include "solver/guess/effort.h"
#include "solver/guess/search-window.h"

typedef struct
{
  int spot;
  double safety;
  double score; /* at first only a rank; once weighed, the chance of winning with it */
} MinadoCandidate;

/* Lists at most @limit for a surveyed search window, best first, and returns how many. */
int minado_candidates_list (const MinadoSearchWindow *window, const MinadoEffort *effort, int limit,
                            MinadoCandidate *candidates);

/* Best first. Equal ones keep their order. */
void minado_candidates_sort (MinadoCandidate *candidates, int count);
