#include "players/generate/check.h"
#include "players/generate/puzzle.h"
#include "support/boards.h"

#include <string.h>

static gboolean
rules_solve (const MinadoSetup *puzzle)
{
  g_autoptr (MinadoCheck) check = minado_check_new (puzzle, NULL, NULL);

  return check->solved;
}

/* The rules solve it, and no clue can go but those of @kept, which may be NULL. */
static void
assert_tight (const MinadoSetup *puzzle, const MinadoSetup *kept)
{
  g_autoptr (MinadoSetup) trial = minado_setup_copy (puzzle);

  g_assert_true (rules_solve (puzzle));
  for (int cell = 0; cell < minado_shape_cells (&puzzle->layout->shape); cell++)
    {
      if (kept != NULL && !minado_position_is_covered (kept->position, cell))
        g_assert_false (minado_position_is_covered (puzzle->position, cell));
      else if (!minado_position_is_covered (puzzle->position, cell))
        {
          g_assert_cmpint (puzzle->position->cells[cell], ==, puzzle->layout->cells[cell]);
          trial->position->cells[cell] = MINADO_CELL_COVERED;
          g_assert_false (rules_solve (trial));
          trial->position->cells[cell] = puzzle->position->cells[cell];
        }
    }
}

static void
test_demand (void)
{
  static const struct
  {
    const char *rows;
    MinadoDemand demand;
  } cases[] = {
    { "0.*", MINADO_DEMAND_TWO_RULES },
    { "...", MINADO_DEMAND_TWO_RULES },
    { "*.*/121", MINADO_DEMAND_DEEPER_LOGIC },
    { "1**", MINADO_DEMAND_DEEPER_LOGIC },
    { "*1.", MINADO_DEMAND_GUESS },
    { "*..", MINADO_DEMAND_GUESS },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MinadoSetup) puzzle = test_setup (cases[i].rows);
      MinadoDemand demand;

      g_assert_true (minado_puzzle_demand (puzzle, &demand, NULL, NULL));
      g_assert_cmpint (demand, ==, cases[i].demand);
    }
}

static void
test_adding_and_removing_clues (void)
{
  const MinadoShape shape = { 9, 11, 22 };
  MinadoRandom random = minado_random_new (1);

  for (int round = 0; round < 100; round++)
    {
      g_autoptr (MinadoSetup) draft = minado_puzzle_generate (&shape, &random, NULL, NULL);

      for (int cell = 0; cell < minado_shape_cells (&shape); cell++)
        if (!minado_layout_is_mine (draft->layout, cell))
          draft->position->cells[cell] = minado_random_below (&random, 100) < round
                                             ? draft->layout->cells[cell]
                                             : MINADO_CELL_COVERED;

      g_autoptr (MinadoSetup) solvable = minado_puzzle_add_clues (draft, NULL, NULL);
      g_autoptr (MinadoSetup) lean = minado_puzzle_remove_spare_clues (solvable, NULL, NULL);

      assert_tight (solvable, draft);
      assert_tight (lean, NULL);
      g_assert_true (minado_layout_equal (lean->layout, draft->layout));
      for (int cell = 0; cell < minado_shape_cells (&shape); cell++)
        g_assert_true (minado_position_is_covered (lean->position, cell)
                       || !minado_position_is_covered (solvable->position, cell));
    }
}

static void
test_generated_puzzles_are_tight (void)
{
  static const MinadoShape shapes[] = { { 1, 2, 1 },   { 3, 3, 8 },    { 8, 8, 10 },   { 8, 8, 50 },
                                        { 1, 30, 18 }, { 16, 30, 99 }, { 40, 40, 500 } };
  MinadoRandom random = minado_random_new (2);

  for (gsize i = 0; i < 3 * G_N_ELEMENTS (shapes); i++)
    {
      g_autoptr (MinadoSetup) puzzle = minado_puzzle_generate (&shapes[i / 3], &random, NULL, NULL);

      g_assert_true (minado_shape_equal (&puzzle->layout->shape, &shapes[i / 3]));
      g_assert_true (minado_shape_equal (&puzzle->position->shape, &shapes[i / 3]));
      assert_tight (puzzle, NULL);
    }
}

static void
test_failures (void)
{
  g_autoptr (MinadoSetup) buried = test_setup ("...**/...**");
  g_autoptr (MinadoSetup) open = test_setup ("..*..");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  MinadoRandom random = minado_random_new (3);

  g_assert_null (minado_puzzle_add_clues (buried, NULL, &error));
  g_assert_nonnull (strstr (error->message, "row 1, column 5"));
  g_clear_error (&error);
  g_assert_null (minado_puzzle_remove_spare_clues (open, NULL, &error));
  g_assert_error (error, MINADO_ERROR, MINADO_ERROR_INVALID);
  g_clear_error (&error);
  g_assert_null (minado_puzzle_generate (&(MinadoShape){ 8, 8, 56 }, &random, NULL, &error));
  g_assert_error (error, MINADO_ERROR, MINADO_ERROR_LIMIT);
  g_clear_error (&error);
  g_cancellable_cancel (cancellable);
  g_assert_null (minado_puzzle_add_clues (open, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/puzzle/demand", test_demand);
  g_test_add_func ("/puzzle/adding-and-removing-hints", test_adding_and_removing_clues);
  g_test_add_func ("/puzzle/generated-puzzles-are-tight", test_generated_puzzles_are_tight);
  g_test_add_func ("/puzzle/failures", test_failures);
  return g_test_run ();
}
