#include "app/help/help-page.h"

struct _MinadoHelpPage
{
  MinadoPage parent_instance;
};

G_DEFINE_FINAL_TYPE (MinadoHelpPage, minado_help_page, MINADO_TYPE_PAGE)

static void
minado_help_page_class_init (MinadoHelpPageClass *klass)
{
}

static void
minado_help_page_init (MinadoHelpPage *self)
{
}

MinadoPage *
minado_help_page_new (const char *title, AdwPreferencesPage **column)
{
  *column = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  return g_object_new (MINADO_TYPE_HELP_PAGE, "title", title, "content", *column, NULL);
}
