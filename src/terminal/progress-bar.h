/* A progress bar on standard error. It shows only on a terminal, and only for work that lasts. */
#pragma once

#include <glib.h>

typedef struct
{
  const char *label;
  gint64 next_draw; /* monotonic time */
  gboolean shown;
} MinadoProgressBar;

/* @label must outlive the bar. */
MinadoProgressBar minado_progress_bar_new (const char *label);

/* A MinadoProgressFunc, whose data is the bar. */
void minado_progress_bar_update (double fraction, gpointer bar);

/* Erases it, before anything else is printed. */
void minado_progress_bar_clear (MinadoProgressBar *self);
