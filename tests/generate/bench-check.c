/* How the two-rule check grows with the cells, and what the editor's tools cost on 100×100. */
#include "chain.h"
#include "players/generate/check.h"
#include "players/generate/puzzle.h"
#include "support/measure.h"

#define CELLS_PER_RUN 1000000
#define N_RUNS 15

static MinadoSetup *
random_puzzle (int rows, int cols)
{
  MinadoRandom random = minado_random_new (1);

  return minado_puzzle_generate (&(MinadoShape){ rows, cols, rows * cols / 5 }, &random, NULL,
                                 NULL);
}

static double
time_check (const MinadoSetup *puzzle)
{
  int repeats = CELLS_PER_RUN / minado_shape_cells (&puzzle->layout->shape);
  double before = bench_cpu_ms ();

  for (int i = 0; i < repeats; i++)
    {
      g_autoptr (MinadoCheck) check = minado_check_new (puzzle, NULL, NULL);
      g_assert_true (check->solved);
    }
  return (bench_cpu_ms () - before) / repeats;
}

/* The sizes take turns and each keeps its best run, so a busy spell does not fall on one alone. */
static void
measure_growth (const char *kind, MinadoSetup *(*make) (int, int))
{
  static const int sides[] = { 100, 316, 1000 };
  g_autoptr (GPtrArray) puzzles =
      g_ptr_array_new_with_free_func ((GDestroyNotify)minado_setup_free);
  double best[] = { G_MAXDOUBLE, G_MAXDOUBLE, G_MAXDOUBLE };

  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    g_ptr_array_add (puzzles, make (sides[i], sides[i]));
  for (guint run = 0; run < N_RUNS * puzzles->len; run++)
    {
      guint i = run % G_N_ELEMENTS (sides);
      double time = time_check (puzzles->pdata[i]);

      best[i] = MIN (best[i], time);
    }

  for (gsize i = 1; i < G_N_ELEMENTS (sides); i++)
    {
      g_autofree char *what =
          g_strdup_printf ("Check of %s, side %d over side %d", kind, sides[i], sides[i - 1]);

      bench_report_at_most (what, best[i] / best[i - 1], 15, "x");
    }
  g_print ("  1000x1000 takes %.1f ms\n", best[2]);
}

static void
measure_tools (void)
{
  g_autoptr (MinadoSetup) puzzle = random_puzzle (100, 100);
  g_autoptr (MinadoSetup) bare = minado_setup_new (NULL, minado_layout_ref (puzzle->layout));
  g_autoptr (MinadoSetup) full = minado_setup_copy (puzzle);
  double unit = bench_unit_ms ();
  MinadoDemand demand;
  int n_clues = 0;

  for (int cell = 0; cell < 100 * 100; cell++)
    {
      if (!minado_layout_is_mine (full->layout, cell))
        full->position->cells[cell] = full->layout->cells[cell];
      if (!minado_position_is_covered (puzzle->position, cell) && n_clues++ % 4 == 0)
        puzzle->position->cells[cell] = MINADO_CELL_COVERED;
    }

  double start = bench_cpu_ms ();
  g_assert_true (minado_puzzle_demand (puzzle, &demand, NULL, NULL));
  double judged = bench_cpu_ms ();
  minado_setup_free (minado_puzzle_add_clues (bare, NULL, NULL));
  double added = bench_cpu_ms ();
  minado_setup_free (minado_puzzle_remove_spare_clues (full, NULL, NULL));
  g_print ("On 100x100: the verdict %.1f T, adding all hints %.1f T, removing spare ones from 8000 "
           "%.1f T\n",
           (judged - start) / unit, (added - judged) / unit, (bench_cpu_ms () - added) / unit);
}

int
main (void)
{
  measure_growth ("one long chain", test_chain_puzzle);
  measure_growth ("a random puzzle", random_puzzle);
  measure_tools ();
  return 0;
}
