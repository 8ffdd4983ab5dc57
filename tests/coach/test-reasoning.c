/* Properties of every reasoning over many random games, against brute force. */
#include "coach/hint.h"
#include "coach/reasoning.h"
#include "oracle.h"

static guint kinds_seen[MINADO_LOGIC_TOTAL + 1];

static gboolean
step_holds (const MinadoPosition *position, const MinadoStep *step, const GArray *clues,
            const GArray *known_mines, gboolean uses_mine_total)
{
  return test_proves (position, minado_cells (clues), clues->len, known_mines, uses_mine_total,
                      minado_cells (minado_step_proved (step))[0], minado_step_is_mine (step));
}

static void
assert_sound_and_minimal (const MinadoPosition *position, const MinadoStep *step)
{
  gboolean total = step->kind == MINADO_LOGIC_TOTAL;

  for (guint i = 0; i < minado_step_proved (step)->len; i++)
    g_assert_true (test_proves (
        position, minado_cells (step->clues), step->clues->len, step->known_mines, total,
        minado_cells (minado_step_proved (step))[i], minado_step_is_mine (step)));
  g_assert_false (total && step_holds (position, step, step->clues, step->known_mines, FALSE));

  for (guint i = 0; i < step->clues->len; i++)
    {
      g_autoptr (GArray) fewer = g_array_remove_index (g_array_copy (step->clues), i);
      g_assert_false (step_holds (position, step, fewer, step->known_mines, total));
    }
  for (guint i = 0; i < step->known_mines->len; i++)
    {
      g_autoptr (GArray) fewer = g_array_remove_index (g_array_copy (step->known_mines), i);
      g_assert_false (step_holds (position, step, step->clues, fewer, total));
    }
}

static GArray *
list_proved_flags (const MinadoPosition *position, const MinadoAnalysis *analysis)
{
  GArray *mines = minado_cells_new ();

  for (int cell = 0; cell < minado_shape_cells (&position->shape); cell++)
    if (minado_position_is_flagged (position, cell)
        && analysis->certainty[cell] == MINADO_CERTAINTY_MINE)
      g_array_append_val (mines, cell);
  return mines;
}

/* Whether some @size numbers more than those chosen prove @cell safe. */
static gboolean
some_group_proves (const MinadoPosition *position, const GArray *frontier, const GArray *known,
                   GArray *chosen, guint first, guint size, int cell)
{
  if (size == 0)
    return test_proves (position, minado_cells (chosen), chosen->len, known, FALSE, cell, FALSE);

  gboolean proved = FALSE;
  for (guint i = first; i < frontier->len && !proved; i++)
    {
      g_array_append_val (chosen, minado_cells (frontier)[i]);
      proved = some_group_proves (position, frontier, known, chosen, i + 1, size - 1, cell);
      g_array_set_size (chosen, chosen->len - 1);
    }
  return proved;
}

/* No safe cell follows from fewer numbers than the hardest step reads (tried up to three). */
static void
assert_simplest (const MinadoPosition *position, const MinadoAnalysis *analysis,
                 const GArray *known, guint hardest)
{
  g_autoptr (GArray) frontier = minado_cells_new ();
  g_autoptr (GArray) chosen = minado_cells_new ();
  int n_cells = minado_shape_cells (&position->shape);

  for (int cell = 0; cell < n_cells; cell++)
    if (position->cells[cell] > 0 && !minado_position_is_covered (position, cell))
      g_array_append_val (frontier, cell);
  for (int cell = 0; cell < n_cells && hardest > 1; cell++)
    if (analysis->certainty[cell] == MINADO_CERTAINTY_SAFE)
      g_assert_false (
          some_group_proves (position, frontier, known, chosen, 0, MIN (hardest - 1, 3), cell));
}

