/* The card after a loss, the review's card and Try Again's all give the judge's verdict. */
#include "app/game-fixture.h"
#include "app/play/puzzle-page.h"
#include "coach/report.h"
#include "players/dealer.h"
#include "players/generate/daily.h"
#include "review/games.h"

#define N_GAMES 24

/* Ordinary ones, and daily boards whose mark is ignored. */
static MinadoGame *
play_game (int seed)
{
  MinadoShape shape = minado_level_shape (MINADO_LEVEL_FACIL);
  MinadoTerms terms = minado_terms_to_deal (&shape, MINADO_FIRST_MOVE_SAFE, (guint64)seed);
  MinadoRandom random = minado_random_new ((guint64)seed);
  MinadoGame *game = seed % 3 == 0 ? minado_daily_game_new (740000 + seed, MINADO_LEVEL_FACIL)
                                   : minado_game_new_on (&terms);

  if (minado_game_get_layout (game) == NULL)
    g_assert_true (minado_deal_game (game, 0, NULL, NULL, NULL));
  minado_game_apply (game, MINADO_MOVE_REVEAL, 0, 0);
  test_play_imperfectly (game, &random);
  return game;
}

static void
repeat_move (Game *window, MinadoGame *game, guint index)
{
  minado_session_play (minado_session_page_get_session (test_page (window->window)),
                       minado_game_move_at (game, index)->kind,
                       minado_game_move_at (game, index)->cell);
}

static gboolean
card_agrees (Game *window, const MinadoVerdict *verdict, gboolean is_chord)
{
  static const char *const headings[] = {
    [MINADO_VERDICT_FORCED_GUESS] = "Lost on a poor guess",
    [MINADO_VERDICT_AVOIDABLE_GUESS] = "An avoidable guess",
    [MINADO_VERDICT_BLUNDER] = "Lost to a provable mine",
  };

  if (minado_verdict_is_sound_guess (verdict))
    return test_game_shows (window, "Lost to bad luck");
  return test_game_shows (window, headings[verdict->kind])
         || (is_chord && test_game_shows (window, "Lost to a wrong flag"));
}

static void
check_try_again (Game *window, MinadoGame *game, guint index, const MinadoVerdict *verdict)
{
  g_autofree char *heading = minado_report_verdict (verdict);

  minado_window_push (window->window, minado_puzzle_page_new_try (test_model (), game, index));
  repeat_move (window, game, index);
  test_wait_until (test_game_shows (window, heading));
  g_assert_cmpint (test_game_shows (window, "Well played"), ==,
                   verdict->cost.grade <= MINADO_GRADE_GOOD);
  minado_window_pop (window->window);
}

static void
test_imperfect_games (Game *window, gconstpointer data)
{
  int n_fatal[MINADO_VERDICT_BLUNDER + 1] = { 0 };
  int n_tried = 0;

  for (int seed = 0; seed < N_GAMES; seed++)
    {
      g_autoptr (MinadoGame) game = play_game (seed);
      g_autoptr (MinadoReview) review = minado_review_new (game, NULL, NULL, NULL, NULL);

      if (review->fatal_move < 0)
        continue;

      guint fatal = (guint)review->fatal_move;
      const MinadoVerdict *verdict = minado_review_verdict (review, fatal);
      g_autofree char *key =
          minado_report_verdict (minado_review_verdict (review, (guint)review->key_move));

      g_test_message ("Seed %d", seed);
      minado_current_game_play (minado_model_get_current_game (test_model ()),
                                minado_game_new_branch (game, fatal, MINADO_ASSIST_RETRY));
      repeat_move (window, game, fatal);
      test_wait_until (card_agrees (window, verdict,
                                    minado_game_move_at (game, fatal)->kind == MINADO_MOVE_CHORD));
      n_fatal[verdict->kind]++;

      g_action_group_activate_action (window->window, "review", NULL);
      test_wait_until (test_game_shows (window, key));

      guint first = g_array_index (review->notable, guint, 0);
      if (first != fatal)
        check_try_again (window, game, first, minado_review_verdict (review, first));
      n_tried += first != fatal;
    }
  g_assert_cmpint (n_tried, >, 5);
  for (MinadoVerdictKind kind = MINADO_VERDICT_FORCED_GUESS; kind <= MINADO_VERDICT_BLUNDER; kind++)
    g_assert_cmpint (n_fatal[kind], >, 0);
}

static void
test_mark_ignored (Game *window, gconstpointer data)
{
  MinadoDay day = 0;

  g_assert_true (minado_day_parse ("2027-01-02", &day));
  minado_current_game_play (minado_model_get_current_game (test_model ()),
                            minado_daily_game_new (day, MINADO_LEVEL_FACIL));
  test_settle ();
  test_game_click (window, 8, 1, LEFT);
  test_game_click (window, 2, 2, LEFT);
  test_wait_until (test_game_shows (window, "An avoidable guess"));
  g_assert_true (test_game_shows (window, "The marked cell was safe"));
  test_keys ("<Control>e");
  test_wait_until (test_game_shows (window, "Avoidable guess ·"));
}

int
main (int argc, char **argv)
{
  test_desktop_init (&argc, &argv);
  test_game_add ("/judged-cards/imperfect-games", test_imperfect_games);
  test_game_add ("/judged-cards/mark-ignored", test_mark_ignored);
  return g_test_run ();
}
