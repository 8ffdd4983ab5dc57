#include "solver/analysis.h"
#include "solver/brute-force.h"
#include "solver/corpus-positions.h"
#include "support/boards.h"
#include "support/corpus.h"

#include <string.h>

static void
assert_cell (const MinadoAnalysis *analysis, int cell, double expected)
{
  MinadoCertainty certainty = expected == 0   ? MINADO_CERTAINTY_SAFE
                              : expected == 1 ? MINADO_CERTAINTY_MINE
                                              : MINADO_CERTAINTY_NONE;

  g_assert_cmpfloat_with_epsilon (analysis->probability[cell], expected, 1e-9);
  g_assert_cmpint (analysis->certainty[cell], ==, certainty);
  g_assert_cmpint (analysis->probability[cell] == 0, ==, expected == 0);
  g_assert_cmpint (analysis->probability[cell] == 1, ==, expected == 1);
}

/* Returns whether any layout fits. */
static gboolean
compare_with_brute_force (const MinadoPosition *position)
{
  g_autoptr (GArray) layouts = test_list_layouts (position);
  g_autoptr (GError) error = NULL;
  g_autoptr (MinadoAnalysis) analysis = minado_analysis_new (position, NULL, &error);

  if (layouts->len == 0)
    {
      g_assert_error (error, MINADO_ERROR, MINADO_ERROR_CONFLICT);
      return FALSE;
    }

  g_assert_no_error (error);
  g_assert_true (analysis->exact);
  for (int cell = 0; cell < minado_shape_cells (&position->shape); cell++)
    {
      guint mined = 0;

      for (guint i = 0; i < layouts->len; i++)
        mined += g_array_index (layouts, guint32, i) >> cell & 1;
      if (minado_position_is_covered (position, cell))
        assert_cell (analysis, cell, (double)mined / layouts->len);
      else
        g_assert_cmpint (analysis->certainty[cell], ==, MINADO_CERTAINTY_NONE);
    }
  return TRUE;
}

static MinadoPosition *
small_position (MinadoRandom *random)
{
  int rows = 1 + minado_random_below (random, 5);
  int cols = 2 + minado_random_below (random, 20 / rows - 1);
  MinadoShape shape = { rows, cols, 1 + minado_random_below (random, rows * cols / 2) };

  return test_random_position (&shape, 15 + minado_random_below (random, 50), random, NULL);
}

static void
test_brute_force (void)
{
  MinadoRandom random = minado_random_new (1);

  for (int i = 0; i < 2000; i++)
    {
      g_autoptr (MinadoPosition) position = small_position (&random);

      g_assert_true (compare_with_brute_force (position));
    }
}

static void
test_damaged_positions (void)
{
  MinadoRandom random = minado_random_new (2);
  int n_possible = 0;

  for (int i = 0; i < 2000; i++)
    {
      g_autoptr (MinadoPosition) position = small_position (&random);
      int n_cells = minado_shape_cells (&position->shape);

      if (i % 2)
        position->cells[minado_random_below (&random, n_cells)] = minado_random_below (&random, 5);
      else
        position->shape.mines = minado_random_below (&random, n_cells / 2);
      n_possible += compare_with_brute_force (position);
    }
  g_assert_cmpint (n_possible, >, 200);
  g_assert_cmpint (n_possible, <, 1800);
}

static void
test_corpus (void)
{
  g_autofree char *path = test_corpus_path ("positions.jsonl");
  if (!path)
    return;

  g_autoptr (GPtrArray) positions = test_read_known_positions (path);

  g_assert_cmpuint (positions->len, >, 0);
  for (guint i = 0; i < positions->len; i++)
    {
      const TestKnownPosition *known = g_ptr_array_index (positions, i);
      g_autoptr (MinadoAnalysis) analysis = minado_analysis_new (known->position, NULL, NULL);

      g_assert_true (analysis->exact);
      for (int cell = 0; cell < minado_shape_cells (&analysis->position->shape); cell++)
        if (minado_position_is_covered (known->position, cell))
          assert_cell (analysis, cell, known->probability[cell]);
    }
}

static void
assert_conflict (const char *rows, int mines, const char *words)
{
  g_autoptr (MinadoPosition) position = test_position (rows, mines);
  g_autoptr (GError) error = NULL;

  g_assert_null (minado_analysis_new (position, NULL, &error));
  g_assert_error (error, MINADO_ERROR, MINADO_ERROR_CONFLICT);
  g_assert_nonnull (strstr (error->message, words));
}

static void
test_conflicts_name_their_cause (void)
{
  assert_conflict ("..../..../...4", 5, "the 4 at row 3, column 4");
  assert_conflict ("1.../..../...1", 1, "total of 1 mine");
  assert_conflict ("1../...", 5, "total of 5 mines");
}

