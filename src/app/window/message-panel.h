/* The panel under the board, where hints and results appear. Its height never changes, so nothing
 * that it says can move or cover the board. */
#pragma once

#include "app/window/message.h"

#include <gtk/gtk.h>

#define MINADO_TYPE_MESSAGE_PANEL (minado_message_panel_get_type ())
G_DECLARE_FINAL_TYPE (MinadoMessagePanel, minado_message_panel, MINADO, MESSAGE_PANEL, GtkWidget)

void minado_message_panel_show (MinadoMessagePanel *self, const MinadoMessage *message,
                                MinadoSession *session);

/* Adds a button to those shown at the end of a game, with an icon or else with @label. */
void minado_message_panel_add_end_button (MinadoMessagePanel *self, const char *action,
                                          const char *label, const char *icon);
