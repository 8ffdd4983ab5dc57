/* The words and numbers that the pages of the history share. */
#pragma once

#include "store/statistics.h"

/* Stands for a figure that has no value. */
#define MINADO_NO_VALUE "–"

/* In local time. Empty for 0, which is an unknown date. */
char *minado_format_date (gint64 unix_time, gboolean with_time);

const char *minado_metric_name (MinadoMetric figure);

/* A negative @value gives MINADO_NO_VALUE. */
char *minado_metric_format (MinadoMetric figure, double value);

/* Joins @part, which it takes, to @text with a middle dot; an empty or NULL one is left out. */
void minado_append_part (GString *text, char *part);
