/* Numbered tasks, shared among threads. Each task depends on its number alone, so the number of
 * threads changes no result. */
#pragma once

#include <glib.h>

typedef gboolean MinadoTask (int index, gpointer data, GError **error);

/* Runs tasks 0 to @count - 1, and starts no more once one has failed. */
gboolean minado_run_tasks (MinadoTask *task, gpointer data, int count, int jobs, GError **error);
