/* The lines of a text that are a board's rows, and what the lines around them say of it. */
#pragma once

#include "core/shape.h"

#define MINADO_MAX_TYPED_SIDE 200
#define MINADO_MAX_TYPED_LINES 2000
#define MINADO_MAX_TYPED_KIB 256

/* What may stand between cells and around them. */
#define MINADO_TYPED_SEPARATORS " \t,;|\"'()[]{}"

typedef struct
{
  char *text;  /* normalized, and without its label; a blank line within the board is a row too */
  gint64 line; /* its number */
} MinadoRow;

typedef struct
{
  GArray *rows;               /* of MinadoRow */
  MinadoShape header;         /* as WxH or WxHxM gave it; 0 for what it did not */
  gboolean has_total;         /* in the header */
  int stated_mines;           /* in a sentence such as "10 mines", or MINADO_MINES_UNKNOWN */
  gboolean states_mines_left; /* that figure leaves out the flags */
} MinadoRows;

/* @first_line is the number of the text's first line. Fails with MINADO_ERROR_UNSUPPORTED if no
 * lines look like a board. */
MinadoRows *minado_rows_find (const char *text, gint64 first_line, GError **error);
void minado_rows_free (MinadoRows *self);

static inline const MinadoRow *
minado_rows_at (const MinadoRows *self, guint index)
{
  return &g_array_index (self->rows, MinadoRow, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MinadoRows, minado_rows_free)
