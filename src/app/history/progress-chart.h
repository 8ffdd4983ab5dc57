/* One figure over a player's games: a dot for each, and a line for their running average. */
#pragma once

#include "store/statistics.h"

#include <gtk/gtk.h>

#define MINADO_TYPE_PROGRESS_CHART (minado_progress_chart_get_type ())
G_DECLARE_FINAL_TYPE (MinadoProgressChart, minado_progress_chart, MINADO, PROGRESS_CHART, GtkWidget)

/* Takes @series, from minado_series_of(). The line averages @span values at a time. */
void minado_progress_chart_show (MinadoProgressChart *self, MinadoMetric figure, GArray *series,
                                 guint span);