static void
check_reasoning (const MinadoPosition *position, const MinadoAnalysis *analysis,
                 const MinadoGoal *goal)
{
  g_autoptr (MinadoReason) reason = minado_reason_find (analysis, goal, NULL, NULL);
  const GPtrArray *steps = reason->steps;
  g_autoptr (GArray) flags = list_proved_flags (position, analysis);
  g_autoptr (GArray) shown = g_array_copy (flags);
  const MinadoStep *last = minado_reason_last (reason);
  guint hardest = 0;

  g_assert_cmpint (analysis->certainty[minado_cells (minado_step_proved (last))[0]], ==,
                   goal->certainty);
  g_assert_true (goal->cell == MINADO_NO_CELL
                 || goal->cell == minado_cells (minado_step_proved (last))[0]);
  kinds_seen[last->kind]++;

  for (guint i = 0; i < steps->len; i++)
    {
      const MinadoStep *step = steps->pdata[i];

      assert_sound_and_minimal (position, step);
      for (guint j = 0; j < step->known_mines->len; j++)
        g_assert_true (minado_cells_contain (shown, minado_cells (step->known_mines)[j]));
      g_assert_true (step == last || minado_step_is_mine (step));
      g_array_append_vals (shown, minado_step_proved (step)->data, minado_step_proved (step)->len);
      hardest = MAX (hardest, step->kind == MINADO_LOGIC_TOTAL ? G_MAXUINT : step->clues->len);
    }
  if (goal->cell == MINADO_NO_CELL && goal->certainty == MINADO_CERTAINTY_SAFE)
    assert_simplest (position, analysis, flags, hardest);
}

/* Checks the hint, and the reason for one cell picked at random. */
static MinadoHint *
check_position (const MinadoPosition *position, MinadoRandom *random)
{
  g_autoptr (MinadoAnalysis) analysis = minado_analysis_new (position, NULL, NULL);
  MinadoHint *hint = minado_hint_new (analysis, MINADO_STRENGTH_FAST, NULL, NULL);
  MinadoGoal safe = { MINADO_CERTAINTY_SAFE, FALSE, MINADO_NO_CELL, 0 };
  int picked = minado_random_below (random, minado_shape_cells (&position->shape));

  g_assert_cmpint (hint->kind == MINADO_HINT_SAFE, ==, minado_goal_exists (&safe, analysis));
  if (hint->kind == MINADO_HINT_SAFE)
    check_reasoning (position, analysis, &safe);
  if (minado_hint_is_certain (hint))
    assert_sound_and_minimal (position, minado_reason_last (hint->reason));
  if (analysis->certainty[picked] != MINADO_CERTAINTY_NONE)
    check_reasoning (position, analysis,
                     &(MinadoGoal){ analysis->certainty[picked], FALSE, picked, 0 });

  /* A hint and the overlay never disagree. */
  if (hint->guess.cell != MINADO_NO_CELL)
    g_assert_cmpfloat_with_epsilon (hint->guess.risk, analysis->probability[hint->guess.cell],
                                    1e-9);
  return hint;
}

/* Follows the hints, with luck on every guess, to the end of a game. */
static void
follow_hints (const MinadoShape *shape, gboolean flags, MinadoRandom *random)
{
  g_autoptr (MinadoSetup) game = test_opened_game (shape, random);
  int n_cells = minado_shape_cells (shape);

  while (minado_position_count_revealed (game->position) < n_cells - shape->mines)
    {
      g_autoptr (MinadoHint) hint = check_position (game->position, random);
      int cell = hint->kind == MINADO_HINT_SAFE ? hint->cell : hint->guess.cell;

      if (flags)
        test_flag_known_mines (game->position, hint->reason);
      while (hint->kind != MINADO_HINT_SAFE
             && (minado_layout_is_mine (game->layout, cell)
                 || !minado_position_is_covered (game->position, cell)))
        cell = minado_random_below (random, n_cells);
      test_reveal (game, cell);
    }
}

static void
test_sound_minimal_and_simplest (void)
{
  static const MinadoShape shapes[] = {
    { 5, 5, 6 }, { 6, 6, 9 }, { 3, 9, 7 }, { 7, 7, 12 }, { 1, 12, 3 }
  };
  MinadoRandom random = minado_random_new (4);

  for (guint game = 0; game < (g_test_thorough () ? 5000U : 300U); game++)
    follow_hints (&shapes[game % G_N_ELEMENTS (shapes)], game % 2, &random);
  for (gsize kind = 0; kind < G_N_ELEMENTS (kinds_seen); kind++)
    g_assert_cmpuint (kinds_seen[kind], >=, 20);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reasoning/sound-minimal-and-simplest", test_sound_minimal_and_simplest);
  return g_test_run ();
}
