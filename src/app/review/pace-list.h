/* Where the time went: hesitations and wasted clicks. A row activates replay.seek-click. */
#pragma once

#include "app/review/section.h"

#define MINADO_TYPE_PACE_LIST (minado_pace_list_get_type ())
G_DECLARE_FINAL_TYPE (MinadoPaceList, minado_pace_list, MINADO, PACE_LIST, MinadoSection)

GtkWidget *minado_pace_list_new (MinadoPlayback *playback);
