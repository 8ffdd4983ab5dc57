#include "app/play/sharing.h"

#include "app/learn/progress.h"
#include "app/util/dialogs.h"
#include "base/i18n.h"
#include "formats/files.h"
#include "formats/share-code.h"

void
minado_share_as_code (MinadoSessionPage *page)
{
  MinadoSession *session = minado_session_page_get_session (page);
  const MinadoTerms *terms = minado_game_get_terms (minado_session_get_game (session));
  g_autoptr (GError) error = NULL;

  if (terms->layout == NULL)
    return;

  g_autofree char *code = minado_share_code_write (terms->layout, terms->start, &error);
  AdwToast *toast = minado_toast_new (code != NULL ? _ ("Board code copied") : error->message);

  if (code != NULL)
    {
      gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (page)), code);
      minado_session_add_assist (session, MINADO_ASSIST_CHOSEN_BOARD);
    }
  else
    g_object_set (toast, "button-label", _ ("Save…"), "action-name", "help.save-board", NULL);
  minado_page_add_toast (page, toast);
}

static void
save_cb (GFile *file, GtkWidget *page)
{
  MinadoSession *session = minado_session_page_get_session (page);
  const MinadoTerms *terms = minado_game_get_terms (minado_session_get_game (session));
  g_autoptr (GError) error = NULL;

  if (terms->layout == NULL)
    return;

  g_autoptr (MinadoDocument) document = minado_document_new_setup (
      minado_setup_new (NULL, minado_layout_ref (terms->layout)), terms->start);
  if (minado_document_save (document, file, &error))
    minado_session_add_assist (session, MINADO_ASSIST_CHOSEN_BOARD);
  else
    minado_show_error (minado_page_get_window (page), _ ("Could Not Save the Board"),
                       error->message);
}

void
minado_share_as_file (MinadoSessionPage *page)
{
  /* Translators: a file name; keep its ending. */
  minado_choose_file_to_save (GTK_WIDGET (page), _ ("Save the Board as .minado, .mine or .mbf"),
                              _ ("board.minado"), save_cb);
}

void
minado_share_daily (gpointer page, MinadoDay day, MinadoLevel level)
{
  const MinadoLearning *progress = minado_progress_get_progress (minado_progress_of (page));
  const MinadoDailyTry *attempt =
      progress != NULL ? minado_dailies_find (progress->dailies, day, level) : NULL;
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  if (attempt == NULL)
    return;

  g_autofree char *line =
      minado_daily_try_share (attempt, minado_dailies_streak (progress->dailies, now));
  gdk_clipboard_set_text (gtk_widget_get_clipboard (page), line);
  minado_page_tell (page, _ ("Result copied. It gives nothing away."));
}
