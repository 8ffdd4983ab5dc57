/* The part of a board that is in sight, and where it lies in the view. */
#pragma once

#include "app/board/palette.h"
#include "core/shape.h"

typedef struct
{
  MinadoShape shape;
  int first_row; /* from 0 */
  int first_col;
  int n_rows;
  int n_cols;
  int cell_size;
  graphene_point_t origin; /* the board's top left corner */
  graphene_rect_t bounds;  /* of all that shows of the board */
  const MinadoPalette *palette;
} MinadoSight;

static inline gboolean
minado_sight_has (const MinadoSight *self, int cell)
{
  int y = cell / self->shape.cols - self->first_row;
  int x = cell % self->shape.cols - self->first_col;

  return y >= 0 && y < self->n_rows && x >= 0 && x < self->n_cols;
}

static inline graphene_rect_t
minado_sight_cell_rect (const MinadoSight *self, int cell)
{
  int y = cell / self->shape.cols * self->cell_size;
  int x = cell % self->shape.cols * self->cell_size;

  return GRAPHENE_RECT_INIT (self->origin.x + (float)x, self->origin.y + (float)y,
                             (float)self->cell_size, (float)self->cell_size);
}
