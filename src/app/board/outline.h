/* The line around a set of cells. */
#pragma once

#include "app/board/sight.h"

/* Adds to the path a line with round corners, @inset pixels within the edge of @cells, a set of
 * GINT_TO_POINTER (cell). */
void minado_outline_trace (cairo_t *cr, const MinadoSight *sight, GHashTable *cells, double inset);
