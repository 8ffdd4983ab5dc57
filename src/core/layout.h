/* Where the mines are. A layout is shared by reference, across threads too: change only one that
 * nobody else holds yet. */
#pragma once

#include "core/level.h"
#include "core/random.h"

typedef struct
{
  MinadoShape shape; /* `mines` follows minado_layout_set_mine() */
  guint8 cells[];    /* the mines around each cell, plus MINADO_LAYOUT_MINE on a mine */
} MinadoLayout;

#define MINADO_LAYOUT_MINE 0x10

/* With no mines yet. */
MinadoLayout *minado_layout_new (int rows, int cols);

/* Uniform among the layouts that the rule allows for a first move at @start. For `no-guess` it
 * draws a candidate, as for `opening`: proving one needs the solver. */
MinadoLayout *minado_layout_draw (const MinadoShape *shape, MinadoFirstMove rule, int start,
                                  MinadoRandom *random);

MinadoLayout *minado_layout_copy (const MinadoLayout *self);
MinadoLayout *minado_layout_ref (MinadoLayout *self);
void minado_layout_unref (MinadoLayout *self);
gboolean minado_layout_equal (const MinadoLayout *self, const MinadoLayout *other);

void minado_layout_set_mine (MinadoLayout *self, int cell, gboolean is_mine);

static inline gboolean
minado_layout_is_mine (const MinadoLayout *self, int cell)
{
  return self->cells[cell] >= MINADO_LAYOUT_MINE;
}

/* The mines among a cell's neighbours. */
static inline int
minado_layout_number (const MinadoLayout *self, int cell)
{
  return self->cells[cell] & (MINADO_LAYOUT_MINE - 1);
}

static inline gboolean
minado_layout_is_zero (const MinadoLayout *self, int cell)
{
  return self->cells[cell] == 0;
}

/* Whether the rule makes a first move at @start a zero, given the room that the mines leave. */
gboolean minado_first_move_opens (MinadoFirstMove rule, const MinadoShape *shape, int start);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MinadoLayout, minado_layout_unref)
