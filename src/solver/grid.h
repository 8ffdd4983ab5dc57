/* What is known of each cell, and the two rules that follow from one number alone.
 *
 * Every change is appended to a trail. Whoever must follow the changes keeps a place in it, so
 * nothing is ever rescanned, and a search takes its suppositions back by unwinding it.
 *
 * A "spot" is a cell's index in a grid with two cells of wall all around, which spares every
 * bounds check. Sets of neighbours are bytes, with a bit for each direction in reading order. */
#pragma once

#include "core/position.h"
#include "solver/rule.h"

#define MINADO_NO_SPOT 0

typedef enum
{
  MINADO_SPOT_UNKNOWN,
  MINADO_SPOT_SAFE, /* proved, but still covered */
  MINADO_SPOT_CLUE, /* revealed */
  MINADO_SPOT_MINE,
  MINADO_SPOT_WALL,
} MinadoSpotState;

typedef struct
{
  guint8 state;    /* MinadoSpotState */
  gint8 need;      /* a clue's number, or else 0, less the proved mines around */
  guint8 unknown;  /* the neighbours that are unknown */
  guint8 clues;    /* the neighbours that are clues */
  guint8 number;   /* of a clue; of any safe cell where the layout is known */
  guint8 compared; /* `unknown` when the pair rule last looked at this clue */
  guint8 walls;    /* how many neighbours are off the board */
  guint8 mark;     /* for any one function's own use: 0 before and after */
} MinadoSpot;

typedef struct
{
  guint spot : 31;
  guint revealed : 1; /* it became a clue; otherwise it was proved safe or a mine */
} MinadoChange;

typedef struct
{
  MinadoShape shape;
  int stride;
  int n_spots;
  int step[8]; /* from a spot to its neighbour in each direction */
  MinadoSpot *spots;

  MinadoChange *trail;
  int n_changes;
  int n_propagated;

  int n_unknown;
  int n_unknown_on_edge;
  int n_clues;
  int mines_left; /* the total, less the proved ones */
  int conflict;   /* a clue that cannot be met, or MINADO_NO_SPOT */
} MinadoGrid;

void minado_grid_init (MinadoGrid *self, const MinadoShape *shape);
void minado_grid_clear (MinadoGrid *self);

/* Forgets everything. */
void minado_grid_cover (MinadoGrid *self);

/* Forgets everything, and learns the numbers of a position of the same shape. */
void minado_grid_load (MinadoGrid *self, const MinadoPosition *position);

/* Records that an unknown spot is safe or a mine. */
void minado_grid_settle (MinadoGrid *self, int spot, MinadoSpotState state);
void minado_grid_reveal (MinadoGrid *self, int spot, int number);

/* Hides a clue from its neighbours, or shows it to them again. */
void minado_grid_toggle_clue (MinadoGrid *self, int spot);

/* Applies the two rules until nothing follows. FALSE if a clue cannot be met. */
gboolean minado_grid_propagate (MinadoGrid *self);

/* Goes back to when the trail had @n_changes, all propagated without a conflict. */
void minado_grid_unwind (MinadoGrid *self, int n_changes);

/* Advances a place in the trail to a spot in @state, and returns its cell or MINADO_NO_CELL. */
int minado_grid_seek (const MinadoGrid *self, int *place, MinadoSpotState state);

/* The four corners, some of them the same on a board one cell wide. */
void minado_grid_corners (const MinadoGrid *self, int corners[4]);

static inline int
minado_grid_spot_at (const MinadoGrid *self, int row_index, int col_index)
{
  return (row_index + 2) * self->stride + col_index + 2;
}

static inline int
minado_grid_spot (const MinadoGrid *self, int cell)
{
  return minado_grid_spot_at (self, cell / self->shape.cols, cell % self->shape.cols);
}

static inline int
minado_grid_cell (const MinadoGrid *self, int spot)
{
  return ((spot - 2) / self->stride - 2) * self->shape.cols + (spot - 2) % self->stride;
}

/* Unknown, and touching no number. All such cells are equally likely to be mines. */
static inline gboolean
minado_grid_is_interior (const MinadoGrid *self, int spot)
{
  return self->spots[spot].state == MINADO_SPOT_UNKNOWN && self->spots[spot].clues == 0;
}

/* Whether two spots on the board are neighbours, or the same. */
static inline gboolean
minado_grid_touch (const MinadoGrid *self, int spot, int other)
{
  int distance = ABS (spot - other);

  return distance <= 1 || ABS (distance - self->stride) <= 1;
}

static inline int
minado_directions_count (guint directions)
{
  const guint64 bits_in_nibble = G_GUINT64_CONSTANT (0x4332322132212110);

  return (int)((bits_in_nibble >> (directions & 15) * 4 & 7)
               + (bits_in_nibble >> (directions >> 4) * 4 & 7));
}

static inline MinadoRule
minado_grid_rule (const MinadoGrid *self, int clue)
{
  return minado_rule_for (self->spots[clue].need,
                          minado_directions_count (self->spots[clue].unknown));
}

/* The neighbour in the first of some directions. Loops drop it with `directions &= directions - 1`.
 */
static inline int
minado_grid_first (const MinadoGrid *self, int spot, guint directions)
{
  return spot + self->step[__builtin_ctz (directions)];
}

/* Directions as a 3×3 picture in an 8×8 frame. Shifting the pictures of nearby cells by their
 * offsets lets their neighbours be compared. */
static inline guint64
minado_directions_picture (guint directions)
{
  return (directions & 7) | (directions & 8) << 5 | (directions & 16) << 6
         | (directions & 224) << 11;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MinadoGrid, minado_grid_clear)
