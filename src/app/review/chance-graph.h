/* The chance of winning through a game, with a badge on each guess and blunder, and under each
 * mistake a bar as long as what it threw away. */
#pragma once

#include "coach/review.h"

#include <gtk/gtk.h>

#define MINADO_CHANCE_GRAPH_HEIGHT 64

/* Where the graph lies across its widget: the first move is at `x`, and the end at `x + width`. */
typedef struct
{
  double x;
  double width;
  guint n_moves;
} MinadoGraphSpan;

static inline double
minado_graph_x (const MinadoGraphSpan *span, guint move)
{
  return span->x + span->width * move / span->n_moves;
}

/* With a line at the move @here. With no @review yet, it draws only the frame. */
void minado_chance_graph_draw (GtkWidget *widget, cairo_t *cr, const MinadoGraphSpan *span,
                               const MinadoReview *review, guint here);
