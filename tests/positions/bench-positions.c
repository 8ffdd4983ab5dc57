/* Reading a screenshot. */
#include "pictures/screenshot.h"
#include "positions/render.h"
#include "support/measure.h"

#include <sys/resource.h>

static const MinadoShape expert = { 16, 30, 99 };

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

int
main (void)
{
  double unit = bench_unit_ms (), full_hd = time_screenshots (1);
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);
  g_print ("A 1920x1080 screenshot takes %.0f ms\n", full_hd);
  bench_report_at_most ("A 1920x1080 screenshot", full_hd / unit, 100, "T");
  bench_report_at_most ("Peak memory, with the drawing of it", (double)usage.ru_maxrss / 1024, 100,
                        "MB");
  bench_report_at_most ("Four times its pixels", time_screenshots (2) / full_hd, 4,
                        "times as long");
  return 0;
}
