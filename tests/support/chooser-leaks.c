/* GTK 4.8's file chooser leaks, mostly in functions that have no name for leaks.supp to match. So
 * once one is made, LeakSanitizer is told to pass over what the libraries allocate by themselves.
 * Whatever is allocated on a call from Minado or from a test is still checked. */
#include "support/chooser-leaks.h"

#include <glib-object.h>
#include <unwind.h>

/* The linker's bounds of this program's own code. */
extern const char __executable_start[];
extern const char etext[];

/* NULL without a sanitizer. */
__attribute__ ((weak)) void __lsan_ignore_object (const void *block);
__attribute__ ((weak)) void __lsan_disable (void);
__attribute__ ((weak)) void __lsan_enable (void);
__attribute__ ((weak)) int
__sanitizer_install_malloc_and_free_hooks (void (*allocated) (const void *block, size_t size),
                                           void (*freed) (const void *block));

/* GLib makes its table of quarks as it is loaded, and drops it on purpose when it outgrows 2,048,
 * as a chooser makes it do. So what the libraries allocate before this program starts is excused.
 */
static void
before_libraries (void)
{
  if (__lsan_disable != NULL)
    __lsan_disable ();
}

__attribute__ ((used,
                section (".preinit_array"))) static void (*const preinit) (void) = before_libraries;

__attribute__ ((constructor)) static void
after_libraries (void)
{
  if (__lsan_enable != NULL)
    __lsan_enable ();
}

/* From the allocation outwards, up to the main loop. It counts this program's frames. */
static _Unwind_Reason_Code
frame_cb (struct _Unwind_Context *frame, void *data)
{
  int *n_own = data;
  guintptr address = _Unwind_GetIP (frame);

  *n_own += address >= (guintptr)__executable_start && address < (guintptr)etext;
  return *n_own > 1 || _Unwind_GetRegionStart (frame) == (guintptr)g_main_context_iteration
             ? _URC_END_OF_STACK
             : _URC_NO_REASON;
}

static void
allocated_cb (const void *block, size_t size)
{
  int n_own = 0;

  _Unwind_Backtrace (frame_cb, &n_own);
  if (n_own == 1) /* this function alone */
    __lsan_ignore_object (block);
}

static void
freed_cb (const void *block)
{
}

/* A class gets its interfaces just before its first object is made. */
static void
implemented_cb (gpointer data, gpointer interface)
{
  static gboolean installed;

  if (g_str_equal (g_type_name (G_TYPE_FROM_INTERFACE (interface)), "GtkFileChooser") && !installed)
    installed = __sanitizer_install_malloc_and_free_hooks (allocated_cb, freed_cb) != 0;
}

void
test_excuse_chooser_leaks (void)
{
  if (__lsan_ignore_object != NULL)
    g_type_add_interface_check (NULL, implemented_cb);
}
