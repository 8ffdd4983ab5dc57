#include "formats/csv.h"

#include "base/wording.h"
#include "formats/text-reader.h"

#include <string.h>

static void
add_text (GString *csv, const char *text)
{
  g_autofree char *line = g_strstrip (minado_printable (text));
  g_autofree char *simple = g_strchug (minado_text_simplify (line));

  if (*line == '\0')
    return;

  g_string_append_c (csv, '"');
  if (*simple != '\0' && strchr ("=+-@", *simple) != NULL)
    g_string_append_c (csv, '\'');
  for (const char *p = line; *p != '\0'; p++)
    {
      if (*p == '"')
        g_string_append_c (csv, '"');
      g_string_append_c (csv, *p);
    }
  g_string_append_c (csv, '"');
}

void
minado_csv_add_heading (const MinadoField *field, gpointer csv)
{
  g_string_append_printf (csv, "%s,", field->column);
}

void
minado_csv_add_field (const MinadoField *field, gpointer csv)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  if (field->kind == MINADO_FIELD_INTEGER)
    g_string_append_printf (csv, "%" G_GINT64_FORMAT, (gint64)field->number);
  else if (field->kind == MINADO_FIELD_DECIMAL)
    g_string_append (csv, g_ascii_formatd (digits, sizeof digits, "%.3f", field->number));
  else if (field->kind == MINADO_FIELD_CHANCE)
    g_string_append (csv, g_ascii_formatd (digits, sizeof digits, "%.10f", field->number));
  else if (field->kind == MINADO_FIELD_BOOLEAN)
    g_string_append (csv, field->number != 0 ? "yes" : "no");
  else if (field->kind == MINADO_FIELD_WORD)
    g_string_append (csv, field->text);
  else if (field->kind == MINADO_FIELD_TEXT)
    add_text (csv, field->text);
  g_string_append_c (csv, ',');
}

void
minado_csv_end_row (GString *csv)
{
  g_string_append (g_string_truncate (csv, csv->len - strlen (",")), "\r\n");
}
