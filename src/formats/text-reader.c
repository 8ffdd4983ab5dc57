#include "formats/text-reader.h"

#include "core/i18n.h"
#include "minado-base.h"

#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define REPLACEMENT_CHARACTER 0xFFFD
#define DOS_END_OF_FILE 0x1A

struct _MinadoTextReader
{
  GInputStream *stream;
  GError *error;
  gboolean at_end;
  guint8 buffer[16384];
  gsize start;
  gsize end;

  gsize unit_size; /* in bytes; 0 until the encoding is known */
  gboolean big_endian;
  gboolean after_cr;
  GString *line;
  gint64 line_number;
};

MinadoTextReader *
minado_text_reader_new (GInputStream *stream)
{
  MinadoTextReader *self = g_new0 (MinadoTextReader, 1);

  self->stream = g_object_ref (stream);
  self->line = g_string_new (NULL);
  return self;
}

MinadoTextReader *
minado_text_reader_new_for_bytes (GBytes *bytes)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  return minado_text_reader_new (stream);
}

void
minado_text_reader_free (MinadoTextReader *self)
{
  g_object_unref (self->stream);
  g_clear_error (&self->error);
  g_string_free (self->line, TRUE);
  g_free (self);
}

/* Reads until @count bytes are buffered, and tells whether they are. */
static gboolean
fill (MinadoTextReader *self, gsize count)
{
  while (self->end - self->start < count && !self->at_end)
    {
      memmove (self->buffer, self->buffer + self->start, self->end - self->start);
      self->end -= self->start;
      self->start = 0;

      gssize got = g_input_stream_read (self->stream, self->buffer + self->end,
                                        sizeof self->buffer - self->end, NULL, &self->error);
      self->at_end = got <= 0;
      self->end += (gsize)MAX (got, 0);
    }
  return self->end - self->start >= count;
}

/* With no byte-order mark, the zero bytes of the first character tell the same. */
static void
detect_encoding (MinadoTextReader *self)
{
  const guint8 *head = self->buffer;

  self->unit_size = 1;
  if (!fill (self, 4))
    return;

  self->big_endian = head[0] == 0 || (head[0] == 0xFE && head[1] == 0xFF);
  gboolean little_endian = head[1] == 0 || (head[0] == 0xFF && head[1] == 0xFE);
  gboolean wide = self->big_endian ? head[1] == 0 : head[2] == 0 && head[3] == 0;

  if (self->big_endian || little_endian)
    self->unit_size = wide ? 4 : 2;
}

static inline gboolean
read_unit (MinadoTextReader *self, gunichar *unit)
{
  if (self->end - self->start < self->unit_size && !fill (self, self->unit_size))
    return FALSE;

  *unit = 0;
  for (gsize i = 0; i < self->unit_size; i++)
    *unit =
        *unit << 8 | self->buffer[self->start + (self->big_endian ? i : self->unit_size - 1 - i)];
  self->start += self->unit_size;
  return TRUE;
}

static void
append_unit (MinadoTextReader *self, gunichar unit, gunichar previous)
{
  gboolean is_high_surrogate = unit >= 0xD800 && unit < 0xDC00;
  gboolean ends_pair = previous >= 0xD800 && previous < 0xDC00 && unit >= 0xDC00 && unit < 0xE000;

  if (ends_pair)
    unit = 0x10000 + ((previous - 0xD800) << 10) + (unit - 0xDC00);

  if (unit == 0 || unit == DOS_END_OF_FILE)
    g_string_append_c (self->line, ' ');
  else if (self->unit_size == 1)
    g_string_append_c (self->line, (char)unit);
  else if (!is_high_surrogate)
    g_string_append_unichar (self->line, g_unichar_validate (unit) ? unit : REPLACEMENT_CHARACTER);
}

/* Takes one of Unicode's own line ends off the line, if it has just ended with one. */
static gboolean
take_unicode_line_end (GString *line)
{
  static const char *const ends[] = { "\xC2\x85", "\xE2\x80\xA8", "\xE2\x80\xA9" };

  for (gsize i = 0; i < G_N_ELEMENTS (ends); i++)
    {
      gsize length = strlen (ends[i]);

      if (line->len >= length && memcmp (line->str + line->len - length, ends[i], length) == 0)
        {
          g_string_truncate (line, line->len - length);
          return TRUE;
        }
    }
  return FALSE;
}

