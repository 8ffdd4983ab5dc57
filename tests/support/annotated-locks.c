/* Tells ThreadSanitizer of the order that GLib's locks and reference counts impose. They are made
 * of futexes and atomics in code that was not built for it. Queues, pools, tasks and main contexts
 * rest on these few. Only build-aux/check-threads links this, in front of GLib. */
#include <dlfcn.h>
#include <glib-object.h>

void __tsan_acquire (void *address);
void __tsan_release (void *address);

/* GLib's own version. A stronger order here would hide races. */
#define REAL(function)                                                                             \
  ({                                                                                               \
    static void *real;                                                                             \
    if (__atomic_load_n (&real, __ATOMIC_RELAXED) == NULL)                                         \
      __atomic_store_n (&real, dlsym (RTLD_NEXT, #function), __ATOMIC_RELAXED);                    \
    (__typeof__ (&(function)))__atomic_load_n (&real, __ATOMIC_RELAXED);                           \
  })

void
g_mutex_lock (GMutex *mutex)
{
  REAL (g_mutex_lock) (mutex);
  __tsan_acquire (mutex);
}

gboolean
g_mutex_trylock (GMutex *mutex)
{
  gboolean locked = REAL (g_mutex_trylock) (mutex);

  if (locked)
    __tsan_acquire (mutex);
  return locked;
}

void
g_mutex_unlock (GMutex *mutex)
{
  __tsan_release (mutex);
  REAL (g_mutex_unlock) (mutex);
}

void
g_cond_wait (GCond *cond, GMutex *mutex)
{
  __tsan_release (mutex);
  REAL (g_cond_wait) (cond, mutex);
  __tsan_acquire (mutex);
}

gboolean
g_cond_wait_until (GCond *cond, GMutex *mutex, gint64 end_time)
{
  __tsan_release (mutex);

  gboolean signalled = REAL (g_cond_wait_until) (cond, mutex, end_time);
  __tsan_acquire (mutex);
  return signalled;
}

void (g_once_init_leave) (volatile void *location, gsize result)
{
  __tsan_release ((void *)location);
  REAL (g_once_init_leave) (location, result);
}

static gpointer
run_once_cb (gpointer data)
{
  gpointer *call = data;
  gpointer result = ((GThreadFunc)call[1]) (call[2]);

  __tsan_release ((void *)&((GOnce *)call[0])->status);
  return result;
}

gpointer
g_once_impl (GOnce *once, GThreadFunc func, gpointer arg)
{
  return REAL (g_once_impl) (once, run_once_cb, (gpointer[]){ once, (gpointer)func, arg });
}

gboolean
g_atomic_ref_count_dec (gatomicrefcount *arc) // NOLINT(readability-non-const-parameter)
{
  return __atomic_fetch_sub (arc, 1, __ATOMIC_ACQ_REL) == 1;
}

/* Only the last reference goes to GObject. The engine has no toggle references to be told of
 * others. */
void
g_object_unref (gpointer object)
{
  guint *count = &((GObject *)object)->ref_count;

  for (guint seen = __atomic_load_n (count, __ATOMIC_ACQUIRE); seen > 1;)
    if (__atomic_compare_exchange_n (count, &seen, seen - 1, FALSE, __ATOMIC_ACQ_REL,
                                     __ATOMIC_ACQUIRE))
      return;
  REAL (g_object_unref) (object);
}
