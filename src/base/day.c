#include "base/day.h"

MinadoDay
minado_day_of (GDateTime *time)
{
  GDate date;

  g_date_clear (&date, 1);
  g_date_set_dmy (&date, (GDateDay)g_date_time_get_day_of_month (time),
                  (GDateMonth)g_date_time_get_month (time), (GDateYear)g_date_time_get_year (time));
  return (MinadoDay)g_date_get_julian (&date);
}

MinadoDay
minado_today (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  return minado_day_of (now);
}

gboolean
minado_day_parse (const char *text, MinadoDay *day)
{
  g_autofree char *date = g_strstrip (g_strdup (text));
  g_autofree char *noon = g_strconcat (date, "T12:00:00Z", NULL);
  g_autoptr (GDateTime) time = g_regex_match_simple ("^[0-9]{4}-[0-9]{2}-[0-9]{2}$", date, 0, 0)
                                   ? g_date_time_new_from_iso8601 (noon, NULL)
                                   : NULL;

  if (time != NULL)
    *day = minado_day_of (time);
  return time != NULL;
}

char *
minado_day_format (MinadoDay day)
{
  g_autoptr (GDate) date = g_date_new_julian ((guint32)day);

  return g_strdup_printf ("%04d-%02d-%02d", g_date_get_year (date), g_date_get_month (date),
                          g_date_get_day (date));
}
