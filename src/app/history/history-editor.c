#include "app/history/history-editor.h"

struct _MinadoHistoryEditor
{
  GObject parent_instance;

  GThreadPool *worker;  /* of one thread */
  GPtrArray *deleted;   /* MinadoRemovedGame, the latest last; the worker's alone */
  GCancellable *closed; /* drops the answers, never the work */
};

G_DEFINE_FINAL_TYPE (MinadoHistoryEditor, minado_history_editor, G_TYPE_OBJECT)

typedef struct
{
  MinadoEdit edit;
  gint64 id;
} Request;

static void
delete_game (MinadoHistoryEditor *self, gint64 id, GError **error)
{
  MinadoRemovedGame *game = minado_history_remove (&(MinadoHistoryEntry){ .id = id }, error);

  if (game != NULL)
    g_ptr_array_add (self->deleted, game);
}

static void
work_cb (gpointer data, gpointer user_data)
{
  MinadoHistoryEditor *self = user_data;
  g_autoptr (GTask) task = data;
  const Request *request = g_task_get_task_data (task);
  gint n_deleted = (gint)self->deleted->len;
  GError *error = NULL;

  if (request->edit == MINADO_EDIT_DELETE)
    delete_game (self, request->id, &error);
  else if (request->edit == MINADO_EDIT_UNDO)
    {
      if (n_deleted > 0 && minado_history_restore (self->deleted->pdata[n_deleted - 1], &error))
        g_ptr_array_set_size (self->deleted, n_deleted - 1);
    }
  else if (request->edit == MINADO_EDIT_CLEAR ? minado_history_clear (&error)
                                              : minado_history_clear_imported (&error))
    g_ptr_array_set_size (self->deleted, 0);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

static void
done_cb (GObject *source, GAsyncResult *result, gpointer self)
{
  const Request *request = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;

  g_task_propagate_boolean (G_TASK (result), &error);
  if (!g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    g_signal_emit_by_name (self, "done", request->edit, error);
}

void
minado_history_editor_ask (MinadoHistoryEditor *self, MinadoEdit edit,
                           const MinadoHistoryEntry *entry)
{
  GTask *task = g_task_new (NULL, self->closed, done_cb, self);
  Request request = { edit, entry != NULL ? entry->id : 0 };

  g_task_set_task_data (task, g_memdup2 (&request, sizeof request), g_free);
  g_thread_pool_push (self->worker, task, NULL);
}

static void
minado_history_editor_finalize (GObject *object)
{
  MinadoHistoryEditor *self = MINADO_HISTORY_EDITOR (object);

  g_cancellable_cancel (self->closed);
  g_thread_pool_free (self->worker, FALSE, TRUE);
  g_ptr_array_unref (self->deleted);
  g_object_unref (self->closed);
  G_OBJECT_CLASS (minado_history_editor_parent_class)->finalize (object);
}

static void
minado_history_editor_class_init (MinadoHistoryEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = minado_history_editor_finalize;
  g_signal_new ("done", MINADO_TYPE_HISTORY_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_POINTER);
}

static void
minado_history_editor_init (MinadoHistoryEditor *self)
{
  self->worker = g_thread_pool_new (work_cb, self, 1, FALSE, NULL);
  self->deleted = g_ptr_array_new_with_free_func ((GDestroyNotify)minado_removed_game_free);
  self->closed = g_cancellable_new ();
}
