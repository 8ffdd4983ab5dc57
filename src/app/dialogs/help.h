/* The windows that only inform. Each is new, and not yet shown. */
#pragma once

#include <adwaita.h>

GtkWindow *minado_how_to_play_new (void);
GtkWindow *minado_shortcuts_window_new (void);

/* The frame that they share: one scrolling page, which the window owns. */
GtkWindow *minado_help_window_new (const char *title, AdwPreferencesPage **page);
