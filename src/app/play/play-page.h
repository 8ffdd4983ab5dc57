/* The Play place: it shows the model's current game. Leaving it pauses that. */
#pragma once

#include "app/play/session-page.h"

#define MINADO_TYPE_PLAY_PAGE (minado_play_page_get_type ())
G_DECLARE_FINAL_TYPE (MinadoPlayPage, minado_play_page, MINADO, PLAY_PAGE, MinadoSessionPage)
