/* Past these, a stored time or date is damage. */
#pragma once

#include <glib.h>

/* Five centuries. */
#define MINADO_MAX_TIME_MS (G_GINT64_CONSTANT (1) << 44)

/* The last second of the year 9998 in Unix time, which every time zone can still show. */
#define MINADO_MAX_DATE G_GINT64_CONSTANT (253370764799)
