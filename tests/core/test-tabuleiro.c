/* The rules, through the specification's methods. */
#include "core/board-text.h"
#include "core/tabuleiro.h"
#include "support/boards.h"

#include <string.h>

static MinadoTabuleiro *
board_from (const char *rows, MinadoMinePolicy policy)
{
  g_autoptr (MinadoSetup) setup = test_setup (rows);
  return minado_tabuleiro_new_from_setup (setup, policy);
}

static void
assert_shape (MinadoTabuleiro *board, int rows, int cols, int mines)
{
  g_assert_cmpint (minado_tabuleiro_num_linhas (board), ==, rows);
  g_assert_cmpint (minado_tabuleiro_num_colunas (board), ==, cols);
  g_assert_cmpint (minado_tabuleiro_num_minas (board), ==, mines);
  g_assert_cmpint (minado_tabuleiro_num_pos_restantes (board), ==, rows * cols - mines);
  g_assert_cmpint (minado_tabuleiro_num_pos_reveladas (board), ==, 0);
  g_assert_cmpint (minado_tabuleiro_num_jogadas (board), ==, 0);
  g_assert_false (minado_tabuleiro_fim (board));
}

static void
test_levels (void)
{
  static const int cases[][4] = { { 1, 8, 8, 10 }, { 2, 16, 16, 40 }, { 3, 16, 30, 99 },
                                  { 0, 8, 8, 10 }, { 4, 8, 8, 10 },   { -1, 8, 8, 10 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MinadoTabuleiro) board = minado_tabuleiro_new_nivel (cases[i][0]);
      assert_shape (board, cases[i][1], cases[i][2], cases[i][3]);
    }
}

static void
test_impossible_board_is_facil (void)
{
  static const int cases[][3] = { { 0, 5, 1 },    { 5, -1, 1 },
                                  { 1001, 5, 1 }, { 5, 1001, 1 },
                                  { 5, 5, 0 },    { 5, 5, 25 },
                                  { 1, 1, 1 },    { G_MAXINT, G_MAXINT, 3 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MinadoTabuleiro) board =
          minado_tabuleiro_new (cases[i][0], cases[i][1], cases[i][2]);
      assert_shape (board, 8, 8, 10);
    }
}

static void
test_prints_the_example (void)
{
  if (g_test_subprocess ())
    {
      g_autoptr (MinadoTabuleiro) board = board_from (TEST_SPEC_BOARD, MINADO_MINES_FIXED);

      g_assert_cmpint (minado_tabuleiro_jogada (board, 1, 7), ==, 1);
      minado_tabuleiro_imprime_tabuleiro (board);
      return;
    }
  g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
  g_test_trap_assert_passed ();
  g_test_trap_assert_stdout ("    1 2 3 4 5 6 7 8\n"
                             "  /-----------------\\\n"
                             "1 | + + 1 0 0 0 0 0 | 1\n"
                             "2 | + + 3 2 1 1 0 0 | 2\n"
                             "3 | + + + + + 1 0 0 | 3\n"
                             "4 | + + 3 2 1 1 0 0 | 4\n"
                             "5 | + + 1 0 0 0 1 1 | 5\n"
                             "6 | + + 3 2 1 1 2 + | 6\n"
                             "7 | + + + + + + + + | 7\n"
                             "8 | + + + + + + + + | 8\n"
                             "  \\-----------------/\n");
}

static void
test_printed_columns_align (void)
{
  g_autoptr (MinadoSetup) setup = test_setup ("F........*/f.........");
  g_autofree char *text = minado_board_text (setup->position, setup->layout);

  g_assert_cmpstr (text, ==,
                   "     1  2  3  4  5  6  7  8  9 10\n"
                   "  /-------------------------------\\\n"
                   "1 |  *  +  +  +  +  +  +  +  +  * | 1\n"
                   "2 |  F  +  +  +  +  +  +  +  +  + | 2\n"
                   "  \\-------------------------------/\n");
}

