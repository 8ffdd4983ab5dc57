#include "app/review/replay-save.h"

#include "app/page/page.h"
#include "app/util/dialogs.h"
#include "base/i18n.h"
#include "base/wording.h"
#include "formats/files.h"

#define SAVE_KEY "minado-replay-save"

typedef struct
{
  MinadoDocument *document;

  GFile *file;
} Save;

static void
free_save (gpointer data)
{
  Save *save = data;

  minado_document_free (save->document);
  g_clear_object (&save->file);
  g_free (save);
}

static void
write_cb (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Save *save = data;
  GError *error = NULL;

  if (minado_document_save (save->document, save->file, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
written_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (MinadoPage) page = data;
  const Save *save = g_task_get_task_data (G_TASK (result));
  gboolean is_open = gtk_widget_get_realized (GTK_WIDGET (page));
  g_autoptr (GError) error = NULL;

  if (!g_task_propagate_boolean (G_TASK (result), &error))
    minado_show_error (is_open ? minado_page_get_window (page) : NULL, _ ("Could Not Save"),
                       error->message);
  else if (is_open)
    {
      g_autofree char *base = g_file_get_basename (save->file);
      g_autofree char *name = minado_printable (base);
      g_autofree char *text = g_strdup_printf (_ ("Saved as “%s”"), name);

      minado_page_tell (page, text);
    }
}

/* Unlike a MinadoJob, a save goes on and reports its failure even if the page is left. */
static void
chosen_cb (GFile *file, GtkWidget *page)
{
  Save *save = g_object_steal_data (G_OBJECT (page), SAVE_KEY);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, written_cb, g_object_ref (page));

  save->file = g_object_ref (file);
  g_task_set_task_data (task, save, free_save);
  g_task_run_in_thread (task, write_cb);
}

void
minado_replay_save_as (GtkWidget *page, MinadoGame *game, const char *extension)
{
  gboolean keeps_moves = g_str_equal (extension, "evf");
  /* Translators: the names that are suggested for files, before their extension. */
  g_autofree char *name = g_strjoin (
      ".", keeps_moves ? C_ ("file name", "replay") : C_ ("file name", "board"), extension, NULL);
  Save *save = g_new (Save, 1);

  *save = (Save){ minado_document_new_replay (minado_game_copy (game)), NULL };
  g_object_set_data_full (G_OBJECT (page), SAVE_KEY, save, free_save);
  minado_choose_file_to_save (page, keeps_moves ? _ ("Save Replay") : _ ("Save Board"), name,
                              chosen_cb);
}
