/* Two workers of a pool add to one counter, under a lock only if there is an argument.
 * build-aux/check-threads trusts the detector once it has told the two apart. */
#include <glib.h>

static int counter;
static int arrived;
static GMutex mutex;

static void
count_cb (gpointer unused, gpointer lock)
{
  /* Once both are here, the pool's own locks can no longer put them in an order. */
  __atomic_fetch_add (&arrived, 1, __ATOMIC_RELAXED);
  while (__atomic_load_n (&arrived, __ATOMIC_RELAXED) < 2)
    g_usleep (100);

  if (lock != NULL)
    g_mutex_lock (lock);
  counter++;
  if (lock != NULL)
    g_mutex_unlock (lock);

  __atomic_fetch_add (&arrived, 1, __ATOMIC_RELAXED);
  while (__atomic_load_n (&arrived, __ATOMIC_RELAXED) < 4)
    g_usleep (100);
}

int
main (int argc, char **argv)
{
  GThreadPool *pool = g_thread_pool_new (count_cb, argc > 1 ? &mutex : NULL, 2, FALSE, NULL);

  counter = 1;
  g_thread_pool_push (pool, &counter, NULL);
  g_thread_pool_push (pool, &counter, NULL);
  g_thread_pool_free (pool, FALSE, TRUE);
  return counter == 3 ? 0 : 1;
}
