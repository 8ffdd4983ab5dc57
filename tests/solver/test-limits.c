/* Positions at the work limit and past it, and what each kind of logic proves. */
#include "solver/analysis.h"
#include "support/boards.h"

#include <string.h>

static MinadoPosition *
load (const char *name)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "solver", "positions", name, NULL);
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return minado_position_parse (text, NULL);
}

static MinadoChoice
choose_as_player (const MinadoPosition *position)
{
  g_autoptr (MinadoPlayer) player = minado_player_new (position, MINADO_STRENGTH_FAST);
  MinadoChoice choice;

  g_assert_true (minado_player_choose (player, &choice, NULL, NULL));
  return choice;
}

/* Each of 640 pairs of 1s needs a mine, and there are no more: a join too dear for every move. */
static void
test_total_behind_a_dear_join (void)
{
  MinadoShape shape = { 96, 100, 640 };
  g_autoptr (MinadoPosition) position = minado_position_new (&shape, MINADO_FIRST_MOVE_SAFE);
  g_autoptr (MinadoPlayer) playing = minado_player_new (position, MINADO_STRENGTH_FAST);
  MinadoChoice choices[3];

  for (int cell = 0; cell < minado_shape_cells (&shape); cell++)
    if (cell / shape.cols % 3 == 1 && (cell % 5 == 1 || cell % 5 == 3))
      minado_player_see (playing, cell, position->cells[cell] = 1);

  g_autoptr (MinadoAnalysis) analysis = minado_analysis_new (position, NULL, NULL);
  g_assert_true (minado_analysis_choose (analysis, MINADO_STRENGTH_BEST, &choices[0], NULL, NULL));
  g_assert_true (minado_player_choose (playing, &choices[1], NULL, NULL));
  choices[2] = choose_as_player (position);
  for (gsize i = 0; i < G_N_ELEMENTS (choices); i++)
    {
      g_assert_true (choices[i].certain);
      g_assert_cmpint (analysis->certainty[choices[i].cell], ==, MINADO_CERTAINTY_SAFE);
    }
}

static void
test_local_proofs (void)
{
  g_autoptr (MinadoPosition) position = load ("missed-safe-cells.mine");
  g_autoptr (MinadoAnalysis) analysis = minado_analysis_new (position, NULL, NULL);

  /* The 1-4-1 of row 20. */
  g_assert_false (analysis->exact);
  for (int row = 19; row <= 21; row++)
    {
      g_assert_cmpfloat (minado_analysis_get_probability (analysis, row, 18), ==, row != 20);
      for (int col = 15; col <= 21; col++)
        if (ABS (col - 18) > 1 && minado_position_get_cell (position, row, col) > 8)
          g_assert_cmpint (minado_analysis_get_certainty (analysis, row, col), ==,
                           MINADO_CERTAINTY_SAFE);
    }
  g_assert_true (choose_as_player (position).certain);
}

static void
test_impossible_totals (void)
{
  g_autoptr (MinadoPosition) position = load ("impossible-total-accepted.mine");
  static const int totals[] = { 168, 50 };

  for (gsize i = 0; i < G_N_ELEMENTS (totals); i++)
    {
      g_autoptr (GError) error = NULL;

      position->shape.mines = totals[i];
      g_assert_null (minado_analysis_new (position, NULL, &error));
      g_assert_error (error, MINADO_ERROR, MINADO_ERROR_CONFLICT);
      g_assert_nonnull (strstr (error->message, "total"));
    }
}

/* Numbers in every other row and column make one component. True layouts from sparse to crowded
 * are never refused, and agree with all that is called certain. */
static void
test_lattices_are_sound (void)
{
  MinadoRandom random = minado_random_new (1);
  int n_certain = 0;

  for (int mines = 130; mines <= 290; mines += 40)
    {
      g_autoptr (MinadoLayout) layout = minado_layout_new (25, 25);

      while (layout->shape.mines < mines)
        {
          int cell = minado_random_below (&random, 625);

          minado_layout_set_mine (layout, cell, cell / 25 % 2 == 0 || cell % 25 % 2 == 0);
        }

      g_autoptr (MinadoPosition) position =
          minado_position_new (&layout->shape, MINADO_FIRST_MOVE_SAFE);
      for (int cell = 0; cell < 625; cell++)
        if (cell / 25 % 2 == 1 && cell % 25 % 2 == 1)
          position->cells[cell] = minado_layout_number (layout, cell);

      g_autoptr (MinadoAnalysis) analysis = minado_analysis_new (position, NULL, NULL);
      g_assert_false (analysis->exact);
      for (int cell = 0; cell < 625; cell++)
        if (analysis->certainty[cell] != MINADO_CERTAINTY_NONE)
          {
            g_assert_cmpfloat (analysis->probability[cell], ==,
                               minado_layout_is_mine (layout, cell));
            n_certain++;
          }
    }
  g_assert_cmpint (n_certain, >, 100);
}

/* In each position the cell takes exactly that logic. */
static void
test_kinds_of_logic (void)
{
  static const struct
  {
    const char *rows;
    int mines, cell;
  } cases[] = {
    [MINADO_LOGIC_ONE_NUMBER] = { "1.1...", 2, 3 },
    [MINADO_LOGIC_TWO_NUMBERS] = { "..../..../11..", 3, 6 },
    [MINADO_LOGIC_GROUP] = { "......./.1.4.1./......./.......", 7, 0 },
    [MINADO_LOGIC_TOTAL] = { ".1...", 1, 4 },
  };

  for (MinadoLogic needed = 0; needed <= MINADO_LOGIC_TOTAL; needed++)
    {
      g_autoptr (MinadoPosition) position = test_position (cases[needed].rows, cases[needed].mines);
      g_autoptr (MinadoAnalysis) analysis =
          minado_analysis_new_with_logic (position, MINADO_LOGIC_ONE_NUMBER, NULL, NULL);
      g_autoptr (MinadoPlayer) player = minado_player_new (position, MINADO_STRENGTH_FAST);

      for (MinadoLogic logic = 0; logic <= MINADO_LOGIC_TOTAL; logic++)
        {
          int safe = MINADO_NO_CELL;

          g_assert_true (minado_analysis_deepen (analysis, logic, NULL, NULL));
          g_assert_cmpint (analysis->certainty[cases[needed].cell] == MINADO_CERTAINTY_SAFE, ==,
                           logic >= needed);
          g_assert_true (minado_player_next_safe (player, logic, &safe, NULL, NULL));
          g_assert_cmpint (safe != MINADO_NO_CELL, ==, logic >= needed);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/limits/total-behind-a-dear-join", test_total_behind_a_dear_join);
  g_test_add_func ("/limits/local-proofs", test_local_proofs);
  g_test_add_func ("/limits/impossible-totals", test_impossible_totals);
  g_test_add_func ("/limits/lattices-are-sound", test_lattices_are_sound);
  g_test_add_func ("/limits/kinds-of-logic", test_kinds_of_logic);
  return g_test_run ();
}
