/* What a line typed during a game asks for. Words are English or Portuguese, in any case. */
#pragma once

#include <glib.h>

typedef enum
{
  MINADO_COMMAND_UNKNOWN,
  /* These take a cell. */
  MINADO_COMMAND_REVEAL,
  MINADO_COMMAND_FLAG,
  MINADO_COMMAND_CHORD,
  MINADO_COMMAND_VIEW,
  /* These take none. */
  MINADO_COMMAND_HINT,
  MINADO_COMMAND_HELP,
  MINADO_COMMAND_QUIT,
} MinadoCommandKind;

typedef struct
{
  MinadoCommandKind kind;
  int row; /* as typed: it may be off the board */
  int col;
} MinadoCommand;

/* Reads "1 7", and also "1,7", "(1, 7)", "1x7", "r1c7" or "linha 1, coluna 7". A command's word
 * may come before the cell or after it. */
MinadoCommand minado_command_parse (const char *line);
