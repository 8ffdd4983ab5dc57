/* The one window. It holds the four places, each built when it is first needed, and the pages that
 * slide in over them.
 *
 * Its actions are `place` and `back`, and those that the game's page adds. */
#pragma once

#include "app/page/page.h"
#include "app/shell/places.h"

#define MINADO_TYPE_WINDOW (minado_window_get_type ())
G_DECLARE_FINAL_TYPE (MinadoWindow, minado_window, MINADO, WINDOW, AdwApplicationWindow)

/* Makes it if need be, at Play, but does not show it. */
MinadoWindow *minado_window_get (GtkApplication *app);

static inline MinadoWindow *
minado_window_of (gpointer widget)
{
  return MINADO_WINDOW (gtk_widget_get_root (widget));
}

/* The page of a place; going there also drops the pages that had slid in. */
gpointer minado_window_get_place (MinadoWindow *self, MinadoPlace place);
gpointer minado_window_go_to (MinadoWindow *self, MinadoPlace place);

/* Goes to Analyse as the analysis board or as the puzzle editor, by the page's type. Each keeps its
 * work meanwhile. The action `editor` switches between them. */
gpointer minado_window_go_to_mode (MinadoWindow *self, GType type);

/* The same without going there yet, to fill the page first. */
gpointer minado_window_set_mode (MinadoWindow *self, GType type);

/* Each takes a floating @page. It slides in over the page in view, or takes the place of one that
 * slid in. Back or Escape destroys it. */
void minado_window_push (MinadoWindow *self, gpointer page);
void minado_window_replace (MinadoWindow *self, gpointer page);
void minado_window_pop (MinadoWindow *self);

/* The page in view. */
gpointer minado_window_get_page (MinadoWindow *self);
