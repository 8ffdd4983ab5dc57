#include "formats/share-code.h"

#include "base/i18n.h"
#include "formats/binary.h"
#include "formats/text-reader.h"

#include <string.h>

#define PREFIX "MINADO"
#define VERSION 1
#define HEADER_SIZE 8 /* rows, columns, mines and start, of two bytes each */

/* Crockford's base 32, which survives a change of case and being read aloud. */
static const char alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

char *
minado_share_code_write (const MinadoLayout *layout, int start, GError **error)
{
  if (minado_shape_cells (&layout->shape) > MINADO_SHARE_CODE_MAX_CELLS)
    {
      g_set_error (error, MINADO_ERROR, MINADO_ERROR_LIMIT,
                   _ ("A code holds boards of up to %d cells; share this one as a file"),
                   MINADO_SHARE_CODE_MAX_CELLS);
      return NULL;
    }

  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  minado_bytes_add_uint (bytes, (guint32)layout->shape.rows, 2);
  minado_bytes_add_uint (bytes, (guint32)layout->shape.cols, 2);
  minado_bytes_add_uint (bytes, (guint32)layout->shape.mines, 2);
  minado_bytes_add_uint (bytes, (guint32)(start + 1), 2);
  minado_bytes_add_bitmap (bytes, layout);
  minado_bytes_add_uint (bytes, minado_check_of (bytes->data, bytes->len), MINADO_CHECK_SIZE);

  GString *code = g_string_new (PREFIX G_STRINGIFY (VERSION) "-");
  for (guint bit = 0; bit < 8 * bytes->len; bit += 5)
    {
      guint next = bit / 8 + 1 < bytes->len ? bytes->data[bit / 8 + 1] : 0;
      guint pair = (guint)bytes->data[bit / 8] << 8 | next;

      g_string_append_c (code, alphabet[pair >> (11 - bit % 8) & 31]);
    }
  return g_string_free (code, FALSE);
}

/* The digits of the first code in @text, or NULL. */
static const char *
find_code (const char *text, int *version)
{
  for (const char *p = text; *p != '\0'; p++)
    if (g_ascii_strncasecmp (p, PREFIX, strlen (PREFIX)) == 0
        && g_ascii_isdigit (p[strlen (PREFIX)]))
      {
        char *end = NULL;
        guint64 number = g_ascii_strtoull (p + strlen (PREFIX), &end, 10);

        *version = (int)MIN (number, G_MAXINT);
        if (*end == '-')
          return end + 1;
      }
  return NULL;
}

gboolean
minado_share_code_detect (const char *text)
{
  g_autofree char *simple = minado_text_simplify (text);
  int version = 0;

  return find_code (simple, &version) != NULL;
}

static int
digit_value (char character)
{
  char upper = g_ascii_toupper (character);

  if (upper == 'O')
    return 0;
  if (upper == 'I' || upper == 'L')
    return 1;

  const char *found = strchr (alphabet, upper);
  return found != NULL ? (int)(found - alphabet) : -1;
}

/* Decodes as much as a code can hold, over the breaks and quoting marks of mail and chat. The
 * header says where the code ends, so any words after it do no harm. */
static GBytes *
decode (const char *digits)
{
  const guint longest = HEADER_SIZE + MINADO_SHARE_CODE_MAX_CELLS / 8 + MINADO_CHECK_SIZE;
  GByteArray *bytes = g_byte_array_new ();
  guint bits = 0;
  int n_bits = 0;

  for (const char *p = digits; *p != '\0' && bytes->len < longest; p++)
    {
      int value = digit_value (*p);

      if (value < 0 && strchr (" \t\r\n->", *p) == NULL)
        break;
      if (value < 0)
        continue;
      bits = bits << 5 | (guint)value;
      n_bits += 5;
      if (n_bits >= 8)
        {
          n_bits -= 8;
          minado_bytes_add_uint (bytes, bits >> n_bits, 1);
        }
    }
  return g_byte_array_free_to_bytes (bytes);
}

static MinadoLayout *
read_payload (GBytes *bytes, int *start)
{
  MinadoCursor cursor = minado_cursor_new (bytes);
  const guint8 *first = cursor.data;
  MinadoShape shape;

  shape.rows = minado_cursor_u16 (&cursor);
  shape.cols = minado_cursor_u16 (&cursor);
  shape.mines = minado_cursor_u16 (&cursor);

  int cell = minado_cursor_u16 (&cursor) - 1;
  g_autoptr (MinadoLayout) layout = minado_cursor_bitmap (&cursor, &shape, NULL);
  guint32 check = minado_check_of (first, (gsize)(cursor.data - first));

  if (layout == NULL || minado_cursor_uint (&cursor, MINADO_CHECK_SIZE) != check || cursor.overrun
      || cell >= minado_shape_cells (&shape))
    return NULL;
  *start = cell != MINADO_NO_CELL && minado_layout_is_mine (layout, cell) ? MINADO_NO_CELL : cell;
  return g_steal_pointer (&layout);
}

MinadoLayout *
minado_share_code_read (const char *text, int *start, GError **error)
{
  g_autofree char *simple = minado_text_simplify (text);
  int version = 0;
  const char *digits = find_code (simple, &version);

  if (digits == NULL)
    {
      g_set_error (error, MINADO_ERROR, MINADO_ERROR_INVALID,
                   _ ("There is no code here: one begins with “%s”"),
                   PREFIX G_STRINGIFY (VERSION) "-");
      return NULL;
    }
  if (version != VERSION)
    {
      minado_refuse_version (version, error);
      return NULL;
    }

  g_autoptr (GBytes) bytes = decode (digits);
  MinadoLayout *layout = read_payload (bytes, start);
  if (layout == NULL)
    g_set_error_literal (error, MINADO_ERROR, MINADO_ERROR_INVALID,
                         _ ("The code is mistyped or cut short; copy all of it again"));
  return layout;
}
