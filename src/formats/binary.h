/* The pieces that the binary formats are made of. Integers are big-endian. */
#pragma once

#include "core/layout.h"

#define MINADO_CHECK_SIZE 4

/* A place in some bytes. Reading past their end gives zeros and sets `overrun`, so a parser can
 * read a run of fields and check once. */
typedef struct
{
  const guint8 *data;
  gsize left;
  gboolean overrun;
} MinadoCursor;

MinadoCursor minado_cursor_new (GBytes *bytes);

/* Passes @size bytes, and returns a cursor over them alone. */
MinadoCursor minado_cursor_take (MinadoCursor *self, gsize size);

/* The same for the bytes before the next 0, which is passed too. */
MinadoCursor minado_cursor_take_string (MinadoCursor *self);

/* @size is from 1 to 4 bytes. */
guint32 minado_cursor_uint (MinadoCursor *self, gsize size);
int minado_cursor_u8 (MinadoCursor *self);
int minado_cursor_u16 (MinadoCursor *self);
int minado_cursor_s16 (MinadoCursor *self);

/* Seven bits a byte, lowest first; the high bit says that another byte follows. */
guint64 minado_cursor_varint (MinadoCursor *self);

/* FALSE, saying that the file is cut short, if there was an overrun. */
gboolean minado_cursor_check (const MinadoCursor *self, GError **error);

/* A bit for each cell in reading order, highest first. @shape is checked, as is its mine total. */
MinadoLayout *minado_cursor_bitmap (MinadoCursor *self, const MinadoShape *shape, GError **error);

typedef enum
{
  MINADO_PAIRS_COLUMN_ROW_FROM_0,
  MINADO_PAIRS_COLUMN_ROW_FROM_1,
  MINADO_PAIRS_ROW_COLUMN_FROM_1,
} MinadoPairs;

/* Two bytes for each mine. @shape is checked. */
MinadoLayout *minado_cursor_mine_list (MinadoCursor *self, const MinadoShape *shape,
                                       MinadoPairs pairs, GError **error);

/* Width, height, mine total and the list, as in MBF. */
MinadoLayout *minado_cursor_sized_mine_list (MinadoCursor *self, MinadoPairs pairs, GError **error);

void minado_bytes_add_uint (GByteArray *bytes, guint32 value, gsize size);
void minado_bytes_add_varint (GByteArray *bytes, guint64 value);
void minado_bytes_add_bitmap (GByteArray *bytes, const MinadoLayout *layout);

/* The first four bytes of the MD5 digest. It finds accidents, not forgeries. */
guint32 minado_check_of (gconstpointer data, gsize size);

/* Whether a format that gives each side one byte can hold the board. */
gboolean minado_shape_check_byte_sides (const MinadoShape *shape, const char *format,
                                        GError **error);

/* FALSE, saying that @version of the format is not one that Minado reads. */
gboolean minado_refuse_version (int version, GError **error);

/* Adds a mine from a file's list, refusing one that is off the board or there already. */
gboolean minado_layout_add_listed (MinadoLayout *layout, int row, int col, GError **error);
