/* What it costs to read and measure other programs' Difícil replays, without judging the moves. */
#include "coach/figures.h"
#include "formats/files.h"
#include "support/corpus.h"
#include "support/measure.h"

#define N_ROUNDS 200

static void
measure (const char *what, const char *name, GBytes *bytes)
{
  double unit_ms = bench_unit_ms ();
  double start_ms = bench_cpu_ms ();

  for (int round = 0; round < N_ROUNDS; round++)
    {
      g_autoptr (MinadoDocument) document = minado_document_read (name, bytes, NULL);
      gint64 time_ms = minado_game_get_measures (document->game)->time_ms;

      for (MinadoFigure figure = 0; figure < MINADO_N_FIGURES; figure++)
        g_assert_cmpfloat (minado_figure_value (figure, document->game, time_ms), >=, 0);
    }
  bench_report_at_most (what, (bench_cpu_ms () - start_ms) / N_ROUNDS / unit_ms, 0.5, "T");
}

int
main (void)
{
  static const char *const names[] = { "replays/expert-stray-bracket.avf",
                                       "replays/clone-097-expert.mvf", "replays/clone-2007.mvf" };
  static const char *const written[] = { "a.evf", "a.minado" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *path = test_corpus_path (names[i]);
      if (path == NULL)
        return BENCH_SKIPPED;

      g_autoptr (GFile) file = g_file_new_for_path (path);
      g_autoptr (GBytes) bytes = minado_file_load (file, NULL, NULL);
      g_autoptr (MinadoDocument) document = minado_document_read (path, bytes, NULL);

      measure (names[i], path, bytes);
      for (gsize n = 0; n < G_N_ELEMENTS (written); n++)
        {
          g_autoptr (GBytes) converted = minado_document_write (document, written[n], NULL);
          g_autofree char *what = g_strdup_printf ("  the same, as %s", written[n]);

          measure (what, written[n], converted);
        }
    }
  return 0;
}
