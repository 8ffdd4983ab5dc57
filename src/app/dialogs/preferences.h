#pragma once

#include <gtk/gtk.h>

GtkWindow *minado_preferences_window_new (void);
