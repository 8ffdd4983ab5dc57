#include "store/history-csv.h"

#include "formats/csv.h"
#include "formats/files.h"

/* Without the byte-order mark, some spreadsheets garble accented names. */
#define HEADER                                                                                     \
  "\xEF\xBB\xBF"                                                                                   \
  "date,rows,cols,mines,first_move,outcome,assisted,time_ms,3bv,solved_3bv,openings,islands,"      \
  "left,right,chord,3bv_per_s,efficiency,player\r\n"

static void
add_row (GString *csv, const MinadoGameSummary *game)
{
  static const char *const outcomes[] = {
    [MINADO_OUTCOME_WON] = "won",
    [MINADO_OUTCOME_LOST] = "lost",
    [MINADO_OUTCOME_ABANDONED] = "abandoned",
  };
  const MinadoMeasures *measures = &game->measures;
  g_autoptr (GDateTime) date = g_date_time_new_from_unix_utc (game->date);
  g_autofree char *when = game->date > 0 ? g_date_time_format_iso8601 (date) : g_strdup ("");

  g_string_append_printf (csv, "%s,%d,%d,%d,%s,%s,%s,%" G_GINT64_FORMAT ",%d,%d,%d,%d,%d,%d,%d,",
                          when, game->shape.rows, game->shape.cols, game->shape.mines,
                          minado_first_move_id (game->first_move), outcomes[game->outcome],
                          game->assists != MINADO_ASSIST_NONE ? "yes" : "no", measures->time_ms,
                          measures->bbbv, measures->solved_bbbv, measures->openings,
                          measures->islands, measures->left, measures->right, measures->chord);
  if (minado_measures_speed (measures) >= 0)
    minado_csv_add_decimal (csv, minado_measures_speed (measures));
  g_string_append_c (csv, ',');
  minado_csv_add_decimal (csv, minado_measures_efficiency (measures));
  g_string_append_c (csv, ',');
  minado_csv_add_text (csv, game->player);
  g_string_append (csv, "\r\n");
}

GBytes *
minado_history_to_csv (const MinadoHistory *history)
{
  GString *csv = g_string_new (HEADER);

  for (guint i = 0; i < history->entries->len; i++)
    add_row (csv, &g_array_index (history->entries, MinadoHistoryEntry, i).summary);
  return g_string_free_to_bytes (csv);
}

static void
export_cb (GTask *task, gpointer file, gpointer history, GCancellable *cancellable)
{
  g_autoptr (GBytes) csv = minado_history_to_csv (history);
  GError *error = NULL;

  if (minado_file_save (file, csv, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
minado_history_export_async (MinadoHistory *history, GFile *file, GAsyncReadyCallback callback,
                             gpointer data)
{
  g_autoptr (GTask) task = g_task_new (file, NULL, callback, data);

  g_task_set_task_data (task, minado_history_ref (history), (GDestroyNotify)minado_history_unref);
  g_task_run_in_thread (task, export_cb);
}

gboolean
minado_history_export_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}
