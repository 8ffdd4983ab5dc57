/* Questions on standard output, and their answers from standard input. */
#pragma once

#include <glib.h>

/* The answer as printable text, without the space around it; NULL at the end of input. A line too
 * long to be an answer comes back as "...". */
char *minado_prompt (const char *question);

/* Reads a whole number and moves @text past it. One too large for an int becomes the nearest that
 * fits, which is out of range for any question. */
gboolean minado_scan_number (const char **text, int *number);

/* Whether the text is one whole number and nothing else. */
gboolean minado_parse_number (const char *text, int *number);
