/* One game in the list.
 *
 * Signal "delete" (). */
#pragma once

#include "store/history-query.h"

#include <gtk/gtk.h>

#define MINADO_TYPE_GAME_ROW (minado_game_row_get_type ())
G_DECLARE_FINAL_TYPE (MinadoGameRow, minado_game_row, MINADO, GAME_ROW, GtkBox)

typedef struct
{
  MinadoOrder order;
  guint position; /* in the list, from 0 */
  gboolean is_selecting;
  gboolean is_selected;
} MinadoRowState;

void minado_game_row_show (MinadoGameRow *self, const MinadoHistoryEntry *entry,
                           const MinadoRowState *state);
