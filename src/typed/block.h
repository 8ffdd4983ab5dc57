/* Text cut into blocks of at most one board each. A WxHxM header begins a new block. */
#pragma once

#include "formats/text-reader.h"

typedef struct
{
  MinadoTextReader *reader;
  GString *text; /* the lines as they were typed, each ended by "\n" */
  gint64 first_line;
  gboolean has_header; /* its first line is WxHxM */
  int rows_left;       /* of those that its first line of three numbers calls for; -1 before it */
  gsize last_start;    /* of its last line that is not blank */
  char *next_header;   /* the line that ended it */
} MinadoBlock;

/* Moves to the next block. It stops after the rows that a header calls for, so that a `.mine` board
 * in a pipe can be answered at once. */
gboolean minado_block_begin (MinadoBlock *self, GError **error);

/* Reads on, to the next header or the end. Without this, those lines are the next block. */
gboolean minado_block_finish (MinadoBlock *self, GError **error);

void minado_block_clear (MinadoBlock *self);
