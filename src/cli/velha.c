/* `velha`: tic-tac-toe, with the dialogue of the specification. */
#include "cli/cli.h"

#include "core/random.h"
#include "terminal/command.h"
#include "terminal/prompt.h"
#include "velha/match.h"

static void
print_board (MinadoVelhaMatch *match)
{
  g_print ("\n    0   1   2\n");
  for (int lin = 0; lin < 3; lin++)
    g_print ("%d   %c | %c | %c\n%s\n", lin, minado_velha_match_get_mark (match, 3 * lin),
             minado_velha_match_get_mark (match, 3 * lin + 1),
             minado_velha_match_get_mark (match, 3 * lin + 2), lin < 2 ? "   ---+---+---" : "");
}

static gboolean
on_board (int index)
{
  return index >= 0 && index <= 2;
}

/* Returns FALSE at the end of input. What is not a number gives -1. */
static gboolean
ask_position (char gamer, int *lin, int *col)
{
  g_autofree char *row_question = g_strdup_printf (_ ("Player %c, choose the row:"), gamer);
  g_autofree char *row = minado_prompt (row_question);

  if (row == NULL)
    return FALSE;

  MinadoCommand both = minado_command_parse (row);
  if (both.kind == MINADO_COMMAND_REVEAL)
    {
      *lin = both.row;
      *col = both.col;
      return TRUE;
    }
  if (!minado_parse_number (row, lin) || !on_board (*lin))
    {
      *lin = *col = -1;
      return TRUE;
    }

  g_autofree char *col_question = g_strdup_printf (_ ("Player %c, choose the column:"), gamer);
  g_autofree char *column = minado_prompt (col_question);

  if (column != NULL && !minado_parse_number (column, col))
    *col = -1;
  return column != NULL;
}

static gboolean
play_person (MinadoVelhaMatch *match)
{
  int lin = 0;
  int col = 0;

  while (ask_position (minado_velha_match_get_turn (match), &lin, &col))
    {
      if (minado_velha_match_play (match, lin, col))
        return TRUE;
      g_print ("%s\n", on_board (lin) && on_board (col) ? _ ("Position taken. Try again")
                                                        : _ ("Invalid position. Choose again"));
    }
  return FALSE;
}

static void
play_computer (MinadoVelhaMatch *match)
{
  minado_velha_match_play_computer (match, (guint32)minado_random_fresh_seed ());

  int cell = minado_velha_match_get_last_cell (match);
  g_print (_ ("The computer (%c) chose row %d, column %d\n"),
           minado_velha_match_get_computer (match), cell / 3, cell % 3);
}

static void
play_game (MinadoVelhaMatch *match)
{
  print_board (match);
  while (minado_velha_match_get_status (match) == MINADO_VELHA_PLAYING)
    {
      if (minado_velha_match_awaits_computer (match))
        play_computer (match);
      else if (!play_person (match))
        return;
      print_board (match);
    }

  MinadoVelhaStatus status = minado_velha_match_get_status (match);
  g_autofree char *result =
      status == MINADO_VELHA_DRAW
          ? g_strdup (_ ("A draw: nobody won"))
          : g_strdup_printf (_ ("Player %c won"), status == MINADO_VELHA_O_WON ? 'O' : 'X');
  g_print ("%s\n%s\n", result, _ ("End of the game"));
}

CliStatus
cli_velha (CliCall *call)
{
  g_autofree char *computer = NULL;
  gboolean easy = FALSE;
  const GOptionEntry entries[] = {
    { "computer", 0, 0, G_OPTION_ARG_STRING, &computer,
      N_ ("Let the computer play this mark; O starts"), "O|X" },
    { "easy", 0, 0, G_OPTION_ARG_NONE, &easy,
      N_ ("Make the computer easy to beat, instead of perfect"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  if (!cli_parse (call, entries, 0, 0))
    return CLI_BAD_USAGE;
  if (computer == NULL && easy)
    return cli_misuse (_ ("--easy needs --computer"));
  if (computer != NULL && g_ascii_strcasecmp (computer, "O") != 0
      && g_ascii_strcasecmp (computer, "X") != 0)
    {
      cli_refuse ("--computer", _ ("O or X"), computer);
      return CLI_BAD_USAGE;
    }

  g_autoptr (MinadoVelhaMatch) match = minado_velha_match_new ();
  if (computer != NULL)
    minado_velha_match_set_computer (match, g_ascii_toupper (computer[0]),
                                     easy ? MINADO_VELHA_EASY : MINADO_VELHA_PERFECT);
  play_game (match);
  return CLI_DONE;
}
