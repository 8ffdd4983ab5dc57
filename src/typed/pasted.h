/* Boards as other programs put them on the clipboard, with their mines. Each reader gives NULL with
 * @error unset if the text is not in its form. */
#pragma once

#include "core/setup.h"

/* Metasweeper's `.board`: a layout, a position, or both. */
MinadoSetup *minado_metasweeper_read (const char *text, GError **error);

/* A game of a chat's bot, where each covered cell is a spoiler that hides its number or mine. */
MinadoSetup *minado_spoilers_read (const char *text, GError **error);

/* Nested lists in which -1 is a mine, and each number counts exactly those around it. Any other
 * list is a typed position. @mines, unless it is MINADO_MINES_UNKNOWN, must be their total. */
MinadoSetup *minado_listed_layout_read (const char *text, int mines);
