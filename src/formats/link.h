/* Boards in other programs' links. A link is only decoded, and its host does not matter. */
#pragma once

#include "core/setup.h"

/* The layout of a `?b=B&m=M` in @text, or the position of an `?analysis=A`. NULL with @error unset
 * if it has neither. */
MinadoSetup *minado_link_read (const char *text, GError **error);

/* `?b=B&m=M`. */
char *minado_link_write (const MinadoLayout *layout);
