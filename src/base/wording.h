/* Numbers and outside text, as the programs show them to people. */
#pragma once

#include <glib.h>

/* A number with the decimal mark of the language, even where its locale is not generated. */
char *minado_format_decimal (double value, int decimals);

/* A probability from 0 to 1, such as "12.5%". Only exactly 0 and 1 give "0%" and "100%"; a value
 * that would round to one of them gives "<0.1%" or ">99.9%". */
char *minado_format_percent (double probability, int decimals);

/* The same for an estimate, in words that fit a sentence: "about 12.5%", "more than 99.9%". */
char *minado_format_estimate (double probability, int decimals);

/* A running clock, "1:05" or "1:02:05". */
char *minado_format_clock (gint64 time_ms);

/* A time to the millisecond, "7.250 s" or "1:05.250". */
char *minado_format_time (gint64 time_ms);

/* Outside bytes as one line of UTF-8, with nothing that a terminal would obey. */
char *minado_printable (const char *text);
