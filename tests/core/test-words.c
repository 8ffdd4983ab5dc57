/* Words that people type, and numbers as they read them. */
#include "base/wording.h"
#include "core/board-options.h"

#include <string.h>

static void
assert_text (char *text, const char *expected)
{
  g_assert_cmpstr (text, ==, expected);
  g_free (text);
}

static void
test_level_names (void)
{
  static const char *const names[] = { "facil",         "Fácil",   "1", "EASY",
                                       "MÉDIO",         " medio ", "2", "medium",
                                       "Difi\u0301cil", "dificil", "3", "Hard" };
  MinadoLevel level = MINADO_LEVEL_CUSTOM;

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_assert_true (minado_level_parse (names[i], &level));
      g_assert_cmpint (level, ==, 1 + i / 4);
    }
  g_assert_false (minado_level_parse ("custom", &level) || minado_level_parse ("4", &level)
                  || minado_level_parse ("\xff", &level));
}

static void
assert_refused (MinadoBoardArguments arguments, const char *cause)
{
  g_autoptr (GError) error = NULL;
  MinadoBoardOptions options;

  g_assert_false (minado_board_arguments_resolve (&arguments, &options, &error));
  g_assert_nonnull (strstr (error->message, cause));
}

static void
test_impossible_options_name_the_cause (void)
{
  assert_refused ((MinadoBoardArguments){ .level = "expert" }, "not “expert”");
  assert_refused ((MinadoBoardArguments){ .rows = "5" }, "all of --rows");
  assert_refused ((MinadoBoardArguments){ .level = "1", .rows = "5", .cols = "5", .mines = "1" },
                  "either --level");
  assert_refused ((MinadoBoardArguments){ .rows = "5", .cols = "x", .mines = "1" },
                  "--cols takes a whole number");
  assert_refused ((MinadoBoardArguments){ .rows = "99999999999", .cols = "5", .mines = "1" },
                  "1000×1000");
  assert_refused ((MinadoBoardArguments){ .rows = "1001", .cols = "5", .mines = "1" },
                  "1000 rows, not 1001");
  assert_refused ((MinadoBoardArguments){ .rows = "3", .cols = "3", .mines = "9" },
                  "1 to 8 mines, not 9");
  assert_refused ((MinadoBoardArguments){ .first_move = "\033[2Jlucky" }, "“ [2Jlucky”");
  assert_refused ((MinadoBoardArguments){ .seed = "-1" }, "--seed");
}

static void
test_only_certainty_is_0_or_100 (void)
{
  assert_text (minado_format_percent (0, 1), "0%");
  assert_text (minado_format_percent (1e-300, 1), "<0.1%");
  assert_text (minado_format_percent (0.005, 0), "<1%");
  assert_text (minado_format_percent (0.125, 1), "12.5%");
  assert_text (minado_format_percent (0.9996, 1), ">99.9%");
  assert_text (minado_format_percent (1, 1), "100%");
  assert_text (minado_format_estimate (0, 1), "less than 0.1%");
  assert_text (minado_format_estimate (0.004, 0), "less than 1%");
  assert_text (minado_format_estimate (0.125, 1), "about 12.5%");
  assert_text (minado_format_estimate (0.996, 0), "more than 99%");
  assert_text (minado_format_estimate (1, 0), "more than 99%");
}

static void
test_times (void)
{
  assert_text (minado_format_clock (65999), "1:05");
  assert_text (minado_format_clock (3725000), "1:02:05");
  assert_text (minado_format_time (7050), "7.050 s");
  assert_text (minado_format_time (65250), "1:05.250");
}

static void
test_outside_text_stays_text (void)
{
  assert_text (minado_printable ("Jo\xe3o\n\033[1m\xc2\x9b!"), "Jo\uFFFDo  [1m !");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/words/level-names", test_level_names);
  g_test_add_func ("/words/impossible-options-name-the-cause",
                   test_impossible_options_name_the_cause);
  g_test_add_func ("/words/only-certainty-is-0-or-100", test_only_certainty_is_0_or_100);
  g_test_add_func ("/words/times", test_times);
  g_test_add_func ("/words/outside-text-stays-text", test_outside_text_stays_text);
  return g_test_run ();
}
