#include "core/level.h"
#include "solver/brute-force.h"
#include "solver/chances.h"
#include "solver/games.h"

#include <math.h>

static MinadoAnalysis *
analyse (const MinadoPosition *position)
{
  g_autoptr (GError) error = NULL;
  MinadoAnalysis *analysis = minado_analysis_new (position, NULL, &error);

  g_assert_no_error (error);
  return analysis;
}

static MinadoChance
chance_of (MinadoAnalysis *analysis, int cell)
{
  MinadoChance chance;

  g_assert_true (minado_analysis_chance (analysis, cell, &chance, NULL, NULL));
  return chance;
}

/* By brute force: the layouts won by opening a cell, and then playing perfectly. */
static int
count_wins_from (const MinadoPosition *position, int cell)
{
  g_autoptr (MinadoPosition) next = minado_position_copy (position);
  int wins = 0;

  for (int number = 0; number <= 8; number++)
    {
      next->cells[cell] = number;

      g_autoptr (GArray) layouts = test_list_layouts (next);
      wins += test_count_perfect_wins (next, layouts);
    }
  return wins;
}

/* Returns how many guesses are listed. */
static int
assert_guesses_are_the_best (MinadoAnalysis *analysis, gboolean of_all)
{
  MinadoGuesses list;
  MinadoChoice best;
  int n_better = 0;

  g_assert_true (minado_analysis_guesses (analysis, &list, NULL, NULL));
  g_assert_cmpint (list.count > 0, ==, analysis->must_guess);
  if (list.count == 0)
    return 0;

  g_assert_true (minado_analysis_choose (analysis, MINADO_STRENGTH_BEST, &best, NULL, NULL));
  g_assert_cmpint (list.guesses[0].cell, ==, best.cell);
  g_assert_cmpfloat (list.guesses[0].chance.value, ==, chance_of (analysis, MINADO_NO_CELL).value);
  for (int i = 1; i < list.count; i++)
    {
      g_assert_cmpfloat (list.guesses[i].chance.value, <=, list.guesses[i - 1].chance.value);
      g_assert_cmpfloat (list.guesses[i].risk, ==, analysis->probability[list.guesses[i].cell]);
    }
  for (int cell = 0; of_all && cell < minado_shape_cells (&analysis->position->shape); cell++)
    n_better += minado_position_is_covered (analysis->position, cell)
                && chance_of (analysis, cell).value > list.guesses[list.count - 1].chance.value;
  g_assert_cmpint (n_better, <, list.count);
  return list.count;
}

static void
test_exact_chances_agree_with_brute_force (void)
{
  MinadoRandom random = minado_random_new (1);
  int n_guesses = 0;

  for (int i = 0; i < 60; i++)
    {
      g_autoptr (MinadoLayout) layout = NULL;
      g_autoptr (MinadoPosition) position =
          test_random_position (&(MinadoShape){ 3, 4, 3 }, 25, &random, &layout);
      if (minado_position_count_revealed (position) == 0)
        continue;

      g_autoptr (GArray) layouts = test_list_layouts (position);
      g_autoptr (MinadoAnalysis) analysis = analyse (position);

      for (int cell = MINADO_NO_CELL; cell < 12; cell++)
        {
          MinadoChance chance = chance_of (analysis, cell);
          int wins = cell != MINADO_NO_CELL && minado_position_is_covered (position, cell)
                         ? count_wins_from (position, cell)
                         : test_count_perfect_wins (position, layouts);

          g_assert_cmpint (chance.kind, ==, MINADO_CHANCE_EXACT);
          g_assert_cmpfloat_with_epsilon (chance.value, (double)wins / layouts->len, 1e-12);
        }
      n_guesses += assert_guesses_are_the_best (analysis, TRUE);
    }
  g_assert_cmpint (n_guesses, >, 30);
}

static MinadoChance
start_chance (MinadoShape shape, MinadoFirstMove rule, int cell)
{
  g_autoptr (MinadoPosition) position = minado_position_new (&shape, rule);
  g_autoptr (MinadoAnalysis) analysis = analyse (position);

  return chance_of (analysis, cell);
}

