#include "app/history/transfer-bar.h"

#include "app/util/speech.h"
#include "app/util/style.h"
#include "base/i18n.h"
#include "base/wording.h"
#include "formats/files.h"
#include "formats/replay-files.h"
#include "model/job.h"
#include "store/history-export.h"
#include "store/history-import.h"

#define PROGRESS_INTERVAL_MS 200
#define MAX_PROBLEMS_NAMED 500

/* Shared with the worker, which alone writes to it. */
typedef struct
{
  GPtrArray *paths;
  MinadoHistory *games;
  GFile *folder;
  char *extension;

  GCancellable *stop; /* unlike the job's own, it lets the report through */
  guint done;         /* these two are atomic */
  guint total;
  MinadoTransferReport report;
} Transfer;

struct _MinadoTransferBar
{
  AdwBin parent_instance;

  GtkProgressBar *progress;
  Transfer *transfer;
  GCancellable *running;
  guint timer;
};

G_DEFINE_FINAL_TYPE (MinadoTransferBar, minado_transfer_bar, ADW_TYPE_BIN)

static void
clear_transfer (gpointer data)
{
  Transfer *transfer = data;

  g_clear_pointer (&transfer->paths, g_ptr_array_unref);
  g_clear_pointer (&transfer->games, minado_history_unref);
  g_clear_object (&transfer->folder);
  g_free (transfer->extension);
  g_object_unref (transfer->stop);
  g_free (transfer->report.summary);
  g_string_free (transfer->report.problems, TRUE);
}

static void
release_transfer (gpointer transfer)
{
  g_atomic_rc_box_release_full (transfer, clear_transfer);
}

/* Takes @line. */
static void
note_problem (MinadoTransferReport *report, char *line)
{
  g_autofree char *text = minado_printable (line);

  if (report->n_problems < MAX_PROBLEMS_NAMED)
    g_string_append_printf (report->problems, "%s%s", report->n_problems > 0 ? "\n\n" : "", text);
  else if (report->n_problems == MAX_PROBLEMS_NAMED)
    g_string_append (report->problems, "\n\n…");
  report->n_problems++;
  g_free (line);
}

static gpointer
run_import (gpointer input, GCancellable *unused, GError **error)
{
  Transfer *transfer = input;
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_free);
  g_auto (MinadoImport) import = { 0 };
  g_autoptr (GError) failure = NULL;

  for (guint i = 0; i < transfer->paths->len; i++)
    minado_replay_files_list (transfer->paths->pdata[i], files, transfer->stop);
  g_atomic_int_set (&transfer->total, files->len);

  for (guint i = 0;
       i < files->len && failure == NULL && !g_cancellable_is_cancelled (transfer->stop); i++)
    {
      const char *path = files->pdata[i];
      g_autoptr (GError) cause = NULL;
      g_autoptr (GPtrArray) games = minado_replay_files_read (path, transfer->stop, &cause);

      if ((games == NULL || !minado_import_add (&import, games, &cause))
          && !g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        note_problem (&transfer->report,
                      g_strdup_printf ("%s: %s", path, minado_error_cause (cause)));
      g_atomic_int_inc (&transfer->done);
      minado_import_write (&import, FALSE, &failure);
    }
  if (failure != NULL || !minado_import_write (&import, TRUE, &failure))
    {
      g_autofree char *line = g_strdup_printf (_ ("The import stopped. %s"), failure->message);

      g_string_prepend (transfer->report.problems, transfer->report.n_problems++ > 0 ? "\n\n" : "");
      g_string_prepend (transfer->report.problems, line);
    }

  transfer->report.summary =
      files->len > 0 ? minado_import_describe (&import) : g_strdup (_ ("There is no replay there"));
  transfer->report.has_category = import.n_added + import.n_known > 0;
  transfer->report.category = import.category;
  return NULL;
}

