#pragma once

#include <gtk/gtk.h>

/* Gives a button its menu, whose widgets are built when it is first opened. When it closes,
 * @next_focus, an ancestor of the button, is asked to take the focus. */
void minado_menu_button_offer (GtkMenuButton *button, GMenuModel *menu, GtkWidget *next_focus);
