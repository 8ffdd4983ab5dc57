/* The board as a game shows it. A pipe or a file gets exactly the specification's text. A terminal
 * gets the same frame in colour and, where the board is too large, the part that fits. */
#pragma once

#include "core/tabuleiro.h"

typedef struct
{
  int rows;
  int cols;
  gboolean colour;
} MinadoScreen;

/* Draws as much as fits around the cell @focus. @lights, of MinadoLight, may be NULL. */
char *minado_screen_draw (const MinadoScreen *self, MinadoTabuleiro *board, int focus,
                          const GArray *lights);

/* Breaks the lines of @text between words, so that they fit @cols where they can. */
char *minado_screen_wrap (const char *text, int cols);

/* Prints a paragraph, wrapped for a terminal. */
void minado_screen_say (const char *text);

/* Prints on standard output, and returns whether all of the board shows. */
gboolean minado_screen_print (MinadoTabuleiro *board, int focus, const GArray *lights);
