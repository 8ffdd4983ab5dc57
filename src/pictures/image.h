/* Borrowed pixels: red, green and blue bytes, and perhaps a fourth that is ignored. */
#pragma once

#include <glib.h>

typedef enum
{
  MINADO_AXIS_X,
  MINADO_AXIS_Y,
} MinadoAxisName;

typedef struct
{
  const guint8 *pixels;
  int size[2];   /* along each axis */
  gsize step[2]; /* in bytes, to the next pixel along each axis */
} MinadoImage;

/* A rectangle in fractions of pixels. */
typedef struct
{
  double start[2];
  double end[2];
} MinadoBox;

/* The pixel that is @along an axis and @across it. */
static inline const guint8 *
minado_image_at (const MinadoImage *self, int axis, int along, int across)
{
  return self->pixels + along * self->step[axis] + across * self->step[!axis];
}
