/* The games that can be compared with one another: same size, mines and first-move rule. */
#pragma once

#include "core/level.h"

typedef struct
{
  MinadoShape shape;
  MinadoFirstMove first_move;
} MinadoCategory;

/* Orders the three levels first, then the other boards by size. 0 means the same category. */
int minado_category_compare (const MinadoCategory *self, const MinadoCategory *other);
