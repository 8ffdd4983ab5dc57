/* Paints one cell, in any of the looks. */
#pragma once

#include "app/board/cell-look.h"
#include "app/board/palette.h"

/* Fills a square of @pixels from the origin, leaving clear the gap between tiles. */
void minado_tile_paint (cairo_t *cr, const MinadoPalette *palette, const MinadoCellLook *look,
                        int pixels);

/* A number in its chip, from 1, in the unit square. */
void minado_tile_paint_chip (cairo_t *cr, const MinadoPalette *palette, int chip, int number);

/* The keyboard's cursor, @inset pixels inside the cell's edge. */
void minado_tile_paint_cursor (cairo_t *cr, const MinadoPalette *palette, int pixels, int inset);
