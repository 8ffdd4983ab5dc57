#include "app/util/focus-watch.h"

/* Between a window and its dialog there is a moment when neither has the focus. */
#define HANDOVER_MS 250

struct _MinadoFocusWatch
{
  GObject parent_instance;
  GtkWindow *window;
  guint check_source;
};

G_DEFINE_FINAL_TYPE (MinadoFocusWatch, minado_focus_watch, G_TYPE_OBJECT)

static gboolean
belongs (MinadoFocusWatch *self, GtkWindow *window)
{
  while (window != NULL && window != self->window)
    window = gtk_window_get_transient_for (window);
  return window != NULL;
}

static void
check_cb (gpointer data)
{
  MinadoFocusWatch *self = data;
  GListModel *windows = gtk_window_get_toplevels ();

  self->check_source = 0;
  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);
      if (gtk_window_is_active (window) && belongs (self, window))
        return;
    }
  g_signal_emit_by_name (self, "left");
}

static void
active_changed_cb (MinadoFocusWatch *self, GParamSpec *pspec, GtkWindow *window)
{
  if (!belongs (self, window))
    return;

  g_clear_handle_id (&self->check_source, g_source_remove);
  if (!gtk_window_is_active (window))
    self->check_source = g_timeout_add_once (HANDOVER_MS, check_cb, self);
}

static void
windows_changed_cb (MinadoFocusWatch *self, guint position, guint removed, guint added,
                    GListModel *windows)
{
  for (guint i = position; i < position + added; i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);
      g_signal_connect_object (window, "notify::is-active", G_CALLBACK (active_changed_cb), self,
                               G_CONNECT_SWAPPED);
    }
}

static void
minado_focus_watch_dispose (GObject *object)
{
  g_clear_handle_id (&MINADO_FOCUS_WATCH (object)->check_source, g_source_remove);
  G_OBJECT_CLASS (minado_focus_watch_parent_class)->dispose (object);
}

static void
minado_focus_watch_class_init (MinadoFocusWatchClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = minado_focus_watch_dispose;
  g_signal_new ("left", MINADO_TYPE_FOCUS_WATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
minado_focus_watch_init (MinadoFocusWatch *self)
{
  GListModel *windows = gtk_window_get_toplevels ();

  windows_changed_cb (self, 0, 0, g_list_model_get_n_items (windows), windows);
  g_signal_connect_object (windows, "items-changed", G_CALLBACK (windows_changed_cb), self,
                           G_CONNECT_SWAPPED);
}

MinadoFocusWatch *
minado_focus_watch_new (GtkWindow *window)
{
  MinadoFocusWatch *self = g_object_new (MINADO_TYPE_FOCUS_WATCH, NULL);

  self->window = window;
  return self;
}
