/* MBF: a layout as its size and a list of mines, in binary or spelled in hex. */
#pragma once

#include "core/layout.h"

/* Reads either spelling. */
MinadoLayout *minado_mbf_read (GBytes *bytes, GError **error);

GBytes *minado_mbf_write (const MinadoLayout *layout, GError **error);
GBytes *minado_mbf_write_hex (const MinadoLayout *layout, GError **error);
