/* MVF, the replay of Minesweeper Clone: versions 0.96, 0.97, 2006 and 2007. */
#pragma once

#include "core/game.h"

MinadoGame *minado_mvf_read (GBytes *bytes, GError **error);
