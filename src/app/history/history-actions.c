#include "app/history/history-page-private.h"
#include "app/util/dialogs.h"
#include "base/i18n.h"
#include "model/job.h"

#include "app/review/review-page.h"
#include "app/shell/window.h"

static void
complain (MinadoHistoryPage *self, const char *heading, const GError *error)
{
  if (error != NULL)
    minado_show_error (minado_page_get_window (self), heading, error->message);
}

/* A name can be stored as the window closes, when there is no room for a dialog. */
static void
rename_cb (MinadoHistoryPage *self, const MinadoBestTime *time, const char *name)
{
  g_autoptr (GError) error = NULL;

  if (minado_best_times_rename (self->times, time, name, &error))
    return;

  g_autofree char *message =
      g_strdup_printf (_ ("The name could not be saved. %s"), error->message);
  minado_page_tell (self, message);
}

static void
show_imported (MinadoHistoryPage *self)
{
  const MinadoCategory *current = minado_category_picker_get (self->picker);
  const MinadoBestTime *first = NULL;
  guint count = 0;
  const MinadoBestTime *all = minado_best_times_get_all (self->times, &count);

  for (guint i = 0; i < count; i++)
    if (all[i].imported
        && (first == NULL || minado_shape_equal (&all[i].category.shape, &current->shape)))
      first = &all[i];
  if (first != NULL)
    minado_category_picker_set (self->picker, &first->category);
}

static void
import_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MinadoHistoryPage *self = MINADO_HISTORY_PAGE (widget);
  guint count = minado_best_times_count_new (self->times, self->importable);
  g_autoptr (GError) error = NULL;

  if (!minado_best_times_merge (self->times, self->importable, &error))
    {
      complain (self, _ ("Could Not Import the Times"), error);
      return;
    }

  g_autofree char *message =
      g_strdup_printf (minado_ngettext ("%u time imported", "%u times imported", count), count);
  minado_history_page_reload_times (self);
  show_imported (self);
  minado_page_tell (self, message);
}

static gpointer
read_replay (gpointer entry, GCancellable *cancellable, GError **error)
{
  return minado_history_read_game (entry, error);
}

static void
replay_read_cb (gpointer self, gpointer result, const GError *error)
{
  g_autoptr (MinadoGame) game = result;

  complain (self, _ ("Could Not Open the Replay"), error);
  if (game != NULL)
    minado_window_push (minado_window_of (self), minado_review_page_new (game, NULL));
}

static void
open_game_cb (MinadoHistoryPage *self, const MinadoHistoryEntry *entry)
{
  static const MinadoJob job = { read_replay, g_free, g_object_unref, replay_read_cb };
  minado_job_start (&job, &self->opening, self, g_memdup2 (entry, sizeof *entry));
}

static void
edited_cb (MinadoHistoryPage *self, MinadoEdit edit, const GError *error)
{
  if (self->undo_toast != NULL)
    adw_toast_dismiss (self->undo_toast);
  g_clear_object (&self->undo_toast);
  if (edit == MINADO_EDIT_DELETE && error == NULL)
    {
      self->undo_toast = minado_toast_new (_ ("Game deleted"));
      adw_toast_set_button_label (self->undo_toast, _ ("_Undo"));
      adw_toast_set_action_name (self->undo_toast, "history.undo");
      minado_page_add_toast (self, g_object_ref (self->undo_toast));
    }
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    complain (self,
              edit == MINADO_EDIT_UNDO ? _ ("Could Not Restore the Game") : _ ("Could Not Delete"),
              error);
  minado_history_page_reload_history (self);
}

static void
delete_game_cb (MinadoHistoryPage *self, const MinadoHistoryEntry *entry)
{
  minado_history_editor_ask (self->editor, MINADO_EDIT_DELETE, entry);
}

static void
undo_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  minado_history_editor_ask (MINADO_HISTORY_PAGE (widget)->editor, MINADO_EDIT_UNDO, NULL);
}

static void
confirm (MinadoHistoryPage *self, const char *heading, const char *body,
         void (*confirmed) (MinadoHistoryPage *self))
{
  AdwMessageDialog *dialog = minado_question_new (minado_page_get_window (self), heading, body);

  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "delete", _ ("_Delete"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "delete", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (dialog, "cancel");
  adw_message_dialog_set_close_response (dialog, "cancel");
  g_signal_connect_object (dialog, "response::delete", G_CALLBACK (confirmed), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
delete_imported (MinadoHistoryPage *self)
{
  minado_history_editor_ask (self->editor, MINADO_EDIT_CLEAR_IMPORTED, NULL);
}

static void
delete_imported_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  confirm (MINADO_HISTORY_PAGE (widget), _ ("Delete the Imported Games?"),
           _ ("The files that they came from, and the games played here, are kept."),
           delete_imported);
}

static void
delete_games (MinadoHistoryPage *self)
{
  minado_history_editor_ask (self->editor, MINADO_EDIT_CLEAR, NULL);
}

static void
delete_games_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  confirm (MINADO_HISTORY_PAGE (widget), _ ("Delete All Games?"),
           _ ("The games, replays and statistics of every board will be gone for good. Best times "
              "are kept."),
           delete_games);
}

static void
delete_times (MinadoHistoryPage *self)
{
  g_autoptr (GError) error = NULL;

  minado_best_times_clear (self->times, &error);
  complain (self, _ ("Could Not Delete"), error);
  minado_history_page_reload_times (self);
}

static void
delete_times_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  confirm (
      MINADO_HISTORY_PAGE (widget), _ ("Delete All Best Times?"),
      _ ("The best times of every board will be gone for good. Games and statistics are kept."),
      delete_times);
}

void
minado_history_actions_install (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "history.import", NULL, import_cb);
  gtk_widget_class_install_action (widget_class, "history.delete-imported", NULL,
                                   delete_imported_cb);
  gtk_widget_class_install_action (widget_class, "history.undo", NULL, undo_cb);
  gtk_widget_class_install_action (widget_class, "history.delete-games", NULL, delete_games_cb);
  gtk_widget_class_install_action (widget_class, "history.delete-times", NULL, delete_times_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "history.undo",
                                       NULL);
}

void
minado_history_actions_init (MinadoHistoryPage *self)
{
  self->editor = g_object_new (MINADO_TYPE_HISTORY_EDITOR, NULL);
  g_signal_connect_swapped (self->editor, "done", G_CALLBACK (edited_cb), self);
  g_signal_connect_swapped (self->times_page, "open-game", G_CALLBACK (open_game_cb), self);
  g_signal_connect_swapped (self->times_page, "rename", G_CALLBACK (rename_cb), self);
  g_signal_connect_swapped (self->games_page, "open-game", G_CALLBACK (open_game_cb), self);
  g_signal_connect_swapped (self->games_page, "delete-game", G_CALLBACK (delete_game_cb), self);
}

void
minado_history_actions_dispose (MinadoHistoryPage *self)
{
  minado_job_cancel (&self->opening);

  g_clear_object (&self->undo_toast);
  g_clear_object (&self->editor);
}
