/* The dialogs that several pages use. Those whose API newer GTK replaces are all here. */
#pragma once

#include <adwaita.h>

/* Called only if a file was chosen and @asker is still in its window. */
typedef void (*MinadoFileChosenFunc) (GFile *file, GtkWidget *asker);

/* @extensions, without their dots and ended by NULL, make the filter named @kind. */
void minado_choose_file_to_open (GtkWidget *asker, const char *title, const char *kind,
                                 const char *const *extensions, MinadoFileChosenFunc chosen);
void minado_choose_file_to_save (GtkWidget *asker, const char *title, const char *suggested_name,
                                 MinadoFileChosenFunc chosen);

/* The same for several files, and for one folder. @files is a list of GFile, never empty. */
typedef void (*MinadoFilesChosenFunc) (GListModel *files, GtkWidget *asker);

void minado_choose_files_to_open (GtkWidget *asker, const char *title, const char *kind,
                                  const char *const *extensions, MinadoFilesChosenFunc chosen);
void minado_choose_folder (GtkWidget *asker, const char *title, MinadoFilesChosenFunc chosen);

/* Both texts are shown as they are, never as markup. */
void minado_show_error (GtkWindow *parent, const char *heading, const char *message);
AdwToast *minado_toast_new (const char *text);

/* Its texts are translated already. */
typedef struct
{
  const char *heading;
  const char *body;
  const char *confirm; /* these two are buttons that may be left out */
  const char *discard;
  const char *cancel;      /* NULL for "Cancel" */
  gboolean is_destructive; /* to confirm, which Enter then does not */
  GtkWidget *extra;        /* under the body */
} MinadoQuestion;

/* Shows it. Connect to "response::confirm" or "response::discard" for the answer. */
AdwMessageDialog *minado_ask (GtkWindow *parent, const MinadoQuestion *question);

void minado_show_about (GtkWindow *parent);
