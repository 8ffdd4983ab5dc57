#include "store/statistics.h"

GPtrArray *
minado_history_select (const MinadoHistory *history, const MinadoCategory *category)
{
  GPtrArray *games = g_ptr_array_new ();

  for (guint i = 0; i < history->entries->len; i++)
    {
      MinadoHistoryEntry *entry = &g_array_index (history->entries, MinadoHistoryEntry, i);

      if (minado_shape_equal (&entry->summary.shape, &category->shape)
          && entry->summary.first_move == category->first_move)
        g_ptr_array_add (games, entry);
    }
  return games;
}

GPtrArray *
minado_games_filter (const GPtrArray *games, gboolean assisted)
{
  GPtrArray *kept = g_ptr_array_new ();

  for (guint i = 0; i < games->len; i++)
    {
      MinadoHistoryEntry *entry = games->pdata[i];

      if ((entry->summary.assists != MINADO_ASSIST_NONE) == !!assisted)
        g_ptr_array_add (kept, entry);
    }
  return kept;
}

double
minado_figure_of (MinadoFigure figure, const MinadoMeasures *measures)
{
  switch (figure)
    {
    case MINADO_FIGURE_TIME:
      return (double)measures->time_ms;
    case MINADO_FIGURE_BBBV:
      return measures->bbbv;
    case MINADO_FIGURE_SPEED:
      return minado_measures_speed (measures);
    default:
      return minado_measures_efficiency (measures);
    }
}

static void
add_win (MinadoStatistics *self, const MinadoMeasures *measures)
{
  self->wins++;
  self->streak++;
  self->longest_streak = MAX (self->longest_streak, self->streak);

  for (MinadoFigure figure = 0; figure < MINADO_N_FIGURES; figure++)
    {
      MinadoFigureSummary *summary = &self->figures[figure];
      double value = minado_figure_of (figure, measures);

      if (value < 0)
        continue;
      if (summary->count == 0
          || (figure == MINADO_FIGURE_TIME ? value < summary->best : value > summary->best))
        summary->best = value;
      summary->count++;
      summary->mean += (value - summary->mean) / summary->count;
    }
}

MinadoStatistics
minado_statistics_of (const GPtrArray *games)
{
  MinadoStatistics self = { .games = games->len };

  for (guint i = 0; i < games->len; i++)
    {
      const MinadoHistoryEntry *entry = games->pdata[i];

      if (entry->summary.outcome == MINADO_OUTCOME_WON)
        add_win (&self, &entry->summary.measures);
      else
        self.streak = 0;
    }
  return self;
}
