/* A board in the frame that the specification prints, with its columns aligned at any size. */
#pragma once

#include "core/position.h"

/* Writes a cell's text, of at most @size - 1 ASCII characters. */
typedef void (*MinadoCellTextFunc) (int cell, char *text, gsize size, gconstpointer data);

/* Frames any text for each cell, in columns at least @width wide (up to 15). */
char *minado_board_frame (const MinadoShape *shape, int width, MinadoCellTextFunc func,
                          gconstpointer data);

/* Digits, `+`, `F` and `?`; and `*` for each mine of @mines, which may be NULL. */
char *minado_board_text (const MinadoPosition *position, const MinadoLayout *mines);
