/* `.mine`: a position or a whole layout as text. Read it with formats/board-reader.h. */
#pragma once

#include "core/setup.h"

/* Digits, `H` and `?` for a setup with a layout; digits, `H` and `F` for one without. */
char *minado_mine_write (const MinadoSetup *setup);
