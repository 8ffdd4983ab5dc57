/* No-guess boards by the logic that they need, and the daily ones. */
#include "coach/oracle.h"
#include "players/dealer.h"
#include "players/generate/daily.h"
#include "solver/analysis.h"

/* One and two numbers are tried without the solver. */
static int
find_safe_cell (const MinadoPosition *position, MinadoLogic logic)
{
  if (logic <= MINADO_LOGIC_TWO_NUMBERS)
    return test_find_safe_cell (position, logic == MINADO_LOGIC_TWO_NUMBERS);

  g_autoptr (MinadoAnalysis) analysis =
      minado_analysis_new_with_logic (position, logic, NULL, NULL);
  const guint8 *safe = memchr (analysis->certainty, MINADO_CERTAINTY_SAFE,
                               (gsize)minado_shape_cells (&position->shape));
  return safe != NULL ? (int)(safe - analysis->certainty) : MINADO_NO_CELL;
}

/* The hardest logic that a player who always takes the simplest way has to use. */
static MinadoLogic
hardest_step (MinadoLayout *layout, int start)
{
  g_autoptr (MinadoSetup) game = minado_setup_new (NULL, minado_layout_ref (layout));
  MinadoLogic hardest = MINADO_LOGIC_ONE_NUMBER;

  test_reveal (game, start);
  while (minado_position_count_revealed (game->position)
         < minado_shape_cells (&layout->shape) - layout->shape.mines)
    {
      int cell = find_safe_cell (game->position, hardest);

      if (cell != MINADO_NO_CELL)
        test_reveal (game, cell);
      else
        hardest++;
      g_assert_cmpint (hardest, <=, MINADO_LOGIC_TOTAL);
    }
  return hardest;
}

static void
test_hardest_step_is_the_one_asked_for (void)
{
  /* The second is crowded enough for its mines to be moved. */
  static const MinadoShape shapes[] = { { 8, 8, 10 }, { 9, 10, 28 } };

  for (guint64 seed = 0; seed < 48; seed++)
    {
      MinadoLogic logic = (MinadoLogic)(seed % 4);
      MinadoTerms terms =
          minado_terms_to_deal (&shapes[seed >= 40], minado_first_move_for_logic (logic), seed);
      g_autoptr (MinadoLayout) layout = minado_deal (&terms, (int)seed, NULL, NULL, NULL, NULL);

      g_assert_cmpint (layout->shape.mines, ==, terms.shape.mines);
      g_assert_cmpint (hardest_step (layout, (int)seed), ==, logic);
    }
}

/* The digests are of a * or a . for each cell. They come from a separate program, written from the
 * definition in docs/learn.md. If this fails, mend the code: these boards are promised. */
static void
test_daily_boards_never_change (void)
{
  static const struct
  {
    const char *date;
    MinadoLevel level;
    const char *md5;
  } days[] = {
    { "2026-12-25", MINADO_LEVEL_FACIL, "57b6314566c6c11cd46679db95eeda0a" },
    { "2026-12-25", MINADO_LEVEL_MEDIO, "5ace0b843bc86dfa02203c16b1baf739" },
    { "2026-12-25", MINADO_LEVEL_DIFICIL, "843138d800303ad30b7091cd9ae8f81d" },
    { "2028-02-29", MINADO_LEVEL_FACIL, "0a661613df904f2c865869982cacf8d3" },
    { "2028-02-29", MINADO_LEVEL_MEDIO, "94f64b6e2f982e3d73d1e75bd42a2685" },
    { "2028-02-29", MINADO_LEVEL_DIFICIL, "1bc215930a29220e3df6af368ef6fbe9" },
    { "2040-01-01", MINADO_LEVEL_FACIL, "fad0765da3b2ac5babe696e4817783c5" },
    { "2040-01-01", MINADO_LEVEL_MEDIO, "23c452713895a8a164751d6c93316dba" },
    { "2040-01-01", MINADO_LEVEL_DIFICIL, "3b32c45259a6464feaecf0c42a3aa8d2" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (days); i++)
    {
      MinadoDay day;

      g_assert_true (minado_day_parse (days[i].date, &day));

      g_autoptr (MinadoLayout) layout = minado_daily_deal (day, days[i].level);
      g_autoptr (GString) mines = g_string_new (NULL);
      for (int cell = 0; cell < minado_shape_cells (&layout->shape); cell++)
        g_string_append_c (mines, minado_layout_is_mine (layout, cell) ? '*' : '.');

      g_autofree char *md5 = g_compute_checksum_for_string (G_CHECKSUM_MD5, mines->str, -1);
      g_autofree char *date = minado_day_format (day);
      g_assert_cmpstr (md5, ==, days[i].md5);
      g_assert_cmpstr (date, ==, days[i].date);
      if (days[i].level == MINADO_LEVEL_FACIL)
        g_assert_cmpint (hardest_step (layout, minado_daily_start (days[i].level)), ==,
                         MINADO_LOGIC_TWO_NUMBERS);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/graded/hardest-step-is-the-one-asked-for",
                   test_hardest_step_is_the_one_asked_for);
  g_test_add_func ("/graded/daily-boards-never-change", test_daily_boards_never_change);
  return g_test_run ();
}
