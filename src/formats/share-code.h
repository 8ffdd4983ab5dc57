/* One line of text that gives the same mines and starting cell on any machine, for good. */
#pragma once

#include "core/layout.h"

/* A larger board makes a line too long to paste, and is shared as a file. */
#define MINADO_SHARE_CODE_MAX_CELLS 10000

/* @start is a safe cell or MINADO_NO_CELL. Past the limit: MINADO_ERROR_LIMIT. */
char *minado_share_code_write (const MinadoLayout *layout, int start, GError **error);

/* Whether @text holds something that begins like a code, sound or not. */
gboolean minado_share_code_detect (const char *text);

/* Finds the code among other words, in either case, even if it was wrapped over several lines. */
MinadoLayout *minado_share_code_read (const char *text, int *start, GError **error);
