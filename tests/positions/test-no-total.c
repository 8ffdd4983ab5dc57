/* Without a total, what is certain is so for every total that some layout fits. */
#include "coach/hint.h"
#include "positions/render.h"

#include <string.h>

static void
check_against_each_total (MinadoPosition *position)
{
  int n_cells = minado_shape_cells (&position->shape), n_totals = 0;
  g_autofree guint8 *shared = g_new0 (guint8, n_cells);

  for (position->shape.mines = 0; position->shape.mines < n_cells; position->shape.mines++)
    {
      g_autoptr (MinadoAnalysis) known = minado_analysis_new (position, NULL, NULL);

      for (int cell = 0; known && cell < n_cells; cell++)
        shared[cell] = n_totals == 0 || shared[cell] == known->certainty[cell]
                           ? known->certainty[cell]
                           : MINADO_CERTAINTY_NONE;
      n_totals += known != NULL;
    }

  position->shape.mines = MINADO_MINES_UNKNOWN;
  g_autoptr (MinadoAnalysis) analysis = minado_analysis_new (position, NULL, NULL);
  g_autoptr (MinadoHint) hint = minado_hint_new (analysis, MINADO_STRENGTH_BEST, NULL, NULL);

  g_assert_false (analysis->exact);
  g_assert_cmpmem (analysis->certainty, n_cells, shared, n_cells);
  for (guint i = 0; hint->reason && i < hint->reason->steps->len; i++)
    g_assert_cmpint (minado_reason_step (hint->reason, i)->kind, !=, MINADO_LOGIC_TOTAL);
}

static void
test_certain_cells (void)
{
  for (guint64 seed = 0; seed < 60; seed++)
    {
      g_autoptr (MinadoPosition) position = test_half_played (&(MinadoShape){ 7, 8, 14 }, seed);

      check_against_each_total (position);
    }
}

static void
test_estimates (void)
{
  g_autoptr (MinadoPosition) position = minado_position_parse ("?????\n?1???\n?????\n", NULL);
  g_autoptr (MinadoAnalysis) analysis = minado_analysis_new (position, NULL, NULL);
  g_autoptr (MinadoHint) hint = minado_hint_new (analysis, MINADO_STRENGTH_BEST, NULL, NULL);

  g_assert_cmpfloat_with_epsilon (minado_analysis_get_probability (analysis, 1, 2), 0.125, 1e-12);
  g_assert_cmpfloat_with_epsilon (minado_analysis_get_probability (analysis, 1, 5), 0.18, 1e-12);
  g_assert_cmpint (hint->kind, ==, MINADO_HINT_GUESS);
  g_assert_cmpint (hint->cell, ==, 0);
  g_assert_nonnull (strstr (hint->text, "Without the mine total"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/no-total/certain-cells", test_certain_cells);
  g_test_add_func ("/no-total/estimates", test_estimates);
  return g_test_run ();
}
