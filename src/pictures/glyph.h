/* The shape of what is drawn on a cell, whatever its font, weight, size or colour. */
#pragma once

#include "minado-tabuleiro.h"

/* A tile is resampled to this many points a side. */
#define MINADO_PATCH 32

/* Tables of shapes are indexed by MinadoCell. */
#define MINADO_N_SHAPES (MINADO_CELL_MINE + 1)

/* How much of the outline faces each of eight ways, in each of 5×5 parts: a unit vector. */
typedef struct
{
  float outline[5 * 5 * 8];
} MinadoGlyph;

/* Describes the ink, from 0 to 1, that lies within the points from @start up to @end. */
void minado_glyph_describe (MinadoGlyph *self, const float ink[MINADO_PATCH][MINADO_PATCH],
                            const int start[2], const int end[2]);

/* From 0 to 1, which is the same shape. */
float minado_glyph_likeness (const MinadoGlyph *self, const MinadoGlyph *other);

/* Makes a sum of glyphs a glyph again. */
void minado_glyph_normalize (MinadoGlyph *self);

/* Its likeness to each digit, a flag, a question mark and a mine. */
void minado_glyph_compare (const MinadoGlyph *self, float likeness[MINADO_N_SHAPES]);

/* The digit from 1 to 8 that it clearly is, or 0. */
int minado_glyph_get_digit (const MinadoGlyph *self);
