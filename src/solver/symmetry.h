/* The exact test for a fifty-fifty that nothing can settle. Its layouts come in sets that show the
 * same numbers everywhere else, so the guess is the same whenever it is taken. */
#pragma once

#include "solver/analysis.h"

/* Whether @cell is one of
 *  - cells that have just two layouts, each the reverse of the other, which neither the mine total
 *    nor any other cell's number can tell apart: a pair, a box or a chain; or
 *  - cells that touch the same possible numbers, and hold both a mine and a safe cell for certain,
 *    such as one mine in three.
 *
 * Only proofs count: past the work limit one may be missed, but none is made up. The analysis must
 * have gone as far as the total. Fails only with G_IO_ERROR_CANCELLED. */
gboolean minado_analysis_test_fifty_fifty (const MinadoAnalysis *self, int cell,
                                           gboolean *is_fifty_fifty, GCancellable *cancellable,
                                           GError **error);
