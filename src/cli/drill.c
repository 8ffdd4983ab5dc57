/* `drill`: small positions to practise on, with their answers. */
#include "cli/cli.h"
#include "cli/json.h"
#include "core/board-text.h"
#include "formats/mine.h"
#include "learn/drill-run.h"

#include <stdio.h>

/* Every drill of a run is remembered, so that none comes twice. */
#define MAX_DRILLS 100000

static JsonArray *
certain_cells (const MinadoAnalysis *analysis, MinadoCertainty certainty)
{
  g_autoptr (GArray) cells = minado_cells_new ();

  for (int cell = 0; cell < minado_shape_cells (&analysis->position->shape); cell++)
    if (analysis->certainty[cell] == certainty)
      g_array_append_val (cells, cell);
  return cli_json_cells (&analysis->position->shape, cells);
}

static void
print_json (const MinadoDrill *drill)
{
  g_autofree char *position = minado_mine_write (&(MinadoSetup){ drill->analysis->position, NULL });
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_string_member (object, "position", position);
  json_object_set_string_member (object, "theme", minado_theme_nick (drill->theme));
  json_object_set_int_member (object, "rating", drill->rating);
  json_object_set_array_member (object, "safe",
                                certain_cells (drill->analysis, MINADO_CERTAINTY_SAFE));
  json_object_set_array_member (object, "mined",
                                certain_cells (drill->analysis, MINADO_CERTAINTY_MINE));
  json_object_set_member (object, "best",
                          cli_json_cell (&drill->analysis->position->shape, drill->best));
  cli_json_print (object);
  putchar ('\n');
}

static void
print_text (const MinadoDrill *drill)
{
  const MinadoPosition *position = drill->analysis->position;
  g_autofree char *board = minado_board_text (position, NULL);
  g_autofree char *size = minado_shape_describe (&position->shape);
  g_autoptr (MinadoAnswer) answer =
      minado_drill_answer (drill, position, MINADO_MOVE_REVEAL, MINADO_NO_CELL, NULL, NULL);

  /* Translators: a theme, such as "Pattern 1-2-1", a rating, "5×6, 7 mines" and the task. */
  g_print (_ ("%s, rated %d (%s). %s\n"), minado_theme_title (drill->theme), drill->rating, size,
           minado_drill_task (drill));
  g_print ("%s\n%s\n\n", board, answer->explanation.text);
}

CliStatus
cli_drill (CliCall *call)
{
  g_autofree char *theme = NULL;
  g_autofree char *count_text = NULL;
  g_auto (MinadoBoardArguments) arguments = { 0 };
  gboolean json = FALSE;
  const GOptionEntry entries[] = {
    { "theme", 0, 0, G_OPTION_ARG_STRING, &theme,
      N_ ("one-number, two-numbers, group, total, 1-1, 1-2, 1-2-1, 1-2-2-1 or best-guess (each in "
          "turn)"),
      N_ ("THEME") },
    { "count", 0, 0, G_OPTION_ARG_STRING, &count_text, N_ ("How many to write (1)"), "N" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &arguments.seed,
      N_ ("A number that gives the same drills each time"), "S" },
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Write a line of JSON for each"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  MinadoDrillWish wish = { .theme = MINADO_ANY_THEME };
  MinadoBoardOptions options;
  g_autoptr (GError) error = NULL;
  int count = 1;

  if (!cli_parse (call, entries, 0, 0)
      || !cli_read_number ("--count", count_text, 1, MAX_DRILLS, &count))
    return CLI_BAD_USAGE;
  if (!minado_board_arguments_resolve (&arguments, &options, &error)
      || (theme != NULL && !minado_theme_parse (theme, &wish.theme, &error)))
    return cli_misuse ("%s", error->message);

  g_autoptr (MinadoDrillRun) run = minado_drill_run_new (options.seed);
  for (int i = 0; i < count && !ferror (stdout); i++)
    {
      g_autoptr (MinadoDrill) drill = minado_drill_run_next (run, &wish, NULL, NULL);

      (json ? print_json : print_text) (drill);
      fflush (stdout);
    }
  return CLI_DONE;
}
