#include "app/opening.h"

#include "app/common/dialogs.h"
#include "app/play/play-page.h"
#include "app/play/study-page.h"
#include "app/replay/review-page.h"
#include "app/window/window.h"
#include "core/i18n.h"
#include "core/wording.h"
#include "formats/files.h"

#include <stdlib.h>

typedef struct
{
  GFile *file; /* or else */
  GBytes *text;
  char *name;
  GApplicationCommandLine *command_line;
} Source;

static void
free_source (Source *source)
{
  g_clear_object (&source->file);
  g_clear_pointer (&source->text, g_bytes_unref);
  g_clear_object (&source->command_line);
  g_free (source->name);
  g_free (source);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Source, free_source)

static void
read_cb (GTask *task, gpointer app, gpointer data, GCancellable *cancellable)
{
  const Source *source = data;
  GError *error = NULL;
  MinadoDocument *document = source->file != NULL
                                 ? minado_document_open (source->file, NULL, &error)
                                 : minado_document_read (NULL, source->text, &error);

  if (document != NULL)
    g_task_return_pointer (task, document, (GDestroyNotify)minado_document_free);
  else
    g_task_return_error (task, error);
}

/* A layout starts a game. The rest slide in, and leave the game be. */
static void
show_document (MinadoWindow *window, const MinadoDocument *document, const char *name)
{
  minado_session_note_shown (
      minado_session_page_get_session (minado_window_get_place (window, MINADO_PLACE_PLAY)),
      document->setup->layout);
  switch (document->kind)
    {
    case MINADO_DOCUMENT_LAYOUT:
      minado_play_page_play_layout (minado_window_get_place (window, MINADO_PLACE_PLAY),
                                    document->setup->layout, document->start);
      break;
    case MINADO_DOCUMENT_POSITION:
      minado_window_go_to (window, MINADO_PLACE_ANALYZE);
      minado_window_push (window, minado_study_page_new (document->setup, name, NULL));
      break;
    case MINADO_DOCUMENT_PUZZLE:
      minado_window_replace (window, minado_study_page_new (document->setup, name, NULL));
      break;
    case MINADO_DOCUMENT_REPLAY:
      minado_window_replace (window, minado_review_page_new (document->game, name));
      break;
    }
  if (document->has_more)
    minado_page_tell (minado_window_get_page (window),
                      _ ("There are several boards there. This is the first."));
}

static void
show_cb (GObject *object, GAsyncResult *result, gpointer data)
{
  GtkApplication *app = GTK_APPLICATION (object);
  g_autoptr (Source) source = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (MinadoDocument) document = g_task_propagate_pointer (G_TASK (result), &error);

  MinadoWindow *window = minado_window_get (app);

  if (document != NULL)
    show_document (window, document, source->name);
  gtk_window_present (GTK_WINDOW (window));
  if (document == NULL)
    {
      minado_show_error (GTK_WINDOW (window),
                         source->file != NULL ? _ ("Could Not Open the File")
                                              : _ ("Could Not Read the Text"),
                         error->message);
      if (source->command_line != NULL)
        {
          g_application_command_line_printerr (source->command_line, "minado: %s\n",
                                               error->message);
          g_application_command_line_set_exit_status (source->command_line, EXIT_FAILURE);
        }
    }
  g_application_release (G_APPLICATION (app));
}

static void
open_source (GtkApplication *app, const Source *wanted)
{
  Source *source = g_memdup2 (wanted, sizeof *wanted);
  g_autoptr (GTask) task = g_task_new (app, NULL, show_cb, source);

  g_application_hold (G_APPLICATION (app));
  g_task_set_task_data (task, source, NULL);
  g_task_run_in_thread (task, read_cb);
}

void
minado_open_file (GtkApplication *app, GFile *file, GApplicationCommandLine *command_line)
{
  g_autofree char *name = g_file_get_basename (file);

  open_source (
      app, &(Source){ .file = g_object_ref (file),
                      .name = minado_printable (name != NULL ? name : ""),
                      .command_line = command_line != NULL ? g_object_ref (command_line) : NULL });
}

static gboolean
open_value (GtkApplication *app, const GValue *value)
{
  if (G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST))
    {
      const GSList *files = g_value_get_boxed (value);

      if (files != NULL)
        minado_open_file (app, files->data, NULL);
      return files != NULL;
    }

  const char *text = g_value_get_string (value) != NULL ? g_value_get_string (value) : "";
  open_source (app, &(Source){ .text = g_bytes_new (text, strlen (text)),
                               .name = g_strdup (_ ("Pasted text")) });
  return TRUE;
}

static void
chosen_cb (GFile *file, GtkWidget *window)
{
  minado_open_file (gtk_window_get_application (GTK_WINDOW (window)), file, NULL);
}

void
minado_open_chosen_file (GtkApplication *app)
{
  minado_choose_file_to_open (
      GTK_WIDGET (minado_window_get (app)), _ ("Open a Board, Puzzle or Replay"),
      _ ("Boards, puzzles and replays"), minado_document_extensions (), chosen_cb);
}

static void
pasted_cb (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkApplication) app = data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (value == NULL || !open_value (app, value))
    minado_show_error (gtk_application_get_active_window (app), _ ("Nothing to Paste"),
                       _ ("Copy a board code or a position in the .mine format first."));
}

void
minado_open_clipboard (GtkApplication *app)
{
  GdkClipboard *clipboard = gdk_display_get_clipboard (gdk_display_get_default ());
  gboolean has_files =
      gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), GDK_TYPE_FILE_LIST);

  gdk_clipboard_read_value_async (clipboard, has_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, NULL, pasted_cb, g_object_ref (app));
}

static gboolean
drop_cb (GtkWindow *window, const GValue *value)
{
  return open_value (gtk_window_get_application (window), value);
}

void
minado_accept_drops (GtkWindow *window)
{
  GType types[] = { GDK_TYPE_FILE_LIST, G_TYPE_STRING };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect_swapped (target, "drop", G_CALLBACK (drop_cb), window);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));
}
