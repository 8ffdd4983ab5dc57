#include "formats/binary.h"

#include "base/i18n.h"
#include "formats/refuse.h"

#include <string.h>

MinadoCursor
minado_cursor_new (GBytes *bytes)
{
  gsize size = 0;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  return (MinadoCursor){ data != NULL ? data : (const guint8 *)"", size, FALSE };
}

MinadoCursor
minado_cursor_take (MinadoCursor *self, gsize size)
{
  MinadoCursor part = { self->data, size, FALSE };

  if (size > self->left)
    {
      self->overrun = part.overrun = TRUE;
      self->left = part.left = 0;
      return part;
    }
  self->data += size;
  self->left -= size;
  return part;
}

MinadoCursor
minado_cursor_take_string (MinadoCursor *self)
{
  MinadoCursor part = minado_cursor_take (self, strnlen ((const char *)self->data, self->left));

  minado_cursor_take (self, 1);
  return part;
}

guint32
minado_cursor_uint (MinadoCursor *self, gsize size)
{
  MinadoCursor part = minado_cursor_take (self, size);
  guint32 value = 0;

  for (gsize i = 0; i < part.left; i++)
    value = value << 8 | part.data[i];
  return value;
}

int
minado_cursor_u8 (MinadoCursor *self)
{
  return (int)minado_cursor_uint (self, 1);
}

int
minado_cursor_u16 (MinadoCursor *self)
{
  return (int)minado_cursor_uint (self, 2);
}

int
minado_cursor_s16 (MinadoCursor *self)
{
  return (gint16)minado_cursor_uint (self, 2);
}

guint64
minado_cursor_varint (MinadoCursor *self)
{
  guint64 value = 0;

  for (int shift = 0; shift < 64; shift += 7)
    {
      int byte = minado_cursor_u8 (self);

      value |= (guint64)(byte & 0x7F) << shift;
      if (byte < 0x80)
        return value;
    }
  return G_MAXUINT64;
}

gboolean
minado_cursor_check (const MinadoCursor *self, GError **error)
{
  return !self->overrun || minado_refuse (error, _ ("The file is cut short"));
}

/* Passes the bytes of a layout, once it is sure that they are there and that the shape is sound. */
static gboolean
take_layout_bytes (MinadoCursor *self, const MinadoShape *shape, gboolean is_bitmap,
                   MinadoCursor *part, GError **error)
{
  if (!minado_cursor_check (self, error) || !minado_shape_check_stored (shape, error))
    return FALSE;

  int size = is_bitmap ? (minado_shape_cells (shape) + 7) / 8 : 2 * shape->mines;
  *part = minado_cursor_take (self, (gsize)size);
  return minado_cursor_check (self, error);
}

MinadoLayout *
minado_cursor_bitmap (MinadoCursor *self, const MinadoShape *shape, GError **error)
{
  MinadoCursor bits;

  if (!take_layout_bytes (self, shape, TRUE, &bits, error))
    return NULL;

  g_autoptr (MinadoLayout) layout = minado_layout_new (shape->rows, shape->cols);
  for (int cell = 0; cell < minado_shape_cells (shape); cell++)
    if (bits.data[cell / 8] & (0x80 >> cell % 8))
      minado_layout_set_mine (layout, cell, TRUE);

  if (layout->shape.mines == shape->mines)
    return g_steal_pointer (&layout);
  g_set_error (error, MINADO_ERROR, MINADO_ERROR_INVALID,
               _ ("The header gives a mine total of %d, and the grid marks %d"), shape->mines,
               layout->shape.mines);
  return NULL;
}

gboolean
minado_layout_add_listed (MinadoLayout *layout, int row, int col, GError **error)
{
  int cell = minado_shape_cell (&layout->shape, row, col);

  if (cell == MINADO_NO_CELL)
    return minado_refuse (error, _ ("The mine at row %d, column %d is off the board"), row, col);
  if (minado_layout_is_mine (layout, cell))
    return minado_refuse (error, _ ("The mine at row %d, column %d is given twice"), row, col);
  minado_layout_set_mine (layout, cell, TRUE);
  return TRUE;
}

MinadoLayout *
minado_cursor_mine_list (MinadoCursor *self, const MinadoShape *shape, MinadoPairs pairs,
                         GError **error)
{
  MinadoCursor list;

  if (!take_layout_bytes (self, shape, FALSE, &list, error))
    return NULL;

  g_autoptr (MinadoLayout) layout = minado_layout_new (shape->rows, shape->cols);
  while (list.left > 0)
    {
      int first = minado_cursor_u8 (&list) + (pairs == MINADO_PAIRS_COLUMN_ROW_FROM_0);
      int second = minado_cursor_u8 (&list) + (pairs == MINADO_PAIRS_COLUMN_ROW_FROM_0);
      gboolean row_first = pairs == MINADO_PAIRS_ROW_COLUMN_FROM_1;

      if (!minado_layout_add_listed (layout, row_first ? first : second, row_first ? second : first,
                                     error))
        return NULL;
    }
  return g_steal_pointer (&layout);
}

MinadoLayout *
minado_cursor_sized_mine_list (MinadoCursor *self, MinadoPairs pairs, GError **error)
{
  MinadoShape shape;

  shape.cols = minado_cursor_u8 (self);
  shape.rows = minado_cursor_u8 (self);
  shape.mines = minado_cursor_u16 (self);
  return minado_cursor_mine_list (self, &shape, pairs, error);
}

void
minado_bytes_add_uint (GByteArray *bytes, guint32 value, gsize size)
{
  guint32 big_endian = GUINT32_TO_BE (value);
  g_byte_array_append (bytes, (const guint8 *)&big_endian + sizeof big_endian - size, (guint)size);
}

void
minado_bytes_add_varint (GByteArray *bytes, guint64 value)
{
  guint8 encoded[10];
  guint size = 0;

  for (; value >= 0x80; value >>= 7)
    encoded[size++] = (guint8)(value | 0x80);
  encoded[size++] = (guint8)value;
  g_byte_array_append (bytes, encoded, size);
}

void
minado_bytes_add_bitmap (GByteArray *bytes, const MinadoLayout *layout)
{
  int n_cells = minado_shape_cells (&layout->shape);

  for (int first = 0; first < n_cells; first += 8)
    {
      guint8 byte = 0;

      for (int cell = first; cell < MIN (first + 8, n_cells); cell++)
        byte |= minado_layout_is_mine (layout, cell) ? 0x80 >> (cell - first) : 0;
      g_byte_array_append (bytes, &byte, 1);
    }
}

guint32
minado_check_of (gconstpointer data, gsize size)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);
  guint8 digest[16];
  MinadoCursor cursor = { digest, sizeof digest, FALSE };

  g_checksum_update (checksum, data, (gssize)size);
  g_checksum_get_digest (checksum, digest, &cursor.left);
  return minado_cursor_uint (&cursor, MINADO_CHECK_SIZE);
}

gboolean
minado_shape_check_byte_sides (const MinadoShape *shape, const char *format, GError **error)
{
  return MAX (shape->rows, shape->cols) <= G_MAXUINT8
         || minado_refuse_as (error, MINADO_ERROR_LIMIT,
                              _ ("%s holds boards of up to 255×255, and this one is %d×%d"), format,
                              shape->rows, shape->cols);
}

gboolean
minado_refuse_version (int version, GError **error)
{
  return minado_refuse_as (error, MINADO_ERROR_UNSUPPORTED,
                           _ ("It is in version %d of the format, which this Minado does not read"),
                           version);
}
