/* The games that the network learns from: mostly Difícil, with the other levels and random boards
 * so that it holds there too. */
#pragma once

#include "train/samples.h"

/* Plays about @games of them, and writes their samples to @path, whole or not at all. */
gboolean minado_play_lessons (const MinadoNetwork *network, guint64 seed, int games,
                              const char *path, GError **error);
