/* The input of "O Famoso Campo Minado". Read it with formats/board-reader.h. */
#pragma once

#include "formats/text-grid.h"

/* What follows the last case. */
#define MINADO_CONTEST_END "0 0 0\n"

/* One case. The setup must have a layout. */
char *minado_contest_write (const MinadoSetup *setup);

/* Reads what follows a header. */
MinadoSetup *minado_contest_read_body (MinadoTextGrid *grid, GError **error);
