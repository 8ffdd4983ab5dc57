/* The board's own figures, so that it looks the same with any fonts and loads none. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* Centres @text, of digits and "?<>", in the unit square. @weight is the line's width as a share
 * of @height. */
void minado_digits_draw (cairo_t *cr, const char *text, double height, double weight,
                         guint32 colour);
