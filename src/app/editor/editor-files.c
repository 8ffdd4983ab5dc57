/* How puzzles enter and leave the editor: files, the clipboard, and the question before losing one.
 */
#include "app/analyze/analyze-page.h"
#include "app/editor/editor-private.h"
#include "app/play/session-page.h"
#include "app/shell/window.h"
#include "app/util/dialogs.h"
#include "base/i18n.h"
#include "base/wording.h"
#include "formats/contest.h"
#include "formats/files.h"
#include "formats/mine.h"
#include "model/job.h"
#include "typed/position-reader.h"

#include <string.h>

char *
minado_puzzle_editor_dup_name (MinadoPuzzleEditor *self)
{
  if (self->file == NULL)
    return g_strdup (_ ("New Puzzle"));

  g_autofree char *name = g_file_get_basename (self->file);
  return minado_printable (name);
}

static gboolean
has_extension (GFile *file, const char *extension)
{
  g_autofree char *name = g_file_get_basename (file);
  const char *dot = strrchr (name, '.');

  return dot != NULL && g_ascii_strcasecmp (dot + 1, extension) == 0;
}

/* Takes @text. */
static gboolean
write_text (MinadoPuzzleEditor *self, GFile *file, char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));
  g_autoptr (GError) error = NULL;

  if (!minado_file_save (file, bytes, &error))
    minado_show_error (minado_page_get_window (self), _ ("Could Not Save the Puzzle"),
                       error->message);
  return error == NULL;
}

gboolean
minado_puzzle_editor_save (MinadoPuzzleEditor *self, GFile *file)
{
  /* Under another format's name, the file could not be opened again. */
  for (const char *const *other = minado_document_extensions (); *other != NULL; other++)
    if (has_extension (file, *other) && !g_str_equal (*other, "mine"))
      {
        minado_show_error (
            minado_page_get_window (self), _ ("Could Not Save the Puzzle"),
            _ ("That extension belongs to another format. Use a name that ends in “.mine”."));
        return FALSE;
      }
  if (!write_text (self, file, minado_mine_write (minado_puzzle_editor_get_puzzle (self))))
    return FALSE;

  g_set_object (&self->file, file);
  minado_draft_mark_saved (self->draft);
  minado_puzzle_editor_update_title (self);
  return TRUE;
}

void
minado_puzzle_editor_export (MinadoPuzzleEditor *self, GFile *file)
{
  g_autofree char *judge_case = minado_contest_write (minado_puzzle_editor_get_puzzle (self));

  if (write_text (self, file, g_strconcat (judge_case, MINADO_CONTEST_END, NULL)))
    minado_puzzle_editor_toast (self, _ ("Exported in the judge’s format"));
}

static void
save_chosen_cb (GFile *file, GtkWidget *editor)
{
  MinadoPuzzleEditor *self = MINADO_PUZZLE_EDITOR (editor);

  if (minado_puzzle_editor_save (self, file) && self->then != NULL)
    self->then (self);
}

static void
save_then (MinadoPuzzleEditor *self, gboolean asks_where, MinadoEditorFunc then)
{
  g_autofree char *name = self->file != NULL ? minado_puzzle_editor_dup_name (self)
                                             : g_strconcat (_ ("puzzle"), ".mine", NULL);

  self->then = then;
  if (asks_where || self->file == NULL)
    minado_choose_file_to_save (GTK_WIDGET (self), _ ("Save Puzzle"), name, save_chosen_cb);
  else
    save_chosen_cb (self->file, GTK_WIDGET (self));
}

static void
unsaved_response_cb (MinadoPuzzleEditor *self, const char *response, GtkWindow *dialog)
{
  /* The dialog outlives its answer, and GTK 4.8 would then reach for a parent that is gone. */
  gtk_window_set_transient_for (dialog, NULL);
  if (g_str_equal (response, "save"))
    save_then (self, FALSE, self->then);
  else if (g_str_equal (response, "discard"))
    self->then (self);
}

