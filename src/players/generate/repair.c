/* A repair settles one stuck number: its unproved neighbours become all safe or all mines,
 * whichever moves fewer, by trading with cells that the player knows nothing about yet. */
#include "players/generate/repair.h"

/* A large board is stuck in many places at once, and each look at it is costly. */
#define CELLS_PER_REPAIR 400
/* Repairs of one round are this far apart, since one often frees its surroundings too. */
#define SPACING 6
/* How many more trades a repair may make to keep the mines evenly spread. */
#define MAX_LEAN 1

/* Where a trade is least likely to undo an earlier deduction, best first. */
typedef enum
{
  ZONE_UNSEEN,   /* no number touches it */
  ZONE_FRONTIER, /* unproved, beside a number */
  ZONE_SETTLED,  /* revealed, or a proved mine */
  ZONE_FIXED,    /* the opening, and what this round has dealt with */
} Zone;

typedef struct
{
  MinadoLayout *layout;
  MinadoPosition *position;
  MinadoRandom *random;
  guint8 *zones;
  guint8 *spent;  /* near a repair of this round */
  double surplus; /* of mines in the unseen cells, over the board's own density */
  GArray *stuck;  /* the numbers that touch the frontier */
  /* The cells of each zone, safe or mined, that have not been drawn yet. */
  GArray *pools[ZONE_FIXED][2];
} Repair;

static int
draw_from (Repair *self, GArray *pool)
{
  guint index = (guint)minado_random_below (self->random, (int)pool->len);
  int cell = g_array_index (pool, int, index);

  g_array_remove_index_fast (pool, index);
  return cell;
}

static void
survey (Repair *self, MinadoPlayer *player, int start)
{
  const MinadoShape *shape = &self->position->shape;
  int neighbours[8];

  for (int mine; (mine = minado_player_next_mine (player)) != MINADO_NO_CELL;)
    self->zones[mine] = ZONE_SETTLED;
  for (int cell = 0; cell < minado_shape_cells (shape); cell++)
    {
      if (minado_position_is_covered (self->position, cell))
        continue;

      gboolean stuck = FALSE;
      int count =
          self->position->cells[cell] == 0 ? 0 : minado_shape_neighbours (shape, cell, neighbours);
      self->zones[cell] = ZONE_SETTLED;
      for (int i = 0; i < count; i++)
        if (minado_position_is_covered (self->position, neighbours[i])
            && self->zones[neighbours[i]] != ZONE_SETTLED)
          {
            self->zones[neighbours[i]] = ZONE_FRONTIER;
            stuck = TRUE;
          }
      if (stuck)
        g_array_append_val (self->stuck, cell);
    }

  self->zones[start] = ZONE_FIXED;
  for (int i = minado_shape_neighbours (shape, start, neighbours); i-- > 0;)
    self->zones[neighbours[i]] = ZONE_FIXED;
}

static void
measure_surplus (Repair *self)
{
  int n_cells = minado_shape_cells (&self->layout->shape);
  int n_unseen = 0;
  int n_mines = 0;

  for (int cell = 0; cell < n_cells; cell++)
    {
      n_unseen += self->zones[cell] == ZONE_UNSEEN;
      n_mines += (self->zones[cell] == ZONE_UNSEEN) & minado_layout_is_mine (self->layout, cell);
    }
  /* With few cells left to trade with, any extra trade would spoil settled ones. */
  if (MIN (n_mines, n_unseen - n_mines) >= 8)
    self->surplus = n_mines - (double)n_unseen * self->layout->shape.mines / n_cells;
}

static GArray *
get_pool (Repair *self, Zone zone, gboolean mined)
{
  GArray **pool = &self->pools[zone][mined];

  if (*pool == NULL)
    {
      int n_cells = minado_shape_cells (&self->layout->shape);
      guint count = 0;

      *pool = g_array_set_size (g_array_new (FALSE, FALSE, sizeof (int)), (guint)n_cells);
      for (int cell = 0; cell < n_cells; cell++)
        {
          g_array_index (*pool, int, count) = cell;
          count += self->zones[cell] == zone && minado_layout_is_mine (self->layout, cell) == mined;
        }
      g_array_set_size (*pool, count);
    }
  return *pool;
}

static void
flip (Repair *self, int cell)
{
  int neighbours[8];
  int count = minado_shape_neighbours (&self->layout->shape, cell, neighbours);

  minado_layout_set_mine (self->layout, cell, !minado_layout_is_mine (self->layout, cell));
  self->position->cells[cell] = MINADO_CELL_COVERED;
  self->zones[cell] = ZONE_FIXED;
  for (int i = 0; i < count; i++)
    if (!minado_position_is_covered (self->position, neighbours[i]))
      self->position->cells[neighbours[i]] =
          (guint8)minado_layout_number (self->layout, neighbours[i]);
}

