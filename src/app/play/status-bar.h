/* The row above the board: the mines left and, in a timed game, the mark of assistance and the
 * clock, which is the pause button. It follows its "session" property, and wakes by itself only
 * while the clock runs. */
#pragma once

#include "model/session.h"

#include <gtk/gtk.h>

#define MINADO_TYPE_STATUS_BAR (minado_status_bar_get_type ())
G_DECLARE_FINAL_TYPE (MinadoStatusBar, minado_status_bar, MINADO, STATUS_BAR, GtkBox)
