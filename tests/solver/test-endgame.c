#include "solver/brute-force.h"
#include "solver/games.h"
#include "support/corpus.h"

static void
test_random_positions (void)
{
  MinadoRandom random = minado_random_new (1);
  int n_risky = 0;

  while (n_risky < 400)
    {
      int rows = 2 + minado_random_below (&random, 3);
      int cols = 3 + minado_random_below (&random, 20 / rows - 2);
      MinadoShape shape = { rows, cols, 2 + minado_random_below (&random, rows * cols / 2) };
      g_autoptr (MinadoPosition) position = test_random_position (&shape, 40, &random, NULL);
      g_autoptr (GArray) layouts = test_list_layouts (position);

      if (layouts->len > 50)
        continue;

      int perfect = test_count_perfect_wins (position, layouts);

      g_assert_cmpint (test_count_wins (position, layouts, MINADO_NO_CELL, MINADO_STRENGTH_BEST),
                       ==, perfect);
      n_risky += perfect < (int)layouts->len;
    }
}

/* The share of the layouts that a rule allows for a start, which `best` wins from there. */
static double
share_won (const MinadoShape *shape, MinadoFirstMove rule, int start)
{
  g_autoptr (MinadoPosition) position = minado_position_new (shape, rule);
  g_autoptr (GArray) layouts = test_list_layouts (position);
  int neighbours[8];
  guint32 spared = 1U << start;

  if (minado_first_move_opens (rule, shape, start))
    for (int i = minado_shape_neighbours (shape, start, neighbours) - 1; i >= 0; i--)
      spared |= 1U << neighbours[i];
  for (guint i = layouts->len; i-- > 0;)
    if (g_array_index (layouts, guint32, i) & spared)
      g_array_remove_index_fast (layouts, i);
  return (double)test_count_wins (position, layouts, start, MINADO_STRENGTH_BEST) / layouts->len;
}

static int
chosen_start (const MinadoShape *shape, MinadoFirstMove rule)
{
  g_autoptr (MinadoPosition) position = minado_position_new (shape, rule);
  g_autoptr (MinadoPlayer) player = minado_player_new (position, MINADO_STRENGTH_BEST);
  MinadoChoice choice;

  g_assert_true (minado_player_choose (player, &choice, NULL, NULL));
  g_assert_true (choice.certain);
  return choice.cell;
}

/* The published optimum, which only a start on an edge reaches. */
static void
test_four_by_four (void)
{
  MinadoShape shape = { 4, 4, 4 };
  int start = chosen_start (&shape, MINADO_FIRST_MOVE_SAFE);

  g_assert_cmpfloat (share_won (&shape, MINADO_FIRST_MOVE_SAFE, start), ==, 961.0 / 1365);
}

static void
test_first_move_is_the_best (void)
{
  for (int i = 0; i < 2 * 8; i++)
    {
      MinadoShape shape = { 2 + i % 4 / 2, 6 - i % 4 / 2 * 2, 1 + i / 2 };
      MinadoFirstMove rule = i % 2 ? MINADO_FIRST_MOVE_OPENING : MINADO_FIRST_MOVE_SAFE;
      double best = 0;

      for (int start = 0; start < minado_shape_cells (&shape); start++)
        {
          double share = share_won (&shape, rule, start);

          best = MAX (best, share);
        }
      g_assert_cmpfloat (share_won (&shape, rule, chosen_start (&shape, rule)), ==, best);
    }
}

/* Returns the number of boards: runs of lines with the same shape. */
static int
check_optimal_lines (char **lines, MinadoFirstMove rule)
{
  MinadoShape shape = { 0 };
  double best = 0, chosen = 0;
  int n_boards = 0, start = MINADO_NO_CELL;

  for (; **lines; lines++)
    {
      int field[9];
      char *next = *lines;

      for (int i = 0; i < 9; i++)
        field[i] = (int)g_ascii_strtoll (next, &next, 10);
      if (!minado_shape_equal (&shape, &(MinadoShape){ field[0], field[1], field[2] }))
        {
          g_assert_cmpfloat (chosen, ==, best);
          shape = (MinadoShape){ field[0], field[1], field[2] };
          start = chosen_start (&shape, rule);
          best = chosen = 0;
          n_boards++;
        }

      int cell = minado_shape_cell (&shape, field[3], field[4]);
      const int *wins = field + (rule == MINADO_FIRST_MOVE_OPENING && field[8] ? 7 : 5);
      double share = (double)wins[0] / wins[1];

      g_assert_cmpfloat (share_won (&shape, rule, cell), ==, share);
      best = MAX (best, share);
      chosen = cell == start ? share : chosen;
    }
  g_assert_cmpfloat (chosen, ==, best);
  return n_boards;
}

static void
test_corpus (gconstpointer rule)
{
  g_autofree char *path = test_corpus_path ("optimal.tsv");
  g_autofree char *text = NULL;

  if (!path)
    return;
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));

  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_assert_cmpint (check_optimal_lines (lines + 1, GPOINTER_TO_INT (rule)), >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/endgame/is-perfect-in-random-positions", test_random_positions);
  g_test_add_func ("/endgame/reaches-the-published-optimum", test_four_by_four);
  g_test_add_func ("/endgame/chooses-the-best-first-move", test_first_move_is_the_best);
  g_test_add_data_func ("/endgame/corpus/safe", GINT_TO_POINTER (MINADO_FIRST_MOVE_SAFE),
                        test_corpus);
  g_test_add_data_func ("/endgame/corpus/opening", GINT_TO_POINTER (MINADO_FIRST_MOVE_OPENING),
                        test_corpus);
  return g_test_run ();
}
