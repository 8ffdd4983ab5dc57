#include "formats/mbf.h"

#include "base/i18n.h"
#include "formats/binary.h"
#include "formats/text-reader.h"

#include <string.h>

/* The largest file, in hex with a line for each byte and in UTF-16, is well below this. */
#define MAX_HEX_SIZE (4 << 20)

static MinadoLayout *
read_binary (GBytes *bytes, GError **error)
{
  MinadoCursor cursor = minado_cursor_new (bytes);
  g_autoptr (MinadoLayout) layout =
      minado_cursor_sized_mine_list (&cursor, MINADO_PAIRS_COLUMN_ROW_FROM_0, error);

  if (layout == NULL || cursor.left == 0)
    return g_steal_pointer (&layout);
  g_set_error (error, MINADO_ERROR, MINADO_ERROR_INVALID,
               _ ("There are more mines than the %d that the header gives"), layout->shape.mines);
  return NULL;
}

/* NULL unless the text is all hex digits and separators. A last lone digit is left out. */
static GBytes *
decode_hex (GBytes *bytes)
{
  g_autofree char *lines =
      g_bytes_get_size (bytes) <= MAX_HEX_SIZE ? minado_text_read_all (bytes, NULL) : NULL;

  if (lines == NULL)
    return NULL;

  g_autofree char *text = minado_text_simplify (lines);
  g_autoptr (GByteArray) decoded = g_byte_array_new ();
  int high = -1;

  for (const char *p = text; *p != '\0'; p++)
    {
      int digit = g_ascii_xdigit_value (*p);

      if (digit < 0 && strchr (" \t\n,;\"", *p) == NULL)
        return NULL;
      if (digit >= 0 && high >= 0)
        minado_bytes_add_uint (decoded, (guint32)(high << 4 | digit), 1);
      if (digit >= 0)
        high = high < 0 ? digit : -1;
    }
  return g_byte_array_free_to_bytes (g_steal_pointer (&decoded));
}

MinadoLayout *
minado_mbf_read (GBytes *bytes, GError **error)
{
  MinadoLayout *layout = read_binary (bytes, NULL);

  if (layout != NULL)
    return layout;

  g_autoptr (GBytes) decoded = decode_hex (bytes);
  return read_binary (decoded != NULL ? decoded : bytes, error);
}

GBytes *
minado_mbf_write (const MinadoLayout *layout, GError **error)
{
  const MinadoShape *shape = &layout->shape;

  if (!minado_shape_check_byte_sides (shape, "MBF", error))
    return NULL;

  GByteArray *bytes = g_byte_array_new ();
  minado_bytes_add_uint (bytes, (guint32)shape->cols, 1);
  minado_bytes_add_uint (bytes, (guint32)shape->rows, 1);
  minado_bytes_add_uint (bytes, (guint32)shape->mines, 2);
  for (int cell = 0; cell < minado_shape_cells (shape); cell++)
    if (minado_layout_is_mine (layout, cell))
      {
        minado_bytes_add_uint (bytes, (guint32)(cell % shape->cols), 1);
        minado_bytes_add_uint (bytes, (guint32)(cell / shape->cols), 1);
      }
  return g_byte_array_free_to_bytes (bytes);
}

GBytes *
minado_mbf_write_hex (const MinadoLayout *layout, GError **error)
{
  g_autoptr (GBytes) binary = minado_mbf_write (layout, error);

  if (binary == NULL)
    return NULL;

  GString *text = g_string_new (NULL);
  for (MinadoCursor cursor = minado_cursor_new (binary); cursor.left > 0;)
    {
      g_string_append_printf (text, "%02x", (guint)minado_cursor_u8 (&cursor));
      g_string_append_c (text, cursor.left > 0 ? ' ' : '\n');
    }
  return g_string_free_to_bytes (text);
}
