#include "formats/text-reader.h"

#include "base/i18n.h"
#include "formats/refuse.h"

#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define DOS_END_OF_FILE 0x1A
#define LONGEST_MARK 4
#define READ_SIZE 16384

struct _MinadoTextReader
{
  GInputStream *stream;
  GError *error;
  gboolean at_end;
  gboolean has_begun;
  GCharsetConverter *converter; /* from what a byte-order mark declared; NULL for UTF-8 */
  gsize unit;                   /* of that encoding, in bytes */
  char *bytes;                  /* read, and not yet converted */
  gsize n_bytes;
  GString *text; /* converted, and split into lines up to `taken` */
  gsize taken;
  gboolean after_cr;
  GString *line;
  char *mended; /* the line with a space for each invalid byte, if it has any */
  gint64 line_number;
  gboolean has_invalid_bytes;
  gboolean has_zeros;
};

MinadoTextReader *
minado_text_reader_new (GInputStream *stream)
{
  MinadoTextReader *self = minado_text_reader_new_for_lines ("", 1);

  self->stream = g_object_ref (stream);
  self->bytes = g_malloc (READ_SIZE);
  self->at_end = FALSE;
  return self;
}

MinadoTextReader *
minado_text_reader_new_for_bytes (GBytes *bytes)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  return minado_text_reader_new (stream);
}

MinadoTextReader *
minado_text_reader_new_for_lines (const char *lines, gint64 first_line)
{
  MinadoTextReader *self = g_new0 (MinadoTextReader, 1);

  self->at_end = TRUE;
  self->text = g_string_new (lines);
  self->line = g_string_new (NULL);
  self->line_number = first_line - 1;
  return self;
}

void
minado_text_reader_free (MinadoTextReader *self)
{
  g_clear_object (&self->stream);
  g_clear_error (&self->error);
  g_clear_object (&self->converter);
  g_free (self->bytes);
  g_free (self->mended);
  g_string_free (self->text, TRUE);
  g_string_free (self->line, TRUE);
  g_free (self);
}

static void
read_mark (MinadoTextReader *self)
{
  static const struct
  {
    const char *mark;
    gsize size;
    const char *charset;
  } marks[] = {
    { "\xFF\xFE\0\0", 4, "UTF-32LE" },
    { "\0\0\xFE\xFF", 4, "UTF-32BE" },
    { "\xFF\xFE", 2, "UTF-16LE" },
    { "\xFE\xFF", 2, "UTF-16BE" },
  };

  g_input_stream_read_all (self->stream, self->bytes, LONGEST_MARK, &self->n_bytes, NULL,
                           &self->error);
  self->has_begun = TRUE;
  self->at_end = self->n_bytes < LONGEST_MARK;
  for (gsize i = 0; i < G_N_ELEMENTS (marks) && self->error == NULL; i++)
    if (self->n_bytes >= marks[i].size && memcmp (self->bytes, marks[i].mark, marks[i].size) == 0)
      {
        self->converter = g_charset_converter_new ("UTF-8", marks[i].charset, &self->error);
        self->unit = marks[i].size;
        return;
      }
}

/* Adds some of `bytes` to `text`, and returns how many: 0 if the next character is unfinished. */
static gsize
convert (MinadoTextReader *self)
{
  if (self->converter == NULL)
    return g_string_append_len (self->text, self->bytes, (gssize)self->n_bytes)->len;

  g_autoptr (GError) fault = NULL;
  char utf8[READ_SIZE];
  gsize used = 0, length = 0;

  if (g_converter_convert (G_CONVERTER (self->converter), self->bytes, self->n_bytes, utf8,
                           sizeof utf8, G_CONVERTER_NO_FLAGS, &used, &length, &fault)
      != G_CONVERTER_ERROR)
    {
      g_string_append_len (self->text, utf8, (gssize)length);
      return used;
    }
  if (fault->code == G_IO_ERROR_PARTIAL_INPUT && !self->at_end)
    return 0;
  self->has_invalid_bytes = TRUE;
  g_string_append_c (self->text, ' ');
  return MIN (self->unit, self->n_bytes);
}

