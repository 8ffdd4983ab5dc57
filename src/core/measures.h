/* The figures by which players compare games. docs/history.md defines each. */
#pragma once

#include "core/position.h"

typedef struct
{
  int bbbv; /* 3BV: the fewest left clicks that clear the board */
  int solved_bbbv;
  int openings;
  int islands;
  gboolean won;
  gboolean lost;
  gint64 time_ms; /* from the first reveal to the last click */
  int left;
  int right;
  int chord;
} MinadoMeasures;

/* A layout's 3BV, and how much of it is solved, kept up to date cell by cell. */
typedef struct _MinadoBbbvTally MinadoBbbvTally;

MinadoBbbvTally *minado_bbbv_tally_new (const MinadoLayout *layout, const MinadoPosition *position);
void minado_bbbv_tally_free (MinadoBbbvTally *self);

/* For a cell that may have been revealed or covered again. */
void minado_bbbv_tally_update (MinadoBbbvTally *self, const MinadoPosition *position, int cell);

/* Fills in the 3BV, the solved 3BV, the openings and the islands. */
void minado_bbbv_tally_read (const MinadoBbbvTally *self, MinadoMeasures *measures);

/* 3BV/s; negative where the time is 0 and it has no value. */
double minado_measures_speed (const MinadoMeasures *self);

/* Solved 3BV for each click, which chording can take above 1; 0 with no clicks. */
double minado_measures_efficiency (const MinadoMeasures *self);
