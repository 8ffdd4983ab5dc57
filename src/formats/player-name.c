#include "formats/player-name.h"

#include "base/wording.h"

#define MAX_NAME_BYTES 512

static const char *
code_page_of_user (void)
{
  static const struct
  {
    const char *code_page;
    const char *languages[10];
  } pages[] = {
    { "CP874", { "th" } },
    { "CP932", { "ja" } },
    { "CP950", { "zh_TW", "zh_HK", "zh_MO" } },
    { "CP936", { "zh" } },
    { "CP949", { "ko" } },
    { "CP1250", { "bs", "cs", "hr", "hu", "pl", "ro", "sk", "sl", "sq" } },
    { "CP1251", { "be", "bg", "kk", "mk", "ru", "sr", "uk" } },
    { "CP1253", { "el" } },
    { "CP1254", { "az", "tr" } },
    { "CP1255", { "he" } },
    { "CP1256", { "ar", "fa", "ur" } },
    { "CP1257", { "et", "lt", "lv" } },
    { "CP1258", { "vi" } },
  };
  g_auto (GStrv) variants = g_get_locale_variants (g_get_language_names ()[0]);

  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++)
    for (char **variant = variants; *variant != NULL; variant++)
      if (g_strv_contains (pages[i].languages, *variant))
        return pages[i].code_page;
  return "CP1252";
}

char *
minado_player_name_read (const char *name, gsize length, const char *charset)
{
  g_autofree char *bytes = g_strndup (length > 0 ? name : "", length);
  g_autofree char *converted =
      g_utf8_validate (bytes, -1, NULL)
          ? NULL
          : g_convert (bytes, -1, "UTF-8", charset ? charset : code_page_of_user (), NULL, NULL,
                       NULL);
  g_autofree char *cut = g_strndup (converted ? converted : bytes, MAX_NAME_BYTES);

  return g_strstrip (minado_printable (cut));
}
