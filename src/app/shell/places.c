#include "app/shell/places.h"

#include "base/i18n.h"

static const struct
{
  const char *id;
  const char *name;
  const char *icon;
} places[MINADO_N_PLACES] = {
  { "play", NC_ ("place", "Play"), "minado-flag-symbolic" },
  { "learn", NC_ ("place", "Learn"), "minado-learn-symbolic" },
  { "analyze", NC_ ("place", "Analyse"), "system-search-symbolic" },
  { "history", NC_ ("place", "History"), "document-open-recent-symbolic" },
};

const char *
minado_place_id (MinadoPlace place)
{
  return places[place].id;
}

const char *
minado_place_name (MinadoPlace place)
{
  return g_dpgettext2 (GETTEXT_PACKAGE, "place", places[place].name);
}

static GtkWidget *
new_tile (MinadoPlace place)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 1);

  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_IMAGE, "icon-name", places[place].icon, "accessible-role",
                                GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", minado_place_name (place),
                                               "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  return box;
}

GtkWidget *
minado_switcher_new (gboolean has_icons)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "homogeneous", has_icons, "spacing", 3, NULL);

  gtk_widget_add_css_class (box, has_icons ? "bottom-switcher" : "switcher");
  for (MinadoPlace place = 0; place < MINADO_N_PLACES; place++)
    {
      GtkWidget *button =
          g_object_new (GTK_TYPE_TOGGLE_BUTTON, "has-frame", FALSE, "focus-on-click", FALSE, NULL);

      if (has_icons)
        {
          gtk_button_set_child (GTK_BUTTON (button), new_tile (place));
          gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                          minado_place_name (place), -1);
        }
      else
        gtk_button_set_label (GTK_BUTTON (button), minado_place_name (place));
      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", places[place].id);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.place");
      gtk_box_append (GTK_BOX (box), button);
    }
  return box;
}
