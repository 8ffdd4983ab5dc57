#include "core/zini.h"

#include "core/measures.h"

#include <string.h>

#define NO_GAIN G_MININT8

typedef struct
{
  const MinadoLayout *layout;
  const MinadoBbbvTally *tally;
  gboolean is_human;
  MinadoPosition *position;
  GArray
      *changed; /* int: the cells opened or flagged since the gains were last brought up to date */
  int clicks;

  /* A tournament tree: each cell's gain from `n_leaves` on, in order, and their maxima before. */
  gint8 *gains;
  int n_leaves;
} Player;

/* Ties go to the first cell in this order: column by column, each from the top. */
static int
nth_cell (const MinadoShape *shape, int n)
{
  return n % shape->rows * shape->cols + n / shape->rows;
}

static int
gain_of (const Player *self, int cell)
{
  gboolean covered = minado_position_is_covered (self->position, cell);

  if (minado_layout_is_mine (self->layout, cell) || minado_layout_is_zero (self->layout, cell)
      || (covered && self->is_human))
    return NO_GAIN;

  int neighbours[8];
  int count = minado_shape_neighbours (&self->layout->shape, cell, neighbours);
  int openings[8];
  int n_openings = 0;
  int gain = -1 - (covered && !minado_bbbv_tally_is_lone (self->tally, cell));

  for (int i = 0; i < count; i++)
    {
      if (!minado_position_can_open (self->position, neighbours[i]))
        continue;

      int opening = minado_bbbv_tally_opening (self->tally, neighbours[i]);
      gain += minado_bbbv_tally_is_lone (self->tally, neighbours[i])
              - minado_layout_is_mine (self->layout, neighbours[i]);
      for (int seen = 0; seen < n_openings; seen++)
        opening = openings[seen] == opening ? 0 : opening;
      if (opening != 0)
        openings[n_openings++] = opening;
    }
  return gain + n_openings;
}

static void
update_gain (Player *self, int cell)
{
  const MinadoShape *shape = &self->layout->shape;
  int node = self->n_leaves + cell % shape->cols * shape->rows + cell / shape->cols;
  gint8 gain = (gint8)gain_of (self, cell);

  for (; node > 0 && self->gains[node] != gain; node /= 2)
    {
      self->gains[node] = gain;
      gain = MAX (gain, self->gains[node ^ 1]);
    }
}

static void
update_changed_gains (Player *self)
{
  for (guint i = 0; i < self->changed->len; i++)
    {
      int cell = g_array_index (self->changed, int, i);
      int neighbours[8];

      update_gain (self, cell);
      /* A number on an opening's border adds nothing to its neighbours' gains. */
      if (!minado_layout_is_mine (self->layout, cell) && !minado_layout_is_zero (self->layout, cell)
          && !minado_bbbv_tally_is_lone (self->tally, cell))
        continue;
      for (int n = minado_shape_neighbours (&self->layout->shape, cell, neighbours); n-- > 0;)
        update_gain (self, neighbours[n]);
    }
  g_array_set_size (self->changed, 0);
}

static void
reveal (Player *self, int cell)
{
  if (!minado_position_is_covered (self->position, cell))
    return;
  minado_position_open (self->position, self->layout, cell, self->changed);
  self->clicks++;
}

static void
chord_best (Player *self)
{
  int node = 1;

  while (node < self->n_leaves)
    node = 2 * node + (self->gains[2 * node] < self->gains[node]);

  int cell = nth_cell (&self->layout->shape, node - self->n_leaves);
  int neighbours[8];

  reveal (self, cell);
  for (int n = minado_shape_neighbours (&self->layout->shape, cell, neighbours); n-- > 0;)
    if (!minado_position_can_open (self->position, neighbours[n]))
      continue;
    else if (minado_layout_is_mine (self->layout, neighbours[n]))
      {
        self->position->cells[neighbours[n]] = MINADO_CELL_FLAGGED;
        g_array_append_val (self->changed, neighbours[n]);
        self->clicks++;
      }
    else
      minado_position_open (self->position, self->layout, neighbours[n], self->changed);
  self->clicks++;
}

static int
count_clicks (const MinadoLayout *layout, const MinadoBbbvTally *tally, gboolean is_human)
{
  int n_cells = minado_shape_cells (&layout->shape);
  int n_leaves = 1 << g_bit_storage ((gulong)n_cells);
  g_autoptr (MinadoPosition) position =
      minado_position_new (&layout->shape, MINADO_FIRST_MOVE_SAFE);
  g_autoptr (GArray) changed = g_array_new (FALSE, FALSE, sizeof (int));
  g_autofree gint8 *gains = memset (g_malloc (2 * (gsize)n_leaves), NO_GAIN, 2 * (gsize)n_leaves);
  Player self = { layout, tally, is_human, position, changed, 0, gains, n_leaves };

  for (int cell = 0; cell < n_cells; cell++)
    if (!is_human)
      update_gain (&self, cell);
    else if (minado_layout_is_zero (layout, cell))
      reveal (&self, cell);

  for (int n = 0; n < n_cells;)
    {
      int cell = nth_cell (&layout->shape, n);

      update_changed_gains (&self);
      if (gains[1] >= 0)
        {
          chord_best (&self);
          continue;
        }
      if (minado_layout_is_zero (layout, cell) || minado_bbbv_tally_is_lone (tally, cell))
        reveal (&self, cell);
      n++;
    }
  return self.clicks;
}

MinadoZini
minado_zini_count (const MinadoLayout *layout)
{
  MinadoBbbvTally *tally = minado_bbbv_tally_new (layout, NULL);
  MinadoZini zini = { count_clicks (layout, tally, FALSE), count_clicks (layout, tally, TRUE) };

  minado_bbbv_tally_free (tally);
  return zini;
}
