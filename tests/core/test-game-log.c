/* A game's log, cursor, clock, measures and terms. */
#include "formats/game-file.h"
#include "players/dealer.h"
#include "support/boards.h"

#include <string.h>

/* Openings at the two ends, and the lone numbers of columns 4 and 5 between them. */
#define BOARD "..*..*../........"

static MinadoGame *
new_game (int start, MinadoMinePolicy policy)
{
  g_autoptr (MinadoSetup) setup = test_setup (BOARD);
  MinadoTerms terms = minado_terms_given (setup->layout, start, policy);

  return minado_game_new_on (&terms);
}

static MinadoGame *
save_and_load (MinadoGame *game)
{
  g_autoptr (GBytes) bytes = minado_game_file_write (game);
  return minado_game_file_read (bytes, NULL);
}

static const MinadoPosition *
position_of (MinadoGame *game)
{
  return minado_tabuleiro_peek_position (minado_game_get_tabuleiro (game));
}

static void
test_measures (void)
{
  const MinadoMove moves[] = {
    { MINADO_MOVE_REVEAL, 0, 0 },    { MINADO_MOVE_FLAG, 2, 500 },
    { MINADO_MOVE_CHORD, 1, 900 },   { MINADO_MOVE_REVEAL, MINADO_NO_CELL, 1500 },
    { MINADO_MOVE_REVEAL, 5, 2000 }, { MINADO_MOVE_REVEAL, 7, 3000 }
  };
  g_autoptr (MinadoGame) game = new_game (MINADO_NO_CELL, MINADO_MINES_FIXED);

  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    minado_game_apply (game, moves[i].kind, moves[i].cell, 70000 + moves[i].time_ms);

  const MinadoMeasures *measures = minado_game_get_measures (game);
  g_assert_cmpint (measures->openings, ==, 2);
  g_assert_cmpint (measures->islands, ==, 1);
  g_assert_cmpint (measures->bbbv, ==, 8);
  g_assert_cmpint (measures->solved_bbbv, ==, 2);
  g_assert_true (measures->lost && !measures->won);
  g_assert_cmpint (measures->time_ms, ==, 2000);
  g_assert_cmpint (100 * measures->left + 10 * measures->right + measures->chord, ==, 311);
  g_assert_cmpfloat (minado_measures_speed (measures), ==, 1);
  g_assert_cmpfloat (minado_measures_efficiency (measures), ==, 0.4);

  minado_game_seek (game, 2);
  measures = minado_game_get_measures (game);
  g_assert_cmpint (measures->solved_bbbv, ==, 1);
  g_assert_cmpint (measures->time_ms, ==, 500);
  g_assert_cmpint (100 * measures->left + 10 * measures->right + measures->chord, ==, 110);
}

static void
change_at_random (MinadoGame *game, gint64 now_ms, MinadoRandom *random)
{
  int choice = minado_random_below (random, 10);
  MinadoMoveKind kind = choice < 3 ? MINADO_MOVE_REVEAL : minado_random_below (random, 5);
  int cell = minado_random_below (random, 50) - 1;

  if (minado_game_needs_layout (game, kind, cell))
    minado_deal_game (game, cell, NULL, NULL, NULL);
  if (choice < 6)
    minado_game_apply (game, kind, cell, now_ms);
  else if (choice < 8)
    minado_game_undo (game, now_ms);
  else if (choice < 9)
    minado_game_redo (game, now_ms);
  else
    minado_game_seek (game, minado_random_below (random, (int)minado_game_get_n_moves (game) + 1));
}

/* However a game got where it is, it is what its file gives when that is played afresh. */
static void
test_any_course_agrees_with_its_log (void)
{
  for (guint64 seed = 0; seed < 60; seed++)
    {
      MinadoTerms terms = minado_terms_to_deal (&(MinadoShape){ 7, 7, 6 }, seed % 2, seed);
      g_autoptr (MinadoGame) game = minado_game_new_on (&terms);
      MinadoRandom random = minado_random_new (seed);
      guint n_events = 0;

      for (int step = 0; step < 80; step++)
        {
          change_at_random (game, 10 * step, &random);

          g_autoptr (MinadoGame) fresh = save_and_load (game);
          g_autoptr (MinadoGame) copy = minado_game_copy (game);
          gsize size = sizeof (MinadoMeasures);

          g_assert_cmpuint (minado_game_get_log (game)->events->len, >=, n_events);
          n_events = minado_game_get_log (game)->events->len;
          minado_game_seek (fresh, minado_game_get_cursor (game));
          g_assert_cmpmem (position_of (fresh)->cells, 49, position_of (game)->cells, 49);
          g_assert_cmpmem (minado_game_get_measures (copy), size, minado_game_get_measures (game),
                           size);
          if (minado_tabuleiro_num_jogadas (minado_game_get_tabuleiro (game)) > 0
              || minado_game_get_marked_start (game) == MINADO_NO_CELL)
            g_assert_cmpmem (minado_game_get_measures (fresh), size,
                             minado_game_get_measures (game), size);
          g_assert_cmpint (minado_game_can_redo (fresh), ==, minado_game_can_redo (game));
        }
    }
}