static void
test_return_codes (void)
{
  g_autoptr (MinadoTabuleiro) board = board_from ("..*./..../...*", MINADO_MINES_FIXED);

  g_assert_cmpint (minado_tabuleiro_jogada (board, 0, 1), ==, -2);
  g_assert_cmpint (minado_tabuleiro_jogada (board, 1, 5), ==, -2);
  g_assert_cmpint (minado_tabuleiro_jogada (board, G_MININT, G_MAXINT), ==, -2);
  g_assert_true (minado_tabuleiro_toggle_flag (board, 1, 4));
  g_assert_cmpint (minado_tabuleiro_jogada (board, 1, 4), ==, -2);
  g_assert_cmpint (minado_tabuleiro_jogada (board, 1, 1), ==, 1);
  g_assert_cmpint (minado_tabuleiro_jogada (board, 2, 2), ==, 2);
  g_assert_false (minado_tabuleiro_toggle_flag (board, 2, 2));
  g_assert_cmpint (minado_tabuleiro_num_jogadas (board), ==, 1);
  g_assert_cmpint (minado_tabuleiro_num_pos_reveladas (board), ==, 8);
  g_assert_cmpint (minado_tabuleiro_jogada (board, 2, 4), ==, 1);
  g_assert_true (minado_tabuleiro_toggle_flag (board, 1, 4));
  g_assert_cmpint (minado_tabuleiro_jogada (board, 1, 4), ==, 0);
  g_assert_true (minado_tabuleiro_ganhou (board) && minado_tabuleiro_fim (board)
                 && !minado_tabuleiro_perdeu (board));
  g_assert_cmpint (minado_tabuleiro_jogada (board, 1, 3), ==, 0);
  g_assert_cmpint (minado_tabuleiro_jogada (board, 0, 0), ==, 0);

  minado_tabuleiro_undo (board);
  g_assert_cmpint (minado_tabuleiro_jogada (board, 1, 3), ==, -1);
  g_assert_true (minado_tabuleiro_perdeu (board) && minado_tabuleiro_fim (board)
                 && !minado_tabuleiro_ganhou (board));
  g_assert_cmpint (minado_tabuleiro_num_jogadas (board), ==, 3);
  g_assert_cmpint (minado_tabuleiro_num_pos_restantes (board), ==, 1);
  g_assert_cmpint (minado_tabuleiro_jogada (board, 1, 4), ==, -1);
  g_assert_cmpint (minado_tabuleiro_jogada (board, 0, 0), ==, -1);

  minado_tabuleiro_recomeca (board);
  assert_shape (board, 3, 4, 2);
}

static void
test_crowded_boards_start (void)
{
  static const MinadoShape shapes[] = { { 1, 2, 1 },  { 3, 3, 8 },  { 8, 8, 55 },
                                        { 8, 8, 56 }, { 8, 8, 63 }, { 8, 8, 10 } };

  for (gsize i = 0; i < G_N_ELEMENTS (shapes); i++)
    for (int cell = 0; cell < minado_shape_cells (&shapes[i]); cell++)
      for (MinadoFirstMove rule = MINADO_FIRST_MOVE_SAFE; rule <= MINADO_FIRST_MOVE_OPENING; rule++)
        {
          g_autoptr (MinadoTabuleiro) board =
              minado_tabuleiro_new_seeded (&shapes[i], rule, (guint64)cell);

          g_assert_true (minado_tabuleiro_apply (board, MINADO_MOVE_REVEAL, cell));
          g_assert_false (minado_tabuleiro_perdeu (board));
          g_assert_cmpint (minado_tabuleiro_get_layout (board)->shape.mines, ==, shapes[i].mines);
          if (rule == MINADO_FIRST_MOVE_OPENING && (shapes[i].mines == 55 || shapes[i].mines == 10))
            g_assert_cmpint (minado_tabuleiro_shown (board, cell), ==, MINADO_CELL_EMPTY);
        }
}

static void
test_largest_cascade (void)
{
  g_autoptr (MinadoTabuleiro) board =
      minado_tabuleiro_new_seeded (&(MinadoShape){ 1000, 1000, 1 }, MINADO_FIRST_MOVE_OPENING, 1);

  g_assert_cmpint (minado_tabuleiro_jogada (board, 500, 500), ==, MINADO_JOGADA_WON);
  g_assert_cmpint (minado_tabuleiro_num_pos_reveladas (board), ==, 999999);
}