/* Passes over lines of plain spaces here, since a file can hold a hundred million of them. */
static gboolean
read_line (MinadoTextReader *self)
{
  gunichar unit = 0;
  gboolean blank = TRUE;

  g_string_truncate (self->line, 0);
  for (gunichar previous = 0; read_unit (self, &unit); previous = unit)
    {
      /* A CR ends its line at once, since waiting to see the LF would block a pipe. */
      gboolean completes_crlf = self->after_cr && unit == '\n';

      self->after_cr = unit == '\r';
      if (completes_crlf)
        continue;
      if (unit == '\r' || unit == '\n')
        {
          if (!blank)
            return TRUE;
          self->line_number++;
          if (self->line->len > 0)
            g_string_truncate (self->line, 0);
          continue;
        }

      blank = blank && (unit == ' ' || unit == '\t');
      append_unit (self, unit, previous);
      if (unit >= 0x80 && take_unicode_line_end (self->line))
        return TRUE;
      if (self->line->len > MINADO_MAX_LINE_MIB << 20)
        {
          g_set_error (&self->error, MINADO_ERROR, MINADO_ERROR_LIMIT,
                       _ ("A line is longer than the limit of %d MiB"), MINADO_MAX_LINE_MIB);
          break;
        }
    }
  return self->error == NULL && self->line->len > 0;
}

static const char *
tidy_line (GString *line)
{
  /* Files that were joined keep a mark each. */
  if (g_str_has_prefix (line->str, BYTE_ORDER_MARK))
    memset (line->str, ' ', strlen (BYTE_ORDER_MARK));
  if (!g_utf8_validate_len (line->str, line->len, NULL))
    {
      g_autofree char *decoded = minado_text_decode (line->str, line->len);
      g_string_assign (line, decoded);
    }
  return g_strstrip (line->str);
}

const char *
minado_text_reader_next (MinadoTextReader *self, GError **error)
{
  if (self->unit_size == 0)
    detect_encoding (self);

  while (self->error == NULL && read_line (self))
    {
      const char *line = tidy_line (self->line);

      self->line_number++;
      if (*line != '\0')
        return line;
    }
  if (self->error != NULL)
    g_propagate_error (error, g_error_copy (self->error));
  return NULL;
}

gint64
minado_text_reader_line (const MinadoTextReader *self)
{
  return self->line_number + (self->error != NULL);
}

char *
minado_text_read_all (GBytes *bytes, GError **error)
{
  g_autoptr (MinadoTextReader) reader = minado_text_reader_new_for_bytes (bytes);
  GString *text = g_string_new (NULL);
  const char *line = NULL;

  while ((line = minado_text_reader_next (reader, error)) != NULL)
    g_string_append_c (g_string_append (text, line), '\n');
  return g_string_free (text, reader->error != NULL);
}

char *
minado_text_decode (const char *text, gsize length)
{
  if (g_utf8_validate_len (text, length, NULL))
    return g_strndup (text, length);

  char *decoded = g_convert (text, (gssize)length, "UTF-8", "WINDOWS-1252", NULL, NULL, NULL);
  if (decoded != NULL)
    return decoded;
  return g_utf8_make_valid (text, (gssize)length);
}

static void
append_simplified (GString *text, gunichar character)
{
  gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
  gsize n_parts = g_unichar_fully_decompose (character, TRUE, parts, G_N_ELEMENTS (parts));
  GUnicodeType type = g_unichar_type (character);
  gboolean ascii = TRUE;

  for (gsize i = 0; i < n_parts; i++)
    ascii = ascii && parts[i] < 0x80;

  if (ascii)
    for (gsize i = 0; i < n_parts; i++)
      g_string_append_c (text, (char)parts[i]);
  else if (character == 0xD7) /* the multiplication sign */
    g_string_append_c (text, 'x');
  else if (type == G_UNICODE_DASH_PUNCTUATION || character == 0x2212)
    g_string_append_c (text, '-');
  else if (type == G_UNICODE_INITIAL_PUNCTUATION || type == G_UNICODE_FINAL_PUNCTUATION)
    g_string_append_c (text, '"');
  else if (type != G_UNICODE_FORMAT)
    g_string_append_unichar (text, character);
}

char *
minado_text_simplify (const char *text)
{
  if (g_str_is_ascii (text))
    return g_strdup (text);

  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *simple = g_string_new (NULL);

  for (const char *p = valid; *p != '\0'; p = g_utf8_next_char (p))
    append_simplified (simple, g_utf8_get_char (p));
  return g_string_free (simple, FALSE);
}