static void
ask_about_unsaved (MinadoPuzzleEditor *self, MinadoEditorFunc then)
{
  AdwMessageDialog *dialog =
      minado_question_new (minado_page_get_window (self), _ ("Save Changes?"),
                           _ ("Changes to the puzzle that are not saved will be lost."));

  self->then = then;

  adw_message_dialog_add_response (dialog, "cancel", _ ("_Cancel"));
  adw_message_dialog_add_response (dialog, "discard", _ ("_Discard"));
  adw_message_dialog_add_response (dialog, "save", _ ("_Save"));
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, "save", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "save");
  adw_message_dialog_set_close_response (dialog, "cancel");
  g_signal_connect_object (dialog, "response", G_CALLBACK (unsaved_response_cb), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static gboolean
destroy_cb (gpointer window)
{
  gtk_window_destroy (window);
  return G_SOURCE_REMOVE;
}

/* Not at once: the file chooser that led here still refers to the window. */
static void
destroy (MinadoPuzzleEditor *self)
{
  g_idle_add_full (G_PRIORITY_DEFAULT, destroy_cb, g_object_ref (minado_page_get_window (self)),
                   g_object_unref);
}

gboolean
minado_puzzle_editor_close_request (MinadoPage *page)
{
  MinadoPuzzleEditor *self = MINADO_PUZZLE_EDITOR (page);

  if (!minado_draft_is_modified (self->draft))
    return FALSE;
  minado_window_go_to_mode (minado_window_of (self), MINADO_TYPE_PUZZLE_EDITOR);
  ask_about_unsaved (self, destroy);
  return TRUE;
}

/* A puzzle on its way in, from a file or from pasted text. */
typedef struct
{
  GFile *file;
  MinadoDocument *document;
} Arrival;

static void
free_arrival (gpointer data)
{
  Arrival *arrival = data;

  g_clear_object (&arrival->file);
  minado_document_free (arrival->document);
  g_free (arrival);
}

/* Takes @document, which may be NULL. */
static Arrival *
arrive (MinadoDocument *document, GFile *file)
{
  return document == NULL
             ? NULL
             : g_memdup2 (&(Arrival){ file != NULL ? g_object_ref (file) : NULL, document },
                          sizeof (Arrival));
}

static gpointer
run_open (gpointer file, GCancellable *cancellable, GError **error)
{
  return arrive (minado_document_open (file, cancellable, error), file);
}

static gpointer
run_paste (gpointer bytes, GCancellable *cancellable, GError **error)
{
  return arrive (minado_document_read_typed (NULL, bytes, MINADO_MINES_UNKNOWN, NULL, error), NULL);
}

static void
arrival_done (gpointer owner, gpointer result, const GError *error)
{
  MinadoPuzzleEditor *self = owner;
  Arrival *arrival = result;

  if (arrival == NULL)
    {
      minado_show_error (minado_page_get_window (owner), _ ("Could Not Read the Puzzle"),
                         error->message);
      return;
    }

  minado_session_note_shown (minado_session_page_get_session (minado_window_get_place (
                                 minado_window_of (self), MINADO_PLACE_PLAY)),
                             arrival->document->setup->layout);
  if (arrival->document->setup->layout == NULL)
    {
      /* A position does not say where the mines are, so it can only be analysed. */
      minado_analyze_position (GTK_WIDGET (self), arrival->document->setup->position);
      free_arrival (arrival);
      return;
    }

  if (arrival->file == NULL)
    minado_draft_replace (self->draft, arrival->document->setup);
  else
    {
      /* Save must not overwrite another format, or the boards that were left out. */
      gboolean is_own = has_extension (arrival->file, "mine") && !arrival->document->has_more;

      g_clear_object (&self->file);
      self->file = is_own ? g_object_ref (arrival->file) : NULL;
      minado_draft_free (self->draft);
      self->draft = minado_draft_new (arrival->document->setup);
    }
  minado_puzzle_editor_changed (self);
  if (arrival->document->has_more)
    minado_puzzle_editor_toast (self, _ ("There are several boards there. This is the first."));
  free_arrival (arrival);
}

void
minado_puzzle_editor_open (MinadoPuzzleEditor *self, GFile *file)
{
  static const MinadoJob job = { run_open, g_object_unref, free_arrival, arrival_done };

  minado_job_start (&job, &self->reworking, self, g_object_ref (file));
}

static void
open_chosen_cb (GFile *file, GtkWidget *editor)
{
  minado_puzzle_editor_open (MINADO_PUZZLE_EDITOR (editor), file);
}

static void
choose_to_open (MinadoPuzzleEditor *self)
{
  minado_choose_file_to_open (GTK_WIDGET (self), _ ("Open Puzzle"), _ ("Puzzles and boards"),
                              minado_document_extensions (), open_chosen_cb);
}

static void
open_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MinadoPuzzleEditor *self = MINADO_PUZZLE_EDITOR (widget);

  if (minado_draft_is_modified (self->draft))
    ask_about_unsaved (self, choose_to_open);
  else
    choose_to_open (self);
}

static void
save_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  save_then (MINADO_PUZZLE_EDITOR (widget), g_str_equal (action, "editor.save-as"), NULL);
}

static void
export_chosen_cb (GFile *file, GtkWidget *editor)
{
  minado_puzzle_editor_export (MINADO_PUZZLE_EDITOR (editor), file);
}

static void
export_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *name = g_strconcat (_ ("puzzle"), ".in", NULL);

  minado_choose_file_to_save (widget, _ ("Export for the Judge"), name, export_chosen_cb);
}

static void
copy_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MinadoPuzzleEditor *self = MINADO_PUZZLE_EDITOR (widget);
  g_autofree char *text = minado_mine_write (minado_puzzle_editor_get_puzzle (self));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text);
  minado_puzzle_editor_toast (self, _ ("Puzzle copied as text"));
}

static void
pasted_cb (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  static const MinadoJob job = { run_paste, (GDestroyNotify)g_bytes_unref, free_arrival,
                                 arrival_done };
  g_autoptr (MinadoPuzzleEditor) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (!gtk_widget_get_realized (GTK_WIDGET (self)))
    return;
  if (text == NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "app.paste", NULL);
  else
    minado_job_start (&job, &self->reworking, self, g_bytes_new (text, strlen (text)));
}

static void
paste_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (widget), NULL, pasted_cb,
                                 g_object_ref (widget));
}

void
minado_puzzle_editor_install_file_actions (GtkWidgetClass *widget_class)
{
  static const MinadoEditorAction actions[] = {
    { "editor.open", open_cb, GDK_KEY_o, GDK_CONTROL_MASK },
    { "editor.save", save_cb, GDK_KEY_s, GDK_CONTROL_MASK },
    { "editor.save-as", save_cb, GDK_KEY_s, GDK_CONTROL_MASK | GDK_SHIFT_MASK },
    { "editor.export", export_cb, GDK_KEY_e, GDK_CONTROL_MASK },
    { "editor.copy", copy_cb, GDK_KEY_c, GDK_CONTROL_MASK },
    { "editor.paste", paste_cb, GDK_KEY_v, GDK_CONTROL_MASK },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    minado_editor_action_install (&actions[i], widget_class);
}
