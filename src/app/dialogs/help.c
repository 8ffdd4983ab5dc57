#include "app/dialogs/help.h"

GtkWindow *
minado_help_window_new (const char *title, AdwPreferencesPage **page)
{
  AdwPreferencesWindow *window =
      g_object_new (ADW_TYPE_PREFERENCES_WINDOW, "title", title, "search-enabled", FALSE, "modal",
                    FALSE, "default-width", 460, "default-height", 680, NULL);

  *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  adw_preferences_window_add (window, *page);
  return GTK_WINDOW (window);
}
