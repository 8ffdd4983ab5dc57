#include "coach/report.h"
#include "players/dealer.h"
#include "review/games.h"
#include "support/boards.h"

#include <math.h>
#include <string.h>

static void
test_every_kind (void)
{
  g_autoptr (MinadoGame) game = test_replay_of_every_kind ();
  g_autoptr (MinadoReview) review = minado_review_new (game, NULL, NULL, NULL, NULL);
  const MinadoVerdict *forced = minado_review_verdict (review, TEST_MOVE_FORCED);
  const MinadoVerdict *avoidable = minado_review_verdict (review, TEST_MOVE_AVOIDABLE);

  g_assert_cmpint (minado_review_verdict (review, TEST_MOVE_FIRST)->kind, ==,
                   MINADO_VERDICT_CERTAIN);
  g_assert_cmpint (forced->kind, ==, MINADO_VERDICT_FORCED_GUESS);
  g_assert_cmpfloat_with_epsilon (forced->risk, 0.5, 1e-9);
  g_assert_cmpint (avoidable->kind, ==, MINADO_VERDICT_AVOIDABLE_GUESS);
  g_assert_cmpint (avoidable->better, ==, 6);
  g_assert_cmpint (minado_review_verdict (review, TEST_MOVE_CHORD)->kind, ==,
                   MINADO_VERDICT_CERTAIN);
  g_assert_cmpint (minado_review_verdict (review, TEST_MOVE_BLUNDER)->kind, ==,
                   MINADO_VERDICT_BLUNDER);

  g_assert_null (minado_review_verdict (review, TEST_MOVE_IDLE));
  g_assert_null (minado_review_verdict (review, TEST_MOVE_FLAG));
  g_assert_null (minado_review_verdict (review, TEST_MOVE_AFTER_THE_END));
  g_assert_cmpint (minado_review_guesses (review), ==, 3);
  g_assert_null (minado_report_unjudged (review));
  g_assert_cmpint (review->key_move, ==, TEST_MOVE_BLUNDER);
}

static void
assert_adds_up (const MinadoReview *review, double result)
{
  double sum = 0;

  for (guint i = 0; i < review->verdicts->len; i++)
    if (minado_review_verdict (review, i) != NULL)
      {
        const MinadoCost *cost = &minado_review_verdict (review, i)->cost;

        g_assert_true (0 <= cost->chance_lost && cost->chance_lost <= cost->win_chance);
        sum += cost->chance_lost;
      }
  g_assert_cmpfloat_with_epsilon (review->chance_lost, sum, 1e-12);
  g_assert_cmpfloat_with_epsilon (review->start_chance - sum + review->luck, result, 1e-12);
}

/* One mine in three cells: a start at either end always wins, and one in the middle half the time.
 */
static void
test_chances_by_hand (void)
{
  g_autoptr (MinadoSetup) setup = test_setup ("*..");
  MinadoTerms terms = minado_terms_given (setup->layout, MINADO_NO_CELL, MINADO_MINES_FIXED);
  g_autoptr (MinadoGame) game = minado_game_new_on (&terms);

  minado_game_apply (game, MINADO_MOVE_REVEAL, 1, 0);

  g_autoptr (MinadoReview) unfinished = minado_review_new (game, NULL, NULL, NULL, NULL);
  assert_adds_up (unfinished, 0.5);

  minado_game_apply (game, MINADO_MOVE_REVEAL, 0, 0);

  g_autoptr (MinadoReview) review = minado_review_new (game, NULL, NULL, NULL, NULL);
  g_assert_cmpfloat_with_epsilon (review->start_chance, 1, 1e-9);
  g_assert_cmpfloat_with_epsilon (review->chance_lost, 0.5, 1e-9);
  g_assert_cmpfloat_with_epsilon (review->luck, -0.5, 1e-9);
  g_assert_cmpint (minado_review_verdict (review, 1)->cost.grade, ==, MINADO_GRADE_BEST);
  g_assert_cmpint (review->key_move, ==, 0);
}

/* A needless guess costs its risk, even though it came off. */
static void
test_no_guess_board (void)
{
  MinadoShape shape = minado_level_shape (MINADO_LEVEL_MEDIO);
  MinadoTerms terms = minado_terms_to_deal (&shape, MINADO_FIRST_MOVE_NO_GUESS, 3);
  g_autoptr (MinadoGame) game = minado_dealer_attend (minado_game_new_on (&terms));
  MinadoTabuleiro *board = minado_game_get_tabuleiro (game);

  minado_tabuleiro_jogada (board, 3, 3);

  g_autoptr (MinadoAnalysis) analysis =
      minado_analysis_new (minado_tabuleiro_peek_position (board), NULL, NULL);
  int cell = minado_shape_cells (&shape) - 1;

  while (analysis->probability[cell] == 0
         || minado_layout_is_mine (minado_game_get_layout (game), cell))
    cell--;
  minado_game_apply (game, MINADO_MOVE_REVEAL, cell, 0);

  g_autoptr (MinadoReview) review = minado_review_new (game, NULL, NULL, NULL, NULL);
  g_assert_cmpfloat (review->start_chance, ==, 1);
  g_assert_cmpfloat_with_epsilon (review->chance_lost, analysis->probability[cell], 1e-9);
  g_assert_cmpint (review->key_move, ==, 1);
  assert_adds_up (review, 1);
}