static void
test_flags_are_not_trusted (void)
{
  g_autoptr (MinadoPosition) position = test_position ("1f./...", 1);
  g_autoptr (MinadoAnalysis) analysis = minado_analysis_new (position, NULL, NULL);

  assert_cell (analysis, 1, 1 / 3.0);
  assert_cell (analysis, 2, 0);
}

static double
sum_of_probabilities (const MinadoAnalysis *analysis)
{
  double sum = 0;

  for (int cell = 0; cell < minado_shape_cells (&analysis->position->shape); cell++)
    sum += analysis->probability[cell];
  return sum;
}

/* Each ".1.1." holds one mine in the middle or two at the ends, so the total decides how many
 * copies do which, even where nearly all must agree. */
static void
test_extreme_totals (void)
{
  const int copies = 200;
  g_autoptr (GString) row = g_string_new (NULL);

  for (int i = 0; i < copies; i++)
    g_string_append (row, ".1.1.");

  for (int doubled = 0; doubled <= copies; doubled += doubled % 100 == 0 ? 1 : 99)
    {
      g_autoptr (MinadoPosition) position = test_position (row->str, copies + doubled);
      g_autoptr (MinadoAnalysis) analysis = minado_analysis_new (position, NULL, NULL);

      g_assert_true (analysis->exact);
      assert_cell (analysis, 0, (double)doubled / copies);
      assert_cell (analysis, 997, (double)(copies - doubled) / copies);
    }
}

static void
test_counts_past_any_double (void)
{
  MinadoRandom random = minado_random_new (3);
  MinadoShape shape = { 200, 200, 8000 };
  g_autoptr (MinadoPosition) position = test_random_position (&shape, 4, &random, NULL);
  g_autoptr (MinadoAnalysis) analysis = minado_analysis_new (position, NULL, NULL);

  g_assert_true (analysis->exact);
  g_assert_cmpfloat_with_epsilon (sum_of_probabilities (analysis), shape.mines, 1e-6);
}

static void
test_estimate_past_the_limit (void)
{
  MinadoRandom random = minado_random_new (4);
  MinadoShape shape = { 80, 80, 2400 };
  g_autoptr (MinadoLayout) layout = NULL;
  g_autoptr (MinadoPosition) position = test_random_position (&shape, 40, &random, &layout);
  g_autoptr (MinadoAnalysis) analysis = minado_analysis_new (position, NULL, NULL);
  int n_certain = 0;

  g_assert_false (analysis->exact);
  g_assert_cmpfloat_with_epsilon (sum_of_probabilities (analysis), shape.mines, 24);
  for (int cell = 0; cell < minado_shape_cells (&shape); cell++)
    if (analysis->certainty[cell] != MINADO_CERTAINTY_NONE)
      {
        assert_cell (analysis, cell, minado_layout_is_mine (layout, cell));
        n_certain++;
      }
    else if (minado_position_is_covered (position, cell))
      g_assert_true (analysis->probability[cell] > 0 && analysis->probability[cell] < 1);
  g_assert_cmpint (n_certain, >, 0);
}

static void
test_cancelled (void)
{
  g_autoptr (MinadoPosition) position = test_position ("1../...", 2);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (minado_analysis_new (position, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static gpointer
ask_best (gpointer analysis)
{
  int i = 0, j = 0;

  minado_analysis_get_best (analysis, &i, &j);
  return GINT_TO_POINTER (10 * i + j);
}

static void
test_shared_by_threads (void)
{
  g_autoptr (MinadoPosition) position = test_position ("1..../.....", 3);
  g_autoptr (MinadoAnalysis) analysis = minado_analysis_new (position, NULL, NULL);
  GThread *other = g_thread_new ("best", ask_best, analysis);
  gpointer best = ask_best (analysis);

  g_assert_nonnull (best);
  g_assert_true (g_thread_join (other) == best);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/analysis/agrees-with-brute-force", test_brute_force);
  g_test_add_func ("/analysis/refuses-exactly-the-impossible", test_damaged_positions);
  g_test_add_func ("/analysis/agrees-with-the-corpus", test_corpus);
  g_test_add_func ("/analysis/conflicts-name-their-cause", test_conflicts_name_their_cause);
  g_test_add_func ("/analysis/flags-are-not-trusted", test_flags_are_not_trusted);
  g_test_add_func ("/analysis/extreme-totals", test_extreme_totals);
  g_test_add_func ("/analysis/counts-past-any-double", test_counts_past_any_double);
  g_test_add_func ("/analysis/estimates-past-the-limit", test_estimate_past_the_limit);
  g_test_add_func ("/analysis/can-be-cancelled", test_cancelled);
  g_test_add_func ("/analysis/shared-by-threads", test_shared_by_threads);
  return g_test_run ();
}
