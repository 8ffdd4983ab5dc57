#include "model/settings.h"

#include "base/i18n.h"

static GSettingsSchema *
find_schema_beside_program (void)
{
  static const char *const candidates[] = { "data", "../data", "../share/glib-2.0/schemas" };

  for (gsize i = 0; i < G_N_ELEMENTS (candidates); i++)
    {
      g_autofree char *folder = minado_path_beside_program (candidates[i]);
      g_autoptr (GSettingsSchemaSource) source =
          folder != NULL ? g_settings_schema_source_new_from_directory (folder, NULL, FALSE, NULL)
                         : NULL;
      GSettingsSchema *schema =
          source != NULL ? g_settings_schema_source_lookup (source, APP_ID, FALSE) : NULL;

      if (schema != NULL)
        return schema;
    }
  return NULL;
}

GSettings *
minado_settings_get_shared (void)
{
  static GSettings *settings;

  if (settings == NULL)
    {
      g_autoptr (GSettingsSchema) schema = find_schema_beside_program ();
      settings =
          schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (APP_ID);
    }
  return settings;
}
