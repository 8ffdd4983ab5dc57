/* `review` on many files and folders. */
#include "cli/run.h"

#define GAME(player)                                                                               \
  "Width: 5\nHeight: 1\nPlayer: " player "\nBoard:\n00*00\n"                                       \
  "0 lc (8 8)\n0 lr (8 8)\n1 mv (40 8)\n2 lc (72 8)\n2 lr (72 8)\n"

static void
write_collection (void)
{
  test_cli_write ("b.rawvf", GAME ("=1+1") GAME ("Bia"));
  test_cli_write ("a.evf", "\4broken");
  test_cli_write ("c.rawvf", GAME ("Caio"));
  test_cli_write ("notes.txt", "no replay");
}

static void
test_a_bad_file_stops_nothing (void)
{
  write_collection ();

  g_autoptr (TestRun) run = test_cli_in (TEST_ENGLISH, "review . --json", NULL);
  g_auto (GStrv) lines = g_strsplit (run->out, "\n", -1);

  g_assert_cmpint (run->status, ==, 1);
  g_assert_cmpstr (run->err, ==,
                   "minado-cli: ./a.evf: Not a readable EVF replay: The file is cut short\n");
  g_assert_cmpuint (g_strv_length (lines), ==, 4);

  g_autoptr (JsonObject) game = test_json (lines[1]);
  test_assert_member (game, "file", "\"./b.rawvf\"");
  test_assert_member (game, "player", "\"Bia\"");
  test_assert_member (game, "assisted", "false");
  test_assert_member (game, "effective_clicks", "2");
  test_assert_member (game, "zini", "2");
  test_assert_member (game, "human_zini", "2");
  test_assert_member (game, "stnb", "null");
  g_assert_cmpfloat (json_object_get_double_member (game, "path"), ==, 4);
}

static void
test_csv_and_lines (void)
{
  write_collection ();

  g_autoptr (TestRun) csv = test_cli ("review c.rawvf b.rawvf --csv", NULL);
  g_autoptr (TestRun) lines = test_cli ("review b.rawvf", NULL);

  g_assert_cmpint (test_count (csv->out, "\r\n"), ==, 4);
  test_assert_contains (csv->out, "file,player,date,rows,");
  test_assert_contains (csv->out, "\"b.rawvf\",\"'=1+1\",,1,5,1,safe,no,yes,2000,");
  g_assert_cmpint (test_count (lines->out, "b.rawvf: 1×5, 1 mine, Won, 2.000 s, 3BV 2/2\n"), ==, 2);
  test_cli_fails ("review c.rawvf --csv --json", NULL, 2, "not both");
  test_cli_fails ("review missing.avf", NULL, 1, "missing.avf: No such file");
}

/* The second move risks 7 in 8 where other cells risk far less: very poor, but no certain mine. */
static void
test_blunders_are_one_count (void)
{
  test_cli_write ("poor.rawvf", "Width: 8\nHeight: 3\nBoard:\n***00000\n*0*0000*\n**000000\n"
                                "0 lc (24 24)\n0 lr (24 24)\n1 lc (8 8)\n1 lr (8 8)\n");
  test_cli_write ("mine.rawvf", "Width: 5\nHeight: 1\nBoard:\n0*0*0\n"
                                "0 lc (8 8)\n0 lr (8 8)\n1 lc (24 8)\n1 lr (24 8)\n");

  for (int n_blunders = 0; n_blunders <= 1; n_blunders++)
    {
      const char *command = n_blunders > 0 ? "review mine.rawvf" : "review poor.rawvf";
      g_autofree char *json_command = g_strconcat (command, " --json", NULL);
      g_autofree char *line = g_strdup_printf ("\nBlunders: +%d\n", n_blunders);
      g_autoptr (TestRun) text = test_cli (command, NULL);
      g_autoptr (TestRun) json = test_cli (json_command, NULL);
      g_autoptr (JsonObject) game = test_json (json->out);

      g_assert_cmpint (json_object_get_int_member (game, "blunders"), ==, n_blunders);
      g_assert_true (g_regex_match_simple (line, text->out, 0, 0));
      test_assert_contains (json->out, "\"grade\":\"blunder\"");
      g_assert_true (g_regex_match_simple ("\nVery poor moves: +1\n", text->out, 0, 0));
    }
}

static void
test_early_fifty_fifty (void)
{
  test_cli_write ("toss.rawvf", "Width: 8\nHeight: 8\nBoard:\n*0000000\n00000000\n**000000\n"
                                "00000000\n00000000\n00000*0*\n00000000\n00000*0*\n"
                                "0 lc (120 8)\n0 lr (120 8)\n1 lc (8 8)\n1 lr (8 8)\n");

  g_autoptr (TestRun) run = test_cli ("review toss.rawvf --json", NULL);
  g_autoptr (JsonObject) game = test_json (run->out);
  JsonObject *move =
      json_array_get_object_element (json_object_get_array_member (game, "moves"), 1);

  test_assert_member (game, "avoidable_guesses", "0");
  test_assert_member (move, "judgement", "\"forced_guess\"");
  test_assert_member (move, "grade", "\"best\"");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli/review/a-bad-file-stops-nothing", test_a_bad_file_stops_nothing);
  g_test_add_func ("/cli/review/csv-and-lines", test_csv_and_lines);
  g_test_add_func ("/cli/review/blunders-are-one-count", test_blunders_are_one_count);
  g_test_add_func ("/cli/review/an-early-fifty-fifty-is-forced", test_early_fifty_fifty);
  return test_cli_run_all ();
}
