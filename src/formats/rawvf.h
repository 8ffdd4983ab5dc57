/* RAWVF, replays as text. */
#pragma once

#include "core/game.h"

MinadoGame *minado_rawvf_read (GBytes *bytes, GError **error);

/* Whether a `Width:` line comes before a `Board:` line. */
gboolean minado_rawvf_detect (GBytes *bytes);
