#include "base/i18n.h"
#include "coach/hint.h"
#include "support/boards.h"

#include <string.h>

static MinadoHint *
hint_for (const char *rows, int mines)
{
  g_autoptr (MinadoPosition) position = test_position (rows, mines);
  g_autoptr (GError) error = NULL;
  g_autoptr (MinadoAnalysis) analysis = minado_analysis_new (position, NULL, NULL);
  MinadoHint *hint = minado_hint_new (analysis, MINADO_STRENGTH_FAST, NULL, &error);

  g_assert_no_error (error);
  return hint;
}

#define assert_says(hint, stage, words)                                                            \
  g_assert_nonnull (strstr ((hint)->stages[stage].text, words))

static guint
count_lights (const MinadoHint *hint, MinadoHintStage stage, MinadoLightKind kind)
{
  guint count = 0;

  for (guint i = 0; i < hint->stages[stage].lights->len; i++)
    count += g_array_index (hint->stages[stage].lights, MinadoLight, i).kind == kind;
  return count;
}

static void
test_where_then_why_then_what (void)
{
  g_autoptr (MinadoHint) hint = hint_for ("1.1...", 2);

  g_assert_cmpint (hint->kind, ==, MINADO_HINT_SAFE);
  g_assert_cmpstr (hint->stages[MINADO_HINT_WHERE].text, ==,
                   "There is a safe cell, so you need not guess. Look around row 1, column 3, one "
                   "number at a time.");
  g_assert_cmpstr (hint->stages[MINADO_HINT_WHY].text, ==,
                   "The 1 at row 1, column 1 touches only 1 covered cell, so there is a mine at "
                   "row 1, column 2.\n"
                   "The 1 at row 1, column 3 already touches the mine at row 1, column 2, so its "
                   "other covered neighbour is safe.");
  g_assert_cmpstr (hint->stages[MINADO_HINT_MOVE].text, ==, "Reveal the cell at row 1, column 4.");

  /* "Must I guess now?" is answered without giving the move away. */
  g_assert_cmpuint (count_lights (hint, MINADO_HINT_WHERE, MINADO_LIGHT_AREA), ==,
                    hint->stages[MINADO_HINT_WHERE].lights->len);
  g_assert_cmpuint (count_lights (hint, MINADO_HINT_WHY, MINADO_LIGHT_CLUE), ==, 2);
  g_assert_cmpuint (count_lights (hint, MINADO_HINT_WHY, MINADO_LIGHT_SAFE), ==, 0);
  g_assert_cmpuint (count_lights (hint, MINADO_HINT_MOVE, MINADO_LIGHT_SAFE), ==, 1);
}

static void
test_proved_flag_needs_no_step (void)
{
  g_autoptr (MinadoHint) hint = hint_for ("1F1...", 2);

  g_assert_null (strchr (hint->stages[MINADO_HINT_WHY].text, '\n'));
  g_assert_cmpuint (minado_reason_last (hint->reason)->known_mines->len, ==, 1);
}

static void
test_flags_are_never_trusted (void)
{
  g_autoptr (MinadoHint) hint = hint_for ("F1....", 2);

  g_assert_cmpint (hint->kind, ==, MINADO_HINT_GUESS);
  g_assert_cmpint (hint->cell, >=, 3);
  assert_says (hint, MINADO_HINT_WHERE, "you have to guess");
  assert_says (hint, MINADO_HINT_MOVE, "33.3%");
}

static void
test_wrong_flag_comes_first (void)
{
  g_autoptr (MinadoHint) wrong = hint_for ("0..0.1.1F..", 2);
  g_autoptr (MinadoHint) surplus = hint_for ("F1F...", 2);

  g_assert_cmpint (wrong->kind, ==, MINADO_HINT_WRONG_FLAG);
  g_assert_cmpint (wrong->cell, ==, 8);
  assert_says (wrong, MINADO_HINT_MOVE, "Lift the flag at row 1, column 9");
  assert_says (surplus, MINADO_HINT_WHERE, "the 1 at row 1, column 2 touches too many flags");
}

static gboolean
has_pattern (const MinadoReason *reason, const char *pattern)
{
  for (guint i = 0; i < reason->steps->len; i++)
    if (g_strcmp0 (minado_reason_get_pattern (reason, i), pattern) == 0)
      return TRUE;
  return FALSE;
}

