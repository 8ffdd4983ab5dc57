#include "waiting.h"

void
test_iterate (gint64 deadline, const char *condition, const char *place)
{
  if (g_get_monotonic_time () > deadline)
    g_error ("%s: gave up waiting for %s", place, condition);
  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (200);
}

void
test_count_cb (int *count)
{
  ++*count;
}

void
test_keep_text_cb (char **kept, const char *text)
{
  g_free (*kept);
  *kept = g_strdup (text);
}
