#include "formats/text-reader.h"

#include "base/i18n.h"
#include "formats/refuse.h"

#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define DOS_END_OF_FILE 0x1A
#define LONGEST_CHARACTER 4 /* in bytes, in any of the charsets */

struct _MinadoTextReader
{
  GInputStream *stream;
  GError *error;
  gboolean at_end;
  const char *charset; /* NULL until it is known */
  char bytes[16384];   /* read, and not yet converted */
  gsize n_bytes;
  GString *text; /* converted, and split into lines up to `taken` */
  gsize taken;
  gboolean after_cr;
  GString *line;
  gint64 line_number;
  GString *transcript;
};

MinadoTextReader *
minado_text_reader_new (GInputStream *stream)
{
  MinadoTextReader *self = g_new0 (MinadoTextReader, 1);

  self->stream = g_object_ref (stream);
  self->text = g_string_new (NULL);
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
  g_string_free (self->text, TRUE);
  g_string_free (self->line, TRUE);
  g_free (self);
}

/* Converts @bytes up to a character that is unfinished or invalid, and returns how many it took. */
static gsize
append_utf8 (GString *text, const char *charset, const char *bytes, gsize size)
{
  g_autoptr (GCharsetConverter) converter = g_charset_converter_new ("UTF-8", charset, NULL);
  g_autofree char *utf8 = g_malloc (3 * size + 1);
  gsize taken = 0;
  gsize length = 0;

  if (converter != NULL)
    g_converter_convert (G_CONVERTER (converter), bytes, size, utf8, 3 * size + 1,
                         G_CONVERTER_NO_FLAGS, &taken, &length, NULL);
  g_string_append_len (text, utf8, (gssize)length);
  return taken;
}

/* By the byte-order mark, or the zeros of the first character. Empty for 8-bit text. */
static const char *
charset_of (const char head[LONGEST_CHARACTER])
{
  if (head[0] == 0 || memcmp (head, "\xFE\xFF", 2) == 0)
    return head[1] == 0 ? "UTF-32BE" : "UTF-16BE";
  if (head[1] == 0 || memcmp (head, "\xFF\xFE", 2) == 0)
    return head[2] == 0 && head[3] == 0 ? "UTF-32LE" : "UTF-16LE";
  return "";
}

/* Renews `text` with one read. GIO's buffered streams would wait for more, and stall a pipe. */
static gboolean
refill (MinadoTextReader *self)
{
  if (self->n_bytes >= LONGEST_CHARACTER)
    return minado_refuse (&self->error, _ ("The text is not valid %s"), self->charset);

  gssize got = g_input_stream_read (self->stream, self->bytes + self->n_bytes,
                                    sizeof self->bytes - self->n_bytes, NULL, &self->error);
  self->at_end = got <= 0;
  self->n_bytes += (gsize)MAX (got, 0);
  self->taken = g_string_truncate (self->text, 0)->len;
  if (self->charset == NULL && self->n_bytes < LONGEST_CHARACTER && got > 0)
    return TRUE;
  if (self->charset == NULL)
    self->charset = self->n_bytes >= LONGEST_CHARACTER ? charset_of (self->bytes) : "";

  gsize used = *self->charset != '\0'
                   ? append_utf8 (self->text, self->charset, self->bytes, self->n_bytes)
                   : g_string_append_len (self->text, self->bytes, (gssize)self->n_bytes)->len;
  self->n_bytes -= used;
  memmove (self->bytes, self->bytes + used, self->n_bytes);
  return got >= 0;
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

void
minado_text_reader_transcribe (MinadoTextReader *self, GString *transcript)
{
  self->transcript = transcript;
}

static void
transcribe (MinadoTextReader *self, const char *line)
{
  if (self->transcript != NULL && self->transcript->len <= MINADO_MAX_TRANSCRIPT)
    g_string_append_c (g_string_append (self->transcript, line), '\n');
}

/* Passes over lines of plain spaces here, since a file can hold a hundred million of them. */
static gboolean
read_line (MinadoTextReader *self)
{
  gboolean blank = TRUE;

  g_string_truncate (self->line, 0);
  while (self->taken < self->text->len || (!self->at_end && refill (self)))
    {
      if (self->text->len == 0)
        continue;

      char byte = self->text->str[self->taken++];
      /* A CR ends its line at once, since waiting to see the LF would block a pipe. */
      gboolean completes_crlf = self->after_cr && byte == '\n';

      self->after_cr = byte == '\r';
      if (byte == '\r' || byte == '\n')
        {
          if (!blank)
            return TRUE;
          if (!completes_crlf)
            transcribe (self, self->line->str);
          self->line_number += !completes_crlf;
          self->line->str[self->line->len = 0] = '\0';
          continue;
        }

      blank = blank && (byte == ' ' || byte == '\t');
      g_string_append_c (self->line, byte == '\0' || byte == DOS_END_OF_FILE ? ' ' : byte);
      if ((byte & 0x80) && take_unicode_line_end (self->line))
        return TRUE;
      if (self->line->len > MINADO_MAX_LINE_MIB << 20)
        return minado_refuse_as (&self->error, MINADO_ERROR_LIMIT,
                                 _ ("A line is longer than the limit of %d MiB"),
                                 MINADO_MAX_LINE_MIB);
    }
  return self->error == NULL && self->line->len > 0;
}

static const char *
tidy_line (MinadoTextReader *self)
{
  GString *line = self->line;

  /* Files that were joined keep a mark each. */
  if (g_str_has_prefix (line->str, BYTE_ORDER_MARK))
    g_string_erase (line, 0, strlen (BYTE_ORDER_MARK));
  if (!g_utf8_validate_len (line->str, line->len, NULL))
    {
      g_autofree char *decoded = minado_text_decode (line->str, line->len);
      g_string_assign (line, decoded);
    }
  transcribe (self, line->str);
  return g_strstrip (line->str);
}

const char *
minado_text_reader_next (MinadoTextReader *self, GError **error)
{
  while (self->error == NULL && read_line (self))
    {
      const char *line = tidy_line (self);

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

  g_autoptr (GString) decoded = g_string_new (NULL);
  return append_utf8 (decoded, "WINDOWS-1252", text, length) == length
             ? g_strdup (decoded->str)
             : g_utf8_make_valid (text, (gssize)length);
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
