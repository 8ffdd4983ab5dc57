/* minado-tune, the developers' tool that fits the value network and weighs changes to the effort.
 * It is not installed, and speaks only English. docs/solver.md shows how to use it. */
#include "core/board-options.h"
#include "solver/tune/compare.h"
#include "solver/tune/fit.h"
#include "solver/tune/weights-file.h"

#include <locale.h>

#define EXPLORATION 0.3
#define EXPLORED_CANDIDATES 24
#define GAMES_A_BOARD 20

typedef struct
{
  MinadoBoardOptions board;
  int games;
  int passes;
  int horizon;
  gboolean fast;
  MinadoNetwork weights;
} Settings;

/* Mostly Difícil, with the other levels and random boards so that the fit holds there too. */
static void
choose_board (MinadoSelfPlayOptions *options, int turn, MinadoRandom random)
{
  static const MinadoLevel levels[] = {
    MINADO_LEVEL_DIFICIL, MINADO_LEVEL_DIFICIL, MINADO_LEVEL_DIFICIL, MINADO_LEVEL_DIFICIL,
    MINADO_LEVEL_DIFICIL, MINADO_LEVEL_DIFICIL, MINADO_LEVEL_MEDIO,   MINADO_LEVEL_FACIL,
    MINADO_LEVEL_FACIL,   MINADO_LEVEL_FACIL,
  };
  guint kind = turn % (G_N_ELEMENTS (levels) + 2);

  options->rule = kind < 2 ? MINADO_FIRST_MOVE_OPENING : MINADO_FIRST_MOVE_SAFE;
  if (kind < G_N_ELEMENTS (levels))
    {
      options->shape = minado_level_shape (levels[kind]);
      return;
    }
  options->shape.rows = 6 + minado_random_below (&random, 15);
  options->shape.cols = 8 + minado_random_below (&random, 17);
  options->shape.mines =
      minado_shape_cells (&options->shape) * (12 + minado_random_below (&random, 19)) / 100;
  if (minado_random_below (&random, 2))
    options->rule = MINADO_FIRST_MOVE_OPENING;
}

static gboolean
play (const Settings *settings, const char *path, GError **error)
{
  g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (MinadoSample));
  g_autoptr (MinadoSelfPlay) self_play = NULL;
  MinadoEffort effort = *minado_effort_for (MINADO_STRENGTH_FAST);
  MinadoSelfPlayOptions options = { .effort = &effort,
                                    .weights = &settings->weights,
                                    .exploration = EXPLORATION };

  effort.candidates = EXPLORED_CANDIDATES;
  for (int game = 0; game < settings->games; game++)
    {
      if (game % GAMES_A_BOARD == 0)
        {
          choose_board (&options, game / GAMES_A_BOARD,
                        minado_random_new_stream (~settings->board.seed, game));
          g_clear_pointer (&self_play, minado_self_play_free);
          self_play = minado_self_play_new (&options);
        }
      minado_self_play_game (self_play, minado_random_new_stream (settings->board.seed, game),
                             samples);
    }
  return g_file_set_contents (path, samples->data, (gssize)(samples->len * sizeof (MinadoSample)),
                              error);
}

static gboolean
fit (Settings *settings, const char *path, char **sample_paths, GError **error)
{
  g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (MinadoSample));

  for (; *sample_paths; sample_paths++)
    {
      g_autofree char *bytes = NULL;
      gsize size;

      if (!g_file_get_contents (*sample_paths, &bytes, &size, error))
        return FALSE;
      g_array_append_vals (samples, bytes, size / sizeof (MinadoSample));
      if (size == 0 || size % sizeof (MinadoSample)
          || g_array_index (samples, MinadoSample, samples->len - 1).carry > 0)
        {
          g_set_error (error, MINADO_ERROR, MINADO_ERROR_INVALID,
                       "%s does not hold samples of the present traits", *sample_paths);
          return FALSE;
        }
    }
  return minado_fit (&settings->weights, (gpointer)samples->data, samples->len, settings->passes,
                     error)
         && minado_weights_write (&settings->weights, path, error);
}

static gboolean
compare (const Settings *settings, char **variants, GError **error)
{
  MinadoSelfPlayOptions options = {
    .shape = settings->board.shape,
    .rule = settings->board.first_move,
    .effort = minado_effort_for (settings->fast ? MINADO_STRENGTH_FAST : MINADO_STRENGTH_BEST),
    .weights = &settings->weights,
    .horizon = settings->horizon,
  };

  return minado_compare (&options, settings->board.seed, settings->games, variants, error);
}

static gboolean
run (int argc, char **argv, GError **error)
{
  Settings settings = {
    .games = 10000, .passes = 10, .horizon = 10, .weights = minado_network_fitted
  };
  g_auto (MinadoBoardArguments) board = { 0 };
  g_autofree char *weights = NULL;
  const GOptionEntry entries[] = {
    { "games", 0, 0, G_OPTION_ARG_INT, &settings.games, "Games to play", "N" },
    { "passes", 0, 0, G_OPTION_ARG_INT, &settings.passes, "Passes of a fit over its samples", "N" },
    { "horizon", 0, 0, G_OPTION_ARG_INT, &settings.horizon,
      "Moves that compare plays on, or 0 for all", "N" },
    { "fast", 0, 0, G_OPTION_ARG_NONE, &settings.fast, "Compare with fast, not best", NULL },
    { "weights", 0, 0, G_OPTION_ARG_FILENAME, &weights, "Play with these weights", "FILE" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context =
      g_option_context_new ("play SAMPLES | fit WEIGHTS SAMPLES... | compare NAME=VALUE[,...]...");

  g_option_context_add_main_entries (context, entries, NULL);
  minado_board_arguments_add_to (&board, context);
  if (!g_option_context_parse (context, &argc, &argv, error)
      || !minado_board_arguments_resolve (&board, &settings.board, error)
      || (weights && !minado_weights_read (&settings.weights, weights, error)))
    return FALSE;

  gboolean in_range = settings.games > 0 && settings.passes > 0 && settings.horizon >= 0;
  const char *command = argc >= 3 && in_range ? argv[1] : "";
  if (g_str_equal (command, "play") && argc == 3)
    return play (&settings, argv[2], error);
  if (g_str_equal (command, "fit") && argc > 3)
    return fit (&settings, argv[2], argv + 3, error);
  if (g_str_equal (command, "compare"))
    return compare (&settings, argv + 2, error);
  g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, "Bad usage; try --help");
  return FALSE;
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  setlocale (LC_CTYPE, "");
  if (run (argc, argv, &error))
    return 0;
  g_printerr ("minado-tune: %s\n", error->message);
  return 1;
}
