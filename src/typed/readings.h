/* What a typed board means: each symbol is whatever suits the numbers best. */
#pragma once

#include "core/position.h"
#include "typed/rows.h"

typedef struct
{
  MinadoPosition *position;
  char *legend; /* what sets it apart from its rivals, such as “x” is a flag */
} MinadoReading;

/* The likeliest readings that some layout fits, as MinadoReading: one, or several if they are
 * equally likely. @mines is the total where the header has none, or MINADO_MINES_UNKNOWN. Fails
 * with MINADO_ERROR_CONFLICT if none fits. */
GPtrArray *minado_rows_interpret (const MinadoRows *rows, int mines, GError **error);

/* Whether a position whose empty cells were all typed as a symbol is right, but for a slip or two.
 */
gboolean minado_reading_is_credible (const MinadoPosition *position);
