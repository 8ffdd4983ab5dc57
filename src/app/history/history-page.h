/* The History place: for one board at a time, its top ten, its statistics and its games. While in
 * view it follows the player's files. A game opens its review. */
#pragma once

#include "app/page/page.h"
#include "store/category.h"

#define MINADO_TYPE_HISTORY_PAGE (minado_history_page_get_type ())
G_DECLARE_FINAL_TYPE (MinadoHistoryPage, minado_history_page, MINADO, HISTORY_PAGE, MinadoPage)

void minado_history_page_show_best_times (MinadoHistoryPage *self, const MinadoCategory *category);

/* Imports @files, a list of GFile, with the replays under each folder. */
void minado_history_page_import (MinadoHistoryPage *self, GListModel *files);
