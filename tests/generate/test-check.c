#include "chain.h"
#include "minado-puzzle.h"
#include "players/generate/check.h"
#include "support/boards.h"

#include <string.h>

/* The specification read word for word: sweep the board until nothing changes. */
static gboolean
sweep (MinadoPosition *position, const MinadoLayout *layout)
{
  gboolean changed = FALSE;

  for (int cell = 0; cell < minado_shape_cells (&layout->shape); cell++)
    {
      int around[8];
      int count = minado_shape_neighbours (&layout->shape, cell, around);
      int adj_sin = minado_position_flags_around (position, cell);
      int adj_cob = 0;
      int dica = position->cells[cell];

      for (int i = 0; i < count; i++)
        adj_cob += minado_position_can_open (position, around[i]);
      if (dica > 8 || (adj_sin != dica && adj_cob + adj_sin != dica))
        continue;
      for (int i = 0; i < count; i++)
        if (minado_position_can_open (position, around[i]))
          position->cells[around[i]] =
              adj_sin == dica ? minado_layout_number (layout, around[i]) : MINADO_CELL_FLAGGED;
      changed |= adj_cob > 0;
    }
  return changed;
}

static void
replay_step_cb (const MinadoRuleStep *step, gpointer data)
{
  MinadoSetup *board = data;

  g_assert_cmpint (step->dica, ==, board->position->cells[step->clue]);
  g_assert_cmpint (step->adj_sin, ==, minado_position_flags_around (board->position, step->clue));
  g_assert_cmpint (step->adj_sin + (step->rule == MINADO_RULE_MINES ? step->adj_cob : 0), ==,
                   step->dica);
  for (int i = 0; i < step->adj_cob; i++)
    {
      int cell = step->cells[i];

      g_assert_true (minado_position_can_open (board->position, cell));
      g_assert_cmpint (minado_layout_is_mine (board->layout, cell), ==,
                       step->rule == MINADO_RULE_MINES);
      board->position->cells[cell] = step->rule == MINADO_RULE_MINES
                                         ? MINADO_CELL_FLAGGED
                                         : minado_layout_number (board->layout, cell);
    }
}

static void
test_matches_the_specification (void)
{
  MinadoRandom random = minado_random_new (1);
  int solved = 0;

  for (int round = 0; round < 2000; round++)
    {
      MinadoShape shape = { 1 + minado_random_below (&random, 9),
                            2 + minado_random_below (&random, 9), 0 };
      int n_cells = minado_shape_cells (&shape);

      shape.mines = 1 + minado_random_below (&random, 1 + n_cells / 4);
      g_autoptr (MinadoSetup) puzzle =
          minado_setup_new (NULL, minado_layout_draw (&shape, MINADO_FIRST_MOVE_SAFE, 0, &random));
      for (int cell = 0; cell < n_cells; cell++)
        if (!minado_layout_is_mine (puzzle->layout, cell) && minado_random_below (&random, 4) == 0)
          puzzle->position->cells[cell] = minado_layout_number (puzzle->layout, cell);

      g_autoptr (MinadoSetup) stepped = minado_setup_copy (puzzle);
      g_autoptr (MinadoCheck) check = minado_check_new (puzzle, replay_step_cb, stepped);
      while (sweep (puzzle->position, puzzle->layout))
        ;
      g_assert_cmpmem (check->end->cells, n_cells, puzzle->position->cells, n_cells);
      g_assert_cmpmem (check->end->cells, n_cells, stepped->position->cells, n_cells);
      solved += check->solved;
    }
  g_assert_cmpint (solved, >, 200);
  g_assert_cmpint (solved, <, 1800);
}

static void
test_public_verdicts (void)
{
  g_assert_cmpint (minado_puzzle_check (2, 3, "0.*...", NULL), ==, MINADO_PUZZLE_IMPOSSIVEL);
  /* A revealed 0 is a clue like any other. */
  g_assert_cmpint (minado_puzzle_check (1, 3, "0.*", NULL), ==, MINADO_PUZZLE_POSSIVEL);
  /* Safe cells may stay covered. */
  g_assert_cmpint (minado_puzzle_check (1, 4, " 1 * . .\r\n", NULL), ==, MINADO_PUZZLE_POSSIVEL);
  /* The mine total would settle this one. */
  g_assert_cmpint (minado_puzzle_check (1, 3, "1**", NULL), ==, MINADO_PUZZLE_IMPOSSIVEL);
  g_assert_cmpint (minado_puzzle_check (1, 1, ".", NULL), ==, MINADO_PUZZLE_POSSIVEL);
}

static void
test_public_errors (void)
{
  static const struct
  {
    int n, m;
    const char *cells, *message;
  } cases[] = {
    { 1, 3, "0.", "Too few" },
    { 1, 3, "0.*.", "Too many" },
    { 1, 3, "0.9", "row 1, column 3" },
    { 1, 3, "2*.", "is 2, but the mines around it make it 1" },
    { 0, 3, "", "1000" },
    { G_MAXINT, G_MAXINT, "", "1000" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_cmpint (minado_puzzle_check (cases[i].n, cases[i].m, cases[i].cells, &error), ==,
                       MINADO_PUZZLE_INVALID);
      g_assert_nonnull (strstr (error->message, cases[i].message));
    }
}

static void
describe_step_cb (const MinadoRuleStep *step, gpointer data)
{
  g_autofree char *line = minado_rule_step_describe (step, &(MinadoShape){ 1, 7, 2 });

  g_string_append_printf (data, "%s\n", line);
}

static void
test_explains_where_it_gets_stuck (void)
{
  g_autoptr (MinadoSetup) puzzle = test_setup ("0.*.*1.");
  g_autoptr (GString) steps = g_string_new (NULL);
  g_autoptr (MinadoCheck) check = minado_check_new (puzzle, describe_step_cb, steps);
  g_autofree char *end = minado_check_describe (check, 5);

  g_assert_cmpstr (steps->str, ==,
                   "Rule 2 at row 1, column 1: adjCob = 1, adjSin = 0, dica = 0. Reveal the cell "
                   "at row 1, column 2.\n"
                   "Rule 1 at row 1, column 2: adjCob = 1, adjSin = 0, dica = 1. Flag the mine at "
                   "row 1, column 3.\n");
  g_assert_cmpstr (end, ==,
                   "The rules get stuck with 1 of 2 mines flagged.\n"
                   "Neither rule applies at row 1, column 6: adjCob = 2, adjSin = 0, dica = 1.");
}

static void
test_long_chain (void)
{
  g_autoptr (MinadoSetup) puzzle = test_chain_puzzle (1000, 1000);
  g_autoptr (MinadoCheck) check = minado_check_new (puzzle, NULL, NULL);

  g_assert_cmpint (minado_position_count_revealed (puzzle->position), ==, 1);
  g_assert_true (check->solved);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/check/matches-the-specification", test_matches_the_specification);
  g_test_add_func ("/check/public-verdicts", test_public_verdicts);
  g_test_add_func ("/check/public-errors", test_public_errors);
  g_test_add_func ("/check/explains-where-it-gets-stuck", test_explains_where_it_gets_stuck);
  g_test_add_func ("/check/long-chain", test_long_chain);
  return g_test_run ();
}
