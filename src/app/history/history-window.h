/* "Best Times and History": for one board at a time, its top ten, its statistics and its games. It
 * follows the player's files, so a game that ends while it is open appears in it.
 *
 * Signal "open-replay" (MinadoGame *): the player chose a game. */
#pragma once

#include "store/category.h"

#include <adwaita.h>

#define MINADO_TYPE_HISTORY_WINDOW (minado_history_window_get_type ())
G_DECLARE_FINAL_TYPE (MinadoHistoryWindow, minado_history_window, MINADO, HISTORY_WINDOW, AdwWindow)

/* @parent may be NULL. */
GtkWindow *minado_history_window_new (GtkWindow *parent, const MinadoCategory *category);

void minado_history_window_show_category (MinadoHistoryWindow *self,
                                          const MinadoCategory *category);
