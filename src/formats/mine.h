/* `.mine`: a position or a whole layout as text. Read it with formats/board-reader.h. */
#pragma once

#include "formats/text-grid.h"

/* Digits, `H` and `?` for a setup with a layout; digits, `H` and `F` for one without. A
 * position with no mine total gets a header of two numbers, which only Minado reads. */
char *minado_mine_write (const MinadoSetup *setup);

/* Reads what follows a header. With @need_layout, a position is an error. */
MinadoSetup *minado_mine_read_body (MinadoTextGrid *grid, gboolean need_layout, GError **error);
