/* What a change to the effort is worth. Both versions play the same boards, so a game in which
 * they never differ adds no noise at all. */
#pragma once

#include "solver/tune/self-play.h"

/* Prints the win rate of @options, and how that of each variant differs. A variant is a list such
 * as "flips=0,candidates=4" of changes to the effort. */
gboolean minado_compare (const MinadoSelfPlayOptions *options, guint64 seed, int games,
                         char **variants, GError **error);
