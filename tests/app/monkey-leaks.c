/* What the monkey's program needs for LeakSanitizer to tell its leaks from GTK's. GTK's file
 * chooser leaks, and chooser-leaks.c would make all that follows one too slow for a monkey. So
 * what is allocated from a chooser's making until its answer is passed over. */
#include <gtk/gtk.h>

/* Weak, so that it links without a sanitizer too. */
__attribute__ ((weak)) void __lsan_disable (void);
__attribute__ ((weak)) void __lsan_enable (void);

/* The monkey knows GTK's other leaks by the modules in their stacks, which only the slow unwinder
 * finds. */
const char *
__asan_default_options (void)
{
  return "fast_unwind_on_malloc=0:malloc_context_size=14:stack_trace_format='    #%n %F %L %m'";
}

/* The linker's --wrap gives these two their meaning. */
__typeof__ (gtk_file_chooser_native_new) __real_gtk_file_chooser_native_new;

GtkFileChooserNative *
__wrap_gtk_file_chooser_native_new (const char *title, GtkWindow *parent,
                                    GtkFileChooserAction action, const char *accept,
                                    const char *cancel)
{
  __lsan_disable ();

  GtkFileChooserNative *chooser =
      __real_gtk_file_chooser_native_new (title, parent, action, accept, cancel);

  /* Ahead of the program's handler, so what it does with the file is checked. */
  g_signal_connect (chooser, "response", G_CALLBACK (__lsan_enable), NULL);
  return chooser;
}