static void
test_clock (void)
{
  g_autoptr (MinadoGame) game = new_game (MINADO_NO_CELL, MINADO_MINES_FIXED);

  minado_game_apply (game, MINADO_MOVE_FLAG, 2, 100);
  g_assert_cmpint (minado_game_get_clock_ms (game, 900), ==, 0);
  minado_game_apply (game, MINADO_MOVE_REVEAL, 0, 1000);
  minado_game_run_clock (game, FALSE, 1300);
  g_assert_cmpint (minado_game_get_clock_ms (game, 5000), ==, 300);
  minado_game_run_clock (game, TRUE, 6000);
  minado_game_apply (game, MINADO_MOVE_REVEAL, 5, 6050);
  g_assert_cmpint (minado_game_get_clock_ms (game, 9000), ==, 350);
  minado_game_undo (game, 10000);
  g_assert_cmpint (minado_game_get_clock_ms (game, 10020), ==, 370);
}

static void
test_help_that_tells_nothing_is_free (void)
{
  g_autoptr (MinadoGame) game = new_game (MINADO_NO_CELL, MINADO_MINES_FIXED);

  minado_game_add_assist (game, MINADO_ASSIST_HINT);
  minado_game_add_assist (game, MINADO_ASSIST_PROBABILITIES);
  minado_game_apply (game, MINADO_MOVE_REVEAL, 0, 0);
  minado_game_apply (game, MINADO_MOVE_FLAG, 2, 0);
  g_assert_false (minado_game_counts_assist (game, MINADO_ASSIST_UNDO));
  minado_game_undo (game, 0);
  g_assert_cmpint (minado_game_get_notes (game)->assists, ==, MINADO_ASSIST_NONE);

  minado_game_add_assist (game, MINADO_ASSIST_HINT);
  g_assert_true (minado_game_counts_assist (game, MINADO_ASSIST_UNDO));
  minado_game_undo (game, 0);
  g_assert_cmpint (minado_game_get_notes (game)->assists, ==,
                   MINADO_ASSIST_HINT | MINADO_ASSIST_UNDO);
}

static void
test_a_retry_stays_as_dealt (void)
{
  MinadoTerms terms =
      minado_terms_to_deal (&(MinadoShape){ 5, 5, 4 }, MINADO_FIRST_MOVE_NO_GUESS, 1);
  g_autoptr (MinadoGame) first = minado_game_new_on (&terms);

  g_assert_true (minado_deal_game (first, 12, NULL, NULL, NULL));
  minado_game_apply (first, MINADO_MOVE_REVEAL, 12, 0);
  g_assert_cmpint (minado_game_get_rule (first), ==, MINADO_FIRST_MOVE_NO_GUESS);

  for (int cell = 0; cell < 25; cell++)
    {
      g_autoptr (MinadoGame) played = minado_game_new_branch (first, 0, MINADO_ASSIST_RETRY);

      minado_game_apply (played, MINADO_MOVE_REVEAL, cell, 0);

      g_autoptr (MinadoGame) second = save_and_load (played);
      g_autoptr (MinadoGame) third = minado_game_new_branch (second, 0, MINADO_ASSIST_RETRY);

      g_assert_false (minado_game_get_measures (second)->lost);
      g_assert_cmpint (minado_game_get_rule (second), ==,
                       cell == 12 ? MINADO_FIRST_MOVE_NO_GUESS : MINADO_FIRST_MOVE_SAFE);
      g_assert_cmpint (minado_game_get_marked_start (third), ==, 12);
      g_assert_cmpint (minado_game_get_rule (third), ==, MINADO_FIRST_MOVE_NO_GUESS);
      g_assert_true (
          minado_layout_equal (minado_game_get_layout (third), minado_game_get_layout (first)));
    }
}

static void
test_a_replay_moves_no_mine (void)
{
  g_autoptr (MinadoGame) game = new_game (MINADO_NO_CELL, MINADO_MINES_FIXED);

  minado_game_apply (game, MINADO_MOVE_REVEAL, 2, 0);

  g_autoptr (MinadoGame) loaded = save_and_load (game);
  g_autoptr (MinadoGame) retry = minado_game_new_branch (loaded, 0, MINADO_ASSIST_RETRY);

  g_assert_true (minado_game_get_measures (loaded)->lost);
  minado_game_apply (retry, MINADO_MOVE_REVEAL, 2, 0);
  g_assert_false (minado_game_get_measures (retry)->lost);
}

static void
test_flags_win_a_puzzle (void)
{
  g_autoptr (MinadoSetup) setup = test_setup ("1*./...");
  g_autoptr (MinadoGame) game = minado_game_new_from_setup (setup, MINADO_NO_CELL);

  minado_game_apply (game, MINADO_MOVE_FLAG, 1, 0);
  g_assert_true (minado_game_is_won (game));
  g_assert_false (minado_game_apply (game, MINADO_MOVE_REVEAL, 2, 0));
  minado_game_undo (game, 0);
  g_assert_false (minado_game_is_over (game));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game/measures", test_measures);
  g_test_add_func ("/game/any-course-agrees-with-its-log", test_any_course_agrees_with_its_log);
  g_test_add_func ("/game/clock", test_clock);
  g_test_add_func ("/game/help-that-tells-nothing-is-free", test_help_that_tells_nothing_is_free);
  g_test_add_func ("/game/a-retry-stays-as-dealt", test_a_retry_stays_as_dealt);
  g_test_add_func ("/game/a-replay-moves-no-mine", test_a_replay_moves_no_mine);
  g_test_add_func ("/game/flags-win-a-puzzle", test_flags_win_a_puzzle);
  return g_test_run ();
}
