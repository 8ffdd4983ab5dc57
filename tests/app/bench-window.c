/* The window's costs: start-up beside GNOME Mines, a click on the largest board, and idling. */
#include "game-fixture.h"
#include "model/autopilot.h"
#include "support/measure.h"

#include <signal.h>
#include <stdlib.h>

#define LAUNCHES 7
#define CLICKS 60

typedef struct
{
  double cpu_ms;
  double resident_mb;
  double wake_ups;
} Launch;

static double
status_field (const char *folder, const char *field)
{
  g_autofree char *path = g_build_filename (folder, "status", NULL);
  g_autofree char *text = NULL;

  return g_file_get_contents (path, &text, NULL, NULL)
             ? g_ascii_strtod (strstr (text, field) + strlen (field), NULL)
             : 0;
}

/* How often each of its threads has gone to sleep, by thread id. */
static GHashTable *
count_sleeps (const char *process)
{
  g_autofree char *path = g_build_filename (process, "task", NULL);
  g_autoptr (GDir) threads = g_dir_open (path, 0, NULL);
  GHashTable *sleeps = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (const char *id = g_dir_read_name (threads); id != NULL; id = g_dir_read_name (threads))
    {
      g_autofree char *thread = g_build_filename (path, id, NULL);
      g_hash_table_insert (
          sleeps, g_strdup (id),
          GINT_TO_POINTER ((int)status_field (thread, "\nvoluntary_ctxt_switches:")));
    }
  return sleeps;
}

static int
count_wake_ups (const char *process)
{
  /* GLib's idle pool threads leave after 15 s, and that is the last thing to stir. */
  g_usleep (17 * G_TIME_SPAN_SECOND);
  g_autoptr (GHashTable) before = count_sleeps (process);
  g_usleep (10 * G_TIME_SPAN_SECOND);
  g_autoptr (GHashTable) after = count_sleeps (process);
  GHashTableIter iterator;
  gpointer id = NULL;
  gpointer sleeps = NULL;
  int wake_ups = 0;

  g_hash_table_iter_init (&iterator, after);
  while (g_hash_table_iter_next (&iterator, &id, &sleeps))
    wake_ups += GPOINTER_TO_INT (sleeps) - GPOINTER_TO_INT (g_hash_table_lookup (before, id));
  return wake_ups;
}

static Launch
launch (const char *const *argv, gboolean watch_idling)
{
  g_autoptr (GSubprocess) child = g_subprocess_newv (argv, G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL);
  Launch result = { 0 };

  if (child == NULL)
    {
      g_print ("%s is not installed\n", argv[0]);
      exit (BENCH_SKIPPED);
    }

  g_autofree char *pid = g_strdup (g_subprocess_get_identifier (child));
  g_autofree char *process = g_build_filename ("/proc", pid, NULL);

  result.cpu_ms = bench_wait_until_idle (child);
  result.resident_mb = status_field (process, "VmRSS:") / 1024;
  result.wake_ups = watch_idling ? count_wake_ups (process) : 0;
  g_subprocess_send_signal (child, SIGTERM);
  g_subprocess_wait (child, NULL, NULL);
  return result;
}

static int
compare_cpu (const void *one, const void *other)
{
  double difference = ((const Launch *)one)->cpu_ms - ((const Launch *)other)->cpu_ms;
  return (difference > 0) - (difference < 0);
}

static void
measure_launches (void)
{
  g_autofree char *on_path = g_find_program_in_path ("gnome-mines");
  const char *const peer[] = { on_path != NULL ? on_path : "/usr/games/gnome-mines", "--big",
                               NULL };
  const char *const minado[] = { g_getenv ("MINADO_APP"), "--level", "dificil", NULL };
  Launch peers[LAUNCHES];
  Launch ours[LAUNCHES];

  for (int i = 0; i < LAUNCHES; i++)
    {
      peers[i] = launch (peer, FALSE);
      ours[i] = launch (minado, FALSE);
    }
  qsort (peers, LAUNCHES, sizeof (Launch), compare_cpu);
  qsort (ours, LAUNCHES, sizeof (Launch), compare_cpu);

  const Launch *their = &peers[LAUNCHES / 2];
  const Launch *our = &ours[LAUNCHES / 2];
  g_print ("Median launch: Minado %.0f ms, %.1f MB; GNOME Mines %.0f ms, %.1f MB\n", our->cpu_ms,
           our->resident_mb, their->cpu_ms, their->resident_mb);
  bench_report_at_most ("CPU from launch to idle, against GNOME Mines", our->cpu_ms / their->cpu_ms,
                        0.75, "x");
  bench_report_at_most ("Resident memory then, against GNOME Mines",
                        our->resident_mb / their->resident_mb, 1.05, "x");
  bench_report_at_most ("Wake-ups in 10 s of idling", launch (minado, TRUE).wake_ups, 0, "");
}

