/* Perfect play, where the layouts are few enough to list.
 *
 * A state is the set of layouts that are still possible, and its value is how many of them the
 * best play wins. A safe cell splits a set for free; a guess also loses the layouts with a mine
 * there. These shortcuts all keep the result exact:
 *
 * - A dead cell, which can show only one number, teaches nothing and can always wait.
 * - A guess wins no more layouts than it survives, which ends the search among riskier cells.
 * - If one cell is safe whenever another is, it is at least as good to open it first.
 * - Of two cells that nothing can tell apart and that are never both mines, one must be opened
 *   blindly some day, so nothing beats opening it now.
 * - Values, and bounds on them, are remembered by a hash of the set. */
#pragma once

#include "solver/guess/layouts.h"

#include <gio/gio.h>

/* Memory that searches reuse. It starts zeroed. */
typedef struct
{
  MinadoBuffer memo, stack;
  gsize n_memos;
  guint64 n_searches;
} MinadoEndgame;

typedef struct
{
  int spot; /* MINADO_NO_SPOT if there was a safe cell to open, or no guess was searched in full */
  int wins;
  gboolean complete; /* otherwise the work ran out, and the guess is only the best so far */
} MinadoEndgameResult;

/* Takes what it uses from @work. A cancellation ends it as if the work had run out. */
MinadoEndgameResult minado_endgame_solve (MinadoEndgame *self, const MinadoLayouts *layouts,
                                          const MinadoGrid *grid, gint64 *work,
                                          GCancellable *cancellable);

/* The same, but opening @spot first, which must be a column. It uses what the searches since
 * minado_endgame_solve() have learnt, so the layouts must be theirs. */
MinadoEndgameResult minado_endgame_solve_from (MinadoEndgame *self, const MinadoLayouts *layouts,
                                               const MinadoGrid *grid, int spot, gint64 *work,
                                               GCancellable *cancellable);
void minado_endgame_clear (MinadoEndgame *self);
