/* `review`: a replay's measures, and a verdict of each move. */
#include "cli/input.h"

#include "cli/json.h"
#include "coach/report.h"
#include "core/wording.h"
#include "terminal/progress.h"

#include <stdio.h>

#define NAME_WIDTH 22

static void
print_figure_cb (const char *name, const char *value, gpointer data)
{
  g_print ("%s:%*s%s\n", name, (int)MAX (NAME_WIDTH - g_utf8_strlen (name, -1), 1), "", value);
}

static void
print_move (MinadoGame *game, guint index, const MinadoVerdict *verdict)
{
  g_autofree char *time = minado_format_time (minado_game_move_at (game, index)->time_ms);
  g_autofree char *move = minado_report_move (game, index);

  g_print ("%5u %10s  %s: %s\n", index + 1, time, move, minado_verdict_kind_name (verdict->kind));
  if (verdict->kind == MINADO_VERDICT_CERTAIN)
    return;

  g_auto (GStrv) lines = g_strsplit (verdict->explanation.text, "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    g_print ("%20s%s\n", "", *line);
}

static void
print_text (MinadoGame *game, const MinadoReview *review)
{
  for (guint i = 0; i < review->verdicts->len; i++)
    if (minado_review_verdict (review, i) != NULL)
      print_move (game, i, minado_review_verdict (review, i));

  g_print ("\n");
  minado_report_measures (game, print_figure_cb, NULL);
  for (guint kind = 0; kind < G_N_ELEMENTS (review->counts); kind++)
    {
      g_autofree char *count = g_strdup_printf ("%d", review->counts[kind]);
      print_figure_cb (minado_report_count_name (kind), count, NULL);
    }
}

static JsonObject *
move_to_json (MinadoGame *game, guint index, const MinadoVerdict *verdict)
{
  static const char *const kinds[] = {
    [MINADO_VERDICT_CERTAIN] = "certain",
    [MINADO_VERDICT_FORCED_GUESS] = "forced_guess",
    [MINADO_VERDICT_AVOIDABLE_GUESS] = "avoidable_guess",
    [MINADO_VERDICT_BLUNDER] = "blunder",
  };
  const MinadoMove *move = minado_game_move_at (game, index);
  JsonObject *object = json_object_new ();

  json_object_set_int_member (object, "number", index + 1);
  json_object_set_int_member (object, "time_ms", move->time_ms);
  json_object_set_string_member (object, "kind",
                                 move->kind == MINADO_MOVE_CHORD ? "chord" : "reveal");
  json_object_set_member (object, "cell", cli_json_cell (minado_game_get_shape (game), move->cell));
  json_object_set_string_member (object, "judgement", kinds[verdict->kind]);
  json_object_set_double_member (object, "risk", verdict->risk);
  json_object_set_member (object, "better",
                          cli_json_cell (minado_game_get_shape (game), verdict->better));
  return object;
}

static void
print_json (MinadoGame *game, const MinadoReview *review)
{
  const MinadoMeasures *measures = minado_game_get_measures (game);
  const struct
  {
    const char *key;
    gint64 value;
  } numbers[] = {
    { "rows", minado_game_get_shape (game)->rows },
    { "cols", minado_game_get_shape (game)->cols },
    { "mines", minado_game_get_shape (game)->mines },
    { "3bv", measures->bbbv },
    { "solved_3bv", measures->solved_bbbv },
    { "openings", measures->openings },
    { "islands", measures->islands },
    { "time_ms", measures->time_ms },
    { "left", measures->left },
    { "right", measures->right },
    { "chord", measures->chord },
    { "guesses", minado_review_guesses (review) },
    { "avoidable_guesses", review->counts[MINADO_VERDICT_AVOIDABLE_GUESS] },
    { "blunders", review->counts[MINADO_VERDICT_BLUNDER] },
    { "unjudged", review->unjudged },
  };
  g_autoptr (JsonObject) object = json_object_new ();
  JsonArray *moves = json_array_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    json_object_set_int_member (object, numbers[i].key, numbers[i].value);
  json_object_set_boolean_member (object, "won", measures->won);
  for (guint i = 0; i < review->verdicts->len; i++)
    if (minado_review_verdict (review, i) != NULL)
      json_array_add_object_element (moves,
                                     move_to_json (game, i, minado_review_verdict (review, i)));
  json_object_set_array_member (object, "moves", moves);
  cli_json_print (object);
  putchar ('\n');
}

static CliStatus
review_game (MinadoGame *game, gboolean json)
{
  MinadoProgressBar bar = minado_progress_bar_new (_ ("Judging the moves"));
  g_autoptr (GError) error = NULL;
  g_autoptr (MinadoReview) review =
      minado_review_new (game, minado_progress_bar_update, &bar, NULL, &error);

  minado_progress_bar_clear (&bar);
  if (review == NULL)
    return cli_fail (error);

  if (json)
    print_json (game, review);
  else
    print_text (game, review);

  g_autofree char *unjudged = minado_report_unjudged (review);
  if (unjudged != NULL)
    cli_say ("%s", unjudged);
  return CLI_DONE;
}

CliStatus
cli_review (CliCall *call)
{
  gboolean json = FALSE;
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Answer in JSON, one object a line"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  if (!cli_parse (call, entries, 1, 1))
    return CLI_BAD_USAGE;

  g_autoptr (GError) error = NULL;
  g_autoptr (MinadoDocument) document = cli_open_document (call->operands[0], &error);
  if (document == NULL)
    return cli_fail (error);
  if (document->game != NULL)
    return review_game (document->game, json);

  error = g_error_new_literal (MINADO_ERROR, MINADO_ERROR_INVALID,
                               _ ("This is a board, not a replay: it holds no moves"));
  return cli_fail_in (call->operands[0], error);
}