static void
start (Game *game, MinadoShape shape)
{
  minado_current_game_play_options (
      minado_model_get_current_game (test_model ()),
      &(MinadoBoardOptions){ .shape = shape, .seed = 1, .has_shape = TRUE, .has_seed = TRUE });
  test_run_for (300);
  test_game_click (game, 1, 1, LEFT);
  test_run_for (1500);
}

/* Clicks that each open one number, with the saving that they cause. */
static double
click_cpu_ms (Game *game, MinadoShape shape)
{
  start (game, shape);

  const MinadoLayout *layout = minado_game_get_layout (test_game_model (game));
  double before = bench_cpu_ms ();
  int clicks = 0;

  for (int i = 0; i < 14 * 28 && clicks < CLICKS; i++)
    {
      int cell = minado_shape_cell (&shape, i / 28 + 1, i % 28 + 1);

      if (minado_layout_is_mine (layout, cell) || minado_layout_is_zero (layout, cell)
          || minado_tabuleiro_shown (test_game_board (game), cell) != MINADO_CELL_COVERED)
        continue;
      test_point_at (test_button_of (game->view, cell), 0.5, 0.5);
      test_press (LEFT);
      test_release (LEFT);
      test_run_for (80);
      clicks++;
    }
  test_settle ();
  g_assert_cmpint (minado_tabuleiro_num_jogadas (test_game_board (game)), ==, clicks + 1);
  return (bench_cpu_ms () - before) / clicks;
}

static int
count_lost_clicks (Game *game)
{
  start (game, minado_level_shape (MINADO_LEVEL_DIFICIL));

  for (int i = 0; i < 200; i++)
    {
      test_point_at (test_cell (game->view, 16 - i / 30, i % 30 + 1), 0.5, 0.5);
      test_press (RIGHT);
      test_release (RIGHT);
    }
  test_run_for (1000);
  test_settle (); /* a busy machine may still have some to handle */
  return 201 - (int)minado_game_get_n_moves (test_game_model (game));
}

static void
watch_the_ai (Game *game)
{
  g_settings_set_int (game->settings, "ai-pace", MINADO_FASTEST_PACE);
  start (game, (MinadoShape){ 1000, 1000, 120000 });
  bench_time_pauses ();
  test_keys ("<Control>i");
  test_run_for (4000);
  test_keys ("Escape");
  g_print ("The AI at its fastest on 1000x1000: %u moves in 4 s, and a longest pause of %.0f ms\n",
           minado_game_get_n_moves (test_game_model (game)), bench_longest_pause_ms ());
}

/* Each is left alone until its scrollbars have faded, and then watched. */
static void
measure_idle_pages (Game *game)
{
  static const char *const keys[] = { "<Control>1 space h",
                                      "Escape o",
                                      "<Alt>2",
                                      "Return",
                                      "<Alt>3",
                                      "<Alt>4",
                                      "<Alt>s",
                                      "<Alt>g",
                                      "F1" };
  const int watch_ms = 2000;
  double most_ms = 0;

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      test_keys (keys[i]);
      test_run_for (4000);

      double before = bench_cpu_ms ();
      test_run_for (watch_ms);
      g_print ("Idle after %s: %.2f ms\n", keys[i], bench_cpu_ms () - before);
      /* The first two have the clock running. */
      if (test_game_state (game) != MINADO_SESSION_PLAYING)
        most_ms = MAX (most_ms, bench_cpu_ms () - before);
    }
  bench_report_at_most ("Share of a core for the busiest idle page", 100 * most_ms / watch_ms, 0.1,
                        "%");
}

int
main (int argc, char **argv)
{
  Game game;

  measure_launches ();
  test_desktop_init (&argc, &argv);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  test_game_set_up (&game, NULL);

  double dificil = click_cpu_ms (&game, minado_level_shape (MINADO_LEVEL_DIFICIL));
  double largest = click_cpu_ms (&game, (MinadoShape){ 1000, 1000, 206250 });
  g_print ("A click: %.2f ms on Difícil, %.2f ms on 1000x1000\n", dificil, largest);
  bench_report_at_most ("CPU for a click on 1000x1000, against Dificil", largest / dificil, 3, "x");
  bench_report_at_most ("Lost of 200 rapid clicks", count_lost_clicks (&game), 0, "");

  measure_idle_pages (&game);
  watch_the_ai (&game);

  test_game_tear_down (&game, NULL);
  return 0;
}
