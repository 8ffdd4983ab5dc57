/* EVF replays: versions 0 to 4 are read, and version 4 is written. EVFS is a set of them. */
#pragma once

#include "core/game.h"

MinadoGame *minado_evf_read (GBytes *bytes, GError **error);

/* Appends each game to @games, which owns them. */
gboolean minado_evfs_read (GBytes *bytes, GPtrArray *games, GError **error);

/* The game must have a layout, and its cursor at the end. Question marks and undone moves are left
 * out. */
GBytes *minado_evf_write (MinadoGame *game, GError **error);
