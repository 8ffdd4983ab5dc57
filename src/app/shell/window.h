/* The one window. It holds the four places, each built when it is first needed, and the pages that
 * slide in over them. It is the pages' MinadoNavigator. */
#pragma once

#include "app/page/navigator.h"

#define MINADO_TYPE_WINDOW (minado_window_get_type ())
G_DECLARE_FINAL_TYPE (MinadoWindow, minado_window, MINADO, WINDOW, AdwApplicationWindow)

typedef enum
{
  MINADO_PLACE_PLAY,
  MINADO_PLACE_LEARN,
  MINADO_PLACE_ANALYZE,
  MINADO_PLACE_HISTORY,
  MINADO_N_PLACES,
} MinadoPlace;

/* At Play, and not yet shown. */
MinadoWindow *minado_window_new (GtkApplication *app, MinadoModel *model);
MinadoModel *minado_window_get_model (MinadoWindow *self);

/* The page in view. */
MinadoPage *minado_window_get_page (MinadoWindow *self);

/* The page of a place; going there also drops the pages that had slid in. */
MinadoPage *minado_window_get_place (MinadoWindow *self, MinadoPlace place);
MinadoPage *minado_window_go_to (MinadoWindow *self, MinadoPlace place);

/* Makes Analyse the puzzle editor or the analysis board, without going there, and returns that
 * page. Each keeps its work meanwhile. */
MinadoPage *minado_window_set_editing (MinadoWindow *self, gboolean is_editing);

/* Each takes a floating @page. It slides in over the page in view, or takes the place of one that
 * slid in. Back or Escape destroys it. */
void minado_window_push (MinadoWindow *self, MinadoPage *page);
void minado_window_replace (MinadoWindow *self, MinadoPage *page);
void minado_window_pop (MinadoWindow *self);

/* Whether the action that is running was activated by another program. */
gboolean minado_window_is_acting_remotely (MinadoWindow *self);
void minado_window_set_acting_remotely (MinadoWindow *self, gboolean is_acting_remotely);
