/* The order of the games, and the filters. It emits "changed". */
#pragma once

#include "store/history-query.h"

#include <gtk/gtk.h>

#define MINADO_TYPE_QUERY_BAR (minado_query_bar_get_type ())
G_DECLARE_FINAL_TYPE (MinadoQueryBar, minado_query_bar, MINADO, QUERY_BAR, GtkBox)

/* Fills in the order, the filters and the player, whose name is valid until the next change. */
void minado_query_bar_read (MinadoQueryBar *self, MinadoQuery *query);

/* The search for a player is of use only among imported games. */
void minado_query_bar_offer_search (MinadoQueryBar *self, gboolean offers);
