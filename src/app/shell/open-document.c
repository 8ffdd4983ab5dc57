#include "app/shell/open-document.h"

#include "app/analyze/analyze-page.h"
#include "app/play/play-page.h"
#include "app/play/study-page.h"
#include "app/review/review-page.h"
#include "app/shell/window.h"
#include "app/util/dialogs.h"
#include "base/i18n.h"
#include "base/wording.h"
#include "formats/files.h"
#include "formats/refuse.h"
#include "typed/position-reader.h"

#include <stdlib.h>

typedef struct
{
  GFile *file; /* one of these three */
  GBytes *bytes;
  GdkTexture *texture;
  char *name;
  GApplicationCommandLine *command_line;

  gboolean is_picture;
  MinadoDocument *document; /* what it held: one of these three */
  MinadoScreenshot *screenshot;
  GPtrArray *rivals;
} Source;

static void
free_source (Source *source)
{
  g_clear_object (&source->file);
  g_clear_pointer (&source->bytes, g_bytes_unref);
  g_clear_object (&source->texture);
  g_clear_object (&source->command_line);
  g_clear_pointer (&source->document, minado_document_free);
  g_clear_pointer (&source->screenshot, minado_screenshot_free);
  g_clear_pointer (&source->rivals, g_ptr_array_unref);
  g_free (source->name);
  g_free (source);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Source, free_source)

static void
read_source (Source *source, GError **error)
{
  g_autofree char *name = source->file != NULL ? g_file_get_basename (source->file) : NULL;

  if (source->file != NULL)
    source->bytes = minado_file_load (source->file, NULL, error);
  else if (source->texture != NULL
           && minado_picture_check_size (gdk_texture_get_width (source->texture),
                                         gdk_texture_get_height (source->texture), error))
    source->bytes = gdk_texture_save_to_png_bytes (source->texture);
  if (source->bytes == NULL)
    return;

  source->is_picture =
      minado_is_picture (g_bytes_get_data (source->bytes, NULL), g_bytes_get_size (source->bytes));
  g_autoptr (GdkPixbuf) picture =
      source->is_picture ? minado_picture_decode (source->bytes, error) : NULL;
  if (picture != NULL)
    source->screenshot = minado_screenshot_read (picture, NULL, error);
  else if (!source->is_picture)
    source->document = minado_document_read_typed (name, source->bytes, MINADO_MINES_UNKNOWN,
                                                   &source->rivals, error);
  if (source->file != NULL)
    minado_error_locate (error, "%s", source->name);
}

static void
read_cb (GTask *task, gpointer app, gpointer source, GCancellable *cancellable)
{
  GError *error = NULL;

  read_source (source, &error);
  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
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
      minado_analyze_position (GTK_WIDGET (window), document->setup->position);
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
  MinadoWindow *window = minado_window_get (app);

  g_task_propagate_boolean (G_TASK (result), &error);
  if (source->document != NULL)
    show_document (window, source->document, source->name);
  if (source->screenshot != NULL)
    minado_analyze_screenshot (GTK_WIDGET (window), g_steal_pointer (&source->screenshot));
  gtk_window_present (GTK_WINDOW (window));
  if (source->rivals != NULL)
    minado_analyze_one_of (GTK_WIDGET (window), source->rivals);
  else if (error != NULL)
    {
      minado_show_error (GTK_WINDOW (window),
                         source->is_picture || source->texture != NULL
                             ? _ ("Could Not Read the Picture")
                         : source->file != NULL ? _ ("Could Not Open the File")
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

  if (G_VALUE_HOLDS (value, GDK_TYPE_TEXTURE))
    {
      open_source (app, &(Source){ .texture = g_value_dup_object (value) });
      return TRUE;
    }

  const char *text = g_value_get_string (value);
  if (text == NULL || *text == '\0')
    return FALSE;
  open_source (app, &(Source){ .bytes = g_bytes_new (text, strlen (text)),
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
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  g_strv_builder_addv (builder, (const char **)minado_document_extensions ());
  g_strv_builder_add_many (builder, "png", "jpg", "jpeg", "txt", "csv", "md", NULL);

  g_auto (GStrv) extensions = g_strv_builder_end (builder);
  minado_choose_file_to_open (
      GTK_WIDGET (minado_window_get (app)), _ ("Open a Board, Screenshot or Replay"),
      _ ("Boards, screenshots and replays"), (const char *const *)extensions, chosen_cb);
}

static void
refuse_paste (GtkApplication *app)
{
  minado_page_tell (minado_window_get_page (minado_window_get (app)),
                    _ ("Copy a board or a screenshot first"));
}

static void
picture_pasted_cb (GObject *memory, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkApplication) app = data;

  if (g_output_stream_splice_finish (G_OUTPUT_STREAM (memory), result, NULL) < 0)
    refuse_paste (app);
  else
    open_source (app, &(Source){ .bytes = g_memory_output_stream_steal_as_bytes (
                                     G_MEMORY_OUTPUT_STREAM (memory)) });
}

/* As a file's bytes, so that its size is checked before it is decoded. */
static void
picture_offered_cb (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkApplication) app = data;
  g_autoptr (GInputStream) stream =
      gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, NULL, NULL);
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();

  if (stream == NULL)
    refuse_paste (app);
  else
    g_output_stream_splice_async (
        memory, stream, G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
        G_PRIORITY_DEFAULT, NULL, picture_pasted_cb, g_steal_pointer (&app));
}

static void
pasted_cb (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkApplication) app = data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (value == NULL || !open_value (app, value))
    refuse_paste (app);
}

void
minado_open_clipboard (GtkApplication *app)
{
  GdkClipboard *clipboard = gdk_display_get_clipboard (gdk_display_get_default ());
  GdkContentFormats *formats = gdk_clipboard_get_formats (clipboard);
  gboolean has_files = gdk_content_formats_contain_gtype (formats, GDK_TYPE_FILE_LIST);

  /* A spreadsheet offers its cells as a picture too, and the text is surer. */
  if (!has_files && !gdk_content_formats_contain_gtype (formats, G_TYPE_STRING)
      && gdk_content_formats_contain_gtype (formats, GDK_TYPE_TEXTURE))
    gdk_clipboard_read_async (clipboard, (const char *[]){ "image/png", "image/jpeg", NULL },
                              G_PRIORITY_DEFAULT, NULL, picture_offered_cb, g_object_ref (app));
  else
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
  GType types[] = { GDK_TYPE_TEXTURE, GDK_TYPE_FILE_LIST, G_TYPE_STRING };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect_swapped (target, "drop", G_CALLBACK (drop_cb), window);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));
}
