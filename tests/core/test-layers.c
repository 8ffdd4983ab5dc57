/* Each folder of src/ includes only what lies below it; the linker would not notice a stray call.
 */
#include <glib.h>
#include <string.h>

#define ENGINE "core solver play coach terminal formats typed pictures store velha"

static const struct
{
  const char *folder;
  const char *may_include;
} layers[] = {
  { "include", "" },
  { "core", "core" },
  { "solver", "core solver" },
  { "coach", "core solver play coach" },
  { "terminal", "core solver play coach terminal" },
  { "velha", "core velha" },
  { "formats", "core formats" },
  { "typed", "core solver formats typed" },
  { "pictures", "core solver pictures gdk-pixbuf" },
  { "api", "core solver play coach formats typed" },
  { "store", "core formats store" },
  { "cli", ENGINE " cli json-glib" },
  { "app", ENGINE " app gtk gdk adwaita pango" },
};

static int
check_tree (const char *path, GRegex *include, const char *allowed)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  g_autofree char *text = NULL;
  g_autoptr (GMatchInfo) match = NULL;
  const char *name = NULL;
  int n_files = 0;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);
      n_files += check_tree (child, include, allowed);
    }
  if (!g_str_has_suffix (path, ".c") && !g_str_has_suffix (path, ".h"))
    return n_files;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  for (g_regex_match (include, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *used = g_match_info_fetch (match, 1);
      if (strstr (allowed, used) == NULL)
        g_test_fail_printf ("%s includes %s", path, used);
    }
  return 1;
}

static void
test_includes (void)
{
  g_autoptr (GRegex) include =
      g_regex_new ("#include [<\"](?:\\.\\./)*(core|solver|play|coach|terminal|formats|store|"
                   "typed|pictures|gdk-pixbuf|velha|cli|app|gtk|gdk|adwaita|pango|json-glib)[/.]",
                   0, 0, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (layers); i++)
    {
      g_autofree char *path =
          g_test_build_filename (G_TEST_DIST, "..", "src", layers[i].folder, NULL);
      g_assert_cmpint (check_tree (path, include, layers[i].may_include), >, 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/layers/includes", test_includes);
  return g_test_run ();
}
