#pragma once

#include <glib.h>

/* Runs the main loop until @condition holds; fails after a minute. */
#define test_iterate_until(condition)                                                              \
  for (gint64 deadline_ = g_get_monotonic_time () + G_TIME_SPAN_MINUTE; !(condition);)             \
  test_iterate (deadline_, #condition, G_STRLOC)
void test_iterate (gint64 deadline, const char *condition, const char *place);

/* Handlers, to be connected swapped: one counts emissions, and one keeps the last text. */
void test_count_cb (int *count);
void test_keep_text_cb (char **kept, const char *text);
