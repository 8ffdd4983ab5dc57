#include "app/common/dialogs.h"

#include "core/i18n.h"

typedef struct
{
  GtkWidget *asker;
  MinadoFileChosenFunc chosen;
} Request;

static void
asker_closed_cb (GtkNativeDialog *chooser)
{
  gtk_native_dialog_destroy (chooser);
  g_object_unref (chooser);
}

static void
response_cb (GtkNativeDialog *chooser, int response, const Request *request)
{
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT
                               ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (chooser))
                               : NULL;

  g_signal_handlers_disconnect_by_data (request->asker, chooser);
  if (file != NULL)
    request->chosen (file, request->asker);
  g_object_unref (chooser);
}

static void
show_chooser (GtkFileChooserNative *chooser, GtkWidget *asker, MinadoFileChosenFunc chosen)
{
  Request *request = g_new (Request, 1);

  *request = (Request){ asker, chosen };
  g_object_set_data_full (G_OBJECT (chooser), "minado-request", request, g_free);
  g_signal_connect (chooser, "response", G_CALLBACK (response_cb), request);
  g_signal_connect_swapped (asker, "unrealize", G_CALLBACK (asker_closed_cb), chooser);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
minado_choose_file_to_open (GtkWidget *asker, const char *title, const char *kind,
                            const char *const *extensions, MinadoFileChosenFunc chosen)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      title, GTK_WINDOW (gtk_widget_get_root (asker)), GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
  g_autoptr (GtkFileFilter) known = gtk_file_filter_new ();
  g_autoptr (GtkFileFilter) any = gtk_file_filter_new ();

  gtk_file_filter_set_name (known, kind);
  for (; *extensions != NULL; extensions++)
    gtk_file_filter_add_suffix (known, *extensions);
  gtk_file_filter_set_name (any, _ ("All files"));
  gtk_file_filter_add_pattern (any, "*");
  gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (chooser), known);
  gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (chooser), any);
  show_chooser (chooser, asker, chosen);
}

void
minado_choose_file_to_save (GtkWidget *asker, const char *title, const char *suggested_name,
                            MinadoFileChosenFunc chosen)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      title, GTK_WINDOW (gtk_widget_get_root (asker)), GTK_FILE_CHOOSER_ACTION_SAVE, NULL, NULL);

  gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), suggested_name);
  show_chooser (chooser, asker, chosen);
}
