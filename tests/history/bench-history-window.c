/* Opens the history window on 50,000 games, beside the same window on one. */
#include "app/history/history-window.h"
#include "store/disk.h"
#include "support/desktop.h"
#include "support/measure.h"

#include <unistd.h>

typedef struct
{
  double longest_ms; /* of the main thread's work between two waits for events */
  double resident_mb;
} Cost;

static double
resident_mb (void)
{
  g_autofree char *statm = NULL;

  g_assert_true (g_file_get_contents ("/proc/self/statm", &statm, NULL, NULL));
  return g_ascii_strtod (strchr (statm, ' '), NULL) * (double)sysconf (_SC_PAGESIZE) / 1e6;
}

static Cost
browse (int n_games)
{
  MinadoCategory category = { minado_level_shape (MINADO_LEVEL_DIFICIL),
                              MINADO_FIRST_MOVE_OPENING };
  g_autoptr (MinadoGame) game = test_won_game (&category.shape, 1, 400);

  test_desktop_reset ();
  test_fill_history (game, n_games);
  test_settle ();
  bench_time_pauses ();

  GtkWindow *window = minado_history_window_new (NULL, &category);
  test_present (window);
  test_keys ("<Alt>s");
  test_wait_until (test_find (window, GTK_TYPE_LABEL, "100%") != NULL);

  test_keys ("<Alt>g");
  test_wait_until (test_find (window, GTK_TYPE_LABEL, "Won in") != NULL);
  test_run_for (1500); /* the list fills in batches */

  Cost cost = { bench_longest_pause_ms (), resident_mb () };
  g_print ("%5d games: longest pause %.0f ms, %.1f MB resident\n", n_games, cost.longest_ms,
           cost.resident_mb);
  return cost;
}

int
main (int argc, char **argv)
{
  test_desktop_init (&argc, &argv);

  browse (1); /* fonts, icons and styles load once */

  Cost one = browse (1);
  Cost many = browse (50000);

  bench_report_at_most ("Longest pause of the window, opening on 50,000 games", many.longest_ms,
                        100, "ms");
  bench_report_at_most ("Memory for 50,000 games", many.resident_mb - one.resident_mb, 50, "MB");
  return 0;
}
