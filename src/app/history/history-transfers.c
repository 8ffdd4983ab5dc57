/* The History's imports and exports: what is asked, and how the outcome is told. */
#include "app/history/history-page-private.h"
#include "app/shell/window.h"
#include "app/util/dialogs.h"
#include "base/i18n.h"
#include "formats/document.h"
#include "store/history-csv.h"

#define PROBLEMS_HEIGHT 180

static void
update_actions (MinadoHistoryPage *self)
{
  static const char *const actions[] = { "history.import-files", "history.import-folder",
                                         "history.export-selection" };

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_action_set_enabled (GTK_WIDGET (self), actions[i],
                                   !minado_transfer_bar_is_busy (self->transfer_bar));
}

void
minado_history_transfers_show_problems (MinadoHistoryPage *self)
{
  g_autofree char *summary = g_steal_pointer (&self->problems_summary);
  g_autofree char *problems = g_steal_pointer (&self->problems);

  if (problems == NULL)
    return;

  AdwMessageDialog *dialog =
      minado_question_new (minado_page_get_window (self), _ ("Some Were Left Out"), summary);
  GtkWidget *lines = g_object_new (GTK_TYPE_LABEL, "label", problems, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "max-width-chars", 60, "xalign", 0.0F,
                                   "yalign", 0.0F, "selectable", TRUE, NULL);

  adw_message_dialog_set_extra_child (
      dialog, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", lines, "hscrollbar-policy",
                            GTK_POLICY_NEVER, "overlay-scrolling", FALSE, "propagate-natural-width",
                            TRUE, "min-content-height", PROBLEMS_HEIGHT, NULL));
  adw_message_dialog_add_response (dialog, "close", _ ("_Close"));
  adw_message_dialog_set_default_response (dialog, "close");
  gtk_window_present (GTK_WINDOW (dialog));
  gtk_label_select_region (GTK_LABEL (lines), 0, 0);
}

/* A dialog would interrupt a game, so the problems wait for History to be in view. */
static void
finished_cb (MinadoHistoryPage *self, const MinadoTransferReport *report)
{
  gpointer in_view = minado_window_get_page (minado_window_of (self));

  update_actions (self);
  if (report->has_category)
    {
      minado_category_picker_set (self->picker, &report->category);
      gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->games_page));
    }
  minado_history_page_reload_history (self);
  if (report->n_problems > 0)
    {
      g_free (self->problems_summary);
      g_free (self->problems);
      self->problems_summary = g_strdup (report->summary);
      self->problems = g_strdup (report->problems->str);
    }
  if (report->n_problems > 0 && in_view == self)
    minado_history_transfers_show_problems (self);
  else
    minado_page_tell (in_view, report->summary);
}

void
minado_history_page_import (MinadoHistoryPage *self, GListModel *files)
{
  if (minado_transfer_bar_is_busy (self->transfer_bar))
    return;
  minado_transfer_bar_import (self->transfer_bar, files);
  update_actions (self);
}

static void
files_chosen_cb (GListModel *files, GtkWidget *page)
{
  minado_history_page_import (MINADO_HISTORY_PAGE (page), files);
}

static void
import_files_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  minado_choose_files_to_open (widget, _ ("Import Replays"), _ ("Replays"),
                               minado_document_extensions (), files_chosen_cb);
}

static void
import_folder_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  minado_choose_folder (widget, _ ("Import a Folder of Replays"), files_chosen_cb);
}

static gboolean
dropped_cb (MinadoHistoryPage *self, const GValue *value)
{
  g_autoptr (GListStore) files = g_list_store_new (G_TYPE_FILE);

  for (const GSList *each = g_value_get_boxed (value); each != NULL; each = each->next)
    g_list_store_append (files, each->data);
  minado_history_page_import (self, G_LIST_MODEL (files));
  return TRUE;
}

/* The player may be on another page by now, or have closed the window. */
static void
exported_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWindow) window = data;
  gboolean is_open = gtk_widget_get_realized (GTK_WIDGET (window));
  g_autoptr (GError) error = NULL;

  if (minado_history_export_finish (result, &error))
    {
      if (is_open)
        minado_page_tell (minado_window_get_page (MINADO_WINDOW (window)), _ ("History exported"));
    }
  else if (is_open)
    minado_show_error (window, _ ("Could Not Export the History"), error->message);
  else
    g_printerr ("minado: %s\n", error->message);
  g_application_release (g_application_get_default ());
}

static void
export_table_cb (GFile *file, GtkWidget *page)
{
  g_application_hold (g_application_get_default ());
  minado_history_export_async (MINADO_HISTORY_PAGE (page)->exported, file, exported_cb,
                               g_object_ref (minado_page_get_window (page)));
  minado_games_page_stop_selecting (MINADO_HISTORY_PAGE (page)->games_page);
}

static void
export_replays_cb (GListModel *folders, GtkWidget *page)
{
  MinadoHistoryPage *self = MINADO_HISTORY_PAGE (page);
  g_autoptr (GFile) folder = g_list_model_get_item (folders, 0);

  minado_transfer_bar_export (self->transfer_bar, self->exported, folder, self->export_extension);
  minado_games_page_stop_selecting (self->games_page);
  update_actions (self);
}

/* With no format, it is the table of the whole history. */
static void
export_cb (GtkWidget *widget, const char *action, GVariant *format)
{
  MinadoHistoryPage *self = MINADO_HISTORY_PAGE (widget);

  g_clear_pointer (&self->exported, minado_history_unref);
  self->exported = format != NULL ? minado_games_page_copy_selection (self->games_page)
                                  : minado_history_ref (self->history);
  self->export_extension =
      g_intern_string (format != NULL ? g_variant_get_string (format, NULL) : "csv");
  if (g_str_equal (self->export_extension, "csv"))
    minado_choose_file_to_save (widget, _ ("Export History"), _ ("minado-history.csv"),
                                export_table_cb);
  else
    minado_choose_folder (widget, _ ("Export Replays to a Folder"), export_replays_cb);
}

void
minado_history_transfers_install (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "history.import-files", NULL, import_files_cb);
  gtk_widget_class_install_action (widget_class, "history.import-folder", NULL, import_folder_cb);
  gtk_widget_class_install_action (widget_class, "history.export", NULL, export_cb);
  gtk_widget_class_install_action (widget_class, "history.export-selection", "s", export_cb);
  minado_page_class_bind (widget_class, "<Control>i", "history.import-files");
  minado_page_class_bind (widget_class, "<Control><Shift>o", "history.import-folder");
  minado_page_class_bind (widget_class, "<Control>e", "history.export");
}

void
minado_history_transfers_init (MinadoHistoryPage *self)
{
  GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  g_signal_connect_swapped (drop, "drop", G_CALLBACK (dropped_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self->games_page), GTK_EVENT_CONTROLLER (drop));
  g_signal_connect_swapped (self->transfer_bar, "finished", G_CALLBACK (finished_cb), self);
}
