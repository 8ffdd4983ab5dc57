/* The game's own vector art. Each glyph is drawn in the unit square. */
#pragma once

#include <cairo.h>
#include <glib.h>

void minado_set_colour (cairo_t *cr, guint32 colour, double alpha);

/* These two add to the path. @path has SVG's commands M, L, C and Z, with no commas. */
void minado_glyph_rounded (cairo_t *cr, double x, double y, double width, double height,
                           double radius);
void minado_glyph_path (cairo_t *cr, const char *path);

void minado_glyph_stroke (cairo_t *cr, guint32 colour, double width);
void minado_glyph_fill (cairo_t *cr, guint32 colour);

/* Scales what is drawn next about the centre. */
void minado_glyph_scale (cairo_t *cr, double scale);

void minado_glyph_flag (cairo_t *cr, guint32 cloth, guint32 pole);
void minado_glyph_ghost_flag (cairo_t *cr, guint32 ink);
void minado_glyph_mine (cairo_t *cr, guint32 body, guint32 glint);
void minado_glyph_burst (cairo_t *cr, guint32 colour);
void minado_glyph_star (cairo_t *cr, guint32 colour);
void minado_glyph_cross (cairo_t *cr, guint32 colour, guint32 halo);
void minado_glyph_tick (cairo_t *cr, guint32 colour);
void minado_glyph_target (cairo_t *cr, guint32 colour);
void minado_glyph_hatch (cairo_t *cr, guint32 colour, double alpha);

/* The shape that stands for a number in a reason, by its place there from 0. */
void minado_glyph_chip (cairo_t *cr, int chip, guint32 colour);
