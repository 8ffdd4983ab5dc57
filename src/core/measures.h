/* The figures by which players compare games. docs/history.md defines each. */
#pragma once

#include "core/record.h"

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

/* The record must have a layout. Moves after the end of the game are ignored. */
MinadoMeasures minado_record_measure (const MinadoRecord *record);

/* 3BV/s; negative where the time is 0 and it has no value. */
double minado_measures_speed (const MinadoMeasures *self);

/* Solved 3BV for each click, which chording can take above 1; 0 with no clicks. */
double minado_measures_efficiency (const MinadoMeasures *self);
