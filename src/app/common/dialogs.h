/* The dialogs that several windows use. Those whose API newer GTK replaces are all here. */
#pragma once

#include <adwaita.h>

/* Called only if a file was chosen and @parent is still open. */
typedef void (*MinadoFileChosenFunc) (GFile *file, GtkWindow *parent);

/* @extensions, without their dots and ended by NULL, make the filter named @kind. */
void minado_choose_file_to_open (GtkWindow *parent, const char *title, const char *kind,
                                 const char *const *extensions, MinadoFileChosenFunc chosen);
void minado_choose_file_to_save (GtkWindow *parent, const char *title, const char *suggested_name,
                                 MinadoFileChosenFunc chosen);

/* Both texts are shown as they are, never as markup. */
void minado_show_error (GtkWindow *parent, const char *heading, const char *message);
AdwToast *minado_toast_new (const char *text);

void minado_show_about (GtkWindow *parent);
