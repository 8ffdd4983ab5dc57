/* The games of one board, sorted and filtered, of which some can be selected.
 *
 * Signals "open-game" and "delete-game" (const MinadoHistoryEntry *). Its menu for a selection
 * activates history.export-selection, with "evf", "minado" or "csv". */
#pragma once

#include "store/history.h"

#include <adwaita.h>

#define MINADO_TYPE_GAMES_PAGE (minado_games_page_get_type ())
G_DECLARE_FINAL_TYPE (MinadoGamesPage, minado_games_page, MINADO, GAMES_PAGE, AdwBin)

/* Until the first call, the page shows that it is waiting. */
void minado_games_page_show (MinadoGamesPage *self, MinadoHistory *history,
                             const MinadoCategory *category);

/* The selected games, in the order of the list. */
MinadoHistory *minado_games_page_copy_selection (MinadoGamesPage *self);

/* Returns whether it was selecting. */
gboolean minado_games_page_stop_selecting (MinadoGamesPage *self);
