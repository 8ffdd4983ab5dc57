#include "app/util/menus.h"

#include "app/util/a11y.h"

#define NEXT_FOCUS "minado-next-focus"

static gboolean
focus_cb (gpointer widget)
{
  /* Unless the chosen item led to another page. */
  if (gtk_widget_get_mapped (widget) && gtk_widget_get_can_target (widget))
    gtk_widget_grab_focus (widget);
  return G_SOURCE_REMOVE;
}

/* Or the clock would run while the arrows went nowhere and Space opened the menu again. It waits
 * for newer GTK, which focuses the menu's button after this signal, but goes before any key. */
static void
closed_cb (GtkWidget *next_focus)
{
  g_idle_add_full (G_PRIORITY_HIGH, focus_cb, g_object_ref (next_focus), g_object_unref);
}

static void
create_cb (GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_menu_model (button) != NULL)
    return;

  gtk_menu_button_set_menu_model (button, menu);

  GtkPopover *popover = gtk_menu_button_get_popover (button);
  g_signal_connect_object (popover, "closed", G_CALLBACK (closed_cb),
                           g_object_get_data (G_OBJECT (button), NEXT_FOCUS),
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gtk_popover_set_has_arrow (
      popover, gdk_display_is_composited (gtk_widget_get_display (GTK_WIDGET (button))));
  minado_mend_names (GTK_WIDGET (button));
}

void
minado_menu_button_offer (GtkMenuButton *button, GMenuModel *menu, GtkWidget *next_focus)
{
  g_object_set_data (G_OBJECT (button), NEXT_FOCUS, next_focus);
  gtk_menu_button_set_create_popup_func (button, create_cb, g_object_ref (menu), g_object_unref);
}
