/* The simplest line of reasoning to a cell that the analysis has found certain. */
#pragma once

#include "coach/prover.h"
#include "core/cells.h"
#include "solver/analysis.h"

/* From the simplest to the hardest. */
typedef enum
{
  MINADO_STEP_ONE_NUMBER,
  MINADO_STEP_TWO_NUMBERS,
  MINADO_STEP_GROUP,
  MINADO_STEP_MINE_TOTAL,
} MinadoStepKind;

/* The clues and known mines of a step prove its cells, and none of them can be left out. */
typedef struct
{
  MinadoStepKind kind;
  gboolean is_mine;
  GArray *cells; /* int: what it proves, the cell that was asked for first */
  /* int. Of two numbers, the first pushes mines into the cells that they share, and the second is
   * satisfied by them. */
  GArray *clues;
  GArray *known_mines; /* int */

  const char *pattern;      /* the name of the pattern that two numbers are part of, or NULL */
  gboolean pattern_reduced; /* it shows only once known mines are subtracted */

  int mines_left;              /* for the mine total: those neither flagged nor shown before */
  MinadoRefutation refutation; /* for the mine total: how the opposite fails */
} MinadoStep;

/* Which cells will do: the one given or, with MINADO_NO_CELL, any that is so flagged or not. */
typedef struct
{
  MinadoCertainty certainty;
  gboolean flagged;
  int cell;
} MinadoGoal;

/* The first cell that will do, or MINADO_NO_CELL. */
int minado_goal_find (const MinadoGoal *goal, const MinadoPosition *position,
                      const MinadoAnalysis *analysis);

/* An array of MinadoStep. The last proves a goal, which must exist; those before it prove the
 * unflagged mines that it rests on. NULL if it was cancelled. */
GPtrArray *minado_reasoning_find (const MinadoPosition *position, const MinadoAnalysis *analysis,
                                  const MinadoGoal *goal, GCancellable *cancellable,
                                  GError **error);

static inline const MinadoStep *
minado_reasoning_last (const GPtrArray *steps)
{
  return steps->pdata[steps->len - 1];
}
