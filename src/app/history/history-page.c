#include "app/history/history-page-private.h"
#include "app/play/next-game.h"
#include "app/play/play-page.h"
#include "app/shell/window.h"
#include "app/util/dialogs.h"
#include "app/util/style.h"
#include "base/i18n.h"
#include "model/job.h"
#include "model/settings.h"
#include "store/folder.h"
#include "store/gnome-mines.h"
#include "store/statistics.h"

G_DEFINE_FINAL_TYPE (MinadoHistoryPage, minado_history_page, MINADO_TYPE_PAGE)

static void
show_times (MinadoHistoryPage *self)
{
  guint count = 0;
  const MinadoBestTime *top =
      minado_best_times_get (self->times, minado_category_picker_get (self->picker), &count);

  minado_times_page_show (self->times_page, top, count, self->history);
}

static void
show_games (MinadoHistoryPage *self)
{
  if (self->history == NULL)
    return;

  g_autoptr (GPtrArray) games =
      minado_history_select (self->history, minado_category_picker_get (self->picker));
  minado_statistics_page_show (self->statistics_page, self->history, games);
  minado_games_page_show (self->games_page, self->history,
                          minado_category_picker_get (self->picker));
}

static void
category_changed_cb (MinadoHistoryPage *self)
{
  if (self->times != NULL)
    show_times (self);
  show_games (self);
}

static void
update_actions (MinadoHistoryPage *self)
{
  guint n_times = 0;
  guint n_games = self->history != NULL ? self->history->entries->len : 0;
  guint n_unreadable = self->history != NULL ? self->history->n_unreadable : 0;

  minado_best_times_get_all (self->times, &n_times);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "history.export", n_games > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "history.delete-games",
                                 n_games + n_unreadable > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "history.delete-imported",
                                 self->history != NULL && self->history->n_imported > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "history.delete-times", n_times > 0);
}

void
minado_history_page_reload_times (MinadoHistoryPage *self)
{
  g_autoptr (MinadoBestTimes) before = self->times;
  guint count = 0;

  self->times = minado_best_times_load ();

  const char *notice = minado_best_times_get_notice (self->times);
  if (notice != NULL
      && (before == NULL || g_strcmp0 (notice, minado_best_times_get_notice (before)) != 0))
    minado_page_tell (self, notice);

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
  MinadoHistoryPage *self = owner;

  if (error != NULL)
    {
      g_autofree char *message =
          g_strdup_printf (_ ("The history could not be read. %s"), error->message);
      minado_page_tell (self, message);
    }
  g_clear_pointer (&self->history, minado_history_unref);
  self->history = result != NULL ? result : minado_history_new_empty ();

  for (guint i = 0; i < self->history->entries->len; i++)
    {
      MinadoCategory category = minado_history_entry_category (
          &g_array_index (self->history->entries, MinadoHistoryEntry, i));
      minado_category_picker_offer (self->picker, &category);
    }
  category_changed_cb (self);
  update_actions (self);
}

void
minado_history_page_reload_history (MinadoHistoryPage *self)
{
  static const MinadoJob job = { load_history, NULL, (GDestroyNotify)minado_history_unref,
                                 history_loaded_cb };

  /* An import changes the file all the time, and asks for this when it ends. */
  if (self->history == NULL || !minado_transfer_bar_is_busy (self->transfer_bar))
    minado_job_start (&job, &self->loading, self, NULL);
}

static GFileMonitor *
watch (MinadoHistoryPage *self, const char *name, void (*reload) (MinadoHistoryPage *self))
{
  g_autofree char *path = minado_folder_path (name);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  GFileMonitor *monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);

  if (monitor != NULL)
    g_signal_connect_swapped (monitor, "changed", G_CALLBACK (reload), self);
  return monitor;
}

static void
minado_history_page_left (MinadoPage *page)
{
  MinadoHistoryPage *self = MINADO_HISTORY_PAGE (page);

  minado_times_page_commit (self->times_page);
  for (gsize i = 0; i < G_N_ELEMENTS (self->monitors); i++)
    if (self->monitors[i] != NULL)
      {
        g_signal_handlers_disconnect_by_data (self->monitors[i], self);
        g_clear_object (&self->monitors[i]);
      }
}

