/* `drill`, and `generate` with --logic and --daily. */
#include "run.h"

/* Its answer is that of `analyze` for its position. */
static void
check_drill (JsonObject *drill)
{
  g_autoptr (TestRun) run =
      test_cli ("analyze --json", json_object_get_string_member (drill, "position"));
  g_autoptr (JsonObject) analysis = test_json (run->out);
  gboolean is_guess = g_str_equal (json_object_get_string_member (drill, "theme"), "best-guess");
  const char *const keys[] = { "safe", "mined", is_guess ? "best" : NULL, NULL };

  for (const char *const *key = keys; *key != NULL; key++)
    g_assert_true (json_node_equal (json_object_get_member (drill, *key),
                                    json_object_get_member (analysis, *key)));
  g_assert_cmpint (json_array_get_length (json_object_get_array_member (drill, "safe")) == 0, ==,
                   is_guess);
  g_assert_cmpint (json_object_get_int_member (drill, "rating"), >, 600);
}

static void
test_drills (void)
{
  g_autoptr (TestRun) run = test_cli ("drill --count 9 --seed 5 --json", NULL);
  g_autoptr (TestRun) again =
      test_cli_in (TEST_PORTUGUESE, "drill --count 9 --seed 5 --json", NULL);
  g_autoptr (TestRun) text = test_cli ("drill --theme 1-2-1 --count 2", NULL);
  g_autoptr (GHashTable) themes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_auto (GStrv) lines = g_strsplit (run->out, "\n", -1);

  g_assert_cmpstr (again->out, ==, run->out);
  for (char **line = lines; **line != '\0'; line++)
    {
      g_autoptr (JsonObject) drill = test_json (*line);

      check_drill (drill);
      g_hash_table_add (themes, g_strdup (json_object_get_string_member (drill, "theme")));
    }
  g_assert_cmpuint (g_hash_table_size (themes), ==, 9);
  g_assert_cmpint (test_count (text->out, "Pattern 1-2-1, rated "), ==, 2);
}

static void
test_boards (void)
{
  g_autoptr (TestRun) daily = test_cli ("generate --daily 2028-02-29 --level medio", NULL);
  g_autoptr (TestRun) simple = test_cli ("generate --logic one-number --seed 1", NULL);
  g_autoptr (TestRun) solved = test_cli ("check", simple->out);
  g_autoptr (TestRun) stuck = test_cli ("check", daily->out);

  g_assert_true (g_str_has_prefix (daily->out, "16x16x40\n"));
  test_assert_contains (solved->out, "Possivel");
  test_assert_contains (stuck->out, "Impossivel");
}

static void
test_bad_input (void)
{
  test_cli_fails ("drill --theme 1-3-1", NULL, 2, "no theme “1-3-1”");
  test_cli_fails ("drill --count 0", NULL, 2, "--count");
  test_cli_fails ("generate --daily 2027-02-29", NULL, 2, "“2027-02-29”");
  test_cli_fails ("generate --daily 2027-W09-1", NULL, 2, "YYYY-MM-DD");
  test_cli_fails ("generate --daily 2027-03-01 --seed 1", NULL, 2, "only --level");
  test_cli_fails ("generate --logic magic", NULL, 2, "“magic”");
  test_cli_fails ("generate --logic group --first-move safe", NULL, 2,
                  "cannot go with --first-move safe");
  test_cli_fails ("generate --logic group --rows 3 --cols 4 --mines 1", NULL, 1,
                  "too small for that logic");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli/learn/drills", test_drills);
  g_test_add_func ("/cli/learn/boards", test_boards);
  g_test_add_func ("/cli/learn/bad-input", test_bad_input);
  return test_cli_run_all ();
}
