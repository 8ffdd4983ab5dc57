/* The game's own vector art. Each glyph is drawn in the unit square. */
#pragma once

#include <pango/pangocairo.h>

void minado_set_colour (cairo_t *cr, guint32 colour, double alpha);

/* Adds a rounded rectangle to the path. */
void minado_glyph_rounded (cairo_t *cr, double x, double y, double width, double height,
                           double radius);

void minado_glyph_flag (cairo_t *cr, guint32 cloth, guint32 pole);
void minado_glyph_mine (cairo_t *cr, double scale, guint32 body, guint32 glint);
void minado_glyph_burst (cairo_t *cr, guint32 colour);
void minado_glyph_cross (cairo_t *cr, guint32 colour, guint32 halo);
void minado_glyph_tick (cairo_t *cr, guint32 colour);
void minado_glyph_target (cairo_t *cr, guint32 colour);
void minado_glyph_hatch (cairo_t *cr, guint32 colour);

/* Bold, centred on its ink, and @height tall in the font's own measure. */
void minado_glyph_text (cairo_t *cr, PangoContext *fonts, const char *text, double height,
                        guint32 colour);
