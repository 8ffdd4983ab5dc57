/* This goes inside the monkey's program, and makes every warning and critical fatal. G_DEBUG would
 * do that too, but could not pass over the few that GTK raises against its own code. */
#include <gtk/gtk.h>
#include <stdlib.h>

static const char *const gtks_own[] = {
  /* It miscounts when a menu opens or closes under a held button, and then mends the count. */
  "Broken accounting of active state *",
  /* On X11 it misplaces a menu for as long as its button is off the screen, as when scrolled. */
  "gdk_monitor_get_geometry: assertion 'GDK_IS_MONITOR (monitor)' failed",
  "gtk_widget_size_allocate(): attempt to allocate * width -1 and *",
  /* The wheel over a drop-down's list that has just opened, which it ignores. */
  "GtkListView failed to scroll to given position. Ignoring...",
  /* A double click on a row of the About window, whose page opens once. */
  "Page with the tag * is already in navigation stack*",
};

static gboolean
has_chooser (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      if (GTK_IS_FILE_CHOOSER (window))
        return TRUE;
    }
  return FALSE;
}

/* GTK's file chooser trips many of GTK's checks, and holds none of the program's widgets. */
static gboolean
is_gtks_own (const GLogField *field)
{
  if (g_str_equal (field->key, "GLIB_DOMAIN"))
    return g_str_equal (field->value, "Gtk") && has_chooser ();
  for (gsize i = 0; g_str_equal (field->key, "MESSAGE") && i < G_N_ELEMENTS (gtks_own); i++)
    if (g_pattern_match_simple (gtks_own[i], field->value))
      return TRUE;
  return FALSE;
}

static GLogWriterOutput
write_cb (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer data)
{
  for (gsize i = 0; i < n_fields && (level & G_LOG_LEVEL_ERROR) == 0; i++)
    if (is_gtks_own (&fields[i]))
      return G_LOG_WRITER_HANDLED;

  g_log_writer_default (level, fields, n_fields, data);
  if ((level & (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING)) != 0)
    abort ();
  return G_LOG_WRITER_HANDLED;
}

__attribute__ ((constructor)) static void
watch (void)
{
  g_log_set_writer_func (write_cb, NULL, NULL);
}