static void
test_first_move_on_a_given_layout (void)
{
  g_autoptr (MinadoTabuleiro) spared = board_from ("*../..*", MINADO_MINES_SPARE_FIRST_MOVE);
  g_autoptr (MinadoLayout) given = minado_layout_ref (minado_tabuleiro_get_layout (spared));
  g_autoptr (MinadoTabuleiro) fixed = board_from ("*../..*", MINADO_MINES_FIXED);

  g_assert_cmpint (minado_tabuleiro_jogada (spared, 2, 3), ==, 1);
  g_assert_true (minado_layout_is_mine (minado_tabuleiro_get_layout (spared), 1));
  g_assert_false (minado_layout_is_mine (given, 1));
  g_assert_cmpint (minado_tabuleiro_jogada (spared, 1, 1), ==, -1);
  g_assert_cmpint (minado_tabuleiro_jogada (fixed, 2, 3), ==, -1);
}

static void
test_flags_stop_the_cascade (void)
{
  g_autoptr (MinadoTabuleiro) board = board_from ("..f..*", MINADO_MINES_FIXED);

  minado_tabuleiro_jogada (board, 1, 1);
  g_assert_cmpint (minado_tabuleiro_num_pos_reveladas (board), ==, 2);
  minado_tabuleiro_toggle_flag (board, 1, 3);
  g_assert_true (minado_tabuleiro_apply (board, MINADO_MOVE_CHORD, 1));
  g_assert_true (minado_tabuleiro_ganhou (board));
}

static void
test_chord_needs_exactly_its_flags (void)
{
  g_autoptr (MinadoTabuleiro) board = board_from ("*../.1./...", MINADO_MINES_FIXED);

  g_assert_false (minado_tabuleiro_apply (board, MINADO_MOVE_CHORD, 4));
  minado_tabuleiro_toggle_flag (board, 1, 1);
  minado_tabuleiro_toggle_flag (board, 1, 2);
  g_assert_false (minado_tabuleiro_apply (board, MINADO_MOVE_CHORD, 4));
  g_assert_false (minado_tabuleiro_flags_match_mines (board));

  minado_tabuleiro_toggle_flag (board, 1, 1);
  g_assert_false (minado_tabuleiro_flags_match_mines (board));
  g_assert_true (minado_tabuleiro_apply (board, MINADO_MOVE_CHORD, 4));
  g_assert_cmpint (minado_tabuleiro_get_cell (board, 1, 1), ==, MINADO_CELL_EXPLODED);
  g_assert_cmpint (minado_tabuleiro_get_cell (board, 1, 2), ==, MINADO_CELL_WRONG_FLAG);

  g_autoptr (MinadoPosition) before = minado_tabuleiro_dup_previous_position (board);
  g_assert_cmpint (minado_position_count_revealed (before), ==, 1);
}

static void
log_notify_cb (GString *log, GParamSpec *pspec)
{
  g_string_append_printf (log, "%s ", pspec->name);
}

static void
test_notifies_only_changes (void)
{
  g_autoptr (MinadoTabuleiro) board = board_from ("..*./..../...*", MINADO_MINES_FIXED);
  g_autoptr (GString) log = g_string_new (NULL);
  int remaining = 0;
  gboolean lost = FALSE;

  g_signal_connect_swapped (board, "notify", G_CALLBACK (log_notify_cb), log);
  minado_tabuleiro_toggle_flag (board, 1, 4);
  minado_tabuleiro_jogada (board, 1, 4);
  g_assert_cmpstr (log->str, ==, "num-flags ");

  minado_tabuleiro_jogada (board, 1, 3);
  g_assert_true (strstr (log->str, "perdeu") && strstr (log->str, "fim")
                 && !strstr (log->str, "ganhou"));
  g_object_get (board, "num-pos-restantes", &remaining, "perdeu", &lost, NULL);
  g_assert_cmpint (remaining, ==, 10);
  g_assert_true (lost);
}

/* A copy of the board that is kept up only through the signal. */
typedef struct
{
  guint8 cells[100];
  int signals;
} Mirror;

static void
mirror_cb (MinadoTabuleiro *board, const GArray *changed, Mirror *mirror)
{
  mirror->signals++;
  for (guint i = 0; i < changed->len; i++)
    {
      int cell = g_array_index (changed, int, i);

      g_assert_cmpint (mirror->cells[cell], !=, minado_tabuleiro_shown (board, cell));
      mirror->cells[cell] = minado_tabuleiro_shown (board, cell);
    }
}

