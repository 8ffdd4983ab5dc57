/* What a change to the effort, or other weights, are worth.
 *
 * At each guess in games of `fast`, every version names its own. Where one differs, both guesses
 * are played on by `fast`, on the same few layouts, and the version is credited with the
 * difference. The sum over a game is, to first order, the difference in win rate, and a guess on
 * which they agree adds no noise and costs no time. */
#pragma once

#include "solver/tune/self-play.h"

/* Prints how the win rate of each variant differs from that of @options. A variant is a list such
 * as "fifty-fifties=0,candidates=4" or "weights=FILE" of changes. */
gboolean minado_compare (const MinadoSelfPlayOptions *options, guint64 seed, int games,
                         char **variants, GError **error);
