#include "coach/report.h"

#include "core/i18n.h"
#include "core/wording.h"

static const char *
result_name (const MinadoMeasures *measures)
{
  if (measures->won)
    return C_ ("game", "Won");
  return measures->lost ? C_ ("game", "Lost") : C_ ("game", "Unfinished");
}

void
minado_report_measures (MinadoGame *game, MinadoFigureFunc func, gpointer data)
{
  const MinadoMeasures *measures = minado_game_get_measures (game);
  double speed = minado_measures_speed (measures);
  gboolean has_player = minado_game_get_notes (game)->player != NULL
                        && minado_game_get_notes (game)->player[0] != '\0';
  const struct
  {
    const char *name;
    char *value;
  } figures[] = {
    { _ ("Board"), minado_shape_describe (minado_game_get_shape (game)) },
    { _ ("Player"), has_player ? minado_printable (minado_game_get_notes (game)->player) : NULL },
    { _ ("Result"), g_strdup (result_name (measures)) },
    { _ ("Time"), minado_format_time (measures->time_ms) },
    { "3BV", measures->won
                 ? g_strdup_printf ("%d", measures->bbbv)
                 : g_strdup_printf (_ ("%d of %d"), measures->solved_bbbv, measures->bbbv) },
    { "3BV/s", speed >= 0 ? minado_format_decimal (speed, 2) : NULL },
    { _ ("Efficiency"), g_strdup_printf ("%.0f%%", 100 * minado_measures_efficiency (measures)) },
    { _ ("Openings"), g_strdup_printf ("%d", measures->openings) },
    { _ ("Islands"), g_strdup_printf ("%d", measures->islands) },
    { _ ("Left clicks"), g_strdup_printf ("%d", measures->left) },
    { _ ("Right clicks"), g_strdup_printf ("%d", measures->right) },
    { _ ("Chords"), g_strdup_printf ("%d", measures->chord) },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (figures); i++)
    {
      if (figures[i].value != NULL)
        func (figures[i].name, figures[i].value, data);
      g_free (figures[i].value);
    }
}

const char *
minado_report_count_name (MinadoVerdictKind kind)
{
  static const char *const names[] = {
    [MINADO_VERDICT_CERTAIN] = N_ ("Certain moves"),
    [MINADO_VERDICT_FORCED_GUESS] = N_ ("Forced guesses"),
    [MINADO_VERDICT_AVOIDABLE_GUESS] = N_ ("Avoidable guesses"),
    [MINADO_VERDICT_BLUNDER] = N_ ("Blunders"),
  };

  return _ (names[kind]);
}

char *
minado_report_move (MinadoGame *game, guint index)
{
  const MinadoMove *move = minado_game_move_at (game, index);
  int row = minado_shape_row (minado_game_get_shape (game), move->cell);
  int col = minado_shape_col (minado_game_get_shape (game), move->cell);

  if (move->cell == MINADO_NO_CELL)
    return g_strdup (_ ("A click on nothing"));

  switch (move->kind)
    {
    case MINADO_MOVE_REVEAL:
      return g_strdup_printf (_ ("Reveal at row %d, column %d"), row, col);
    case MINADO_MOVE_CHORD:
      return g_strdup_printf (_ ("Chord at row %d, column %d"), row, col);
    case MINADO_MOVE_FLAG:
      return g_strdup_printf (_ ("Flag at row %d, column %d"), row, col);
    case MINADO_MOVE_QUESTION:
      return g_strdup_printf (_ ("Question mark at row %d, column %d"), row, col);
    default:
      return g_strdup_printf (_ ("Mark lifted at row %d, column %d"), row, col);
    }
}

char *
minado_report_unjudged (const MinadoReview *review)
{
  if (review->unjudged == 0)
    return NULL;
  return g_strdup_printf (
      minado_ngettext (
          "This game is past the limit of a review: its last %d move was not judged.",
          "This game is past the limit of a review: its last %d moves were not judged.",
          review->unjudged),
      review->unjudged);
}
