/* A date of the calendar, with no time or zone. */
#pragma once

#include <glib.h>

/* Days are counted as GDate counts them: 1 January of the year 1 is day 1. */
typedef int MinadoDay;

/* 31 December 9999. */
#define MINADO_LAST_DAY 3652059

/* The date that @time shows in its own zone. */
MinadoDay minado_day_of (GDateTime *time);

/* The local date. */
MinadoDay minado_today (void);

/* As YYYY-MM-DD. */
gboolean minado_day_parse (const char *text, MinadoDay *day);
char *minado_day_format (MinadoDay day);
