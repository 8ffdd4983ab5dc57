/* What people type for a cell, and what each symbol may mean. */
#pragma once

#include <glib.h>

/* The symbol of a cell that was left blank. */
#define MINADO_BLANK ' '
#define MINADO_NEVER 1000

typedef enum
{
  MINADO_MEANS_COVERED,
  MINADO_MEANS_EMPTY,
  MINADO_MEANS_FLAG, /* or a mine: a player's mark either way */
  MINADO_N_MEANINGS,
} MinadoMeaning;

/* How unusual each meaning of a symbol is, from 0 to MINADO_NEVER. NULL for the digits 0 to 8, and
 * for what is no symbol. */
const int *minado_symbol_oddness (gunichar symbol);

static inline gboolean
minado_symbol_is_number (gunichar symbol)
{
  return symbol >= '0' && symbol <= '8';
}

/* A line with each cell as one character: without Markdown's marks or emoji's modifiers, and with
 * words and chat codes such as ":one:" as symbols. */
char *minado_symbols_normalize (const char *line);

/* Each line of a text in that way, without the space around it. */
GStrv minado_symbols_normalize_lines (const char *text);
