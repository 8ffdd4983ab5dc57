/* The history as a table for spreadsheets. */
#pragma once

#include "formats/csv.h"
#include "store/history.h"

/* A game's row, column by column. */
void minado_history_foreach_field (const MinadoGameSummary *game, MinadoFieldFunc func,
                                   gpointer data);

/* A header and a row for each game, oldest first. It is the same in every language. */
GBytes *minado_history_to_csv (const MinadoHistory *history);

/* Saves that table on a worker thread. It cannot be cancelled: @callback always runs, so that a
 * failure is reported even if the player has moved on. */
void minado_history_export_async (MinadoHistory *history, GFile *file, GAsyncReadyCallback callback,
                                  gpointer data);
gboolean minado_history_export_finish (GAsyncResult *result, GError **error);
