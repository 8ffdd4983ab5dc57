/* AVF, the replays of Minesweeper Arbiter. */
#pragma once

#include "core/record.h"

MinadoRecord *minado_avf_read (GBytes *bytes, GError **error);
