#include "model/job.h"

typedef struct
{
  const MinadoJob *job;
  GCancellable **running;
  gpointer owner;
  gpointer input;
} Run;

static void
free_run (gpointer data)
{
  Run *run = data;

  if (run->job->free_input != NULL)
    run->job->free_input (run->input);
  g_free (run);
}

static void
work_cb (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Run *run = data;
  GError *error = NULL;
  gpointer result = g_cancellable_is_cancelled (cancellable)
                        ? NULL
                        : run->job->run (run->input, cancellable, &error);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, result, result != NULL ? run->job->free_result : NULL);
}

static void
finished_cb (GObject *source, GAsyncResult *async, gpointer data)
{
  const Run *run = data;
  g_autoptr (GError) error = NULL;

  if (g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (async))))
    return;

  gpointer result = g_task_propagate_pointer (G_TASK (async), &error);
  g_clear_object (run->running);
  run->job->done (run->owner, result, error);
}

void
minado_job_start (const MinadoJob *job, GCancellable **running, gpointer owner, gpointer input)
{
  Run *run = g_new (Run, 1);

  minado_job_cancel (running);
  *running = g_cancellable_new ();
  *run = (Run){ job, running, owner, input };

  g_autoptr (GTask) task = g_task_new (NULL, *running, finished_cb, run);
  g_task_set_task_data (task, run, free_run);
  g_task_run_in_thread (task, work_cb);
}

void
minado_job_cancel (GCancellable **running)
{
  g_cancellable_cancel (*running);
  g_clear_object (running);
}
