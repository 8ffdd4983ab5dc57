/* The history as a table for spreadsheets. */
#pragma once

#include "formats/csv.h"
#include "store/history.h"

/* A game's row, column by column. */
void minado_history_foreach_field (const MinadoGameSummary *game, MinadoFieldFunc func,
                                   gpointer data);

/* A header and a row for each game, oldest first. It is the same in every language. */
GBytes *minado_history_to_csv (const MinadoHistory *history);
