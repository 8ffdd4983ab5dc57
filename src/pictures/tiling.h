/* The board in a picture: where its cells are, and what each looks like. */
#pragma once

#include "pictures/tile.h"

#include <gio/gio.h>

/* Larger boards are not looked for. */
#define MINADO_MAX_TILES 20000

typedef struct
{
  int size[2];       /* columns, then rows */
  double *lines[2];  /* in pixels, one more than the cells along each axis */
  MinadoTile *tiles; /* in reading order */
  gboolean is_cut;   /* it seems to go on beyond what was found */
} MinadoTiling;

/* The grid with the most digits in it. NULL if there is no grid, or once cancelled. */
MinadoTiling *minado_tiling_find (const MinadoImage *image, GCancellable *cancellable);
void minado_tiling_free (MinadoTiling *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MinadoTiling, minado_tiling_free)
