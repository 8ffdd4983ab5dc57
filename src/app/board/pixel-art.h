/* The classic look's pictures, on a grid of 16 by 16 laid over the unit square. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* @number is from 1 to 8. */
void minado_pixel_number (cairo_t *cr, int number, guint32 colour);
void minado_pixel_question (cairo_t *cr, guint32 colour);
void minado_pixel_flag (cairo_t *cr, guint32 cloth, guint32 pole);
void minado_pixel_mine (cairo_t *cr, guint32 body, guint32 glint);
