#pragma once

#include <gtk/gtk.h>

GtkWindow *minado_preferences_window_new (GtkWindow *parent);

/* From this call on, the program is light or dark as the preferences say. */
void minado_follow_color_scheme (void);