/* Those with times or games are added as these are read. */
static void
offer_levels (MinadoHistoryPage *self)
{
  MinadoFirstMove rule = minado_next_game_get_rule (minado_settings_get_shared ());

  minado_category_picker_clear (self->picker);
  minado_category_picker_offer (self->picker, &self->followed);
  for (MinadoLevel level = MINADO_LEVEL_FACIL; level <= MINADO_LEVEL_DIFICIL; level++)
    minado_category_picker_offer (self->picker,
                                  &(MinadoCategory){ minado_level_shape (level), rule });
}

void
minado_history_page_show_best_times (MinadoHistoryPage *self, const MinadoCategory *category)
{
  minado_category_picker_set (self->picker, category);
  gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->times_page));
}

static void
minado_history_page_entered (MinadoPage *page)
{
  MinadoHistoryPage *self = MINADO_HISTORY_PAGE (page);
  MinadoCategory played = minado_play_page_get_chosen_category (
      minado_window_get_place (minado_window_of (self), MINADO_PLACE_PLAY));

  if (minado_category_compare (&played, &self->followed) != 0)
    minado_category_picker_set (self->picker, &played);
  self->followed = played;
  offer_levels (self);
  minado_history_page_reload_times (self);
  minado_folder_make (NULL); /* a folder that is missing is watched by polling */
  self->monitors[0] = watch (self, MINADO_BEST_TIMES_FILE_NAME, minado_history_page_reload_times);
  self->monitors[1] = watch (self, MINADO_HISTORY_FILE_NAME, minado_history_page_reload_history);
  minado_history_page_reload_history (self);
  minado_history_transfers_show_problems (self);
}

static gboolean
minado_history_page_escape (MinadoPage *page)
{
  return minado_games_page_stop_selecting (MINADO_HISTORY_PAGE (page)->games_page);
}

static void
minado_history_page_dispose (GObject *object)
{
  MinadoHistoryPage *self = MINADO_HISTORY_PAGE (object);

  minado_job_cancel (&self->loading);
  minado_history_actions_dispose (self);
  G_OBJECT_CLASS (minado_history_page_parent_class)->dispose (object);
}

static void
minado_history_page_finalize (GObject *object)
{
  MinadoHistoryPage *self = MINADO_HISTORY_PAGE (object);

  g_clear_pointer (&self->times, minado_best_times_free);
  g_clear_pointer (&self->history, minado_history_unref);
  g_clear_pointer (&self->exported, minado_history_unref);
  g_free (self->problems_summary);
  g_free (self->problems);
  g_array_unref (self->importable);
  G_OBJECT_CLASS (minado_history_page_parent_class)->finalize (object);
}

static void
minado_history_page_class_init (MinadoHistoryPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = minado_history_page_dispose;
  G_OBJECT_CLASS (klass)->finalize = minado_history_page_finalize;
  MINADO_PAGE_CLASS (klass)->entered = minado_history_page_entered;
  MINADO_PAGE_CLASS (klass)->left = minado_history_page_left;
  MINADO_PAGE_CLASS (klass)->escape = minado_history_page_escape;

  g_type_ensure (MINADO_TYPE_CATEGORY_PICKER);
  g_type_ensure (MINADO_TYPE_TIMES_PAGE);
  g_type_ensure (MINADO_TYPE_STATISTICS_PAGE);
  g_type_ensure (MINADO_TYPE_GAMES_PAGE);
  g_type_ensure (MINADO_TYPE_TRANSFER_BAR);
  minado_load_style (MINADO_RESOURCES "history/history.css");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MINADO_RESOURCES "history/history-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MinadoHistoryPage, pages);
  gtk_widget_class_bind_template_child (widget_class, MinadoHistoryPage, picker);
  gtk_widget_class_bind_template_child (widget_class, MinadoHistoryPage, times_page);
  gtk_widget_class_bind_template_child (widget_class, MinadoHistoryPage, statistics_page);
  gtk_widget_class_bind_template_child (widget_class, MinadoHistoryPage, games_page);
  gtk_widget_class_bind_template_child (widget_class, MinadoHistoryPage, transfer_bar);

  minado_history_actions_install (widget_class);
  minado_history_transfers_install (widget_class);
}

static void
minado_history_page_init (MinadoHistoryPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  minado_history_actions_init (self);
  minado_history_transfers_init (self);
  self->importable = minado_gnome_mines_find_times ();
  g_signal_connect_swapped (self->picker, "changed", G_CALLBACK (category_changed_cb), self);
}
