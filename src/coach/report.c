#include "coach/report.h"

#include "coach/figures.h"
#include "core/i18n.h"
#include "core/wording.h"

const char *
minado_report_result (const MinadoMeasures *measures)
{
  if (measures->won)
    return C_ ("game", "Won");
  return measures->lost ? C_ ("game", "Lost") : C_ ("game", "Unfinished");
}

void
minado_report_measures (MinadoGame *game, MinadoFigureFunc func, gpointer data)
{
  const MinadoMeasures *measures = minado_game_get_measures (game);
  const char *player = minado_game_get_notes (game)->player;
  const struct
  {
    const char *name;
    char *value;
  } figures[] = {
    { _ ("Board"), minado_shape_describe (minado_game_get_shape (game)) },
    { _ ("Player"), player != NULL && *player != '\0' ? minado_printable (player) : NULL },
    { _ ("Result"), g_strdup (minado_report_result (measures)) },
    { _ ("Assisted"),
      minado_game_get_notes (game)->assists != MINADO_ASSIST_NONE ? g_strdup (_ ("Yes")) : NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (figures); i++)
    {
      if (figures[i].value != NULL)
        func (figures[i].name, figures[i].value, data);
      g_free (figures[i].value);
    }
  for (MinadoFigure figure = 0; figure < MINADO_N_FIGURES; figure++)
    {
      g_autofree char *value = minado_figure_format (figure, game, measures->time_ms);

      if (value != NULL)
        func (minado_figure_name (figure), value, data);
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
