/* Each folder of src/ includes only the layers below it; the linker would not notice a stray call.
 */
#include <glib.h>
#include <string.h>

#define NOWHERE (-1)

/* From the lowest. Folders on one line do not include each other. */
static const char *const layers[] = {
  "base",
  "core",
  "solver formats velha",
  "players typed pictures store",
  "coach",
  "learn",
  "terminal api",
  "model",
  "app/util",
  "app/board",
  "app/page",
  "app/play app/learn app/analyze app/editor app/review app/history app/help app/velha",
  "app/shell",
  "cli",
};

/* Each library, and the folders that may use it. */
static const struct
{
  const char *header;
  const char *users;
} libraries[] = {
  { "^(gtk|gdk|gsk|pango)/|^(adwaita|cairo|canberra)\\.h", "^app/" },
  { "^gdk-pixbuf/", "^pictures$" },
  { "^json-glib/", "^cli$" },
  { "^sqlite3\\.h", "^store$" },
  { "^store/database\\.h", "^(store|learn|model)$" },
  { "^app/", "^app/" },
};

static int
layer_of (const char *folder)
{
  for (int layer = 0; layer < (int)G_N_ELEMENTS (layers); layer++)
    {
      g_auto (GStrv) folders = g_strsplit (layers[layer], " ", -1);

      if (g_strv_contains ((const char *const *)folders, folder))
        return layer;
    }
  return NOWHERE;
}

/* "solver" for "solver/guess/book.h", "app/play" for "app/play/daily.c", and "" for "minado.h". */
static char *
folder_of (const char *path)
{
  const char *start = g_str_has_prefix (path, "app/") ? path + strlen ("app/") : path;
  const char *slash = strchr (start, '/');

  return g_strndup (path, slash != NULL ? slash - path : start - path);
}

static gboolean
may_include (const char *folder, const char *header, gboolean is_own)
{
  g_autofree char *used = folder_of (header);

  for (gsize i = 0; i < G_N_ELEMENTS (libraries); i++)
    if (g_regex_match_simple (libraries[i].header, header, 0, 0)
        && !g_regex_match_simple (libraries[i].users, folder, 0, 0))
      return FALSE;
  if (!is_own || *used == '\0' || g_str_equal (used, folder))
    return TRUE;
  return layer_of (used) != NOWHERE && layer_of (used) < layer_of (folder);
}

static void
check_file (const char *path, const char *relative)
{
  g_autoptr (GRegex) include = g_regex_new ("#include ([<\"])([^>\"]+)", 0, 0, NULL);
  g_autofree char *folder = folder_of (relative);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *text = NULL;

  if (layer_of (folder) == NOWHERE && !g_str_equal (folder, "include"))
    g_test_fail_printf ("%s is in no layer", relative);
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  for (g_regex_match (include, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *quote = g_match_info_fetch (match, 1);
      g_autofree char *header = g_match_info_fetch (match, 2);

      if (!may_include (folder, header, *quote == '"'))
        {
          g_test_message ("%s includes %s", relative, header);
          g_test_fail ();
        }
    }
}

/* Returns how many files it checked. */
static int
check_tree (const char *top, const char *relative)
{
  g_autofree char *path = g_build_filename (top, relative, NULL);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  const char *name = NULL;
  int n_files = 0;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *child = g_build_filename (relative, name, NULL);

      n_files += check_tree (top, child);
    }
  if (!g_str_has_suffix (path, ".c") && !g_str_has_suffix (path, ".h"))
    return n_files;
  check_file (path, relative);
  return 1;
}

static void
test_includes (void)
{
  g_autofree char *top = g_test_build_filename (G_TEST_DIST, "..", "src", NULL);

  g_assert_cmpint (check_tree (top, ""), >, 300);
}

static void
test_rule (void)
{
  g_assert_true (may_include ("app/play", "app/page/card.h", TRUE));
  g_assert_true (may_include ("solver", "solver/guess/book.h", TRUE));
  g_assert_false (may_include ("app/play", "app/learn/learn-page.h", TRUE));
  g_assert_false (may_include ("app/page", "app/shell/window.h", TRUE));
  g_assert_false (may_include ("core", "../solver/grid.h", TRUE));
  g_assert_false (may_include ("model", "gtk/gtk.h", FALSE));
  g_assert_false (may_include ("cli", "app/util/a11y.h", TRUE));
  g_assert_false (may_include ("app/history", "store/database.h", TRUE));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/layers/includes", test_includes);
  g_test_add_func ("/layers/rule", test_rule);
  return g_test_run ();
}
