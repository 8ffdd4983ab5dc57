/* Reads what the player hands over (a file, the clipboard, a drop) on another thread, and shows it.
 * What cannot be read gets a dialog that says why, and changes nothing. */
#pragma once

#include <gtk/gtk.h>

/* @command_line may be NULL. If not, it is told of a failure too. */
void minado_open_file (GtkApplication *app, GFile *file, GApplicationCommandLine *command_line);
void minado_open_chosen_file (GtkApplication *app);
void minado_open_clipboard (GtkApplication *app);
void minado_accept_drops (GtkWindow *window);
