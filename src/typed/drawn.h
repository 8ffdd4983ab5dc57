/* Boards drawn with one character for each cell, in reading order. */
#pragma once

#include "core/setup.h"

#define MINADO_DRAWN_MINE '*'

/* The layout that @cells draws with digits and mines, or NULL if a digit is wrong. */
MinadoLayout *minado_drawn_layout (const char *cells, int rows, int cols);

/* @cells has digits, F for a flag, ? for a question mark, and anything else for a covered cell. */
MinadoPosition *minado_drawn_position (const char *cells, const MinadoShape *shape);

/* NULL, saying that a digit is wrong. It names no cell, which would give a mine away. */
MinadoSetup *minado_drawn_refuse (GError **error);
