/* A reviewed game in words, the same for the window and the terminal. */
#pragma once

#include "coach/review.h"

/* Receives one figure, translated. */
typedef void (*MinadoFigureFunc) (const char *name, const char *value, gpointer data);

void minado_report_measures (MinadoGame *game, MinadoFigureFunc func, gpointer data);

/* "Won", "Lost" or "Unfinished". */
const char *minado_report_result (const MinadoMeasures *measures);

/* "Forced guesses", as the heading of a count. */
const char *minado_report_count_name (MinadoVerdictKind kind);

/* "Reveal at row 3, column 5". */
char *minado_report_move (MinadoGame *game, guint index);

/* Says how many moves were past the limit; NULL if none was. */
char *minado_report_unjudged (const MinadoReview *review);
