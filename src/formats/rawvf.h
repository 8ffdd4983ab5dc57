/* RAWVF, replays as text. */
#pragma once

#include "core/game.h"

/* Appends each game of the text to @games, which owns them. */
gboolean minado_rawvf_read (GBytes *bytes, GPtrArray *games, GError **error);

/* Whether a `Width:` line comes before a `Board:` line. */
gboolean minado_rawvf_detect (GBytes *bytes);