/* A cell to trade with, from the best zone up to @worst that has one; or MINADO_NO_CELL. */
static int
find_partner (Repair *self, gboolean mined, Zone worst)
{
  for (Zone zone = ZONE_UNSEEN; zone <= worst; zone++)
    for (GArray *pool = get_pool (self, zone, mined); pool->len > 0;)
      {
        int cell = draw_from (self, pool);

        if (self->zones[cell] == zone)
          return cell;
      }
  return MINADO_NO_CELL;
}

static void
trade (Repair *self, int cell, Zone worst)
{
  int partner = find_partner (self, !minado_layout_is_mine (self->layout, cell), worst);

  if (partner == MINADO_NO_CELL)
    return;
  if (self->zones[partner] == ZONE_UNSEEN)
    self->surplus += minado_layout_is_mine (self->layout, cell) ? 1 : -1;
  flip (self, cell);
  flip (self, partner);
}

static void
spend_area (Repair *self, int cell)
{
  const MinadoShape *shape = &self->layout->shape;
  int row = cell / shape->cols;
  int col = cell % shape->cols;

  for (int r = MAX (row - SPACING, 0); r <= MIN (row + SPACING, shape->rows - 1); r++)
    for (int c = MAX (col - SPACING, 0); c <= MIN (col + SPACING, shape->cols - 1); c++)
      self->spent[r * shape->cols + c] = TRUE;
}

static void
settle_number (Repair *self, int clue)
{
  int cells[8];
  int count = minado_shape_neighbours (&self->layout->shape, clue, cells);
  int n_open = 0;
  int n_mines = 0;

  for (int i = 0; i < count; i++)
    if (self->zones[cells[i]] == ZONE_FRONTIER)
      {
        self->zones[cells[i]] = ZONE_FIXED;
        n_mines += minado_layout_is_mine (self->layout, cells[i]);
        cells[n_open++] = cells[i];
      }

  /* Always clearing would sweep the mines out to the edges, so a surplus there leans to filling. */
  gboolean fill = 2 * n_mines + minado_random_below (self->random, 2)
                      + CLAMP (self->surplus, -MAX_LEAN, MAX_LEAN)
                  > n_open + 0.5;
  for (int i = 0; i < n_open; i++)
    if (minado_layout_is_mine (self->layout, cells[i]) != fill)
      trade (self, cells[i], ZONE_SETTLED);
}

static gboolean
touches_zone (const Repair *self, int cell, Zone zone)
{
  int neighbours[8];
  int count = minado_shape_neighbours (&self->layout->shape, cell, neighbours);

  for (int i = 0; i < count; i++)
    if (self->zones[neighbours[i]] == zone)
      return TRUE;
  return FALSE;
}

/* Proved mines wall off the cells that are left: one of them changes places with a cell behind. */
static void
open_doors (Repair *self, int max_doors)
{
  g_autoptr (GArray) walls = g_array_new (FALSE, FALSE, sizeof (int));
  int n_doors = 0;

  for (int cell = 0; cell < minado_shape_cells (&self->layout->shape); cell++)
    if (self->zones[cell] == ZONE_SETTLED && minado_layout_is_mine (self->layout, cell)
        && touches_zone (self, cell, ZONE_UNSEEN))
      g_array_append_val (walls, cell);

  while (walls->len > 0 && n_doors < max_doors)
    {
      int wall = draw_from (self, walls);

      if (self->spent[wall])
        continue;
      trade (self, wall, ZONE_UNSEEN);
      spend_area (self, wall);
      n_doors++;
    }
}

void
minado_repair (MinadoLayout *layout, MinadoPlaythrough *play, int start, gboolean evenly,
               MinadoRandom *random)
{
  int n_cells = minado_shape_cells (&layout->shape);
  int max_repairs = MAX (1, n_cells / CELLS_PER_REPAIR);
  g_autofree guint8 *zones = g_new0 (guint8, n_cells);
  g_autofree guint8 *spent = g_new0 (guint8, n_cells);
  g_autoptr (GArray) stuck = g_array_new (FALSE, FALSE, sizeof (int));
  Repair repair = { layout, play->position, random, zones, spent, .stuck = stuck };

  survey (&repair, play->player, start);
  if (evenly)
    measure_surplus (&repair);
  if (stuck->len == 0)
    open_doors (&repair, max_repairs);
  for (int n_repairs = 0; stuck->len > 0 && n_repairs < max_repairs;)
    {
      int clue = draw_from (&repair, stuck);

      if (spent[clue])
        continue;
      settle_number (&repair, clue);
      spend_area (&repair, clue);
      n_repairs++;
    }

  for (Zone zone = ZONE_UNSEEN; zone < ZONE_FIXED; zone++)
    for (int mined = 0; mined < 2; mined++)
      g_clear_pointer (&repair.pools[zone][mined], g_array_unref);
  minado_playthrough_rethink (play);
}
