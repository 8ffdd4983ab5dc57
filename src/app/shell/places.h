/* The window's four places, and the row of buttons that switches between them. */
#pragma once

#include <gtk/gtk.h>

typedef enum
{
  MINADO_PLACE_PLAY,
  MINADO_PLACE_LEARN,
  MINADO_PLACE_ANALYZE,
  MINADO_PLACE_HISTORY,
  MINADO_N_PLACES,
} MinadoPlace;

/* The state of the `place` action. */
const char *minado_place_id (MinadoPlace place);
const char *minado_place_name (MinadoPlace place);

/* Words alone for the header, or with icons for the bottom of a narrow window. */
GtkWidget *minado_switcher_new (gboolean has_icons);
