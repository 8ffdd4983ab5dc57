/* A part of the frontier: unknown cells that numbers tie together. Parts depend on each other only
 * through the mine total, so each is counted alone, once, for every number of mines it can hold.
 *
 * Cells that touch the same numbers are interchangeable and form a group. outline.c finds the
 * groups and their order, sweep.c counts, and part.c reads probabilities off the count. */
#pragma once

#include "solver/buffer.h"
#include "solver/grid.h"

/* A part with more layouts than this is not counted. It keeps every product of a count and a
 * weight above zero, so that zero always means impossible. */
#define MINADO_PART_MAX_LAYOUTS 0x1p900
#define MINADO_PART_MIN_CHANCE 0x1p-100

typedef struct
{
  int first;    /* in the part's spots */
  int size;     /* at most 8 */
  int end_step; /* its steps follow those of the group before, up to here */
  double risk;  /* of each of its cells: exactly 0 or 1 only if certain */
} MinadoGroup;

/* One way to fill a group: @length tallies from @from carry over to @to, with @mines more mines. */
typedef struct
{
  int from;
  int to;
  int length;
  int mines;
} MinadoStep;

typedef struct
{
  int n_spots;
  int n_groups;
  int *spots; /* group after group */
  MinadoGroup *groups;

  gboolean counted; /* FALSE past the work limit: there are no steps, and risks are estimates */
  int fewest;       /* mines that it can hold */
  int n_totals;     /* layouts[i] and chance[i] are for fewest + i mines */
  double *layouts;  /* the last of the tallies */
  double *chance;   /* set from outside, and 0 only if impossible */
  MinadoStep *steps;
  double *tallies;
  int n_tallies;

  gsize size;       /* in bytes */
  gboolean weighed; /* the risks have been set at least once */

  /* The frontier's own notes. */
  int index;
  int safest_spot;
  double least_risk;
} MinadoPart;

/* Memory that counting reuses, and the work that it has done. */
typedef struct
{
  int *clue_index; /* for each spot of the grid */
  MinadoBuffer spots, groups, clues, order, open;
  MinadoBuffer states, table, steps, tallies, joined;
  gint64 work; /* in steps and tallies, a few nanoseconds each */
} MinadoCounter;

void minado_counter_init (MinadoCounter *self, const MinadoGrid *grid);
void minado_counter_clear (MinadoCounter *self);

/* The part around a frontier spot of a propagated grid, counted if that takes at most @limit work.
 * NULL if no layout fits, and then the grid has a conflict. Free it with g_free(). */
MinadoPart *minado_part_new (MinadoGrid *grid, int spot, int limit, MinadoCounter *counter);

/* Sets the risks of a counted part from the chances of its totals. */
void minado_part_weigh (MinadoPart *self, MinadoCounter *counter);

/* Records in the grid the cells that a weighed part finds certain. */
void minado_part_settle (const MinadoPart *self, MinadoGrid *grid);

static inline const MinadoStep *
minado_part_first_step (const MinadoPart *self, int group)
{
  return self->steps + (group ? self->groups[group - 1].end_step : 0);
}

/* Keeps rounding from passing an uncertain risk off as a certain one. */
static inline double
minado_risk_from_weights (double mined, double safe)
{
  if (mined == 0 || safe == 0)
    return mined != 0;

  double risk = mined / (mined + safe);
  return CLAMP (risk, 0x1p-200, 1 - 0x1p-53);
}
