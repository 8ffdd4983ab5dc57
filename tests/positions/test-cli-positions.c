#include "cli/run.h"
#include "formats/mine.h"
#include "positions/render.h"

#define TYPED "..1???\n..1???\n112???\n??????\n"

static void
test_total (void)
{
  g_autoptr (TestRun) without = test_cli ("analyze --json", TYPED);
  g_autoptr (JsonObject) unknown = test_json (without->out);

  test_assert_member (unknown, "mines", "null");
  test_assert_member (unknown, "exact", "false");
  test_assert_member (unknown, "win_chance", "null");
  test_assert_member (unknown, "safe", "[[3,4],[4,3]]");

  g_autoptr (TestRun) with = test_cli ("analyze --json --mines 4", TYPED);
  g_autoptr (JsonObject) known = test_json (with->out);
  JsonArray *row =
      json_array_get_array_element (json_object_get_array_member (known, "probability"), 0);

  test_assert_member (known, "mines", "4");
  g_assert_cmpfloat_with_epsilon (json_array_get_double_element (row, 3), 2.0 / 11, 1e-12);

  test_cli_fails ("analyze --mines many", "", 2, "--mines");
  test_cli_fails ("analyze --mines 1", "1x\no1\n", 1, "more than one way");
}

static void
test_screenshot (void)
{
  g_autoptr (MinadoSetup) setup =
      minado_setup_new (test_half_played (&(MinadoShape){ 9, 12, 18 }, 1), NULL);
  g_autofree char *text = minado_mine_write (setup);
  g_autoptr (GdkPixbuf) picture = test_render (setup->position, TEST_LOOK_CHECKERED, 28, 480, 360);
  g_autoptr (GBytes) bytes = test_encode (picture, 1, NULL);
  g_autoptr (TestRun) expected = test_cli ("analyze --json --strength none", text);
  const char *const commands[] = { "convert --mines 18 - -",
                                   "analyze --json --strength none --mines 18" };

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autoptr (GSubprocess) process = test_cli_spawn (TEST_ENGLISH, commands[i]);

      g_assert_true (g_output_stream_write_all (g_subprocess_get_stdin_pipe (process),
                                                g_bytes_get_data (bytes, NULL),
                                                g_bytes_get_size (bytes), NULL, NULL, NULL));

      g_autoptr (TestRun) run = test_cli_finish (process, "");
      g_assert_cmpstr (run->out, ==, i == 0 ? text : expected->out);
    }
  test_cli_write ("damaged.png", "\x89PNG, and no more");
  test_cli_fails ("analyze damaged.png", "", 1, "damaged.png: The picture is damaged");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli-positions/total", test_total);
  g_test_add_func ("/cli-positions/screenshot", test_screenshot);
  return test_cli_run_all ();
}
