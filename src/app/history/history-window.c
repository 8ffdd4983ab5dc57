#include "app/common/dialogs.h"
#include "app/common/job.h"
#include "app/common/style.h"
#include "app/history/history-window-private.h"
#include "core/i18n.h"
#include "store/folder.h"
#include "store/gnome-mines.h"
#include "store/statistics.h"

G_DEFINE_FINAL_TYPE (MinadoHistoryWindow, minado_history_window, ADW_TYPE_WINDOW)

void
minado_history_window_tell (MinadoHistoryWindow *self, const char *message)
{
  AdwToast *toast = minado_toast_new (message);

  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  adw_toast_overlay_add_toast (self->toasts, toast);
}

static void
show_times (MinadoHistoryWindow *self)
{
  guint count = 0;
  const MinadoBestTime *top =
      minado_best_times_get (self->times, minado_category_picker_get (self->picker), &count);

  minado_times_page_show (self->times_page, top, count);
}

static void
show_games (MinadoHistoryWindow *self)
{
  if (self->history == NULL)
    return;

  g_autoptr (GPtrArray) games =
      minado_history_select (self->history, minado_category_picker_get (self->picker));
  minado_statistics_page_show (self->statistics_page, self->history, games);
  minado_games_page_show (self->games_page, self->history, games);
}

static void
category_changed_cb (MinadoHistoryWindow *self)
{
  show_times (self);
  show_games (self);
}

static void
update_actions (MinadoHistoryWindow *self)
{
  guint n_times = 0;
  guint n_games = self->history != NULL ? self->history->entries->len : 0;
  guint n_unreadable = self->history != NULL ? self->history->n_unreadable : 0;

  minado_best_times_get_all (self->times, &n_times);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "history.export", n_games > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "history.delete-games",
                                 n_games + n_unreadable > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "history.delete-times", n_times > 0);
}

void
minado_history_window_reload_times (MinadoHistoryWindow *self)
{
  g_autoptr (MinadoBestTimes) before = self->times;
  guint count = 0;

  self->times = minado_best_times_load ();

  const char *notice = minado_best_times_get_notice (self->times);
  if (notice != NULL
      && (before == NULL || g_strcmp0 (notice, minado_best_times_get_notice (before)) != 0))
    minado_history_window_tell (self, notice);

  const MinadoBestTime *all = minado_best_times_get_all (self->times, &count);
  for (guint i = 0; i < count; i++)
    minado_category_picker_offer (self->picker, &all[i].category);
  minado_times_page_offer_import (self->times_page,
                                  minado_best_times_count_new (self->times, self->importable));
  show_times (self);
  update_actions (self);
}

static gpointer
load_history (gpointer unused, GCancellable *cancellable, GError **error)
{
  return minado_history_load (cancellable, error);
}

static void
history_loaded_cb (gpointer owner, gpointer result, const GError *error)
{
  MinadoHistoryWindow *self = owner;

  if (error != NULL)
    {
      g_autofree char *message =
          g_strdup_printf (_ ("The history could not be read. %s"), error->message);
      minado_history_window_tell (self, message);
    }
  g_clear_pointer (&self->history, minado_history_unref);
  self->history = result != NULL ? result : minado_history_new_empty ();

  for (guint i = 0; i < self->history->entries->len; i++)
    {
      MinadoCategory category = minado_history_entry_category (
          &g_array_index (self->history->entries, MinadoHistoryEntry, i));
      minado_category_picker_offer (self->picker, &category);
    }
  show_games (self);
  update_actions (self);
}

void
minado_history_window_reload_history (MinadoHistoryWindow *self)
{
  static const MinadoJob job = { load_history, NULL, (GDestroyNotify)minado_history_unref,
                                 history_loaded_cb };
  minado_job_start (&job, &self->loading, self, NULL);
}

static GFileMonitor *
watch (MinadoHistoryWindow *self, const char *name, void (*reload) (MinadoHistoryWindow *self))
{
  g_autofree char *path = minado_folder_path (name);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  GFileMonitor *monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);

  if (monitor != NULL)
    g_signal_connect_swapped (monitor, "changed", G_CALLBACK (reload), self);
  return monitor;
}

