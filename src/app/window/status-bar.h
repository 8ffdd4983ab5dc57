/* The row above the board: the mine counter, the assisted mark, undo and redo, and the clock, which
 * is the pause button. */
#pragma once

#include "app/game/session.h"

#include <gtk/gtk.h>

#define MINADO_TYPE_STATUS_BAR (minado_status_bar_get_type ())
G_DECLARE_FINAL_TYPE (MinadoStatusBar, minado_status_bar, MINADO, STATUS_BAR, GtkBox)

/* Call it after each change. It wakes by itself only while the clock runs. */
void minado_status_bar_show (MinadoStatusBar *self, MinadoSession *session);
