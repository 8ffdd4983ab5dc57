/* The parts of the human player that a pipe cannot show. */
#include "coach/explanation.h"
#include "core/board-text.h"
#include "minado.h"
#include "support/boards.h"
#include "terminal/command.h"
#include "terminal/screen.h"

#include <string.h>
#include <unistd.h>

static void
assert_all_mean (const char *lines, MinadoCommandKind kind)
{
  g_auto (GStrv) each = g_strsplit (lines, "|", -1);
  gboolean has_cell = kind >= MINADO_COMMAND_REVEAL && kind <= MINADO_COMMAND_VIEW;

  for (char **line = each; *line != NULL; line++)
    {
      MinadoCommand command = minado_command_parse (*line);

      g_test_message ("“%s”", *line);
      g_assert_cmpint (command.kind, ==, kind);
      g_assert_cmpint (command.row, ==, has_cell ? 1 : 0);
      g_assert_cmpint (command.col, ==, has_cell ? 7 : 0);
    }
}

static void
test_commands (void)
{
  assert_all_mean ("1 7|1,7|(1, 7)|[1;7]|1x7|1×7|1-7|01\t07|1 7.|r1c7|Linha 1, coluna 7|column 7, "
                   "row 1|open 1 7",
                   MINADO_COMMAND_REVEAL);
  assert_all_mean ("f 1 7|F1,7|1 7 f|flag row 1 col 7|b 1 7|bandeira (1,7)", MINADO_COMMAND_FLAG);
  assert_all_mean ("c 1 7|1 7 c|acorde 1 7", MINADO_COMMAND_CHORD);
  assert_all_mean ("h|HINT|dica", MINADO_COMMAND_HINT);
  assert_all_mean ("?|help|ajuda", MINADO_COMMAND_HELP);
  assert_all_mean ("q|quit|Sair", MINADO_COMMAND_QUIT);
  /* A slip must never open a cell. */
  assert_all_mean ("|1|17|1 7 2|f|f 1|g 1 7|1 f 7|f c 1 7|h 1 7|1 7?|1 7 é|1.5 7|c7 r1|row row",
                   MINADO_COMMAND_UNKNOWN);
}

static void
test_screen_matches_the_printed_board (void)
{
  g_autoptr (MinadoSetup) setup = test_setup (TEST_SPEC_BOARD);
  g_autoptr (MinadoTabuleiro) board = minado_tabuleiro_new_from_setup (setup, MINADO_MINES_FIXED);
  const MinadoScreen screen = { 24, 80, FALSE };

  minado_tabuleiro_jogada (board, 1, 7);
  minado_tabuleiro_toggle_flag (board, 1, 1);
  minado_tabuleiro_toggle_flag (board, 1, 2);
  for (int lost = 0; lost <= 1; lost++)
    {
      g_autofree char *printed =
          minado_board_text (minado_tabuleiro_peek_position (board), lost ? setup->layout : NULL);
      g_autofree char *drawn = minado_screen_draw (&screen, board, MINADO_NO_CELL, NULL);

      g_assert_cmpstr (drawn, ==, printed);
      minado_tabuleiro_jogada (board, 3, 5);
    }
}

static void
test_screen_fits (void)
{
  g_autoptr (MinadoTabuleiro) dificil = minado_tabuleiro_new_nivel (3);
  g_autoptr (MinadoTabuleiro) huge = minado_tabuleiro_new (1000, 1000, 1);
  const MinadoScreen screen = { 24, 80, FALSE };
  g_autofree char *whole = minado_screen_draw (&screen, dificil, 0, NULL);
  g_autofree char *part = minado_screen_draw (&screen, huge, 499 * 1000 + 999, NULL);

  g_assert_nonnull (strstr (whole, " 7 8 9 0\n"));
  g_assert_null (strpbrk (whole, ":."));
  g_assert_nonnull (strstr (part, "\n 500 : + +"));
  g_assert_nonnull (strstr (part, "+ + | 500\n"));
  g_assert_false (g_regex_match_simple (".{81}", whole, 0, 0));
  g_assert_false (g_regex_match_simple (".{81}|(.*\\n){24}", part, 0, 0));
}

static void
test_screen_lights_cells (void)
{
  g_autoptr (MinadoTabuleiro) board = minado_tabuleiro_new (1, 2, 1);
  g_autoptr (GArray) lights = g_array_new (FALSE, FALSE, sizeof (MinadoLight));
  const MinadoLight light = { 1, MINADO_LIGHT_AREA };
  const MinadoScreen screen = { 24, 80, TRUE };

  g_array_append_val (lights, light);
  g_autofree char *text = minado_screen_draw (&screen, board, 0, lights);
  g_assert_nonnull (strstr (text, "| \033[0m+\033[0m \033[7m+\033[0m |"));
}

static void
test_wrap (void)
{
  g_autofree char *text =
      minado_screen_wrap ("há três minas aí\nna linha\nindiscutivelmente sim", 8);
  g_assert_cmpstr (text, ==, "há três\nminas aí\nna linha\nindiscutivelmente\nsim");
}

static void
test_public_player (void)
{
  if (g_test_subprocess ())
    {
      static const char typed[] = "4\n1\n2\n1\n1 1\n";
      g_autoptr (MinadoJogadorHumano) player = minado_jogador_humano_new ();
      int ends[2];

      g_assert_no_errno (pipe (ends));
      g_assert_no_errno (write (ends[1], typed, strlen (typed)));
      g_assert_no_errno (dup2 (ends[0], STDIN_FILENO));
      minado_jogador_humano_inicia_jogo (player);
      return;
    }
  g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
  g_test_trap_assert_passed ();
  g_test_trap_assert_stdout ("*Choose a level*1 | 1 + | 1*You won!*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/human/commands-read-as-people-type-them", test_commands);
  g_test_add_func ("/human/screen-matches-the-printed-board",
                   test_screen_matches_the_printed_board);
  g_test_add_func ("/human/screen-fits-80-by-24", test_screen_fits);
  g_test_add_func ("/human/screen-lights-cells", test_screen_lights_cells);
  g_test_add_func ("/human/text-wraps-between-words", test_wrap);
  g_test_add_func ("/human/public-player-conducts-a-game", test_public_player);
  return g_test_run ();
}
