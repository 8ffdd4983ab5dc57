/* Answers for small boards from trying every layout, sharing no code with the solver. */
#pragma once

#include "core/position.h"

/* Every layout that fits a position of at most 32 cells, as a guint32 with a bit for each mine. */
GArray *test_list_layouts (const MinadoPosition *position);

/* A layout with some of its safe cells revealed at random, zeros without their cascade. */
MinadoPosition *test_random_position (const MinadoShape *shape, int percent_revealed,
                                      MinadoRandom *random, MinadoLayout **layout);
