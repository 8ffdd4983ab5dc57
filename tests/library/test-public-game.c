/* Games through the public header and the shared library alone. */
#include <glib/gstdio.h>
#include <minado.h>
#include <string.h>

static char *folder;

static GFile *
scratch_file (const char *name, const char *content)
{
  GFile *file = g_file_new_build_filename (folder, name, NULL);

  if (content != NULL)
    g_assert_true (g_file_set_contents (g_file_peek_path (file), content, -1, NULL));
  return file;
}

static MinadoGame *
load (const char *content, GError **error)
{
  g_autoptr (GFile) file = scratch_file ("board.mine", content);
  MinadoGame *game = minado_game_load (file, NULL, error);

  g_file_delete (file, NULL, NULL);
  return game;
}

static void
assert_failed (GError **error, const char *cause)
{
  g_assert_nonnull (*error);
  g_assert_nonnull (strstr ((*error)->message, cause));
  g_clear_error (error);
}

static void
test_play_undo_and_seek (void)
{
  g_autoptr (MinadoGame) game = load ("5x1x1\nHH?HH\n", NULL);
  MinadoTabuleiro *board = minado_game_get_tabuleiro (game);
  int column = 0;
  gint64 time_ms = 0;

  g_assert_cmpint (minado_game_get_3bv (game), ==, 2);
  g_assert_true (minado_game_play (game, MINADO_MOVE_REVEAL, 1, 1, 5000, NULL));
  g_assert_true (minado_game_play (game, MINADO_MOVE_REVEAL, 1, 3, 5200, NULL));
  g_assert_true (minado_tabuleiro_perdeu (board));
  g_assert_true (minado_game_undo (game, 6000));
  g_assert_true (minado_game_redo (game, 6100));
  g_assert_false (minado_game_redo (game, 6100));

  minado_game_seek (game, 1);
  g_assert_cmpuint (minado_game_get_n_moves (game), ==, 2);
  g_assert_cmpint (minado_tabuleiro_jogada (board, 1, 5), ==, MINADO_JOGADA_WON);
  g_assert_cmpuint (minado_game_get_cursor (game), ==, 2);
  g_assert_cmpint (minado_game_get_move (game, 1, NULL, &column, &time_ms), ==, MINADO_MOVE_REVEAL);
  g_assert_cmpint (column, ==, 5);
  g_assert_cmpint (time_ms, ==, 300);
}

static void
test_automatic_player_and_formats (void)
{
  g_autoptr (MinadoGame) game = minado_game_new (16, 16, 40, MINADO_FIRST_MOVE_NO_GUESS, 7, NULL);
  g_autoptr (MinadoJogadorAutomatico) player = minado_jogador_automatico_new ();
  const char *const names[] = { "a.minado", "a.evf", "a.mbf" };

  g_assert_cmpint (minado_game_get_3bv (game), ==, 0);
  g_assert_true (minado_jogador_automatico_inicia_jogo (player, minado_game_get_tabuleiro (game)));
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GFile) file = scratch_file (names[i], NULL);

      g_assert_true (minado_game_save (game, file, NULL));

      g_autoptr (MinadoGame) again = minado_game_load (file, NULL, NULL);
      g_assert_cmpint (minado_game_get_3bv (again), ==, minado_game_get_3bv (game));
      g_assert_cmpint (minado_tabuleiro_ganhou (minado_game_get_tabuleiro (again)), ==, i < 2);
      g_file_delete (file, NULL, NULL);
    }
}

static void
test_the_board_outlives_its_game (void)
{
  MinadoGame *game = load ("5x1x1\nHH?HH\n", NULL);
  g_autoptr (MinadoTabuleiro) board = g_object_ref (minado_game_get_tabuleiro (game));

  g_assert_cmpint (minado_game_get_3bv (game), ==, 2);
  g_object_unref (game);
  g_assert_cmpint (minado_tabuleiro_jogada (board, 1, 1), ==, MINADO_JOGADA_REVEALED);
}

static void
test_failures_name_their_cause (void)
{
  g_autoptr (MinadoGame) crowded = minado_game_new (2, 2, 1, MINADO_FIRST_MOVE_NO_GUESS, 1, NULL);
  g_autoptr (MinadoGame) game = load ("2x1x1\nH?\n", NULL);
  g_autoptr (GFile) file = scratch_file ("a.minado", NULL);
  g_autoptr (GFile) picture = scratch_file ("a.gif", NULL);
  GError *error = NULL;

  g_assert_null (minado_game_new (2000, 3, 1, MINADO_FIRST_MOVE_SAFE, 1, &error));
  assert_failed (&error, "1000");
  g_assert_null (load ("3x2x1\nHHH\nHH\n", &error));
  assert_failed (&error, "board.mine");
  g_assert_null (minado_game_load (file, NULL, &error));
  assert_failed (&error, "a.minado");
  g_assert_false (minado_game_play (crowded, MINADO_MOVE_REVEAL, 1, 1, 0, &error));
  assert_failed (&error, "guess");
  g_assert_false (minado_game_save (crowded, file, &error));
  assert_failed (&error, "no mines yet");
  g_assert_false (minado_game_save (game, picture, &error));
  assert_failed (&error, ".minado");
  g_assert_false (minado_game_play (game, MINADO_MOVE_FLAG, 2, 1, 0, &error));
  assert_failed (&error, "off the board");
  g_assert_true (minado_game_play (game, MINADO_MOVE_REVEAL, 1, 1, 0, NULL));
  g_assert_false (minado_game_play (game, MINADO_MOVE_FLAG, 1, 2, 0, &error));
  assert_failed (&error, "over");
}

/* This program never calls setlocale(). */
static void
test_accents_without_a_locale (void)
{
  if (g_test_subprocess ())
    {
      g_autoptr (MinadoJogadorHumano) player = minado_jogador_humano_new ();

      minado_jogador_humano_inicia_jogo (player);
      return;
    }
  g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
  g_test_trap_assert_passed ();
  g_test_trap_assert_stdout ("*Fácil (Easy): 8×8*");
}

int
main (int argc, char **argv)
{
  g_setenv ("GIO_USE_VFS", "local", TRUE);
  g_test_init (&argc, &argv, NULL);
  folder = g_dir_make_tmp ("minado-test-XXXXXX", NULL);
  g_test_add_func ("/public-game/play-undo-and-seek", test_play_undo_and_seek);
  g_test_add_func ("/public-game/automatic-player-and-formats", test_automatic_player_and_formats);
  g_test_add_func ("/public-game/the-board-outlives-its-game", test_the_board_outlives_its_game);
  g_test_add_func ("/public-game/failures-name-their-cause", test_failures_name_their_cause);
  g_test_add_func ("/public-game/accents-without-a-locale", test_accents_without_a_locale);

  int status = g_test_run ();
  g_rmdir (folder);
  return status;
}
