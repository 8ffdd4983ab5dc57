#include "formats/csv.h"

#include "core/wording.h"
#include "formats/text-reader.h"

#include <string.h>

void
minado_csv_add_text (GString *csv, const char *text)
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
minado_csv_add_decimal (GString *csv, double value)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  g_string_append (csv, g_ascii_formatd (digits, sizeof digits, "%.3f", value));
}
