#include "terminal/progress-bar.h"

#include <unistd.h>

#define BAR_WIDTH 24
#define REDRAW_INTERVAL (200 * G_TIME_SPAN_MILLISECOND)
#define ERASE_TO_END "\033[K"

MinadoProgressBar
minado_progress_bar_new (const char *label)
{
  gint64 first_draw =
      isatty (STDERR_FILENO) ? g_get_monotonic_time () + REDRAW_INTERVAL : G_MAXINT64;
  return (MinadoProgressBar){ label, first_draw, FALSE };
}

void
minado_progress_bar_update (double fraction, gpointer bar)
{
  MinadoProgressBar *self = bar;
  gint64 now = g_get_monotonic_time ();

  if (now < self->next_draw)
    return;

  g_autofree char *done = g_strnfill ((gsize)(fraction * BAR_WIDTH), '#');
  g_printerr ("\r[%-*s] %3d%%  %s" ERASE_TO_END, BAR_WIDTH, done, (int)(100 * fraction),
              self->label);
  self->next_draw = now + REDRAW_INTERVAL;
  self->shown = TRUE;
}

void
minado_progress_bar_clear (MinadoProgressBar *self)
{
  if (self->shown)
    g_printerr ("\r" ERASE_TO_END);
  self->shown = FALSE;
}
