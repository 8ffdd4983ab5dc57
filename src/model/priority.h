/* GLib's run-once sources take no priority. */
#pragma once

#include <glib.h>

/* Sets the priority of a source of the main context, and returns its @id. */
static inline guint
minado_at_priority (int priority, guint id)
{
  g_source_set_priority (g_main_context_find_source_by_id (NULL, id), priority);
  return id;
}