/* Renews `text` with one read, so that a pipe is never asked for more than it has. */
static gboolean
refill (MinadoTextReader *self)
{
  if (self->has_begun)
    {
      gssize got = g_input_stream_read (self->stream, self->bytes + self->n_bytes,
                                        READ_SIZE - self->n_bytes, NULL, &self->error);
      self->at_end = got <= 0;
      self->n_bytes += (gsize)MAX (got, 0);
    }
  else
    read_mark (self);

  self->taken = g_string_truncate (self->text, 0)->len;
  for (gsize used = 0; self->n_bytes > 0 && (used = convert (self)) > 0;)
    {
      self->n_bytes -= used;
      memmove (self->bytes, self->bytes + used, self->n_bytes);
    }
  return self->error == NULL;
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

/* It can pass over lines of plain spaces itself, since a file can hold a hundred million of them.
 */
static gboolean
read_line (MinadoTextReader *self, gboolean skips_blank)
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
          if (!blank || (!skips_blank && !completes_crlf))
            return TRUE;
          self->line_number += !completes_crlf;
          self->line->str[self->line->len = 0] = '\0';
          continue;
        }

      blank = blank && (byte == ' ' || byte == '\t');
      if (byte == '\0' || byte == DOS_END_OF_FILE)
        {
          self->has_zeros |= byte == '\0';
          byte = ' ';
        }
      g_string_append_c (self->line, byte);
      if ((byte & 0x80) && take_unicode_line_end (self->line))
        return TRUE;
      if (self->line->len > MINADO_MAX_LINE_MIB << 20)
        return minado_refuse_as (&self->error, MINADO_ERROR_LIMIT,
                                 _ ("A line is longer than the limit of %d MiB"),
                                 MINADO_MAX_LINE_MIB);
    }
  return self->error == NULL && self->line->len > 0;
}

static char *
mend_line (MinadoTextReader *self)
{
  GString *line = self->line;
  const char *invalid = NULL;

  /* Files that were joined keep a mark each. */
  if (strncmp (line->str, BYTE_ORDER_MARK, strlen (BYTE_ORDER_MARK)) == 0)
    g_string_erase (line, 0, strlen (BYTE_ORDER_MARK));
  if (g_utf8_validate (line->str, -1, NULL))
    return line->str;

  self->has_invalid_bytes = TRUE;
  g_free (self->mended);
  self->mended = g_strdup (line->str);
  for (const char *p = self->mended; !g_utf8_validate (p, -1, &invalid); p = invalid)
    self->mended[invalid - self->mended] = ' ';
  return self->mended;
}

static char *
next_line (MinadoTextReader *self, gboolean skips_blank, GError **error)
{
  gboolean has_line = self->error == NULL && read_line (self, skips_blank);

  if (has_line && self->has_zeros)
    has_line = minado_refuse (&self->error, _ ("The text holds zero bytes"));
  if (self->error != NULL)
    g_propagate_error (error, g_error_copy (self->error));
  self->line_number += has_line;
  return has_line ? mend_line (self) : NULL;
}

const char *
minado_text_reader_next (MinadoTextReader *self, GError **error)
{
  char *line = NULL;

  do
    line = next_line (self, TRUE, error);
  while (line != NULL && *g_strstrip (line) == '\0');
  return line;
}

const char *
minado_text_reader_next_as_typed (MinadoTextReader *self, GError **error)
{
  return next_line (self, FALSE, error);
}

const char *
minado_text_reader_get_bytes (const MinadoTextReader *self)
{
  return self->line->str;
}

void
minado_text_reader_advise (const MinadoTextReader *self, GError **error)
{
  if (error == NULL || *error == NULL || (*error)->domain != MINADO_ERROR
      || !(self->has_invalid_bytes || self->has_zeros))
    return;

  g_autofree char *cause = (*error)->message;
  /* Translators: %s is why a text could not be read. */
  (*error)->message = g_strdup_printf (_ ("%s. Save the file as UTF-8"), cause);
}

gint64
minado_text_reader_line (const MinadoTextReader *self)
{
  return self->line_number + (self->error != NULL);
}

char *
minado_text_reader_read_rest (MinadoTextReader *self, GError **error)
{
  GString *text = g_string_new (NULL);

  while (self->error == NULL && read_line (self, TRUE))
    g_string_append_c (g_string_append (text, g_strstrip (mend_line (self))), '\n');
  if (self->error != NULL)
    g_propagate_error (error, g_error_copy (self->error));
  return g_string_free (text, self->error != NULL);
}

char *
minado_text_read_all (GBytes *bytes, GError **error)
{
  g_autoptr (MinadoTextReader) reader = minado_text_reader_new_for_bytes (bytes);
  return minado_text_reader_read_rest (reader, error);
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