static void
test_automatic_player (void)
{
  MinadoShape shape = minado_level_shape (MINADO_LEVEL_MEDIO);
  int guesses = 0;

  for (guint64 seed = 0; seed < 6; seed++)
    {
      g_autoptr (MinadoGame) game = test_replay_automatic (&shape, MINADO_STRENGTH_FAST, seed);
      g_autoptr (MinadoReview) review = minado_review_new (game, NULL, NULL, NULL, NULL);

      g_assert_cmpint (review->counts[MINADO_VERDICT_CERTAIN]
                           + review->counts[MINADO_VERDICT_FORCED_GUESS],
                       ==, minado_game_get_n_moves (game));
      guesses += minado_review_guesses (review);
      assert_adds_up (review, minado_game_is_won (game));

      g_autoptr (MinadoReview) brief = minado_review_new_brief (game, NULL, NULL, NULL, NULL);
      g_assert_cmpfloat (brief->luck, ==, review->luck);
    }
  g_assert_cmpint (guesses, >, 0);
}

static void
cancel_halfway_cb (double fraction, gpointer cancellable)
{
  if (fraction > 0.5)
    g_cancellable_cancel (cancellable);
}

static void
test_cancel (void)
{
  g_autoptr (MinadoGame) game = test_replay_of_every_kind ();
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_assert_null (minado_review_new (game, cancel_halfway_cb, cancellable, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

/* With no mines, each cell that a flag kept from the first cascade is one more certain move. */
static void
test_limit (void)
{
  const MinadoShape shape = { MINADO_MAX_SIDE, MINADO_MAX_SIDE, 0 };
  const int allowance = MINADO_REVIEW_WORK_LIMIT / minado_shape_cells (&shape);
  g_autoptr (MinadoLayout) layout = minado_layout_new (shape.rows, shape.cols);
  MinadoTerms terms = minado_terms_given (layout, MINADO_NO_CELL, MINADO_MINES_FIXED);
  g_autoptr (MinadoGame) game = minado_game_new_on (&terms);

  for (int i = 0; i <= allowance; i++)
    minado_game_apply (game, MINADO_MOVE_FLAG, 7 * i, 0);
  minado_game_apply (game, MINADO_MOVE_REVEAL, minado_shape_cells (&shape) - 1, 0);
  for (int i = 0; i <= allowance; i++)
    {
      minado_game_apply (game, MINADO_MOVE_UNMARK, 7 * i, 0);
      minado_game_apply (game, MINADO_MOVE_REVEAL, 7 * i, 0);
    }

  g_autoptr (MinadoReview) review = minado_review_new (game, NULL, NULL, NULL, NULL);
  g_autofree char *notice = minado_report_unjudged (review);
  g_assert_cmpint (review->counts[MINADO_VERDICT_CERTAIN], ==, allowance);
  g_assert_cmpint (review->unjudged, ==, 2);
  g_assert_true (isnan (review->chance_lost) && isnan (review->luck));
  g_assert_nonnull (strstr (notice, "last 2 moves"));
}

static void
test_balance (void)
{
  static const struct
  {
    double chance_lost, luck;
    const char *sentence;
  } cases[] = {
    { 1.228, 0.32, "Your choices cost you more than luck did." },
    { 0.6, -0.3, "Your choices cost you more than luck did." },
    { 0.1, -0.8, "Bad luck cost you more than your choices did." },
    { 0.2, 0.3, "Luck made up for what your choices cost." },
    { 0, -0.9, "You chose well, but luck was against you." },
    { 0, 0, "You chose well, and had no bad luck." },
    { NAN, NAN, NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      MinadoReview review = { .chance_lost = cases[i].chance_lost,
                              .luck = cases[i].luck,
                              .fatal_move = -1 };
      g_assert_cmpstr (minado_report_balance (&review), ==, cases[i].sentence);
    }

  MinadoVerdict fatal = { .kind = MINADO_VERDICT_FORCED_GUESS, .cost.grade = MINADO_GRADE_POOR };
  g_autoptr (GPtrArray) verdicts = g_ptr_array_new ();
  MinadoReview lost = { .verdicts = verdicts, .chance_lost = 0.1, .luck = -0.8, .fatal_move = 0 };
  const char *needless = "You lost on a move that you did not need to make.";

  g_ptr_array_add (verdicts, &fatal);
  g_assert_true (g_str_has_prefix (minado_report_balance (&lost), "Bad luck"));
  fatal.kind = MINADO_VERDICT_AVOIDABLE_GUESS;
  g_assert_cmpstr (minado_report_balance (&lost), ==, needless);
  fatal.cost.grade = MINADO_GRADE_BEST;
  g_assert_true (g_str_has_prefix (minado_report_balance (&lost), "Bad luck"));
  fatal = (MinadoVerdict){ .kind = MINADO_VERDICT_BLUNDER, .cost.grade = MINADO_GRADE_BLUNDER };
  g_assert_cmpstr (minado_report_balance (&lost), ==, needless);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/review/judges-moves-that-open-something", test_every_kind);
  g_test_add_func ("/review/finds-no-fault-in-the-automatic-player", test_automatic_player);
  g_test_add_func ("/review/splits-a-game-into-choices-and-luck", test_chances_by_hand);
  g_test_add_func ("/review/gives-logic-alone-a-no-guess-board", test_no_guess_board);
  g_test_add_func ("/review/can-be-cancelled", test_cancel);
  g_test_add_func ("/review/stops-judging-at-its-limit", test_limit);
  g_test_add_func ("/review/balance", test_balance);
  return g_test_run ();
}
