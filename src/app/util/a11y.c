#include "app/util/a11y.h"

#include <adwaita.h>

/* An empty name would give way to the type's, or to the tooltip. */
#define BLANK " "

void
minado_set_name (GtkAccessible *widget, const char *name)
{
  /* A label inside it would be said as well in GTK 4.8, and instead in newer ones. */
  gtk_accessible_reset_relation (widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
minado_show_playing (GtkButton *button, GtkImage *image, gboolean playing, const char *name)
{
  const char *icon = playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic";

  if (g_strcmp0 (gtk_image_get_icon_name (image), icon) == 0)
    return;

  gtk_image_set_from_icon_name (image, icon);
  /* On the button itself, a new tooltip would be said as well as the new name. */
  gtk_widget_set_tooltip_text (gtk_button_get_child (button), name);
  minado_set_name (GTK_ACCESSIBLE (button), name);
}

/* A change of focusability puts it on the bus, and any update then sends what was held back. */
void
minado_publish (GtkWidget *widget)
{
  gboolean is_focusable = gtk_widget_get_focusable (widget);

  gtk_widget_set_focusable (widget, !is_focusable);
  gtk_widget_set_focusable (widget, is_focusable);
  gtk_accessible_reset_state (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_STATE_BUSY);
}

/* Mending may be done many times. */
static void
connect_once (gpointer object, const char *signal, GCallback callback)
{
  g_signal_handlers_disconnect_by_func (object, callback, NULL);
  g_signal_connect (object, signal, callback, NULL);
}

static void
name_by_tooltip (GtkWidget *widget, const char *tooltip)
{
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, tooltip,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, BLANK, -1);
}

static void
mend_button (GtkButton *button)
{
  const char *tooltip = gtk_widget_get_tooltip_text (GTK_WIDGET (button));

  /* The button is also labelled by its own label, which has no underscore. */
  if (gtk_button_get_use_underline (button) && gtk_button_get_label (button) != NULL)
    gtk_accessible_reset_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL);
  else if (gtk_button_get_icon_name (button) != NULL && tooltip != NULL)
    name_by_tooltip (GTK_WIDGET (button), tooltip);
  if (gtk_button_get_label (button) != NULL && tooltip != NULL)
    connect_once (button, "map", G_CALLBACK (minado_publish));
}

/* The focus rests on a button inside it. */
static void
mend_menu_button (GtkMenuButton *button)
{
  const char *tooltip = gtk_widget_get_tooltip_text (GTK_WIDGET (button));

  if (tooltip == NULL || *tooltip == '\0')
    return;
  name_by_tooltip (GTK_WIDGET (button), tooltip);
  if (gtk_menu_button_get_label (button) == NULL)
    name_by_tooltip (gtk_widget_get_first_child (GTK_WIDGET (button)), tooltip);
}

/* Orca says "panel" for a stack's page, unless it bears the program's name. */
static void
mend_stack (GtkStack *stack)
{
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (stack)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    minado_set_name (GTK_ACCESSIBLE (gtk_stack_get_page (stack, child)), g_get_prgname ());
}

/* The focus rests on its header, which is the first row inside it. */
static void
tell_expanded (gpointer row)
{
  GtkWidget *header = gtk_widget_get_first_child (GTK_WIDGET (row));

  while (header != NULL && !GTK_IS_LIST_BOX_ROW (header))
    header = gtk_widget_get_first_child (header);
  if (header != NULL)
    gtk_accessible_update_state (GTK_ACCESSIBLE (header), GTK_ACCESSIBLE_STATE_EXPANDED,
                                 adw_expander_row_get_expanded (row), -1);
}

/* Pressed before it has the focus, or Orca would say it twice. */
static gboolean
tab_mnemonic_cb (GtkToggleButton *tab)
{
  gtk_toggle_button_set_active (tab, TRUE);
  return gtk_widget_grab_focus (GTK_WIDGET (tab));
}

static void
mend_stack_switcher (GtkWidget *switcher)
{
  for (GtkWidget *tab = gtk_widget_get_first_child (switcher); tab != NULL;
       tab = gtk_widget_get_next_sibling (tab))
    if (GTK_IS_BUTTON (tab) && GTK_IS_LABEL (gtk_button_get_child (GTK_BUTTON (tab))))
      {
        minado_set_name (GTK_ACCESSIBLE (tab),
                         gtk_label_get_text (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (tab)))));
        connect_once (tab, "map", G_CALLBACK (minado_publish));
        connect_once (tab, "mnemonic-activate", G_CALLBACK (tab_mnemonic_cb));
      }
}

/* Orca says only its name when the focus enters it. */
static void
name_status_page (gpointer page)
{
  g_autofree char *name = g_strjoin (". ", adw_status_page_get_title (page),
                                     adw_status_page_get_description (page), NULL);

  minado_set_name (GTK_ACCESSIBLE (page), name);
}

static void
mend_and_follow (gpointer widget, const char *signal, void (*mend) (gpointer))
{
  connect_once (widget, signal, G_CALLBACK (mend));
  mend (widget);
}

/* Only GTK's functions for tests can tell whether it has a name. */
static gboolean
is_nameless_container (GtkWidget *widget)
{
  return (GTK_IS_LIST_BOX (widget) || GTK_IS_LIST_VIEW (widget) || GTK_IS_FLOW_BOX (widget)
          || GTK_IS_POPOVER (widget) || GTK_IS_DROP_DOWN (widget)
          || GTK_IS_SCROLLED_WINDOW (widget))
         && !gtk_test_accessible_has_property (GTK_ACCESSIBLE (widget),
                                               GTK_ACCESSIBLE_PROPERTY_LABEL);
}

void
minado_mend_names (GtkWidget *widget)
{
  if (GTK_IS_BUTTON (widget))
    mend_button (GTK_BUTTON (widget));
  else if (GTK_IS_MENU_BUTTON (widget))
    mend_menu_button (GTK_MENU_BUTTON (widget));
  else if (GTK_IS_STACK (widget))
    mend_stack (GTK_STACK (widget));
  else if (GTK_IS_STACK_SWITCHER (widget))
    mend_stack_switcher (widget);
  else if (ADW_IS_EXPANDER_ROW (widget))
    mend_and_follow (widget, "notify::expanded", tell_expanded);
  else if (ADW_IS_STATUS_PAGE (widget))
    mend_and_follow (widget, "notify::description", name_status_page);
  else if (is_nameless_container (widget))
    gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, BLANK,
                                    -1);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    minado_mend_names (child);
}

static void
windows_changed_cb (GListModel *windows, guint position, guint removed, guint added)
{
  for (guint i = position; i < position + added; i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);
      g_signal_connect (window, "realize", G_CALLBACK (minado_mend_names), NULL);
    }
}

void
minado_mend_names_of_windows (void)
{
  g_signal_connect (gtk_window_get_toplevels (), "items-changed", G_CALLBACK (windows_changed_cb),
                    NULL);
}
