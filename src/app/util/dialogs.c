#include "app/util/dialogs.h"

#include "app/util/speech.h"
#include "base/i18n.h"

/* A toast squeezes a wrapping label into two lines even where one would do. */
#define ONE_LINE 30

/* Room for any one letter of the large heading. */
#define LEAST_HEADING_WIDTH 100

/* With older GTK a screen reader reads the title and the focused button, but not the body. */
static void
speak_body_cb (AdwMessageDialog *dialog)
{
  if (gtk_window_is_active (GTK_WINDOW (dialog)))
    minado_speak (GTK_WIDGET (dialog), adw_message_dialog_get_body (dialog));
}

/* libadwaita 1.7 has a large heading that cannot wrap and a small one that can, and measures both
 * for any width that the small one fits. */
static void
let_heading_wrap (AdwMessageDialog *dialog)
{
  GtkWidget *large = GTK_WIDGET (gtk_widget_get_template_child (
      GTK_WIDGET (dialog), ADW_TYPE_MESSAGE_DIALOG, "heading_label"));

  g_object_set (large, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  gtk_widget_set_size_request (gtk_widget_get_parent (large), LEAST_HEADING_WIDTH, -1);
}

/* It outlives its answer, and GTK 4.8 would then reach for a parent that the answer has closed. */
static void
answered_cb (GtkWindow *dialog)
{
  gtk_window_set_transient_for (dialog, NULL);
}

AdwMessageDialog *
minado_ask (GtkWindow *parent, const MinadoQuestion *question)
{
  AdwMessageDialog *dialog = g_object_new (
      ADW_TYPE_MESSAGE_DIALOG, "transient-for", parent, "title", question->heading, "heading",
      question->heading, "body", question->body, "extra-child", question->extra, "close-response",
      "cancel", "default-response",
      question->confirm != NULL && !question->is_destructive ? "confirm" : "cancel", NULL);

  adw_message_dialog_add_response (dialog, "cancel",
                                   question->cancel != NULL ? question->cancel : _ ("_Cancel"));
  if (question->discard != NULL)
    {
      adw_message_dialog_add_response (dialog, "discard", question->discard);
      adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
    }
  if (question->confirm != NULL)
    {
      adw_message_dialog_add_response (dialog, "confirm", question->confirm);
      adw_message_dialog_set_response_appearance (
          dialog, "confirm",
          question->is_destructive ? ADW_RESPONSE_DESTRUCTIVE : ADW_RESPONSE_SUGGESTED);
    }
  if (adw_get_minor_version () <= 7)
    let_heading_wrap (dialog);
  if (!GTK_CHECK_VERSION (4, 14, 0))
    g_signal_connect (dialog, "notify::is-active", G_CALLBACK (speak_body_cb), NULL);
  g_signal_connect (dialog, "response", G_CALLBACK (answered_cb), NULL);
  gtk_window_present (GTK_WINDOW (dialog));
  return dialog;
}

void
minado_show_error (GtkWindow *parent, const char *heading, const char *message)
{
  /* cppcheck-suppress leakReturnValNotUsed ; GTK owns its windows */
  minado_ask (parent, &(MinadoQuestion){ heading, message, .cancel = _ ("_Close") });
}

AdwToast *
minado_toast_new (const char *text)
{
  AdwToast *toast = adw_toast_new ("");

  /* A toast's own title is markup, and is cut short at the window's edge. */
  adw_toast_set_custom_title (toast, g_object_new (GTK_TYPE_LABEL, "label", text, "wrap",
                                                   g_utf8_strlen (text, -1) > ONE_LINE, "wrap-mode",
                                                   PANGO_WRAP_WORD_CHAR, "xalign", 0.0F, NULL));
  return toast;
}

void
minado_show_about (GtkWindow *parent)
{
  GtkWidget *about = g_object_new (
      ADW_TYPE_ABOUT_WINDOW, "transient-for", parent, "title", _ ("About Minado"),
      "application-name", "Minado", "application-icon", APP_ID, "version", PACKAGE_VERSION,
      "developer-name", _ ("Minado developers"), "comments", _ ("Minesweeper that tells you why"),
      "license-type", GTK_LICENSE_MIT_X11, NULL);

  /* A click on the version shows a toast, and older libadwaita crashes if that is soon dismissed.
   */
  gtk_widget_action_set_enabled (about, "about.copy-property", adw_get_minor_version () >= 7);
  gtk_window_present (GTK_WINDOW (about));
}
