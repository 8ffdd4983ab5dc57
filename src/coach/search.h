/* What the parts of the search for a reasoning share. */
#pragma once

#include "coach/reasoning.h"

typedef struct
{
  const MinadoPosition *position;
  const MinadoAnalysis *analysis;
  const MinadoGoal *goal;
  GCancellable *cancellable;
  MinadoProver *prover;
  GArray *frontier;  /* int: the numbers that touch a covered cell not known to be a mine */
  GPtrArray *lemmas; /* MinadoStep: the steps of two numbers or more that have proved mines */
  int *sources;      /* for each cell, how it is known to be a mine; 0 if it is not */
  guint8 *visited;   /* scratch, clear between uses */
  gint64 work;       /* beside the prover's */
} MinadoSearch;

static inline gboolean
minado_search_knows (const MinadoSearch *self, int cell)
{
  return self->sources[cell] != 0;
}

/* Covered, and not known to be a mine. */
static inline gboolean
minado_search_is_open (const MinadoSearch *self, int cell)
{
  return minado_position_is_covered (self->position, cell) && !minado_search_knows (self, cell);
}

gboolean minado_search_is_goal (const MinadoSearch *self, int cell);

static inline gint64
minado_search_work (const MinadoSearch *self)
{
  return self->work + minado_prover_get_work (self->prover);
}

/* The smallest group of numbers that proves a goal, or a smaller one that proves a mine beside a
 * goal; NULL if there is none. */
MinadoStep *minado_search_group (MinadoSearch *self);

/* A proof of a goal that may use the mine total. There always is one. */
MinadoStep *minado_search_total (MinadoSearch *self);

/* Names the pattern that a step of two numbers is part of, if any. */
void minado_search_name_pattern (const MinadoSearch *self, MinadoStep *step);
