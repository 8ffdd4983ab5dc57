#include "train/parallel.h"

typedef struct
{
  MinadoTask *task;
  gpointer data;
  int count;
  int next;
} Tasks;

/* Returns the error, if there is one. */
static gpointer
work (gpointer data)
{
  Tasks *tasks = data;
  GError *error = NULL;

  for (int index; (index = g_atomic_int_add (&tasks->next, 1)) < tasks->count;)
    if (!tasks->task (index, tasks->data, &error))
      g_atomic_int_set (&tasks->next, tasks->count);
  return error;
}

gboolean
minado_run_tasks (MinadoTask *task, gpointer data, int count, int jobs, GError **error)
{
  Tasks tasks = { task, data, count, 0 };
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();

  for (int i = 1; i < MIN (jobs, count); i++)
    g_ptr_array_add (threads, g_thread_new ("train", work, &tasks));

  GError *first = work (&tasks);
  for (guint i = 0; i < threads->len; i++)
    {
      g_autoptr (GError) other = g_thread_join (threads->pdata[i]);

      if (!first)
        first = g_steal_pointer (&other);
    }
  if (first)
    g_propagate_error (error, first);
  return !first;
}
