#include "app/dialogs/preferences.h"

#include "app/common/settings.h"
#include "app/common/style.h"

GtkWindow *
minado_preferences_window_new (void)
{
  /* Each switch has its key for an id. */
  static const char *const keys[] = { "opening-start", "question-marks", "dim-finished-numbers" };
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (MINADO_RESOURCES "dialogs/preferences.ui");
  g_autoptr (GSettings) settings = minado_settings_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    g_settings_bind (settings, keys[i], gtk_builder_get_object (builder, keys[i]), "active",
                     G_SETTINGS_BIND_DEFAULT);
  return GTK_WINDOW (gtk_builder_get_object (builder, "window"));
}
