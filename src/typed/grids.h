/* The ways to cut typed rows into cells. */
#pragma once

#include "typed/rows.h"

typedef struct
{
  int rows;
  int cols;
  int mines;   /* from a first line of three bare numbers, or MINADO_MINES_UNKNOWN */
  int oddness; /* of this way */
  gunichar symbols[];
} MinadoSymbolGrid;

/* Every way that makes a rectangle, of the size that the header gives if there is one. Fails if
 * there is none, naming a row that does not fit. */
GPtrArray *minado_rows_cut (const MinadoRows *rows, GError **error);
