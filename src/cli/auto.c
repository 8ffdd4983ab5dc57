/* `auto`: the automatic player, one game, move by move. */
#include "cli/generate.h"
#include "cli/input.h"

#include "core/wording.h"
#include "play/automatic/jogador-automatico.h"
#include "terminal/screen.h"

#include <unistd.h>

/* A larger board is drawn only at the end: its moves alone run to many pages. */
#define MAX_ANIMATED_CELLS 1000
#define TERMINAL_PACE_MS 150
#define MAX_PACE_MS 60000
#define PACE_UNSET (-1)

typedef struct
{
  MinadoTabuleiro *board;
  MinadoStrength strength;
  int pace_ms;
  int guesses;
} Game;

static gboolean
is_animated (const Game *game)
{
  return minado_shape_cells (minado_tabuleiro_get_shape (game->board)) <= MAX_ANIMATED_CELLS;
}

static void
show_move (Game *game, const MinadoChoice *choice)
{
  const MinadoShape *shape = minado_tabuleiro_get_shape (game->board);
  int number = minado_tabuleiro_num_jogadas (game->board);
  int row = minado_shape_row (shape, choice->cell);
  int col = minado_shape_col (shape, choice->cell);
  g_autofree char *risk = minado_format_percent (choice->risk, 1);

  if (choice->certain)
    g_print (_ ("Move %d, row %d, column %d: certain\n"), number, row, col);
  else
    g_print (_ ("Move %d, row %d, column %d: a guess, with a %s chance of a mine\n"), number, row,
             col, risk);
  game->guesses += !choice->certain;

  if (is_animated (game) || minado_tabuleiro_fim (game->board))
    {
      minado_screen_print (game->board, choice->cell, NULL);
      g_print ("\n");
    }
  if (game->pace_ms > 0 && !minado_tabuleiro_fim (game->board))
    g_usleep ((gulong)game->pace_ms * G_TIME_SPAN_MILLISECOND);
}

static void
show_end (const Game *game, gint64 started_at)
{
  g_autofree char *time = minado_format_time ((g_get_monotonic_time () - started_at) / 1000);

  g_print ("%s\n", minado_tabuleiro_ganhou (game->board) ? _ ("The automatic player won.")
                                                         : _ ("The automatic player lost."));
  g_print (_ ("Moves: %d   Guesses: %d   Time: %s\n"), minado_tabuleiro_num_jogadas (game->board),
           game->guesses, time);
}

static void
flag_proved_mines (const Game *game, MinadoJogadorAutomatico *player)
{
  int mine = MINADO_NO_CELL;

  while ((mine = minado_jogador_automatico_next_mine (player)) != MINADO_NO_CELL)
    minado_tabuleiro_apply (game->board, MINADO_MOVE_FLAG, mine);
}

/* @start, if there is one, is the first move that the board was made for. */
static CliStatus
play (Game *game, int start)
{
  g_autoptr (MinadoJogadorAutomatico) player = minado_jogador_automatico_new ();
  g_autofree char *name = minado_shape_describe (minado_tabuleiro_get_shape (game->board));
  gint64 started_at = g_get_monotonic_time ();

  if (game->pace_ms == PACE_UNSET)
    game->pace_ms = isatty (STDOUT_FILENO) && is_animated (game) ? TERMINAL_PACE_MS : 0;
  g_print ("%s\n\n", name);
  if (minado_tabuleiro_apply (game->board, MINADO_MOVE_REVEAL, start))
    show_move (game, &(MinadoChoice){ .cell = start, .certain = TRUE });

  minado_jogador_automatico_set_strength (player, game->strength);
  minado_jogador_automatico_take_over (player, game->board);
  while (!minado_tabuleiro_fim (game->board))
    {
      g_autoptr (GError) error = NULL;
      MinadoAutomaticMove move;

      if (!minado_jogador_automatico_step (player, &move, NULL, &error))
        return cli_fail (error);
      flag_proved_mines (game, player);
      show_move (game, &move.choice);
    }
  show_end (game, started_at);
  return CLI_DONE;
}

static CliStatus
play_file (Game *game, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MinadoDocument) document = cli_open_layout (path, &error);

  if (document == NULL)
    return cli_fail (error);
  game->board = minado_tabuleiro_new_from_setup (document->setup, MINADO_MINES_SPARE_FIRST_MOVE);
  return play (game, document->start);
}

static CliStatus
play_new (Game *game, const MinadoBoardOptions *options)
{
  game->board = minado_tabuleiro_new_seeded (&options->shape, options->first_move, options->seed);

  g_autoptr (MinadoPlayer) player =
      minado_player_new (minado_tabuleiro_peek_position (game->board), game->strength);
  g_autoptr (GError) error = NULL;
  MinadoChoice first;

  if (!minado_player_choose (player, &first, NULL, &error))
    return cli_fail (error);

  MinadoRandom random = minado_random_new (options->seed);
  g_autoptr (MinadoLayout) layout = cli_draw_layout (options, first.cell, &random, &error);
  if (layout == NULL)
    return cli_fail (error);
  minado_tabuleiro_set_layout (game->board, layout, MINADO_MINES_FIXED);
  return play (game, first.cell);
}

CliStatus
cli_auto (CliCall *call)
{
  g_autofree char *strength = NULL;
  g_autofree char *pace = NULL;
  const GOptionEntry entries[] = {
    { "strength", 0, 0, G_OPTION_ARG_STRING, &strength,
      N_ ("How hard to think about a guess (best)"), "fast|best" },
    { "pace", 0, 0, G_OPTION_ARG_STRING, &pace, N_ ("Milliseconds to wait after each move"), "MS" },
    G_OPTION_ENTRY_NULL,
  };
  Game game = { .strength = MINADO_STRENGTH_BEST, .pace_ms = PACE_UNSET };
  MinadoBoardOptions options;

  if (!cli_parse_with_board (call, entries, 1, &options)
      || !cli_read_strength (strength, &game.strength, NULL)
      || !cli_read_number ("--pace", pace, 0, MAX_PACE_MS, &game.pace_ms))
    return CLI_BAD_USAGE;

  CliStatus status =
      call->operands[0] != NULL ? play_file (&game, call->operands[0]) : play_new (&game, &options);
  g_clear_object (&game.board);
  return status;
}
