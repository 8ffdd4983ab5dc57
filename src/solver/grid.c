#include "solver/grid.h"

void
minado_grid_init (MinadoGrid *self, const MinadoShape *shape)
{
  int stride = shape->cols + 2;

  *self = (MinadoGrid){
    .shape = *shape,
    .stride = stride,
    .n_spots = (shape->rows + 4) * stride + 4,
    .step = { -stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1 },
  };
  self->spots = g_new (MinadoSpot, self->n_spots);
  /* A cell changes at most twice: proved, then revealed. */
  self->trail = g_new (MinadoChange, 2 * minado_shape_cells (shape));
}

void
minado_grid_clear (MinadoGrid *self)
{
  g_clear_pointer (&self->spots, g_free);
  g_clear_pointer (&self->trail, g_free);
}

void
minado_grid_cover (MinadoGrid *self)
{
  const guint up = 0x07, left = 0x29, right = 0x94, down = 0xe0;
  int rows = self->shape.rows, cols = self->shape.cols;

  for (int spot = 0; spot < self->n_spots; spot++)
    self->spots[spot] = (MinadoSpot){ .state = MINADO_SPOT_WALL };

  self->n_unknown_on_edge = 0;
  for (int row = 0; row < rows; row++)
    for (int col = 0; col < cols; col++)
      {
        guint walls = (row == 0 ? up : 0) | (row == rows - 1 ? down : 0) | (col == 0 ? left : 0)
                      | (col == cols - 1 ? right : 0);

        self->spots[minado_grid_spot_at (self, row, col)] =
            (MinadoSpot){ .unknown = ~walls, .walls = minado_directions_count (walls) };
        self->n_unknown_on_edge += walls != 0;
      }
  self->n_changes = self->n_propagated = self->n_clues = 0;
  self->n_unknown = rows * cols;
  self->mines_left = self->shape.mines;
  self->conflict = MINADO_NO_SPOT;
}

void
minado_grid_load (MinadoGrid *self, const MinadoPosition *position)
{
  self->shape.mines = position->shape.mines;
  minado_grid_cover (self);
  for (int cell = 0; cell < minado_shape_cells (&self->shape); cell++)
    if (!minado_position_is_covered (position, cell))
      minado_grid_reveal (self, minado_grid_spot (self, cell), position->cells[cell]);
}

/* Tells the neighbours and the totals that a spot was settled (@sign 1), or is no longer (-1). */
static inline void
account (MinadoGrid *self, int spot, int sign)
{
  MinadoSpot *here = &self->spots[spot];
  int mines = here->state == MINADO_SPOT_MINE ? sign : 0;

  self->n_unknown -= sign;
  self->n_unknown_on_edge -= here->walls ? sign : 0;
  self->mines_left -= mines;
#pragma GCC unroll 8
  for (int direction = 0; direction < 8; direction++)
    {
      MinadoSpot *neighbour = here + self->step[direction];

      neighbour->unknown ^= 0x80 >> direction;
      neighbour->need -= mines;
    }
}

void
minado_grid_toggle_clue (MinadoGrid *self, int spot)
{
  MinadoSpot *here = &self->spots[spot];

#pragma GCC unroll 8
  for (int direction = 0; direction < 8; direction++)
    here[self->step[direction]].clues ^= 0x80 >> direction;
}

void
minado_grid_settle (MinadoGrid *self, int spot, MinadoSpotState state)
{
  self->spots[spot].state = state;
  self->trail[self->n_changes++] = (MinadoChange){ spot, FALSE };
  account (self, spot, 1);
}

void
minado_grid_reveal (MinadoGrid *self, int spot, int number)
{
  MinadoSpot *here = &self->spots[spot];

  if (here->state == MINADO_SPOT_UNKNOWN)
    minado_grid_settle (self, spot, MINADO_SPOT_SAFE);
  if (here->state == MINADO_SPOT_MINE)
    {
      here->number = number;
      self->conflict = spot;
    }
  if (here->state != MINADO_SPOT_SAFE)
    return;

  here->state = MINADO_SPOT_CLUE;
  here->number = number;
  here->need += number;
  self->n_clues++;
  self->trail[self->n_changes++] = (MinadoChange){ spot, TRUE };
  minado_grid_toggle_clue (self, spot);
}

static inline void
apply_rules (MinadoGrid *self, int clue)
{
  MinadoRule rule = minado_grid_rule (self, clue);

  if (rule == MINADO_RULE_BROKEN)
    self->conflict = clue;
  else if (rule != MINADO_RULE_NONE)
    for (guint unknown = self->spots[clue].unknown; unknown; unknown &= unknown - 1)
      minado_grid_settle (self, minado_grid_first (self, clue, unknown),
                          rule == MINADO_RULE_MINES ? MINADO_SPOT_MINE : MINADO_SPOT_SAFE);
}

gboolean
minado_grid_propagate (MinadoGrid *self)
{
  while (self->n_propagated < self->n_changes && !self->conflict)
    {
      MinadoChange change = self->trail[self->n_propagated++];

      if (change.revealed)
        apply_rules (self, change.spot);
      else
        for (guint clues = self->spots[change.spot].clues; clues; clues &= clues - 1)
          apply_rules (self, minado_grid_first (self, change.spot, clues));
    }
  return !self->conflict;
}

void
minado_grid_unwind (MinadoGrid *self, int n_changes)
{
  while (self->n_changes > n_changes)
    {
      MinadoChange change = self->trail[--self->n_changes];
      MinadoSpot *here = &self->spots[change.spot];

      if (change.revealed)
        {
          minado_grid_toggle_clue (self, change.spot);
          here->need -= here->number;
          here->state = MINADO_SPOT_SAFE;
          self->n_clues--;
        }
      else
        {
          account (self, change.spot, -1);
          here->state = MINADO_SPOT_UNKNOWN;
        }
    }
  self->n_propagated = n_changes;
  self->conflict = MINADO_NO_SPOT;
}

int
minado_grid_seek (const MinadoGrid *self, int *place, MinadoSpotState state)
{
  for (; *place < self->n_changes; ++*place)
    if (self->spots[self->trail[*place].spot].state == state)
      return minado_grid_cell (self, self->trail[*place].spot);
  return MINADO_NO_CELL;
}

void
minado_grid_corners (const MinadoGrid *self, int corners[4])
{
  for (int i = 0; i < 4; i++)
    corners[i] =
        minado_grid_spot_at (self, i / 2 * (self->shape.rows - 1), i % 2 * (self->shape.cols - 1));
}
