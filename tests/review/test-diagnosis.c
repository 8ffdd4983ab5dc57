#include "learn/diagnosis.h"
#include "review/games.h"
#include "support/boards.h"

/* @moves: a letter (reveal, flag, chord) and a cell for each, a second apart. */
static MinadoDiagnosis *
diagnose (const char *board, const char *moves)
{
  g_autoptr (MinadoSetup) setup = test_setup (board);
  MinadoTerms terms = minado_terms_given (setup->layout, MINADO_NO_CELL, MINADO_MINES_FIXED);
  g_autoptr (MinadoGame) game = minado_game_new_on (&terms);
  g_auto (GStrv) list = g_strsplit (moves, " ", -1);

  for (gint64 i = 0; list[i] != NULL; i++)
    {
      MinadoMoveKind kind = list[i][0] == 'c' ? MINADO_MOVE_CHORD : MINADO_MOVE_REVEAL;

      g_assert_true (minado_game_apply (game, list[i][0] == 'f' ? MINADO_MOVE_FLAG : kind,
                                        (int)g_ascii_strtoll (list[i] + 1, NULL, 10), 1000 * i));
    }
  return minado_diagnosis_new (game, NULL, NULL);
}

static void
test_causes (void)
{
  static const struct
  {
    const char *board;
    const char *moves;
    MinadoCause cause;
    guint n_mistakes;
  } games[] = {
    { "..*", "r0", MINADO_CAUSE_NONE, 0 },
    { "..*.*.", "r0", MINADO_CAUSE_UNFINISHED, 0 },
    { "..*.*.", "r0 r2", MINADO_CAUSE_SLIP, 1 },
    { "...../...../.*.*.", "r0 r11", MINADO_CAUSE_PATTERN, 1 },
    { "...../...../.*.*.", "r0 f10 c5", MINADO_CAUSE_WRONG_FLAG, 1 },
    { ".*..*.....*.", "r2 r3 r5 r10", MINADO_CAUSE_NEEDLESS_GUESS, 1 },
    { "*.........*.", "r1 r0", MINADO_CAUSE_POOR_GUESS, 1 },
    { "*./..", "r3 r0", MINADO_CAUSE_LUCK, 0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autoptr (MinadoDiagnosis) diagnosis = diagnose (games[i].board, games[i].moves);

      g_test_message ("%s: %s", games[i].board, games[i].moves);
      g_assert_cmpstr (minado_cause_nick (diagnosis->cause), ==,
                       minado_cause_nick (games[i].cause));
      g_assert_cmpuint (diagnosis->mistakes->len, >=, games[i].n_mistakes);
      g_assert_true (games[i].n_mistakes > 0 || diagnosis->mistakes->len == 0);
      g_assert_cmpint (minado_cause_parse (minado_cause_nick (games[i].cause)), ==, games[i].cause);
    }
}

/* The flag is part of seeing the pattern, so its second counts too. */
static void
test_times (void)
{
  g_autoptr (MinadoDiagnosis) diagnosis = diagnose ("...../...../.*.*.", "r0 f11 r12 r10");
  MinadoThemeTime patterns = { 0, 0 };

  for (MinadoTheme theme = MINADO_THEME_1_1; minado_theme_is_pattern (theme); theme++)
    {
      patterns.count += diagnosis->times[theme].count;
      patterns.total_ms += diagnosis->times[theme].total_ms;
    }
  g_assert_cmpint (patterns.count, ==, 1);
  g_assert_cmpint (patterns.total_ms, ==, 2000);
  g_assert_cmpint (diagnosis->times[MINADO_THEME_ONE_NUMBER].count, ==, 0);
}

static void
test_luck_alone_wins_a_game_thrown_away (void)
{
  g_autoptr (MinadoDiagnosis) thrown = diagnose ("...../...../.*.*.", "r0 r11");
  g_autoptr (MinadoDiagnosis) unlucky = diagnose ("*./..", "r3 r0");

  g_assert_cmpfloat (thrown->by_luck, >=, 1 - 1e-9);
  g_assert_cmpfloat_with_epsilon (unlucky->by_luck, 0, 1e-9);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/diagnosis/names-the-cause-of-a-loss", test_causes);
  g_test_add_func ("/diagnosis/times-the-patterns", test_times);
  g_test_add_func ("/diagnosis/luck-alone-wins-a-game-thrown-away",
                   test_luck_alone_wins_a_game_thrown_away);
  return g_test_run ();
}
