/* RMV, the replays of Viennasweeper, in versions 1 and 2. */
#pragma once

#include "core/game.h"

#define MINADO_RMV_MAGIC "*rmv"

MinadoGame *minado_rmv_read (GBytes *bytes, GError **error);
