/* The search for the simplest reason for a cell that the analysis has found certain. */
#pragma once

#include "coach/reason.h"
#include "solver/analysis.h"

/* Which cells will do: the one given or, with MINADO_NO_CELL, any that is so flagged or not. With a
 * reach, any such within that many steps of the one given. */
typedef struct
{
  MinadoCertainty certainty;
  gboolean flagged;
  int cell;
  int reach;
} MinadoGoal;

/* Whether some cell will do. */
gboolean minado_goal_exists (const MinadoGoal *goal, const MinadoAnalysis *analysis);

/* The goal must exist. Fails only with G_IO_ERROR_CANCELLED. */
MinadoReason *minado_reason_find (const MinadoAnalysis *analysis, const MinadoGoal *goal,
                                  GCancellable *cancellable, GError **error);

/* The reason for the safe cell nearest to @cell, or for one a step further if that takes simpler
 * logic. A flagged cell counts only if no other is safe, and some cell must be. Fails likewise. */
MinadoReason *minado_reason_find_near (const MinadoAnalysis *analysis, int cell,
                                       GCancellable *cancellable, GError **error);
