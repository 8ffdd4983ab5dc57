/* Every figure with its line of explanation, as of the moment that a playback shows. */
#pragma once

#include "app/review/section.h"

#define MINADO_TYPE_FIGURE_LIST (minado_figure_list_get_type ())
G_DECLARE_FINAL_TYPE (MinadoFigureList, minado_figure_list, MINADO, FIGURE_LIST, MinadoSection)

GtkWidget *minado_figure_list_new (MinadoPlayback *playback);
