#include "solver/brute-force.h"
#include "solver/games.h"
#include "solver/guess/features.h"
#include "solver/guess/fifty-fifty.h"

#include <math.h>

static void
count (MinadoFrontier *frontier, const MinadoPosition *position)
{
  minado_frontier_init (frontier, &position->shape, G_MAXINT);
  minado_frontier_load (frontier, position);
  g_assert_true (minado_frontier_deduce (frontier, MINADO_LOGIC_TOTAL, NULL, NULL, NULL));
  g_assert_true (minado_frontier_count (frontier, NULL, NULL));
}

/* A fifty-fifty is only worth its name if playing it first costs perfect play nothing. */
static void
test_fifty_fifties_lose_nothing (void)
{
  MinadoRandom random = minado_random_new (1);

  for (int n_fifty_fifties = 0; n_fifty_fifties < 200;)
    {
      int rows = 2 + minado_random_below (&random, 3);
      MinadoShape shape = { rows, 18 / rows, 4 + minado_random_below (&random, 4) };
      g_autoptr (MinadoPosition) position = test_random_position (&shape, 55, &random, NULL);
      MinadoFrontier frontier;
      int spot;

      count (&frontier, position);
      for (int p = 0; p < frontier.join.n_components && frontier.join.log_layouts < log (40); p++)
        if (minado_component_find_fifty_fifty (frontier.join.components[p], &frontier.grid, &spot))
          {
            g_autoptr (GArray) layouts = test_list_layouts (position);

            g_assert_cmpint (test_count_wins (position, layouts,
                                              minado_grid_cell (&frontier.grid, spot),
                                              MINADO_STRENGTH_BEST),
                             ==, test_count_perfect_wins (position, layouts));
            n_fifty_fifties++;
          }
      minado_frontier_clear (&frontier);
    }
}

/* The chance of a number, as the lookahead reckons it, against a list of the layouts. */
static void
check_suppositions (MinadoSearchWindow *window, const MinadoSupposition *root,
                    const MinadoPosition *position, int cell)
{
  g_autoptr (GArray) layouts = test_list_layouts (position);
  g_autoptr (MinadoPosition) supposed = minado_position_copy (position);

  for (int number = 0; number <= 8; number++)
    {
      MinadoSupposition child;

      supposed->cells[cell] = number;

      g_autoptr (GArray) left = test_list_layouts (supposed);
      gboolean possible = minado_search_window_suppose (
          window, root, minado_grid_spot (window->grid, cell), number, &child);

      g_assert_cmpint (possible, ==, left->len > 0);
      if (!possible)
        continue;
      g_assert_cmpfloat_with_epsilon (exp (child.join.log_layouts - root->join.log_layouts),
                                      (double)left->len / layouts->len, 1e-9);
      minado_search_window_retract (window, &child);
    }
}

static void
test_suppositions_agree_with_brute_force (void)
{
  MinadoRandom random = minado_random_new (1);
  g_autofree MinadoSearchWindow *window = g_new0 (MinadoSearchWindow, 1);

  for (int i = 0; i < 60; i++)
    {
      g_autoptr (MinadoPosition) position =
          test_random_position (&(MinadoShape){ 3, 6, 3 + i % 4 }, 20, &random, NULL);
      MinadoFrontier frontier;
      MinadoSupposition root;

      count (&frontier, position);
      minado_search_window_init (window, &frontier);
      g_assert_true (minado_search_window_open (window, &frontier,
                                                minado_grid_spot (&frontier.grid, 0), &root));
      for (int cell = 0; cell < minado_shape_cells (&position->shape); cell++)
        if (frontier.grid.spots[minado_grid_spot (&frontier.grid, cell)].state <= MINADO_SPOT_SAFE)
          check_suppositions (window, &root, position, cell);
      minado_search_window_retract (window, &root);
      minado_search_window_clear (window);
      minado_frontier_clear (&frontier);
    }
}

/* A number at row 1, column 23 can leave the interior no mine, inside a likely fifty-fifty. */
static void
test_features_are_finite (void)
{
  g_autoptr (MinadoPosition) position = minado_position_parse ("30x16x99\n"
                                                               "01112HH211H10013HHHHHHH111HHHH\n"
                                                               "01H23H4H1122101HHH2HHHH1HH0111\n"
                                                               "122H2121101H101233HHHHHH231100\n"
                                                               "H1222000112221001HH4HHHHH4H200\n"
                                                               "111H10002H21H1123HHH445HH5H421\n"
                                                               "012211223H22221HH3HH21HHH43HH1\n"
                                                               "02H202HH2112H2122223223H4H2221\n"
                                                               "13H312H42113H3100001H11132312H\n"
                                                               "H22H2222H11H3H10111122212H2H2H\n"
                                                               "11123H11222121101H112H3H2132H1\n"
                                                               "0001H3201H1000002221H4H2102H2H\n"
                                                               "01233H11221011102H323H21002H3H\n"
                                                               "01HH2112H2001H323H3H22211121HH\n"
                                                               "12321013H31112HH212222H11H2222\n"
                                                               "1H10002H43H212333233H21112H2HH\n"
                                                               "1110002HH212H11H2HHH210001H22H\n",
                                                               NULL);
  g_autofree MinadoSearchWindow *window = g_new0 (MinadoSearchWindow, 1);
  MinadoFrontier frontier;
  MinadoSupposition root, child;
  int n_without_mines = 0;

  count (&frontier, position);

  int spot = minado_grid_spot_at (&frontier.grid, 0, 22);

  minado_search_window_init (window, &frontier);
  g_assert_true (minado_search_window_open (window, &frontier, spot, &root));
  for (int number = 0; number <= 8; number++)
    if (minado_search_window_suppose (window, &root, spot, number, &child))
      {
        union
        {
          MinadoFeatures named;
          float all[MINADO_N_FEATURES];
        } features;

        minado_search_window_survey (window, &child.join);
        minado_features_measure (&features.named, window, &child.join);
        for (int i = 0; i < MINADO_N_FEATURES; i++)
          g_assert_true (isfinite (features.all[i]));
        n_without_mines += child.join.interior > 0 && child.join.interior_risk == 0;
        minado_search_window_retract (window, &child);
      }
  g_assert_cmpint (n_without_mines, >, 0);
  minado_search_window_retract (window, &root);
  minado_search_window_clear (window);
  minado_frontier_clear (&frontier);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/guess/fifty-fifties-lose-nothing", test_fifty_fifties_lose_nothing);
  g_test_add_func ("/guess/suppositions-agree-with-brute-force",
                   test_suppositions_agree_with_brute_force);
  g_test_add_func ("/guess/features-are-finite", test_features_are_finite);
  return g_test_run ();
}
