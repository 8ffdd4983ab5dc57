/* The vector art of Jogo da Velha. */
#pragma once

#include "app/board/palette.h"

#include <cairo.h>

guint32 minado_velha_mark_colour (const MinadoPalette *palette, char mark);

/* Draws an O or an X in the unit square, as far as a pen has got at @progress, from 0 to 1. */
void minado_velha_draw_mark (cairo_t *cr, char mark, double progress, guint32 colour, double alpha);
