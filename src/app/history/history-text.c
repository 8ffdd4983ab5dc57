#include "app/history/history-text.h"

#include "base/i18n.h"
#include "base/wording.h"

#include <math.h>

char *
minado_format_date (gint64 unix_time, gboolean with_time)
{
  g_autoptr (GDateTime) date = unix_time > 0 ? g_date_time_new_from_unix_local (unix_time) : NULL;

  if (date == NULL)
    return g_strdup ("");

  /* Translators: a date in strftime's notation. Keep to numbers: the names of months would be
   * in English where the locale is not generated. xgettext:no-c-format */
  g_autofree char *day = g_date_time_format (date, _ ("%Y-%m-%d"));
  if (!with_time)
    return g_steal_pointer (&day);
  return g_strdup_printf ("%s %02d:%02d", day, g_date_time_get_hour (date),
                          g_date_time_get_minute (date));
}

const char *
minado_metric_name (MinadoMetric figure)
{
  const char *names[] = {
    [MINADO_METRIC_TIME] = _ ("Time"),
    [MINADO_METRIC_BBBV] = "3BV",
    [MINADO_METRIC_SPEED] = "3BV/s",
    [MINADO_METRIC_EFFICIENCY] = _ ("Efficiency"),
  };

  return names[figure];
}

char *
minado_metric_format (MinadoMetric figure, double value)
{
  if (value < 0)
    return g_strdup (MINADO_NO_VALUE);

  switch (figure)
    {
    case MINADO_METRIC_TIME:
      return minado_format_time (llround (value));
    case MINADO_METRIC_BBBV:
      return minado_format_decimal (value, value == floor (value) ? 0 : 1);
    case MINADO_METRIC_SPEED:
      return minado_format_decimal (value, 2);
    default:
      return g_strdup_printf ("%.0f%%", 100 * value);
    }
}

void
minado_append_part (GString *text, char *part)
{
  if (part == NULL)
    return;
  if (text->len > 0 && *part != '\0')
    g_string_append (text, " · ");
  g_string_append (text, part);
  g_free (part);
}
