#include "app/util/dialogs.h"

#include "base/i18n.h"

typedef struct
{
  GtkWidget *asker;
  MinadoFileChosenFunc chosen; /* one of these two */
  MinadoFilesChosenFunc chosen_all;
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
  g_autoptr (GListModel) files = response == GTK_RESPONSE_ACCEPT
                                     ? gtk_file_chooser_get_files (GTK_FILE_CHOOSER (chooser))
                                     : NULL;
  g_autoptr (GFile) file = files != NULL ? g_list_model_get_item (files, 0) : NULL;

  g_signal_handlers_disconnect_by_data (request->asker, chooser);
  if (file != NULL && request->chosen != NULL)
    request->chosen (file, request->asker);
  else if (file != NULL)
    request->chosen_all (files, request->asker);
  g_object_unref (chooser);
}

static void
show_chooser (GtkFileChooserNative *chooser, const Request *asked)
{
  Request *request = g_memdup2 (asked, sizeof *asked);

  g_object_set_data_full (G_OBJECT (chooser), "minado-request", request, g_free);
  g_signal_connect (chooser, "response", G_CALLBACK (response_cb), request);
  g_signal_connect_swapped (request->asker, "unrealize", G_CALLBACK (asker_closed_cb), chooser);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

static void
choose_to_open (const Request *request, const char *title, const char *kind,
                const char *const *extensions)
{
  GtkFileChooserNative *chooser =
      gtk_file_chooser_native_new (title, GTK_WINDOW (gtk_widget_get_root (request->asker)),
                                   GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
  g_autoptr (GtkFileFilter) known = gtk_file_filter_new ();
  g_autoptr (GtkFileFilter) any = gtk_file_filter_new ();

  gtk_file_filter_set_name (known, kind);
  for (; *extensions != NULL; extensions++)
    gtk_file_filter_add_suffix (known, *extensions);
  gtk_file_filter_set_name (any, _ ("All files"));
  gtk_file_filter_add_pattern (any, "*");
  gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (chooser), known);
  gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (chooser), any);
  gtk_file_chooser_set_select_multiple (GTK_FILE_CHOOSER (chooser), request->chosen_all != NULL);
  show_chooser (chooser, request);
}

void
minado_choose_file_to_open (GtkWidget *asker, const char *title, const char *kind,
                            const char *const *extensions, MinadoFileChosenFunc chosen)
{
  choose_to_open (&(Request){ asker, chosen, NULL }, title, kind, extensions);
}

void
minado_choose_files_to_open (GtkWidget *asker, const char *title, const char *kind,
                             const char *const *extensions, MinadoFilesChosenFunc chosen)
{
  choose_to_open (&(Request){ asker, NULL, chosen }, title, kind, extensions);
}

void
minado_choose_folder (GtkWidget *asker, const char *title, MinadoFilesChosenFunc chosen)
{
  show_chooser (gtk_file_chooser_native_new (title, GTK_WINDOW (gtk_widget_get_root (asker)),
                                             GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, _ ("_Select"),
                                             NULL),
                &(Request){ asker, NULL, chosen });
}

void
minado_choose_file_to_save (GtkWidget *asker, const char *title, const char *suggested_name,
                            MinadoFileChosenFunc chosen)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      title, GTK_WINDOW (gtk_widget_get_root (asker)), GTK_FILE_CHOOSER_ACTION_SAVE, NULL, NULL);

  gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), suggested_name);
  show_chooser (chooser, &(Request){ asker, chosen, NULL });
}
