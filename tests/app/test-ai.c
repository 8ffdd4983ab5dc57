/* "AI plays", in the real window. */
#include "game-fixture.h"
#include "support/boards.h"

/* Logic clears it from the top left corner. */
#define PLAIN_BOARD "......../......../......../....*.../......../......../..*...../.......*"

static void
test_is_not_misled_by_wrong_flags (Game *game, gconstpointer data)
{
  g_settings_set_int (game->settings, "ai-pace", 4);
  test_game_play_layout (game, PLAIN_BOARD);
  test_game_click (game, 5, 4, RIGHT);
  test_game_click (game, 2, 2, RIGHT);
  test_game_click (game, 8, 3, RIGHT);
  test_game_click (game, 1, 8, LEFT);
  test_keys ("<Control>i");
  test_wait_until (minado_session_is_over (test_game_session (game)));
  g_assert_cmpint (test_game_state (game), ==, MINADO_SESSION_WON);
  g_assert_true ((test_game_assists (game) & MINADO_ASSIST_AI) != 0);
  g_assert_false (test_game_action_is_on (game, "ai-plays"));
}

static void
test_shows_each_move_and_hands_back (Game *game, gconstpointer data)
{
  g_settings_set_int (game->settings, "ai-pace", 1);
  test_game_play_layout (game, TEST_SPEC_BOARD);
  test_game_click (game, 1, 7, LEFT);
  test_keys ("<Control>i");

  /* The reason comes first, and then its move. */
  test_wait_until (minado_board_view_get_subject (game->view) != MINADO_NO_CELL);
  int subject = minado_board_view_get_subject (game->view);
  g_assert_cmpint (minado_tabuleiro_shown (test_game_board (game), subject), ==,
                   MINADO_CELL_COVERED);
  test_assert_said (game->window, "row");
  test_wait_until (minado_tabuleiro_shown (test_game_board (game), subject) != MINADO_CELL_COVERED);

  MinadoGame *model = test_game_model (game);
  int cell = minado_game_move_at (model, minado_game_get_n_moves (model) - 1)->cell;
  g_assert_cmpint (test_look_of (test_button_of (game->view, cell))->ring, ==, MINADO_RING_MOVE);

  test_click (test_find (game->window, GTK_TYPE_BUTTON, "Stop"), LEFT);
  g_assert_false (test_game_action_is_on (game, "ai-plays"));
  guint n_moves = minado_game_get_n_moves (model);
  test_run_for (1700);
  test_game_click (game, 8, 8, LEFT);
  g_assert_cmpuint (minado_game_get_n_moves (model), ==, n_moves + 1);
}

static void
test_gives_the_odds_of_a_guess (Game *game, gconstpointer data)
{
  g_settings_set_int (game->settings, "ai-pace", 1);
  /* Seen from the corner, both far corners are alike, and are the best guesses. */
  test_game_play_layout (game, "..../.*../..*./....");
  test_game_click (game, 1, 1, LEFT);
  test_keys ("<Control>i");
  test_wait_until (test_game_shows (game, "It guessed, with a"));
  g_assert_true (test_game_shows (game, "8.3% chance of a mine"));
}

static void
test_plays_a_no_guess_board_from_the_start (Game *game, gconstpointer data)
{
  g_settings_set_int (game->settings, "ai-pace", 5);
  g_action_group_activate_action (game->window, "no-guess", NULL);
  test_keys ("<Control>3 <Control>i");
  test_wait_until (minado_session_is_over (test_game_session (game)));
  g_assert_cmpint (test_game_state (game), ==, MINADO_SESSION_WON);
}

static void
test_plays_on_behind_another_program (Game *game, gconstpointer data)
{
  g_settings_set_int (game->settings, "ai-pace", 1);
  test_game_play_layout (game, TEST_SPEC_BOARD);
  test_game_click (game, 1, 7, LEFT);
  test_keys ("<Control>i");
  test_focus_another_program ();
  test_run_for (400);
  g_assert_cmpint (test_game_state (game), ==, MINADO_SESSION_PLAYING);
}

int
main (int argc, char **argv)
{
  test_desktop_init (&argc, &argv);
  test_game_add ("/ai/is-not-misled-by-wrong-flags", test_is_not_misled_by_wrong_flags);
  test_game_add ("/ai/shows-each-move-and-hands-back", test_shows_each_move_and_hands_back);
  test_game_add ("/ai/gives-the-odds-of-a-guess", test_gives_the_odds_of_a_guess);
  test_game_add ("/ai/plays-a-no-guess-board-from-the-start",
                 test_plays_a_no_guess_board_from_the_start);
  test_game_add ("/ai/plays-on-behind-another-program", test_plays_on_behind_another_program);
  return g_test_run ();
}
