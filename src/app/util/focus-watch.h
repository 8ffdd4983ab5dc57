#pragma once

#include <gtk/gtk.h>

/* Emits "left" when the focus goes from a window, or one of its dialogs, to anything else. */
#define MINADO_TYPE_FOCUS_WATCH (minado_focus_watch_get_type ())
G_DECLARE_FINAL_TYPE (MinadoFocusWatch, minado_focus_watch, MINADO, FOCUS_WATCH, GObject)

/* @window must outlive it. */
MinadoFocusWatch *minado_focus_watch_new (GtkWindow *window);
