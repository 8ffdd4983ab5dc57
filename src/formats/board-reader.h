/* Boards, one after another, from `.mine` text or contest input. The reader answers as soon as
 * it has a board's last line, so it suits an interactive pipe, and it keeps no earlier board. */
#pragma once

#include "formats/text-grid.h"

typedef enum
{
  MINADO_SYNTAX_MINE,
  MINADO_SYNTAX_CONTEST,
  MINADO_SYNTAX_EITHER, /* each header decides: with an `x` it is `.mine`, bare it is the contest's
                         */
} MinadoSyntax;

typedef struct _MinadoBoardReader MinadoBoardReader;

/* `.mine` for a name that ends so, and otherwise either. @name may be NULL. */
MinadoSyntax minado_syntax_for_name (const char *name);

/* Takes a reference to @stream, which is NULL for a reader that is handed blocks. */
MinadoBoardReader *minado_board_reader_new (GInputStream *stream, MinadoSyntax syntax);
void minado_board_reader_free (MinadoBoardReader *self);

/* The next board, or NULL at the end, where @error stays unset. Input with no board is an error.
 * A message names the case, the line and the cause; stop reading after one. */
MinadoSetup *minado_board_reader_next (MinadoBoardReader *self, GError **error);

/* The same, but a position is an error that says why it holds no layout. */
MinadoSetup *minado_board_reader_next_layout (MinadoBoardReader *self, GError **error);

/* The board in the next block of a text, or NULL with @error unset if it holds only titles. */
MinadoSetup *minado_board_reader_read_block (MinadoBoardReader *self, const char *lines,
                                             gint64 first_line, GError **error);

/* The last board as it was spelt. */
const MinadoTextGrid *minado_board_reader_peek_grid (const MinadoBoardReader *self);

/* Puts the number and first line of the last board before the message of @error. */
void minado_board_reader_locate (const MinadoBoardReader *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MinadoBoardReader, minado_board_reader_free)
