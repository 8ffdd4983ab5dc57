/* `check`: whether the two rules of "O Famoso Campo Minado" find every mine. */
#include "cli/input.h"

#include "core/board-text.h"
#include "players/generate/check.h"

#include <stdio.h>

#define MAX_STUCK_CLUES 50
#define MAX_DRAWN_SIDE 100

static void
print_step_cb (const MinadoRuleStep *step, gpointer shape)
{
  g_autofree char *line = minado_rule_step_describe (step, shape);
  g_print ("%s\n", line);
}

static void
print_ending (const MinadoCheck *check)
{
  const MinadoShape *shape = &check->end->shape;
  g_autofree char *ending = minado_check_describe (check, MAX_STUCK_CLUES);

  g_print ("%s\n", ending);
  if (!check->solved && MAX (shape->rows, shape->cols) <= MAX_DRAWN_SIDE)
    {
      g_autofree char *board = minado_board_text (check->end, NULL);
      fputs (board, stdout);
    }
}

static void
check_puzzle (const MinadoSetup *puzzle, guint number, gboolean explain)
{
  if (explain)
    g_print (number > 1 ? "\n%s %u\n" : "%s %u\n", _ ("Case"), number);

  g_autoptr (MinadoCheck) check =
      minado_check_new (puzzle, explain ? print_step_cb : NULL, &puzzle->position->shape);
  if (explain)
    print_ending (check);
  /* The contest's words, which are never translated. */
  puts (check->solved ? "Possivel" : "Impossivel");
  fflush (stdout);
}

CliStatus
cli_check (CliCall *call)
{
  gboolean explain = FALSE;
  const GOptionEntry entries[] = {
    { "explain", 0, 0, G_OPTION_ARG_NONE, &explain,
      N_ ("List each step, and where the rules get stuck"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  if (!cli_parse (call, entries, 0, 1))
    return CLI_BAD_USAGE;

  const char *path = call->operands[0];
  g_autoptr (GError) error = NULL;
  g_autoptr (MinadoBoardReader) reader =
      cli_open_boards (path, minado_syntax_for_name (path), &error);
  if (reader == NULL)
    return cli_fail (error);

  for (guint number = 1;; number++)
    {
      g_autoptr (MinadoSetup) puzzle = minado_board_reader_next_layout (reader, &error);

      if (puzzle == NULL)
        return error != NULL ? cli_fail_in (path, error) : CLI_DONE;
      check_puzzle (puzzle, number, explain);
    }
}
