#pragma once

#include <gtk/gtk.h>

/* Emits "left" when the focus goes from any window of this program to another program. */
#define MINADO_TYPE_FOCUS_WATCH (minado_focus_watch_get_type ())
G_DECLARE_FINAL_TYPE (MinadoFocusWatch, minado_focus_watch, MINADO, FOCUS_WATCH, GObject)
