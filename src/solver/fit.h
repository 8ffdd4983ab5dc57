/* Whether a position is possible at all. */
#pragma once

#include "core/position.h"

#include <gio/gio.h>

/* Fails as minado_analysis_new() does. Then @culprit, which may be NULL, is the number that the
 * error names, or MINADO_NO_CELL if it names the total. */
gboolean minado_position_fits (const MinadoPosition *position, int *culprit,
                               GCancellable *cancellable, GError **error);
