#include "program.h"

#include <string.h>

char *
test_write_home_file (const char *name, const char *text)
{
  char *path = g_build_filename (g_get_home_dir (), name, NULL);
  g_autofree char *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  return path;
}

gboolean
test_history_has (const char *text)
{
  g_autoptr (GSubprocess) cli = g_subprocess_new (
      G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, g_getenv ("MINADO_CLI"), "history", "--json", NULL);
  g_autofree char *games = NULL;

  g_assert_true (g_subprocess_communicate_utf8 (cli, NULL, NULL, &games, NULL, NULL));
  return strstr (games, text) != NULL;
}
