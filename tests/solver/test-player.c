#include "solver/analysis.h"
#include "solver/brute-force.h"
#include "solver/games.h"
#include "support/boards.h"

static MinadoChoice
choose (MinadoPlayer *player)
{
  g_autoptr (GError) error = NULL;
  MinadoChoice choice;

  minado_player_choose (player, &choice, NULL, &error);
  g_assert_no_error (error);
  return choice;
}

static MinadoChoice
choose_afresh (const MinadoPosition *position, MinadoStrength strength)
{
  g_autoptr (MinadoPlayer) player = minado_player_new (position, strength);

  return choose (player);
}

/* A guess is made only where nothing is safe, at the exact risk, with every proved mine told. */
static void
assert_honest_guess (MinadoPlayer *player, const MinadoPosition *position, MinadoChoice choice,
                     guint8 *reported)
{
  g_autoptr (MinadoAnalysis) analysis = minado_analysis_new (position, NULL, NULL);

  g_assert_cmpfloat_with_epsilon (choice.risk, analysis->probability[choice.cell], 1e-9);
  for (int cell; (cell = minado_player_next_mine (player)) != MINADO_NO_CELL;)
    reported[cell]++;
  for (int cell = 0; cell < minado_shape_cells (&position->shape); cell++)
    {
      g_assert_cmpint (analysis->certainty[cell], !=, MINADO_CERTAINTY_SAFE);
      g_assert_cmpint (reported[cell], ==, analysis->certainty[cell] == MINADO_CERTAINTY_MINE);
    }
}

static void
check_games (const MinadoShape *shape, MinadoStrength strength, int games)
{
  int n_guesses = 0;

  for (int game = 0; game < games; game++)
    {
      MinadoRandom random = minado_random_new_stream (1, game);
      g_autoptr (MinadoPosition) position = minado_position_new (shape, MINADO_FIRST_MOVE_SAFE);
      g_autoptr (MinadoPlayer) player = minado_player_new (position, strength);
      g_autofree guint8 *reported = g_new0 (guint8, minado_shape_cells (shape));
      MinadoChoice choice = choose (player);
      g_autoptr (MinadoLayout) layout =
          minado_layout_draw (shape, MINADO_FIRST_MOVE_SAFE, choice.cell, &random);

      while (choice.cell != MINADO_NO_CELL && test_open (player, position, layout, choice.cell))
        {
          choice = choose (player);
          if (choice.certain)
            continue;
          assert_honest_guess (player, position, choice, reported);
          n_guesses++;
        }
      if (choice.cell == MINADO_NO_CELL)
        g_assert_cmpint (minado_position_count_revealed (position) + shape->mines, ==,
                         minado_shape_cells (shape));
      else
        g_assert_false (choice.certain);
    }
  g_assert_cmpint (n_guesses, >, 0);
}

static void
test_games_agree_with_the_analysis (void)
{
  check_games (&(MinadoShape){ 16, 30, 99 }, MINADO_STRENGTH_BEST, 30);
  check_games (&(MinadoShape){ 16, 30, 99 }, MINADO_STRENGTH_FAST, 100);
  check_games (&(MinadoShape){ 50, 60, 640 }, MINADO_STRENGTH_FAST, 20);
}