/* Destroying a window unrealizes it at once, however long others hold on to it. */
static void
minado_history_window_unrealize (GtkWidget *widget)
{
  MinadoHistoryWindow *self = MINADO_HISTORY_WINDOW (widget);

  minado_times_page_commit (self->times_page);
  for (gsize i = 0; i < G_N_ELEMENTS (self->monitors); i++)
    if (self->monitors[i] != NULL)
      {
        g_signal_handlers_disconnect_by_data (self->monitors[i], self);
        g_clear_object (&self->monitors[i]);
      }
  GTK_WIDGET_CLASS (minado_history_window_parent_class)->unrealize (widget);
}

static void
minado_history_window_realize (GtkWidget *widget)
{
  MinadoHistoryWindow *self = MINADO_HISTORY_WINDOW (widget);

  GTK_WIDGET_CLASS (minado_history_window_parent_class)->realize (widget);
  minado_folder_make (NULL); /* a folder that is missing is watched by polling */
  self->monitors[0] = watch (self, MINADO_BEST_TIMES_FILE_NAME, minado_history_window_reload_times);
  self->monitors[1] = watch (self, MINADO_HISTORY_FILE_NAME, minado_history_window_reload_history);
  minado_history_window_reload_history (self);
}

static void
minado_history_window_dispose (GObject *object)
{
  MinadoHistoryWindow *self = MINADO_HISTORY_WINDOW (object);

  minado_job_cancel (&self->loading);
  minado_history_actions_dispose (self);
  G_OBJECT_CLASS (minado_history_window_parent_class)->dispose (object);
}

static void
minado_history_window_finalize (GObject *object)
{
  MinadoHistoryWindow *self = MINADO_HISTORY_WINDOW (object);

  g_clear_pointer (&self->times, minado_best_times_free);
  g_clear_pointer (&self->history, minado_history_unref);
  g_array_unref (self->importable);
  G_OBJECT_CLASS (minado_history_window_parent_class)->finalize (object);
}

static void
minado_history_window_class_init (MinadoHistoryWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = minado_history_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = minado_history_window_finalize;
  widget_class->realize = minado_history_window_realize;
  widget_class->unrealize = minado_history_window_unrealize;
  g_signal_new ("open-replay", MINADO_TYPE_HISTORY_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_POINTER);

  g_type_ensure (MINADO_TYPE_CATEGORY_PICKER);
  g_type_ensure (MINADO_TYPE_TIMES_PAGE);
  g_type_ensure (MINADO_TYPE_STATISTICS_PAGE);
  g_type_ensure (MINADO_TYPE_GAMES_PAGE);
  minado_load_style (MINADO_RESOURCES "history/history.css");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MINADO_RESOURCES "history/history-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MinadoHistoryWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, MinadoHistoryWindow, picker);
  gtk_widget_class_bind_template_child (widget_class, MinadoHistoryWindow, times_page);
  gtk_widget_class_bind_template_child (widget_class, MinadoHistoryWindow, statistics_page);
  gtk_widget_class_bind_template_child (widget_class, MinadoHistoryWindow, games_page);

  minado_history_actions_install (widget_class);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                       NULL);
}

static void
minado_history_window_init (MinadoHistoryWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  minado_history_actions_init (self);
  self->importable = minado_gnome_mines_find_times ();
}

GtkWindow *
minado_history_window_new (GtkWindow *parent, const MinadoCategory *category)
{
  MinadoHistoryWindow *self =
      g_object_new (MINADO_TYPE_HISTORY_WINDOW, "transient-for", parent, NULL);

  minado_history_window_show_category (self, category);
  minado_history_window_reload_times (self);
  g_signal_connect_swapped (self->picker, "changed", G_CALLBACK (category_changed_cb), self);
  return GTK_WINDOW (self);
}

void
minado_history_window_show_category (MinadoHistoryWindow *self, const MinadoCategory *category)
{
  for (MinadoLevel level = MINADO_LEVEL_FACIL; level <= MINADO_LEVEL_DIFICIL; level++)
    minado_category_picker_offer (
        self->picker, &(MinadoCategory){ minado_level_shape (level), category->first_move });
  minado_category_picker_set (self->picker, category);
}
