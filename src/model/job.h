/* Slow work on another thread, whose answer is dropped if it is no longer wanted. */
#pragma once

#include <gio/gio.h>

typedef struct
{
  /* On a worker thread. Returns NULL, with or without an error, if it has no result. */
  gpointer (*run) (gpointer input, GCancellable *cancellable, GError **error);
  GDestroyNotify free_input;
  GDestroyNotify free_result;
  /* In the main context, and never after a cancellation. It takes @result. */
  void (*done) (gpointer owner, gpointer result, const GError *error);
} MinadoJob;

/* *@running is the owner's handle: non-NULL from now until `done`. A job still there is cancelled
 * first. The owner must cancel before it goes away. Takes @input. */
void minado_job_start (const MinadoJob *job, GCancellable **running, gpointer owner,
                       gpointer input);
void minado_job_cancel (GCancellable **running);
