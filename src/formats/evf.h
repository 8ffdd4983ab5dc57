/* EVF replays: versions 0 to 4 are read, and version 3 is written. */
#pragma once

#include "core/game.h"

MinadoGame *minado_evf_read (GBytes *bytes, GError **error);

/* The game must have a layout. Question marks and undone moves are left out. */
GBytes *minado_evf_write (MinadoGame *game, GError **error);
