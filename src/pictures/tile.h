/* What one cell of a picture looks like: its face, and the glyph on it. */
#pragma once

#include "pictures/glyph.h"
#include "pictures/image.h"

/* The colour of the ground, and those of two rims along each of the four sides. */
typedef struct
{
  float ground[3];
  float rims[8][3];
} MinadoFace;

typedef struct
{
  MinadoFace face;
  gboolean is_lined; /* it has a straight border across each axis */
  gboolean has_glyph;
  int digit;       /* that the glyph clearly is, or 0 */
  float contrast;  /* of the glyph, in colour levels */
  float colour[3]; /* of the glyph */
  float middle[2]; /* of the glyph, from that of the cell, in cells */
  float height;    /* of the glyph, in cells */
  MinadoGlyph glyph;
} MinadoTile;

/* @ground is the colour behind the glyph, or NULL to find it. */
void minado_tile_read (MinadoTile *self, const MinadoImage *image, const MinadoBox *box,
                       const float *ground);

/* In colour levels, from 0 to 255. */
float minado_colour_distance (const float a[3], const float b[3]);
float minado_face_distance (const MinadoFace *self, const MinadoFace *other);
