/* The history as a table for spreadsheets. */
#pragma once

#include "store/history.h"

/* A header and a row for each game, oldest first. It is the same in every language. */
GBytes *minado_history_to_csv (const MinadoHistory *history);

/* Saves that table on a worker thread. It cannot be cancelled: @callback always runs, so that a
 * failure is reported even if the player has moved on. */
void minado_history_export_async (MinadoHistory *history, GFile *file, GAsyncReadyCallback callback,
                                  gpointer data);
gboolean minado_history_export_finish (GAsyncResult *result, GError **error);
