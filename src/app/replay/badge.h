/* The sign of each kind of verdict: a tick, a diamond, a triangle and a crossed square, so that
 * none relies on its colour. */
#pragma once

#include "coach/verdict.h"

#include <gtk/gtk.h>

#define MINADO_BADGE_SIZE 16

void minado_badge_draw (cairo_t *cr, MinadoVerdictKind kind, double centre_x, double centre_y);

/* A GtkDrawingArea, which screen readers pass over. */
GtkWidget *minado_badge_new (MinadoVerdictKind kind);
