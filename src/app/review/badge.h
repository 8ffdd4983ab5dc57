/* The sign of each grade: a tick, a diamond, a triangle and a crossed square, so that
 * none relies on its colour. */
#pragma once

#include "coach/grade.h"

#include <gtk/gtk.h>

#define MINADO_BADGE_SIZE 16

guint32 minado_badge_colour (MinadoGrade grade);
void minado_badge_draw (cairo_t *cr, MinadoGrade grade, double centre_x, double centre_y);

/* A GtkDrawingArea, which screen readers pass over. */
GtkWidget *minado_badge_new (MinadoGrade grade);
