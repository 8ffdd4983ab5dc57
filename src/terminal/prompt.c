#include "terminal/prompt.h"

#include "base/wording.h"

#include <stdio.h>
#include <unistd.h>

#define MAX_ANSWER_BYTES 200
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* Reads to the end of the line, but keeps no more than an answer could need. */
static GString *
read_line (void)
{
  int byte = getchar ();

  if (byte == EOF)
    return NULL;

  GString *line = g_string_new (NULL);
  for (; byte != EOF && byte != '\n'; byte = getchar ())
    if (line->len <= MAX_ANSWER_BYTES && byte != '\0')
      g_string_append_c (line, (char)byte);
  if (line->len > MAX_ANSWER_BYTES)
    g_string_assign (line, "...");
  return line;
}

char *
minado_prompt (const char *question)
{
  g_print ("%s ", question);

  g_autoptr (GString) line = read_line ();
  /* Only a terminal echoes the Enter that ends the question's line. */
  if (line == NULL || !isatty (STDIN_FILENO) || !isatty (STDOUT_FILENO))
    g_print ("\n");
  if (line == NULL)
    return NULL;

  g_autofree char *converted =
      g_get_charset (NULL) ? NULL : g_locale_to_utf8 (line->str, -1, NULL, NULL, NULL);
  if (converted != NULL)
    g_string_assign (line, converted);
  g_string_replace (line, BYTE_ORDER_MARK, "", 0);

  /* This form turns no-break spaces and full-width digits into plain ones. */
  g_autofree char *printable = minado_printable (line->str);
  return g_strstrip (g_utf8_normalize (printable, -1, G_NORMALIZE_NFKC));
}

gboolean
minado_scan_number (const char **text, int *number)
{
  const char *digits = *text + (**text == '-' || **text == '+');
  char *end = NULL;

  if (!g_ascii_isdigit (*digits))
    return FALSE;

  gint64 value = g_ascii_strtoll (*text, &end, 10);
  *number = (int)CLAMP (value, G_MININT, G_MAXINT);
  *text = end;
  return TRUE;
}

gboolean
minado_parse_number (const char *text, int *number)
{
  return minado_scan_number (&text, number) && *text == '\0';
}
