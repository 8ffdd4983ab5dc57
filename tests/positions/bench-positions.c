/* Reading a screenshot, and analysing again after an edit. */
#include "pictures/screenshot.h"
#include "positions/render.h"
#include "solver/analysis.h"
#include "support/measure.h"

#include <sys/resource.h>

#define N_EDITS 2000

static const MinadoShape expert = { 16, 30, 99 };

static int
compare_doubles (gconstpointer a, gconstpointer b)
{
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* The slowest look's time, from the file's bytes to the position. */
static double
time_screenshots (double scale)
{
  double slowest = 0;

  for (TestLook look = 0; look < TEST_N_LOOKS; look++)
    {
      g_autoptr (MinadoPosition) position = test_half_played (&expert, look);
      g_autoptr (GdkPixbuf) drawn = test_render (position, look, 32, 1920, 1080);
      g_autoptr (GBytes) bytes = test_encode (drawn, scale, NULL);
      double start = bench_cpu_ms ();
      g_autoptr (GdkPixbuf) picture = minado_picture_decode (bytes, NULL);
      g_autoptr (MinadoScreenshot) screenshot = minado_screenshot_read (picture, NULL, NULL);
      double spent = bench_cpu_ms () - start;

      g_assert_cmpmem (screenshot->position->cells, minado_shape_cells (&expert), position->cells,
                       minado_shape_cells (&expert));
      slowest = MAX (slowest, spent);
    }
  return slowest;
}

/* Each edit covers a number, so that the frontier grows ever more tangled; one in ten instead
 * changes a number, which may make the position impossible. */
static double
time_edits (void)
{
  g_autofree double *times = g_new (double, N_EDITS);
  g_autoptr (MinadoPosition) position = NULL;
  MinadoRandom random = minado_random_new (1);

  for (int i = 0; i < N_EDITS; i++)
    {
      if (i % 100 == 0)
        {
          g_clear_pointer (&position, minado_position_free);
          position = test_half_played (&expert, i);
        }

      int cell = minado_random_below (&random, minado_shape_cells (&expert));
      while (minado_position_is_covered (position, cell))
        cell = minado_random_below (&random, minado_shape_cells (&expert));
      position->cells[cell] = i % 10 ? MINADO_CELL_COVERED : minado_random_below (&random, 4);

      double start = bench_cpu_ms ();
      g_autoptr (MinadoAnalysis) analysis = minado_analysis_new (position, NULL, NULL);
      times[i] = bench_cpu_ms () - start;
      position->cells[cell] = MINADO_CELL_COVERED;
    }
  qsort (times, N_EDITS, sizeof *times, compare_doubles);
  return times[N_EDITS * 99 / 100];
}

int
main (void)
{
  double unit = bench_unit_ms (), full_hd = time_screenshots (1);
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);
  g_print ("T is %.2f ms, and a 1920x1080 screenshot takes %.0f ms\n", unit, full_hd);
  bench_report_at_most ("A 1920x1080 screenshot", full_hd / unit, 100, "T");
  bench_report_at_most ("Peak memory, with the drawing of it", (double)usage.ru_maxrss / 1024, 100,
                        "MB");
  bench_report_at_most ("Four times its pixels", time_screenshots (2) / full_hd, 4,
                        "times as long");
  bench_report_at_most ("An edit on 30x16x99, 99th percentile", time_edits () / unit, 5, "T");
  return 0;
}
