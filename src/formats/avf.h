/* AVF, the replays of Minesweeper Arbiter. */
#pragma once

#include "core/game.h"

MinadoGame *minado_avf_read (GBytes *bytes, GError **error);