static void
test_odd_boards (void)
{
  static const MinadoShape shapes[] = {
    { 1, 40, 8 },    { 40, 1, 8 },    { 2, 30, 12 },    { 30, 2, 12 },
    { 1, 1000, 40 }, { 1000, 2, 90 }, { 9, 9, 60 },     { 10, 10, 98 },
    { 16, 30, 240 }, { 32, 32, 400 }, { 40, 40, 1500 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (shapes); i++)
    check_games (&shapes[i], MINADO_STRENGTH_BEST, 4);
}

static void
test_unavoidable_guess_comes_first (void)
{
  /* Mines wall in the first two cells of the top row. The cells around the last 1 are far safer. */
  g_autoptr (MinadoSetup) setup = test_setup ("*.*....*......../"
                                              "25*......*....*./"
                                              "*3*............./"
                                              "121.....*...1.../"
                                              "000..........*../"
                                              "000...*.........");
  g_autoptr (MinadoPlayer) player = minado_player_new (setup->position, MINADO_STRENGTH_FAST);
  MinadoChoice choice;

  while ((choice = choose (player)).certain)
    test_open (player, setup->position, setup->layout, choice.cell);
  g_assert_cmpint (choice.cell, <=, 1);
  g_assert_cmpfloat_with_epsilon (choice.risk, 0.5, 1e-12);
}

static void
test_large_board (void)
{
  MinadoShape shape = { 200, 200, 8000 };
  MinadoRandom random = minado_random_new (2);
  g_autoptr (MinadoLayout) layout = minado_layout_draw (&shape, MINADO_FIRST_MOVE_SAFE, 0, &random);
  g_autoptr (MinadoPosition) position = minado_position_new (&shape, MINADO_FIRST_MOVE_SAFE);
  g_autoptr (MinadoPlayer) player = minado_player_new (position, MINADO_STRENGTH_BEST);

  g_assert_cmpint (test_play_through (player, position, layout, NULL), >, 10);
  g_assert_cmpint (minado_position_count_revealed (position), ==, 32000);
}

static void
test_past_the_work_limit (void)
{
  MinadoRandom random = minado_random_new (4);
  g_autoptr (MinadoLayout) layout = NULL;
  g_autoptr (MinadoPosition) position =
      test_random_position (&(MinadoShape){ 50, 50, 1000 }, 30, &random, &layout);
  g_autoptr (MinadoAnalysis) analysis = minado_analysis_new (position, NULL, NULL);
  g_autoptr (MinadoPlayer) player = minado_player_new (position, MINADO_STRENGTH_BEST);
  MinadoChoice choice;

  g_assert_false (analysis->exact);
  while ((choice = choose (player)).certain)
    g_assert_true (test_open (player, position, layout, choice.cell));
  g_assert_cmpfloat (choice.risk, >, 0);
  g_assert_cmpfloat (choice.risk, <=, 0.5);
}

static void
test_next_safe_never_guesses (void)
{
  g_autoptr (MinadoPosition) position = test_position ("1../...", 1);
  g_autoptr (MinadoPosition) stuck = test_position ("1../...", 2);
  g_autoptr (MinadoPlayer) player = minado_player_new (position, MINADO_STRENGTH_FAST);
  int cell;

  /* Only the mine total frees the last column. */
  g_assert_true (minado_player_next_safe (player, MINADO_LOGIC_TOTAL, &cell, NULL, NULL));
  g_assert_cmpint (cell % 3, ==, 2);

  minado_player_reset (player, stuck);
  g_assert_true (minado_player_next_safe (player, MINADO_LOGIC_TOTAL, &cell, NULL, NULL));
  g_assert_cmpint (cell, ==, MINADO_NO_CELL);
}

static void
test_conflict_far_from_a_safe_cell (void)
{
  g_autoptr (MinadoPosition) position = test_position ("0......./......../......2./........", 1);
  g_autoptr (MinadoPlayer) player = minado_player_new (position, MINADO_STRENGTH_BEST);
  MinadoChoice choice;

  for (int i = 0; i < 2; i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (minado_player_choose (player, &choice, NULL, &error));
      g_assert_error (error, MINADO_ERROR, MINADO_ERROR_CONFLICT);
    }
}

static gpointer
cancel_soon (gpointer cancellable)
{
  g_usleep (500);
  g_cancellable_cancel (cancellable);
  return NULL;
}

/* Wherever the cancellation falls, the next answer is that of a player that was never stopped. */
static void
test_asked_again_after_a_cancellation (void)
{
  static const char *const boards[] = { "..../..../..../....", "2..../...../...../....1" };

  for (guint i = 0; i < G_N_ELEMENTS (boards); i++)
    {
      g_autoptr (MinadoPosition) position = test_position (boards[i], 7);
      g_autoptr (MinadoPlayer) player = minado_player_new (position, MINADO_STRENGTH_BEST);
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      g_autoptr (GError) error = NULL;
      GThread *thread = g_thread_new ("cancel", cancel_soon, cancellable);
      MinadoChoice choice;

      minado_player_choose (player, &choice, cancellable, NULL);
      g_thread_join (thread);
      g_assert_false (minado_player_choose (player, &choice, cancellable, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
      g_assert_cmpint (choose (player).cell, ==,
                       choose_afresh (position, MINADO_STRENGTH_BEST).cell);
    }
}

static void
test_first_moves (void)
{
  static const struct
  {
    MinadoShape shape;
    MinadoFirstMove rule;
    int row, col;
  } cases[] = {
    { { 16, 30, 99 }, MINADO_FIRST_MOVE_SAFE, 1, 1 },
    { { 16, 30, 99 }, MINADO_FIRST_MOVE_OPENING, 4, 4 },
    { { 16, 30, 475 }, MINADO_FIRST_MOVE_NO_GUESS, 1, 1 }, /* only a corner has room to open */
    { { 1, 2, 1 }, MINADO_FIRST_MOVE_OPENING, 1, 1 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MinadoPosition) position = minado_position_new (&cases[i].shape, cases[i].rule);
      MinadoChoice choice = choose_afresh (position, MINADO_STRENGTH_BEST);

      g_assert_cmpint (choice.cell, ==,
                       minado_shape_cell (&cases[i].shape, cases[i].row, cases[i].col));
      g_assert_true (choice.certain);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/player/agrees-with-the-analysis", test_games_agree_with_the_analysis);
  g_test_add_func ("/player/plays-odd-boards", test_odd_boards);
  g_test_add_func ("/player/plays-a-large-board", test_large_board);
  g_test_add_func ("/player/plays-past-the-work-limit", test_past_the_work_limit);
  g_test_add_func ("/player/unavoidable-guess-comes-first", test_unavoidable_guess_comes_first);
  g_test_add_func ("/player/next-safe-never-guesses", test_next_safe_never_guesses);
  g_test_add_func ("/player/finds-a-distant-conflict", test_conflict_far_from_a_safe_cell);
  g_test_add_func ("/player/can-be-asked-after-a-cancellation",
                   test_asked_again_after_a_cancellation);
  g_test_add_func ("/player/first-moves", test_first_moves);
  return g_test_run ();
}