static gpointer
run_export (gpointer input, GCancellable *unused, GError **error)
{
  Transfer *transfer = input;
  const GArray *entries = transfer->games->entries;
  guint count = 0;

  for (guint i = 0; i < entries->len && !g_cancellable_is_cancelled (transfer->stop); i++)
    {
      g_autoptr (GError) cause = NULL;

      if (minado_history_export_game (&g_array_index (entries, MinadoHistoryEntry, i),
                                      transfer->folder, transfer->extension, &cause))
        count++;
      else
        note_problem (&transfer->report, g_strdup (cause->message));
      g_atomic_int_inc (&transfer->done);
    }
  transfer->report.summary =
      count == 0 ? g_strdup (_ ("No game exported"))
                 : g_strdup_printf (
                     minado_ngettext ("%u game exported", "%u games exported", count), count);
  return NULL;
}

static gboolean
show_progress_cb (gpointer data)
{
  MinadoTransferBar *self = data;
  guint total = g_atomic_int_get (&self->transfer->total);
  guint done = MIN ((guint)g_atomic_int_get (&self->transfer->done), total);
  g_autofree char *text = g_strdup_printf (
      self->transfer->games != NULL ? _ ("Exporting %u of %u…") : _ ("Importing %u of %u…"), done,
      total);

  gtk_progress_bar_set_text (self->progress, total > 0 ? text : _ ("Looking for replays…"));
  gtk_progress_bar_set_fraction (self->progress, total > 0 ? (double)done / total : 0);
  return G_SOURCE_CONTINUE;
}

static void
finished_cb (gpointer owner, gpointer result, const GError *error)
{
  MinadoTransferBar *self = owner;
  Transfer *transfer = g_steal_pointer (&self->transfer);

  g_clear_handle_id (&self->timer, g_source_remove);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  g_signal_emit_by_name (self, "finished", &transfer->report);
  release_transfer (transfer);
}

static void
start (MinadoTransferBar *self, const MinadoJob *job, const Transfer *request)
{
  self->transfer = g_atomic_rc_box_new (Transfer);
  *self->transfer = *request;
  self->transfer->stop = g_cancellable_new ();
  self->transfer->report.problems = g_string_new (NULL);
  show_progress_cb (self);
  self->timer = g_timeout_add (PROGRESS_INTERVAL_MS, show_progress_cb, self);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  minado_speak (GTK_WIDGET (self), gtk_progress_bar_get_text (self->progress));
  minado_job_start (job, &self->running, self, g_atomic_rc_box_acquire (self->transfer));
}

void
minado_transfer_bar_import (MinadoTransferBar *self, GListModel *files)
{
  static const MinadoJob job = { run_import, release_transfer, NULL, finished_cb };
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < g_list_model_get_n_items (files); i++)
    {
      g_autoptr (GFile) file = g_list_model_get_item (files, i);

      g_ptr_array_add (paths, g_file_peek_path (file) != NULL ? g_file_get_path (file)
                                                              : g_file_get_uri (file));
    }
  start (self, &job, &(Transfer){ .paths = paths });
}

void
minado_transfer_bar_export (MinadoTransferBar *self, MinadoHistory *games, GFile *folder,
                            const char *extension)
{
  static const MinadoJob job = { run_export, release_transfer, NULL, finished_cb };

  start (self, &job,
         &(Transfer){ .games = minado_history_ref (games),
                      .folder = g_object_ref (folder),
                      .extension = g_strdup (extension),
                      .total = games->entries->len });
}

gboolean
minado_transfer_bar_is_busy (MinadoTransferBar *self)
{
  return self->transfer != NULL;
}

static void
cancel_cb (MinadoTransferBar *self)
{
  if (self->transfer != NULL)
    g_cancellable_cancel (self->transfer->stop);
}

static void
minado_transfer_bar_dispose (GObject *object)
{
  MinadoTransferBar *self = MINADO_TRANSFER_BAR (object);

  cancel_cb (self);
  minado_job_cancel (&self->running);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->transfer, release_transfer);
  G_OBJECT_CLASS (minado_transfer_bar_parent_class)->dispose (object);
}

static void
minado_transfer_bar_class_init (MinadoTransferBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = minado_transfer_bar_dispose;
  g_signal_new ("finished", MINADO_TYPE_TRANSFER_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_POINTER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MINADO_RESOURCES "history/transfer-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MinadoTransferBar, progress);
  gtk_widget_class_bind_template_callback (widget_class, cancel_cb);
}

static void
minado_transfer_bar_init (MinadoTransferBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
