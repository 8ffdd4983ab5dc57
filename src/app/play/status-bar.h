/* The mines left, over a board that is being played; and if it is timed, its clock and whether it
 * is assisted. */
#pragma once

#include "model/session.h"

#include <gtk/gtk.h>

#define MINADO_TYPE_STATUS_BAR (minado_status_bar_get_type ())
G_DECLARE_FINAL_TYPE (MinadoStatusBar, minado_status_bar, MINADO, STATUS_BAR, GtkBox)

void minado_status_bar_set_session (MinadoStatusBar *self, MinadoSession *session,
                                    gboolean is_timed);
