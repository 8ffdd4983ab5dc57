#include "solver/games.h"

#include "support/measure.h"

gboolean
test_open (MinadoPlayer *player, MinadoPosition *position, const MinadoLayout *layout, int cell)
{
  g_autoptr (GArray) opened = g_array_new (FALSE, FALSE, sizeof (int));

  g_assert_true (minado_position_is_covered (position, cell));
  if (minado_layout_is_mine (layout, cell))
    return FALSE;
  minado_position_open (position, layout, cell, opened);
  for (guint i = 0; i < opened->len; i++)
    minado_player_see (player, g_array_index (opened, int, i),
                       position->cells[g_array_index (opened, int, i)]);
  return TRUE;
}

static int
nearest_safe (const MinadoPosition *position, const MinadoLayout *layout, int cell)
{
  const MinadoShape *shape = &position->shape;
  int row = minado_shape_row (shape, cell), col = minado_shape_col (shape, cell);

  for (int reach = 0;; reach++)
    for (int r = row - reach; r <= row + reach; r++)
      for (int c = col - reach; c <= col + reach; c += ABS (r - row) == reach ? 1 : 2 * reach)
        {
          int near = minado_shape_cell (shape, r, c);

          if (near != MINADO_NO_CELL && minado_position_is_covered (position, near)
              && !minado_layout_is_mine (layout, near))
            return near;
        }
}

int
test_play_through (MinadoPlayer *player, MinadoPosition *position, const MinadoLayout *layout,
                   double *slowest_ms)
{
  MinadoChoice choice;
  int n_guesses = 0;

  for (;;)
    {
      double start_ms = slowest_ms ? bench_cpu_ms () : 0;

      g_assert_true (minado_player_choose (player, &choice, NULL, NULL));
      if (slowest_ms)
        *slowest_ms = MAX (*slowest_ms, bench_cpu_ms () - start_ms);
      if (choice.cell == MINADO_NO_CELL)
        return n_guesses;
      n_guesses += !choice.certain;
      g_assert_true (
          test_open (player, position, layout,
                     choice.certain ? choice.cell : nearest_safe (position, layout, choice.cell)));
    }
}

static GArray *
keep_showing (const MinadoShape *shape, const GArray *layouts, int cell, int number)
{
  GArray *kept = g_array_new (FALSE, FALSE, sizeof (guint32));
  int neighbours[8];
  guint32 around = 0;

  for (int i = minado_shape_neighbours (shape, cell, neighbours) - 1; i >= 0; i--)
    around |= 1U << neighbours[i];
  for (guint i = 0; i < layouts->len; i++)
    {
      guint32 mines = g_array_index (layouts, guint32, i);

      if (!(mines >> cell & 1) && __builtin_popcount (mines & around) == number)
        g_array_append_val (kept, mines);
    }
  return kept;
}

static int
play (MinadoPlayer *player, MinadoPosition *position, const GArray *layouts, int cell)
{
  int wins = 0;

  if (cell == MINADO_NO_CELL)
    {
      MinadoChoice choice;

      minado_player_reset (player, position);
      g_assert_true (minado_player_choose (player, &choice, NULL, NULL));
      cell = choice.cell;
    }
  if (cell == MINADO_NO_CELL)
    return (int)layouts->len;

  g_assert_true (minado_position_is_covered (position, cell));
  for (int number = 0; number <= 8; number++)
    {
      g_autoptr (GArray) kept = keep_showing (&position->shape, layouts, cell, number);

      position->cells[cell] = number;
      wins += kept->len ? play (player, position, kept, MINADO_NO_CELL) : 0;
    }
  position->cells[cell] = MINADO_CELL_COVERED;
  return wins;
}

int
test_count_wins (const MinadoPosition *position, const GArray *layouts, int start,
                 MinadoStrength strength)
{
  g_autoptr (MinadoPosition) copy = minado_position_copy (position);
  g_autoptr (MinadoPlayer) player = minado_player_new (position, strength);

  return play (player, copy, layouts, start);
}

/* Opening a cell that changes nothing is the only move left out. */
static int
play_perfectly (const MinadoShape *shape, const GArray *layouts, GHashTable *known)
{
  g_autoptr (GBytes) key = g_bytes_new (layouts->data, layouts->len * sizeof (guint32));
  int best = GPOINTER_TO_INT (g_hash_table_lookup (known, key));

  if (best || layouts->len <= 1)
    return best ? best : (int)layouts->len;

  for (int cell = 0; cell < minado_shape_cells (shape); cell++)
    {
      int wins = 0;

      for (int number = 0; number <= 8; number++)
        {
          g_autoptr (GArray) kept = keep_showing (shape, layouts, cell, number);

          wins += kept->len < layouts->len ? play_perfectly (shape, kept, known) : 0;
        }
      best = MAX (best, wins);
    }
  g_hash_table_insert (known, g_steal_pointer (&key), GINT_TO_POINTER (best));
  return best;
}

int
test_count_perfect_wins (const MinadoPosition *position, const GArray *layouts)
{
  g_autoptr (GHashTable) known =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);

  return play_perfectly (&position->shape, layouts, known);
}
