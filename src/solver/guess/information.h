/* A quick reckoning, with no count, of what a cell's number could teach.
 *
 * Where all of a clue's unknown cells lie around the cell, their mines are a known share of its
 * number, so only the other neighbours are in question. A cell with none is dead. Otherwise its
 * number helps if those are all safe or all mines, or if it makes a pair with a clue that the rule
 * for pairs resolves. */
#pragma once

#include "solver/guess/search-window.h"

typedef struct
{
  int n_open;     /* neighbours in question */
  int n_interior; /* those of them that touch no number */
  float variance; /* of its number, if they were independent */

  /* Chances. */
  float all_safe;
  float all_mines;
  float by_pair;
  float progress; /* any of them, roughly */
} MinadoInformation;

/* For a covered spot in a surveyed search window, supposing that it is safe. */
MinadoInformation minado_information_expect (const MinadoSearchWindow *window, int spot);

/* The search window's safe spot that is likeliest to help, or MINADO_NO_SPOT if all are dead. */
int minado_information_best_safe (const MinadoSearchWindow *window);
