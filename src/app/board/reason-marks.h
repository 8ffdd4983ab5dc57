/* A step of a reason, or a hint without one, as a picture on the board. */
#pragma once

#include "app/board/cell-look.h"
#include "app/board/sight.h"
#include "coach/explanation.h"
#include "coach/reason.h"

typedef struct _MinadoReasonMarks MinadoReasonMarks;

/* @look_of tells which cells are covered. The other arguments are those of
 * minado_board_view_set_explanation(). */
MinadoReasonMarks *minado_reason_marks_new (const MinadoShape *shape, MinadoLookFunc look_of,
                                            gpointer data, const MinadoExplanation *explanation,
                                            const MinadoReason *reason, guint step);
void minado_reason_marks_free (MinadoReasonMarks *self);

int minado_reason_marks_get_subject (const MinadoReasonMarks *self);
void minado_reason_marks_decorate (const MinadoReasonMarks *self, int cell, MinadoCellLook *look);

/* How many pixels inside a cell's edge its outlines reach. */
int minado_reason_marks_get_depth (const MinadoReasonMarks *self, int cell, int cell_size);

/* The outlines. */
void minado_reason_marks_snapshot (const MinadoReasonMarks *self, GtkSnapshot *snapshot,
                                   const MinadoSight *sight);

/* The chip of a step's number, by its place there from 0. */
static inline int
minado_chip_of_clue (guint index)
{
  return (int)(index % MINADO_N_CHIPS) + 1;
}
