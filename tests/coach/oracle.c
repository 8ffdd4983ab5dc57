#include "oracle.h"

typedef struct
{
  const MinadoPosition *position;
  const int *clues;
  guint n_clues;
  gboolean uses_mine_total;
  gint8 *values; /* 1 for a mine, 0 for none, -1 while undecided */
} Trial;

static gboolean
total_fits (const Trial *trial)
{
  int mines = 0;
  int undecided = 0;

  for (int cell = 0; cell < minado_shape_cells (&trial->position->shape); cell++)
    {
      mines += trial->values[cell] == 1;
      undecided += trial->values[cell] == -1;
    }
  return mines <= trial->position->shape.mines && mines + undecided >= trial->position->shape.mines;
}

static gboolean
can_complete (Trial *trial)
{
  int next = MINADO_NO_CELL;

  for (guint i = 0; i < trial->n_clues; i++)
    {
      int around[8];
      int count = minado_shape_neighbours (&trial->position->shape, trial->clues[i], around);
      int need = trial->position->cells[trial->clues[i]];
      int undecided = 0;

      for (int j = 0; j < count; j++)
        {
          need -= trial->values[around[j]] == 1;
          undecided += trial->values[around[j]] == -1;
          if (next == MINADO_NO_CELL && trial->values[around[j]] == -1)
            next = around[j];
        }
      if (need < 0 || need > undecided)
        return FALSE;
    }
  if (next == MINADO_NO_CELL)
    return !trial->uses_mine_total || total_fits (trial);

  gboolean found = FALSE;
  for (gint8 value = 0; value <= 1 && !found; value++)
    {
      trial->values[next] = value;
      found = can_complete (trial);
    }
  trial->values[next] = -1;
  return found;
}

gboolean
test_proves (const MinadoPosition *position, const int *clues, guint n_clues,
             const GArray *known_mines, gboolean uses_mine_total, int cell, gboolean is_mine)
{
  int n_cells = minado_shape_cells (&position->shape);
  g_autofree gint8 *values = g_new (gint8, n_cells);
  Trial trial = { position, clues, n_clues, uses_mine_total, values };

  for (int i = 0; i < n_cells; i++)
    values[i] = minado_position_is_covered (position, i) ? -1 : 0;
  for (guint i = 0; i < known_mines->len; i++)
    values[g_array_index (known_mines, int, i)] = 1;
  values[cell] = (gint8)!is_mine;
  return !can_complete (&trial);
}

MinadoSetup *
test_opened_game (const MinadoShape *shape, MinadoRandom *random)
{
  int start = minado_random_below (random, minado_shape_cells (shape));
  MinadoSetup *game =
      minado_setup_new (NULL, minado_layout_draw (shape, MINADO_FIRST_MOVE_OPENING, start, random));

  test_reveal (game, start);
  return game;
}

void
test_reveal (MinadoSetup *game, int cell)
{
  g_autoptr (GArray) opened = g_array_new (FALSE, FALSE, sizeof (int));

  g_assert_false (minado_layout_is_mine (game->layout, cell));
  minado_position_open (game->position, game->layout, cell, opened);
}

void
test_flag_known_mines (MinadoPosition *position, const MinadoReason *reason)
{
  const GArray *mines = reason != NULL ? minado_reason_last (reason)->known_mines : NULL;

  for (guint i = 0; mines != NULL && i < mines->len; i++)
    position->cells[minado_cells (mines)[i]] = MINADO_CELL_FLAGGED;
}

/* Tries the cells around the first of @clues. A new mine goes into @mines. */
static int
try_clues (const MinadoPosition *position, const int *clues, guint n_clues, GArray *mines)
{
  int around[8];

  for (int i = minado_shape_neighbours (&position->shape, clues[0], around); i-- > 0;)
    {
      if (!minado_position_is_covered (position, around[i])
          || minado_cells_contain (mines, around[i]))
        continue;
      if (test_proves (position, clues, n_clues, mines, FALSE, around[i], FALSE))
        return around[i];
      if (test_proves (position, clues, n_clues, mines, FALSE, around[i], TRUE))
        g_array_append_val (mines, around[i]);
    }
  return MINADO_NO_CELL;
}

int
test_find_safe_cell (const MinadoPosition *position, gboolean two)
{
  const MinadoShape *shape = &position->shape;
  g_autoptr (GArray) mines = minado_cells_new ();
  int safe = MINADO_NO_CELL;

  for (guint n_mines = G_MAXUINT; n_mines != mines->len && safe == MINADO_NO_CELL;)
    {
      n_mines = mines->len;
      for (int i = 0; i < 25 * minado_shape_cells (shape) && safe == MINADO_NO_CELL; i++)
        {
          int clues[] = { i / 25, minado_shape_cell (
                                      shape, minado_shape_row (shape, i / 25) + i % 25 / 5 - 2,
                                      minado_shape_col (shape, i / 25) + i % 5 - 2) };

          if (clues[1] != MINADO_NO_CELL && (two || clues[0] == clues[1])
              && !minado_position_is_covered (position, clues[0])
              && !minado_position_is_covered (position, clues[1]))
            safe = try_clues (position, clues, 2, mines);
        }
    }
  return safe;
}
