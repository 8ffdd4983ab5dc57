/* The pointer of a replay, on its board. */
#pragma once

#include "app/board/board-view.h"
#include "app/review/playback.h"

/* If the game has a track, @view draws it along with @playback, and @page gets the toggles
 * pointer.review-pointer and pointer.review-trail. */
void minado_display_pointer (GtkWidget *page, MinadoBoardView *view, MinadoPlayback *playback);

/* For as long as it would cover what the card speaks of. A trail, being asked for, stays. */
void minado_withhold_pointer (MinadoBoardView *view, gboolean withheld);
