#pragma once

#include <time.h>

/* The CPU time of the calling thread so far: what a click waits for, without the workers' share. */
static inline double
bench_thread_cpu_ms (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}
