#include "base/wording.h"

#include "base/i18n.h"

#include <math.h>

static const char *
decimal_mark (void)
{
  /* Translators: what stands between the 3 and the 14 of "3.14". */
  return C_ ("decimal mark", ".");
}

char *
minado_format_decimal (double value, int decimals)
{
  char format[16];
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_snprintf (format, sizeof format, "%%.%df", decimals);
  GString *text = g_string_new (g_ascii_formatd (digits, sizeof digits, format, value));
  g_string_replace (text, ".", decimal_mark (), 1);
  return g_string_free (text, FALSE);
}

char *
minado_format_percent (double probability, int decimals)
{
  if (probability <= 0 || probability >= 1)
    return g_strdup (probability <= 0 ? "0%" : "100%");

  double step = pow (10, -decimals);
  double percent = 100 * probability;
  const char *bound = "";

  if (percent <= step / 2)
    bound = "<";
  else if (percent >= 100 - step / 2)
    bound = ">";

  g_autofree char *number = minado_format_decimal (CLAMP (percent, step, 100 - step), decimals);
  return g_strconcat (bound, number, "%", NULL);
}

char *
minado_format_estimate (double probability, int decimals)
{
  /* An estimate is never certain. */
  g_autofree char *percent = minado_format_percent (CLAMP (probability, 1e-9, 1 - 1e-9), decimals);

  if (*percent == '<')
    return g_strdup_printf (C_ ("percentage", "less than %s"), percent + 1);
  if (*percent == '>')
    return g_strdup_printf (C_ ("percentage", "more than %s"), percent + 1);
  return g_strdup_printf (C_ ("percentage", "about %s"), percent);
}

char *
minado_format_clock (gint64 time_ms)
{
  gint64 seconds = time_ms / 1000;
  int minutes = (int)(seconds / 60 % 60);

  if (seconds < 3600)
    return g_strdup_printf ("%d:%02d", minutes, (int)(seconds % 60));
  return g_strdup_printf ("%" G_GINT64_FORMAT ":%02d:%02d", seconds / 3600, minutes,
                          (int)(seconds % 60));
}

char *
minado_format_time (gint64 time_ms)
{
  int fraction = (int)(time_ms % 1000);

  if (time_ms < 60000)
    return g_strdup_printf ("%d%s%03d s", (int)(time_ms / 1000), decimal_mark (), fraction);

  g_autofree char *clock = minado_format_clock (time_ms);
  return g_strdup_printf ("%s%s%03d", clock, decimal_mark (), fraction);
}

static gboolean
is_control (gunichar character)
{
  GUnicodeType type = g_unichar_type (character);
  gboolean overrides_direction =
      (character >= 0x202A && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);

  return type == G_UNICODE_CONTROL || type == G_UNICODE_LINE_SEPARATOR
         || type == G_UNICODE_PARAGRAPH_SEPARATOR || overrides_direction;
}

char *
minado_printable (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *printable = g_string_new (NULL);

  for (const char *p = valid; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar character = g_utf8_get_char (p);
      g_string_append_unichar (printable, is_control (character) ? ' ' : character);
    }
  return g_string_free (printable, FALSE);
}
