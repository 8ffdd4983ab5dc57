/* What recording the pointer costs, and what an import does. */
#include "app/history/history-page.h"
#include "formats/game-file.h"
#include "game-fixture.h"
#include "store/disk.h"
#include "store/history.h"
#include "support/measure.h"

#include <math.h>

#define ROUNDS 20
#define ROUND_MS 1500

/* A mouse that reports every millisecond and never rests. Returns the window's CPU time. */
static double
sweep (Game *game)
{
  gint64 start = g_get_monotonic_time ();
  double cpu_ms = bench_cpu_ms ();

  for (int ms = 0; ms < ROUND_MS; ms++)
    {
      double before = bench_thread_cpu_ms ();

      test_point_at (game->view, 0.5 + 0.4 * sin (ms / 230.0), 0.5 + 0.4 * sin (ms / 170.0));
      test_flush ();
      cpu_ms += bench_thread_cpu_ms () - before; /* that was the mouse's work */
      while (g_main_context_iteration (NULL, FALSE))
        continue;
      g_usleep (
          (gulong)MAX (0, start + (ms + 1) * G_TIME_SPAN_MILLISECOND - g_get_monotonic_time ()));
    }
  return bench_cpu_ms () - cpu_ms;
}

static gsize
stored_size (Game *game)
{
  g_autoptr (GBytes) file = minado_game_file_write (test_game_model (game));
  return g_bytes_get_size (file);
}

static void
bench_recording (Game *game)
{
  guint signal = g_signal_lookup ("pointed", MINADO_TYPE_BOARD_VIEW);
  double cpu_ms[2] = { 0 };

  test_keys ("<Control>3");
  test_run_for (500);
  test_game_click (game, 1, 1, LEFT);
  test_run_for (1500);

  gsize size = stored_size (game);
  for (int round = 0; round < ROUNDS; round++)
    {
      cpu_ms[1] += sweep (game);
      g_signal_handlers_block_matched (game->view, G_SIGNAL_MATCH_ID | G_SIGNAL_MATCH_DATA, signal,
                                       0, NULL, NULL, game->page);
      cpu_ms[0] += sweep (game);
      g_signal_handlers_unblock_matched (game->view, G_SIGNAL_MATCH_ID | G_SIGNAL_MATCH_DATA,
                                         signal, 0, NULL, NULL, game->page);
    }

  guint n_samples = minado_game_get_log (test_game_model (game))->track.samples->len;
  double bytes = (double)(stored_size (game) - size) / n_samples;

  g_print ("%d s of motion: %.0f ms of CPU recorded, %.0f ms not; %u samples of %.2f bytes\n",
           ROUNDS * ROUND_MS / 1000, cpu_ms[1], cpu_ms[0], n_samples, bytes);
  bench_report_at_most ("CPU with a 1,000 Hz mouse, recorded against not", cpu_ms[1] / cpu_ms[0],
                        1.05, "x");
  bench_report_at_most ("A minute of track, at a sample every 16 ms", bytes * 60 / 16, 20, "KB");
}

typedef struct
{
  double cpu_ms;
  double pause_ms;
  double peak_mb; /* above what was resident before */
} Import;

static Import
import (const char *path, guint count)
{
  g_autoptr (GFile) folder = g_file_new_for_path (path);
  g_autoptr (GListStore) files = g_list_store_new (G_TYPE_FILE);
  gpointer window = test_open_window ();
  gpointer page = test_go_to (window, MINADO_PLACE_HISTORY);

  g_list_store_append (files, folder);
  test_run_for (500);

  double resident_mb = bench_resident_mb ();
  Import cost = { .cpu_ms = -bench_cpu_ms () };

  bench_time_pauses ();
  minado_history_page_import (page, G_LIST_MODEL (files));
  test_settle ();
  while (test_find (page, GTK_TYPE_PROGRESS_BAR, NULL) != NULL)
    {
      cost.peak_mb = MAX (cost.peak_mb, bench_resident_mb () - resident_mb);
      test_run_for (20);
    }
  cost.cpu_ms += bench_cpu_ms ();
  test_wait_until (test_find (page, GTK_TYPE_LIST_VIEW, "Imported") != NULL);
  cost.pause_ms = bench_longest_pause_ms ();
  g_assert_cmpuint (test_count_history (), ==, count);
  g_print ("Importing %5u replays: %.0f ms, %.1f MB more, and a longest pause of %.0f ms\n", count,
           cost.cpu_ms, cost.peak_mb, cost.pause_ms);
  test_desktop_reset ();
  return cost;
}

static void
bench_importing (void)
{
  MinadoShape dificil = minado_level_shape (MINADO_LEVEL_DIFICIL);
  g_autofree char *few = test_put_replays ("few", &dificil, 1000);
  g_autofree char *many = test_put_replays ("many", &dificil, 10000);

  import (few, 1000); /* fonts, icons and styles load once */

  Import small = import (few, 1000);
  Import large = import (many, 10000);

  bench_report_at_most ("Importing 10,000 replays against 1,000", large.cpu_ms / small.cpu_ms, 11,
                        "x");
  bench_report_at_most ("Memory for 10,000 beyond that for 1,000", large.peak_mb - small.peak_mb,
                        10, "MB");
  bench_report_at_most ("Longest pause of the window meanwhile", large.pause_ms, 100, "ms");
}

int
main (int argc, char **argv)
{
  Game game;

  test_desktop_init (&argc, &argv);
  test_game_set_up (&game, NULL);
  bench_recording (&game);
  test_game_tear_down (&game, NULL);
  bench_importing ();
  return 0;
}