static void
assert_consistent (MinadoTabuleiro *board, const Mirror *mirror)
{
  const MinadoPosition *position = minado_tabuleiro_peek_position (board);
  const MinadoLayout *layout = minado_tabuleiro_get_layout (board);

  g_assert_cmpint (minado_position_count_revealed (position), ==,
                   minado_tabuleiro_num_pos_reveladas (board));
  for (int cell = 0; cell < minado_shape_cells (&position->shape); cell++)
    {
      g_assert_cmpint (mirror->cells[cell], ==, minado_tabuleiro_shown (board, cell));
      if (minado_position_is_covered (position, cell))
        continue;

      int neighbours[8];
      int mines = 0;
      for (int i = minado_shape_neighbours (&position->shape, cell, neighbours); i > 0; i--)
        mines += minado_layout_is_mine (layout, neighbours[i - 1]);
      g_assert_false (minado_layout_is_mine (layout, cell));
      g_assert_cmpint (position->cells[cell], ==, mines);
    }
}

static void
test_random_games (void)
{
  for (guint64 seed = 0; seed < 1500; seed++)
    {
      MinadoRandom random = minado_random_new (seed);
      MinadoShape shape = { 1 + minado_random_below (&random, 10),
                            2 + minado_random_below (&random, 9), 0 };
      int n_cells = minado_shape_cells (&shape);

      shape.mines = 1 + minado_random_below (&random, MAX (n_cells / 4, 1));
      g_autoptr (MinadoTabuleiro) board =
          minado_tabuleiro_new_seeded (&shape, (MinadoFirstMove)(seed % 2), seed);
      g_autoptr (GArray) past = g_array_new (FALSE, FALSE, sizeof (Mirror));
      Mirror mirror = { .signals = 0 };

      memset (mirror.cells, MINADO_CELL_COVERED, sizeof mirror.cells);
      g_signal_connect (board, "cells-changed", G_CALLBACK (mirror_cb), &mirror);
      for (int move = 0; move < 60; move++)
        {
          Mirror before = mirror;
          gboolean changed =
              minado_tabuleiro_apply (board, (MinadoMoveKind)minado_random_below (&random, 5),
                                      minado_random_below (&random, n_cells + 1) - 1);

          g_assert_cmpint (mirror.signals - before.signals, ==, changed);
          assert_consistent (board, &mirror);
          if (changed)
            g_array_append_val (past, before);
        }

      for (guint step = past->len; step > 0 && seed % 3 != 0; step--)
        {
          minado_tabuleiro_undo (board);
          assert_consistent (board, &mirror);
          g_assert_cmpmem (mirror.cells, 100, g_array_index (past, Mirror, step - 1).cells, 100);
        }
      minado_tabuleiro_recomeca (board);
      assert_consistent (board, &mirror);
      assert_shape (board, shape.rows, shape.cols, shape.mines);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tabuleiro/levels", test_levels);
  g_test_add_func ("/tabuleiro/impossible-board-is-facil", test_impossible_board_is_facil);
  g_test_add_func ("/tabuleiro/prints-the-example", test_prints_the_example);
  g_test_add_func ("/tabuleiro/printed-columns-align", test_printed_columns_align);
  g_test_add_func ("/tabuleiro/return-codes", test_return_codes);
  g_test_add_func ("/tabuleiro/crowded-boards-start", test_crowded_boards_start);
  g_test_add_func ("/tabuleiro/largest-cascade", test_largest_cascade);
  g_test_add_func ("/tabuleiro/first-move-on-a-given-layout", test_first_move_on_a_given_layout);
  g_test_add_func ("/tabuleiro/flags-stop-the-cascade", test_flags_stop_the_cascade);
  g_test_add_func ("/tabuleiro/chord-needs-exactly-its-flags", test_chord_needs_exactly_its_flags);
  g_test_add_func ("/tabuleiro/notifies-only-changes", test_notifies_only_changes);
  g_test_add_func ("/tabuleiro/random-games", test_random_games);
  return g_test_run ();
}
