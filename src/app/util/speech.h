/* Has the screen reader say something. */
#pragma once

#include <gtk/gtk.h>

/* Speaks @text in @widget's window, whatever has the focus there. Texts given together are said in
 * order, and after any move of the focus. Before GTK 4.14 this takes over the accessible
 * description of the focused widget. */
void minado_speak (GtkWidget *widget, const char *text);

/* A program's first window is shown before a screen reader can hear of it. This holds its words
 * until then, and has its focus, its title and its last words said. Each later title is said
 * too. */
void minado_greet_when_shown (GtkWindow *window);

/* Drops @text, which may be NULL, if it is the last thing waiting to be said there. */
void minado_unsay (GtkWidget *widget, const char *text);

/* Drops what is still waiting to be said there. */
void minado_hush (GtkWidget *widget);

/* Repeats what was last said in @widget's window. */
void minado_speak_again (GtkWidget *widget);

/* What that is, or NULL. */
const char *minado_get_last_spoken (GtkWidget *widget);