/* On 3×3 with 2 mines, 28 layouts spare the first cell. */
static void
test_small_boards_start_exactly (void)
{
  g_autoptr (MinadoPosition) covered =
      minado_position_new (&(MinadoShape){ 3, 3, 2 }, MINADO_FIRST_MOVE_SAFE);
  double best = 0;

  for (int cell = 0; cell < 9; cell++)
    {
      MinadoChance chance = start_chance (covered->shape, MINADO_FIRST_MOVE_SAFE, cell);

      g_assert_cmpint (chance.kind, ==, MINADO_CHANCE_EXACT);
      g_assert_cmpfloat_with_epsilon (chance.value, count_wins_from (covered, cell) / 28.0, 1e-12);
      best = MAX (best, chance.value);
    }
  g_assert_cmpfloat (start_chance (covered->shape, MINADO_FIRST_MOVE_SAFE, MINADO_NO_CELL).value,
                     ==, best);
}

/* Against the win rates in docs/solver.md. */
static void
test_levels_start_at_their_win_rates (void)
{
  static const struct
  {
    MinadoLevel level;
    MinadoFirstMove rule;
    double rate;
  } cases[] = {
    { MINADO_LEVEL_FACIL, MINADO_FIRST_MOVE_SAFE, 0.819 },
    { MINADO_LEVEL_MEDIO, MINADO_FIRST_MOVE_SAFE, 0.785 },
    { MINADO_LEVEL_DIFICIL, MINADO_FIRST_MOVE_SAFE, 0.413 },
    { MINADO_LEVEL_DIFICIL, MINADO_FIRST_MOVE_OPENING, 0.546 },
    { MINADO_LEVEL_DIFICIL, MINADO_FIRST_MOVE_NO_GUESS, 1 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      MinadoShape shape = minado_level_shape (cases[i].level);
      double best = start_chance (shape, cases[i].rule, MINADO_NO_CELL).value;
      double middle = start_chance (shape, cases[i].rule, (shape.rows + 1) * shape.cols / 2).value;

      g_assert_cmpfloat_with_epsilon (best, cases[i].rate, 0.015);
      g_assert_cmpfloat (middle, <=, best);
      g_assert_cmpfloat (middle, >, best - 0.1);
      if (cases[i].rule == MINADO_FIRST_MOVE_SAFE)
        g_assert_cmpfloat (middle, <, best - 0.01);
    }
}

static void
assert_consistent (const MinadoPosition *position, int *n_estimated_guesses)
{
  g_autoptr (MinadoAnalysis) analysis = analyse (position);
  MinadoChance whole = chance_of (analysis, MINADO_NO_CELL);

  g_assert_cmpint (whole.kind, !=, MINADO_CHANCE_UNKNOWN);
  for (int cell = 0; cell < minado_shape_cells (&position->shape); cell += 13)
    {
      double value = chance_of (analysis, cell).value, risk = analysis->probability[cell];

      g_assert_cmpfloat (value, <=, MIN (whole.value, 1 - risk) + 1e-9);
      g_assert_cmpfloat (value, >=, MAX (whole.value - risk, 0) - 1e-9);
    }
  *n_estimated_guesses +=
      assert_guesses_are_the_best (analysis, FALSE) > 1 && whole.kind == MINADO_CHANCE_ESTIMATED;
}

static void
test_estimates_are_consistent (void)
{
  const MinadoShape shape = { 9, 12, 22 };
  int n_estimated_guesses = 0;

  for (int game = 0; game < 6; game++)
    {
      MinadoRandom random = minado_random_new_stream (2, game);
      g_autoptr (MinadoLayout) layout =
          minado_layout_draw (&shape, MINADO_FIRST_MOVE_SAFE, 0, &random);
      g_autoptr (MinadoPosition) position = minado_position_new (&shape, MINADO_FIRST_MOVE_SAFE);
      g_autoptr (MinadoPlayer) player = minado_player_new (position, MINADO_STRENGTH_FAST);
      MinadoChoice choice = { 0 };

      for (int move = 0;
           choice.cell != MINADO_NO_CELL && test_open (player, position, layout, choice.cell);
           move++)
        {
          g_assert_true (minado_player_choose (player, &choice, NULL, NULL));
          if (!choice.certain || move % 8 == 0)
            assert_consistent (position, &n_estimated_guesses);
        }
    }
  g_assert_cmpint (n_estimated_guesses, >, 3);
}

static void
test_no_figure_for_strange_boards (void)
{
  static const MinadoShape shapes[] = {
    { 100, 100, 2000 }, { 2, 300, 100 }, { 16, 16, 120 }, { 4, 5, MINADO_MINES_UNKNOWN }
  };

  for (guint i = 0; i < G_N_ELEMENTS (shapes); i++)
    {
      g_autoptr (MinadoPosition) position =
          minado_position_new (&shapes[i], MINADO_FIRST_MOVE_SAFE);
      double chance = 0;

      position->cells[0] = 1;

      g_autoptr (MinadoAnalysis) analysis = analyse (position);
      g_assert_cmpint (minado_analysis_get_win_chance (analysis, &chance, NULL, NULL), ==,
                       MINADO_CHANCE_UNKNOWN);
      g_assert_true (isnan (chance));
      g_assert_cmpint (minado_analysis_get_cell_win_chance (analysis, 2, 5, &chance, NULL, NULL),
                       ==, MINADO_CHANCE_UNKNOWN);
      g_assert_false (minado_analysis_get_candidate (analysis, 0, NULL, NULL, NULL, NULL));
    }
}

/* A huge board that is clear but for a fifty-fifty at one end. */
static void
test_endgame_of_a_huge_board (void)
{
  const int cols = 1000;
  g_autoptr (MinadoPosition) position =
      minado_position_new (&(MinadoShape){ 2, cols, 1 }, MINADO_FIRST_MOVE_SAFE);
  double chance = 0;
  int row, col;

  for (int cell = 0; cell < 2 * cols; cell++)
    if (cell % cols > 0)
      position->cells[cell] = cell % cols == 1;

  g_autoptr (MinadoAnalysis) analysis = analyse (position);
  g_assert_cmpint (minado_analysis_get_win_chance (analysis, &chance, NULL, NULL), ==,
                   MINADO_CHANCE_EXACT);
  g_assert_cmpfloat (chance, ==, 0.5);
  g_assert_true (minado_analysis_get_candidate (analysis, 1, &row, &col, NULL, NULL));
  g_assert_cmpint (col, ==, 1);
  g_assert_false (minado_analysis_get_candidate (analysis, 2, &row, &col, NULL, NULL));
}

static void
test_cancelled_search_can_be_repeated (void)
{
  MinadoShape shape = minado_level_shape (MINADO_LEVEL_MEDIO);
  g_autoptr (MinadoPosition) position = minado_position_new (&shape, MINADO_FIRST_MOVE_SAFE);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  position->cells[0] = 1;
  g_cancellable_cancel (cancellable);

  g_autoptr (MinadoAnalysis) analysis = analyse (position), fresh = analyse (position);
  for (int cell = MINADO_NO_CELL; cell < 3; cell += 3)
    {
      g_autoptr (GError) error = NULL;
      MinadoChance chance;

      g_assert_false (minado_analysis_chance (analysis, cell, &chance, cancellable, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
      g_assert_cmpfloat (chance_of (analysis, cell).value, ==, chance_of (fresh, cell).value);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/chances/exact-ones-agree-with-brute-force",
                   test_exact_chances_agree_with_brute_force);
  g_test_add_func ("/chances/small-boards-start-exactly", test_small_boards_start_exactly);
  g_test_add_func ("/chances/levels-start-at-their-win-rates",
                   test_levels_start_at_their_win_rates);
  g_test_add_func ("/chances/estimates-are-consistent", test_estimates_are_consistent);
  g_test_add_func ("/chances/no-figure-for-strange-boards", test_no_figure_for_strange_boards);
  g_test_add_func ("/chances/endgame-of-a-huge-board", test_endgame_of_a_huge_board);
  g_test_add_func ("/chances/cancelled-search-can-be-repeated",
                   test_cancelled_search_can_be_repeated);
  return g_test_run ();
}
