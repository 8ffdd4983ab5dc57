/* The figures that the player chose to see under the board. Those that rest on the layout stay
 * blank until the game is over. With none chosen it is hidden, and costs nothing. */
#pragma once

#include "model/session.h"

#include <adwaita.h>

#define MINADO_TYPE_COUNTERS (minado_counters_get_type ())
G_DECLARE_FINAL_TYPE (MinadoCounters, minado_counters, MINADO, COUNTERS, AdwBin)

void minado_counters_set_session (MinadoCounters *self, MinadoSession *session);
