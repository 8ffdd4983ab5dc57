#include "core/layout.h"

#include <string.h>

static gsize
size_of (const MinadoShape *shape)
{
  return sizeof (MinadoLayout) + (gsize)minado_shape_cells (shape);
}

MinadoLayout *
minado_layout_new (int rows, int cols)
{
  MinadoShape shape = { rows, cols, 0 };
  MinadoLayout *self = g_atomic_rc_box_alloc0 (size_of (&shape));

  self->shape = shape;
  return self;
}

gboolean
minado_first_move_opens (MinadoFirstMove rule, const MinadoShape *shape, int start)
{
  int neighbours[8];
  int room = minado_shape_cells (shape) - 1 - minado_shape_neighbours (shape, start, neighbours);

  return rule != MINADO_FIRST_MOVE_SAFE && shape->mines <= room;
}

/* The cells that the rule keeps free of mines, in reading order. */
static int
list_spared (const MinadoShape *shape, MinadoFirstMove rule, int start, int spared[9])
{
  int count = minado_first_move_opens (rule, shape, start)
                  ? minado_shape_neighbours (shape, start, spared)
                  : 0;
  int place = count;

  for (; place > 0 && spared[place - 1] > start; place--)
    spared[place] = spared[place - 1];
  spared[place] = start;
  return count + 1;
}

static int
nth_free_cell (int n, const int *spared, int n_spared)
{
  for (int i = 0; i < n_spared && spared[i] <= n; i++)
    n++;
  return n;
}

MinadoLayout *
minado_layout_draw (const MinadoShape *shape, MinadoFirstMove rule, int start, MinadoRandom *random)
{
  MinadoLayout *self = minado_layout_new (shape->rows, shape->cols);
  int spared[9];
  int n_spared = list_spared (shape, rule, start, spared);
  int n_free = minado_shape_cells (shape) - n_spared;

  /* Floyd's sampling: one draw a mine, however crowded the board. */
  for (int last = n_free - shape->mines; last < n_free; last++)
    {
      int cell = nth_free_cell (minado_random_below (random, last + 1), spared, n_spared);

      if (minado_layout_is_mine (self, cell))
        cell = nth_free_cell (last, spared, n_spared);
      minado_layout_set_mine (self, cell, TRUE);
    }
  return self;
}

MinadoLayout *
minado_layout_copy (const MinadoLayout *self)
{
  return g_atomic_rc_box_dup (size_of (&self->shape), (MinadoLayout *)self);
}

MinadoLayout *
minado_layout_ref (MinadoLayout *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
minado_layout_unref (MinadoLayout *self)
{
  g_atomic_rc_box_release (self);
}

gboolean
minado_layout_equal (const MinadoLayout *self, const MinadoLayout *other)
{
  return minado_shape_equal (&self->shape, &other->shape)
         && memcmp (self, other, size_of (&self->shape)) == 0;
}

void
minado_layout_set_mine (MinadoLayout *self, int cell, gboolean is_mine)
{
  if (minado_layout_is_mine (self, cell) == !!is_mine)
    return;

  int change = is_mine ? 1 : -1;
  int neighbours[8];
  int count = minado_shape_neighbours (&self->shape, cell, neighbours);

  self->cells[cell] ^= MINADO_LAYOUT_MINE;
  self->shape.mines += change;
  for (int i = 0; i < count; i++)
    self->cells[neighbours[i]] += change;
}
