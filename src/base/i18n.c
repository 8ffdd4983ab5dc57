#include "base/i18n.h"

#include <locale.h>

char *
minado_path_beside_program (const char *relative)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  if (program == NULL)
    return NULL;

  g_autofree char *folder = g_path_get_dirname (program);
  g_autofree char *path = g_build_filename (folder, relative, NULL);
  return g_file_test (path, G_FILE_TEST_EXISTS) ? g_steal_pointer (&path) : NULL;
}

static char *
find_locale_folder (void)
{
  static const char *const candidates[] = { "po", "../po", "../share/locale" };

  for (gsize i = 0; i < G_N_ELEMENTS (candidates); i++)
    {
      g_autofree char *name =
          g_build_filename (candidates[i], "pt_BR", "LC_MESSAGES", GETTEXT_PACKAGE ".mo", NULL);
      g_autofree char *catalogue = minado_path_beside_program (name);
      if (catalogue != NULL)
        return minado_path_beside_program (candidates[i]);
    }
  return g_strdup (LOCALEDIR);
}

void
minado_i18n_bind (void)
{
  static gsize bound = 0;

  if (g_once_init_enter (&bound))
    {
      g_autofree char *folder = find_locale_folder ();
      bindtextdomain (GETTEXT_PACKAGE, folder);
      bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
      g_once_init_leave (&bound, 1);
    }
}

void
minado_i18n_init (void)
{
  if (setlocale (LC_ALL, "") == NULL)
    {
      /* The user's locale is not generated, but gettext can still be told its language. */
      g_autofree char *languages = g_strjoinv (":", (char **)g_get_language_names ());

      g_setenv ("LANGUAGE", languages, TRUE);
      setlocale (LC_ALL, "C.UTF-8");
    }
  else if (g_str_equal (setlocale (LC_CTYPE, NULL), "C"))
    setlocale (LC_CTYPE, "C.UTF-8"); /* Or "Fácil" would print as "F?cil". */

  /* Newer glibc ignores LANGUAGE in a locale whose name starts with "C.". It drops a territory that
   * it does not have, so this is the same locale under another name. */
  if (g_str_has_prefix (setlocale (LC_MESSAGES, NULL), "C."))
    setlocale (LC_MESSAGES, "C_ZZ.UTF-8");

  minado_i18n_bind ();
  textdomain (GETTEXT_PACKAGE);
}