static void
test_patterns (void)
{
  static const struct
  {
    const char *rows;
    int mines;
    const char *pattern;
  } cases[] = {
    { "..../..../1111", 3, "1-1" },      { "...../...../12221", 5, "1-2" },
    { "...../...../11211", 4, "1-2-1" }, { ".../.../121", 3, "1-2-1" },
    { "..../..../1221", 3, "1-2-2-1" },  { "......../......../11122111", 6, "1-2-2-1" },
    { "1../2../2../1..", 3, "1-2-2-1" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MinadoHint) hint = hint_for (cases[i].rows, cases[i].mines);
      g_autofree char *named = g_strdup_printf ("This is the %s pattern.", cases[i].pattern);

      g_assert_true (has_pattern (hint->reason, cases[i].pattern));
      g_assert_cmpuint (minado_reason_last (hint->reason)->clues->len, <=, 2);
      assert_says (hint, MINADO_HINT_WHY, named);
    }
}

static void
test_pattern_behind_known_mines (void)
{
  g_autoptr (MinadoHint) hint = hint_for (".../.../232/1F1/111", 4);

  g_assert_true (has_pattern (hint->reason, "1-2-1"));
  assert_says (hint, MINADO_HINT_WHY, "With the known mines subtracted");
}

/* An ending that the total decides is no guess. */
static void
test_mine_total (void)
{
  g_autoptr (MinadoHint) hint = hint_for (".1...", 1);

  g_assert_cmpint (hint->kind, ==, MINADO_HINT_SAFE);
  g_assert_cmpint (minado_reason_last (hint->reason)->kind, ==, MINADO_LOGIC_TOTAL);
  g_assert_cmpstr (hint->stages[MINADO_HINT_WHY].text, ==,
                   "There is 1 mine left to find. It is needed to satisfy the 1 at row 1, column "
                   "2, so the covered cells elsewhere are safe.");
}

static void
test_count_follows_the_steps_shown (void)
{
  g_autoptr (MinadoHint) hint = hint_for (".2...1...", 3);

  assert_says (hint, MINADO_HINT_WHY,
               "so there are mines at row 1, column 1 and at row 1, column 3");
  assert_says (hint, MINADO_HINT_WHY, "There is 1 mine left");
}

static void
assert_guess_case (const char *rows, int mines, const char *words)
{
  g_autoptr (MinadoHint) hint = hint_for (rows, mines);

  g_assert_cmpint (hint->kind, ==, MINADO_HINT_GUESS);
  assert_says (hint, MINADO_HINT_WHY, words);
  g_assert_nonnull (strstr (hint->text, words));
}

static void
test_guess_is_defended (void)
{
  assert_guess_case ("1./..", 1, "The lowest chance of a mine is 33.3%. Perfect play wins 33.3%");
  assert_guess_case ("....1/....1", 3,
                     "The best guess risks 50.0%, though the safest cell risks only 33.3%. It wins "
                     "20.0% of games, against 16.7% for the safest cell. No move elsewhere");
  assert_guess_case ("..../...2/.11.", 3, "likelier to lead to a safe move");
  assert_guess_case ("...2./....1", 3, "can show only one number");
}

static void
test_mine_comes_with_a_guess (void)
{
  g_autoptr (MinadoHint) hint = hint_for ("1....", 2);

  g_assert_cmpint (hint->kind, ==, MINADO_HINT_MINE);
  g_assert_cmpint (hint->cell, ==, 1);
  assert_says (hint, MINADO_HINT_MOVE, "Flag the mine at row 1, column 2. The best guess");
}

static void
test_start_and_end (void)
{
  g_autoptr (MinadoHint) untouched = hint_for ("..../..../....", 3);
  g_autoptr (MinadoHint) no_mines = hint_for ("...", 0);
  g_autoptr (MinadoHint) unflagged = hint_for ("1.", 1);
  g_autoptr (MinadoHint) finished = hint_for ("1F", 1);

  g_assert_cmpint (untouched->kind, ==, MINADO_HINT_FIRST_MOVE);
  g_assert_cmpint (untouched->cell, !=, MINADO_NO_CELL);
  g_assert_cmpint (no_mines->kind, ==, MINADO_HINT_SAFE);
  assert_says (unflagged, MINADO_HINT_WHERE, "Only mines are left.");
  g_assert_cmpint (finished->kind, ==, MINADO_HINT_FINISHED);
  g_assert_false (minado_hint_is_certain (finished));
}

