/* What it costs to review a Difícil replay, in T. */
#include "coach/review.h"
#include "formats/files.h"
#include "review/games.h"
#include "support/corpus.h"
#include "support/measure.h"

#define N_GAMES 100
#define TARGET_T 25

static double
review_cost (MinadoGame *game, gboolean *won)
{
  double unit_ms = bench_unit_ms ();
  double start_ms = bench_cpu_ms ();
  g_autoptr (MinadoReview) review = minado_review_new (game, NULL, NULL, NULL, NULL);

  g_assert_nonnull (review);
  *won = minado_game_get_measures (game)->won;
  return (bench_cpu_ms () - start_ms) / unit_ms;
}

static void
measure_automatic_games (void)
{
  MinadoShape shape = minado_level_shape (MINADO_LEVEL_DIFICIL);
  double total = 0;
  double total_won = 0;
  double worst = 0;
  int games = 0;
  int wins = 0;

  for (guint64 seed = 0; wins < N_GAMES; seed++)
    {
      g_autoptr (MinadoGame) game = test_replay_automatic (&shape, MINADO_STRENGTH_FAST, seed);
      gboolean won = FALSE;
      double cost = review_cost (game, &won);

      total += cost;
      games++;
      total_won += won ? cost : 0;
      wins += won;
      worst = MAX (worst, cost);
    }
  bench_report_at_most ("Review of a Difícil game, mean", total / games, TARGET_T, "T");
  bench_report_at_most ("Mean of the 100 that were won", total_won / wins, TARGET_T, "T");
  g_print ("Slowest: %.0f T\n", worst);
}

static void
measure_replay (const char *name)
{
  g_autofree char *path = test_corpus_path (name);
  if (path == NULL)
    return;

  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (MinadoDocument) document = minado_document_open (file, NULL, NULL);
  gboolean won = FALSE;

  g_assert_nonnull (document);
  bench_report_at_most (name, review_cost (document->game, &won), TARGET_T, "T");
}

int
main (void)
{
  measure_automatic_games ();
  measure_replay ("replays/expert-stray-bracket.avf");
  measure_replay ("replays/expert-not-won.avf");
  return 0;
}
