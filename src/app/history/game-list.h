/* Games as a list model. An item is made only when a row shows it. */
#pragma once

#include "store/history.h"

#define MINADO_TYPE_GAME_ITEM (minado_game_item_get_type ())
G_DECLARE_FINAL_TYPE (MinadoGameItem, minado_game_item, MINADO, GAME_ITEM, GObject)

#define MINADO_TYPE_GAME_LIST (minado_game_list_get_type ())
G_DECLARE_FINAL_TYPE (MinadoGameList, minado_game_list, MINADO, GAME_LIST, GObject)

const MinadoHistoryEntry *minado_game_item_get_entry (MinadoGameItem *self);

/* @games point into @history. Rows that stay keep their place and the focus. */
void minado_game_list_set (MinadoGameList *self, MinadoHistory *history, GPtrArray *games);