static void
test_failures (void)
{
  g_autoptr (MinadoPosition) impossible = test_position ("2..", 1);
  g_autoptr (MinadoPosition) fine = test_position ("1.1...", 2);
  g_autoptr (MinadoAnalysis) analysis = minado_analysis_new (fine, NULL, NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_assert_null (minado_analysis_new (impossible, NULL, &error));
  g_assert_error (error, MINADO_ERROR, MINADO_ERROR_CONFLICT);
  g_clear_error (&error);
  g_cancellable_cancel (cancellable);
  g_assert_null (minado_hint_new (analysis, MINADO_STRENGTH_FAST, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

/* A walled-in corner of a large board, settled only by counting thousands of unflagged mines. */
static void
test_long_count_stays_short (void)
{
  const int side = 300;
  g_autoptr (MinadoSetup) game = minado_setup_new (NULL, minado_layout_new (side, side));

  for (int row = 4; row < side; row += 4)
    for (int col = 4; col < side; col += 4)
      minado_layout_set_mine (game->layout, row * side + col, TRUE);
  minado_layout_set_mine (game->layout, 1, TRUE);
  minado_layout_set_mine (game->layout, side, TRUE);
  minado_layout_set_mine (game->layout, side + 1, TRUE);
  game->position->shape = game->layout->shape;
  for (int cell = 1; cell < side * side; cell++)
    if (!minado_layout_is_mine (game->layout, cell))
      game->position->cells[cell] = minado_layout_number (game->layout, cell);

  g_autoptr (MinadoAnalysis) analysis = minado_analysis_new (game->position, NULL, NULL);
  g_autoptr (MinadoHint) hint = minado_hint_new (analysis, MINADO_STRENGTH_FAST, NULL, NULL);
  g_assert_cmpint (hint->cell, ==, 0);
  g_assert_cmpint ((int)minado_reason_last (hint->reason)->known_mines->len, ==,
                   game->layout->shape.mines);
  g_assert_cmpuint (strlen (hint->text), <, 300);
  assert_says (hint, MINADO_HINT_WHY, "First find 5479 unflagged mines");
}

static void
test_portuguese (void)
{
  if (!g_test_subprocess ())
    {
      g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
      g_test_trap_assert_passed ();
      return;
    }

  g_setenv ("LANGUAGE", "pt_BR", TRUE);
  minado_i18n_init ();

  g_autoptr (MinadoHint) one = hint_for ("1.1...", 2);
  g_autoptr (MinadoHint) two = hint_for (".2...1...", 3);
  g_autoptr (MinadoHint) guess = hint_for (".1....", 2);

  assert_says (one, MINADO_HINT_WHY,
               "O 1 da linha 1, coluna 1 toca só uma casa coberta, então há uma mina na linha 1, "
               "coluna 2.");
  assert_says (
      two, MINADO_HINT_WHY,
      "toca só 2 casas cobertas, então há minas na linha 1, coluna 1 e na linha 1, coluna 3.");
  assert_says (guess, MINADO_HINT_MOVE, "33,3%");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/hint/where-then-why-then-what", test_where_then_why_then_what);
  g_test_add_func ("/hint/proved-flag-needs-no-step", test_proved_flag_needs_no_step);
  g_test_add_func ("/hint/flags-are-never-trusted", test_flags_are_never_trusted);
  g_test_add_func ("/hint/wrong-flag-comes-first", test_wrong_flag_comes_first);
  g_test_add_func ("/hint/patterns", test_patterns);
  g_test_add_func ("/hint/pattern-behind-known-mines", test_pattern_behind_known_mines);
  g_test_add_func ("/hint/mine-total", test_mine_total);
  g_test_add_func ("/hint/count-follows-the-steps-shown", test_count_follows_the_steps_shown);
  g_test_add_func ("/hint/guess-is-defended", test_guess_is_defended);
  g_test_add_func ("/hint/mine-comes-with-a-guess", test_mine_comes_with_a_guess);
  g_test_add_func ("/hint/start-and-end", test_start_and_end);
  g_test_add_func ("/hint/failures", test_failures);
  g_test_add_func ("/hint/long-count-stays-short", test_long_count_stays_short);
  g_test_add_func ("/hint/portuguese", test_portuguese);
  return g_test_run ();
}
