/* A bot that opens the best cell until its game ends, and says why it may.
 *
 *   cc bot.c -o bot $(pkg-config --cflags --libs minado) && ./bot SEED game.minado */
#include <minado.h>

static gboolean
take_turn (MinadoGame *game, GError **error)
{
  g_autoptr (MinadoPosition) position =
      minado_tabuleiro_get_position (minado_game_get_tabuleiro (game));
  g_autoptr (MinadoAnalysis) analysis = minado_analysis_new (position, NULL, error);
  int i = 0;
  int j = 0;

  if (analysis == NULL)
    return FALSE;
  minado_analysis_get_best (analysis, &i, &j);

  g_autoptr (MinadoReason) reason = minado_analysis_explain (analysis, i, j, NULL, NULL);
  if (reason != NULL)
    g_print ("%d,%d: safe, steps: %u\n", i, j, minado_reason_get_n_steps (reason));
  else
    g_print ("%d,%d: a guess, risk: %.3f\n", i, j,
             minado_analysis_get_probability (analysis, i, j));
  return minado_game_play (game, MINADO_MOVE_REVEAL, i, j, g_get_monotonic_time () / 1000, error);
}

int
main (int argc, char **argv)
{
  guint64 seed = argc > 1 ? g_ascii_strtoull (argv[1], NULL, 10) : g_random_int ();
  g_autoptr (GFile) replay = argc > 2 ? g_file_new_for_commandline_arg (argv[2]) : NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (MinadoGame) game = minado_game_new (8, 8, 10, MINADO_FIRST_MOVE_SAFE, seed, NULL);
  MinadoTabuleiro *board = minado_game_get_tabuleiro (game);

  while (!minado_tabuleiro_fim (board) && take_turn (game, &error))
    continue;
  if (error != NULL || (replay != NULL && !minado_game_save (game, replay, &error)))
    {
      g_printerr ("%s\n", error->message);
      return 1;
    }
  g_print ("%s, 3BV %d\n", minado_tabuleiro_ganhou (board) ? "won" : "lost",
           minado_game_get_3bv (game));
  return 0;
}
