/* The games of one board, newest first.
 *
 * Signals "open-game" and "delete-game" (const MinadoHistoryEntry *). */
#pragma once

#include "store/history.h"

#include <adwaita.h>

#define MINADO_TYPE_GAMES_PAGE (minado_games_page_get_type ())
G_DECLARE_FINAL_TYPE (MinadoGamesPage, minado_games_page, MINADO, GAMES_PAGE, AdwBin)

/* @games point into @history. Until the first call, the page shows that it is waiting. */
void minado_games_page_show (MinadoGamesPage *self, MinadoHistory *history, GPtrArray *games);
