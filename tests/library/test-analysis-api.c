/* Positions, analyses and reasons, through the shared library and its public header alone. */
#include <minado.h>
#include <string.h>

static MinadoAnalysis *
analyse (const char *text)
{
  g_autoptr (MinadoPosition) position = minado_position_parse (text, NULL);

  return minado_analysis_new (position, NULL, NULL);
}

static void
test_probabilities_and_best (void)
{
  g_autoptr (MinadoAnalysis) guess = analyse ("6x4x4\n001HHH\n001HHH\n112HHH\nHHHHHH\n");
  g_autoptr (MinadoAnalysis) safe = analyse ("3x2x2\nHFH\n121\n");
  g_autoptr (MinadoAnalysis) done = analyse ("2x1x1\n1H\n");
  int i = 0, j = 0;

  g_assert_true (minado_analysis_is_exact (guess));
  g_assert_cmpfloat_with_epsilon (minado_analysis_get_probability (guess, 1, 4), 2 / 11.0, 1e-12);
  g_assert_cmpfloat (minado_analysis_get_probability (guess, 1, 1), ==, 0);
  g_assert_cmpint (minado_analysis_get_certainty (safe, 1, 1), ==, MINADO_CERTAINTY_MINE);
  g_assert_true (minado_analysis_get_best (safe, &i, &j));
  g_assert_true (i == 1 && j == 2);
  g_assert_true (minado_analysis_get_best (guess, NULL, NULL));
  g_assert_false (minado_analysis_get_best (done, &i, &j));
  g_assert_true (i == 0 && j == 0);
}

static void
test_bad_text (void)
{
  static const char *const cases[][2] = {
    { "", "no board" },
    { "3x2x1\nHHH\n", "line" },
    { "2x1x1\n1H\n2x1x1\n1H\n", "more than one" },
    { "2x1x1\n1H\n2x2x1\nH\n", "Case 2" },
    { "5000x5000x1\n", "1000" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (minado_position_parse (cases[i][0], &error));
      g_test_message ("%s", error->message);
      g_assert_true (error->domain == MINADO_ERROR);
      g_assert_nonnull (strstr (error->message, cases[i][1]));
    }
}

static void
test_position_is_a_snapshot (void)
{
  MinadoTabuleiro *board = minado_tabuleiro_new (5, 9, 20);
  g_autoptr (MinadoPosition) before = minado_tabuleiro_get_position (board);
  int n = 0, m = 0, k = 0;

  minado_position_free (minado_tabuleiro_get_position (board));
  minado_tabuleiro_jogada (board, 2, 3);

  g_autoptr (MinadoPosition) after = minado_tabuleiro_get_position (board);
  g_object_unref (board);
  minado_position_get_size (after, &n, &m, &k);
  g_assert_true (n == 5 && m == 9 && k == 20);
  g_assert_cmpint (minado_position_get_cell (before, 2, 3), ==, MINADO_CELL_COVERED);
  g_assert_cmpint (minado_position_get_cell (after, 2, 3), <=, 8);
}

static void
assert_only_cell (const MinadoReason *reason, guint step, MinadoRole role, int col)
{
  int i = 0, j = 0;

  g_assert_true (minado_reason_get_cell (reason, step, role, 0, &i, &j));
  g_assert_true (i == 1 && j == col);
  g_assert_false (minado_reason_get_cell (reason, step, role, 1, NULL, NULL));
}

static void
test_reason (void)
{
  g_autoptr (MinadoPosition) position = minado_position_parse ("6x1x2\n1H1HHH\n", NULL);
  MinadoAnalysis *analysis = minado_analysis_new (position, NULL, NULL);
  g_autoptr (MinadoReason) reason = minado_analysis_explain (analysis, 0, 0, NULL, NULL);
  g_autoptr (MinadoReason) mine = minado_analysis_explain (analysis, 1, 2, NULL, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (minado_analysis_explain (analysis, 1, 6, NULL, &error));
  g_assert_error (error, MINADO_ERROR, MINADO_ERROR_INVALID);
  g_assert_null (minado_analysis_explain (analysis, 9, 9, NULL, NULL));
  g_object_unref (analysis);

  g_assert_cmpuint (minado_reason_get_n_steps (reason), ==, 2);
  g_assert_cmpint (minado_reason_get_kind (reason, 1), ==, MINADO_LOGIC_ONE_NUMBER);
  g_assert_null (minado_reason_get_pattern (reason, 1));
  assert_only_cell (reason, 0, MINADO_ROLE_MINED, 2);
  assert_only_cell (reason, 1, MINADO_ROLE_CLUE, 3);
  assert_only_cell (reason, 1, MINADO_ROLE_KNOWN_MINE, 2);
  assert_only_cell (reason, 1, MINADO_ROLE_SAFE, 4);

  g_autofree char *text = minado_reason_describe (mine, position);
  g_assert_cmpstr (text, ==,
                   "The 1 at row 1, column 1 touches only 1 covered cell, so there is a mine at "
                   "row 1, column 2.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/analysis-api/probabilities-and-best", test_probabilities_and_best);
  g_test_add_func ("/analysis-api/bad-text-names-its-cause", test_bad_text);
  g_test_add_func ("/analysis-api/position-is-a-snapshot", test_position_is_a_snapshot);
  g_test_add_func ("/analysis-api/reason-lists-its-steps", test_reason);
  return g_test_run ();
}
