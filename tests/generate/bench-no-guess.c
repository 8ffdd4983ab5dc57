/* No-guess boards beside sgt-mines, and how evenly their mines lie. */
#include "players/generate/no-guess.h"
#include "support/measure.h"

typedef struct
{
  MinadoShape shape;
  int n_boards;
  int n_peer_boards; /* it takes seconds over a crowded one */
  double target;
} Row;

static double
density (const int *mines, int n_boards, const MinadoShape *shape, gboolean edge)
{
  int total = 0;
  int n_cells = 0;

  for (int cell = 0; cell < minado_shape_cells (shape); cell++)
    {
      int neighbours[8];

      if ((minado_shape_neighbours (shape, cell, neighbours) < 8) != edge)
        continue;
      total += mines[cell];
      n_cells++;
    }
  return (double)total / n_cells / n_boards;
}

static void
measure (const Row *row)
{
  const MinadoShape *shape = &row->shape;
  int n_cells = minado_shape_cells (shape);
  g_autofree int *mines = g_new0 (int, n_cells);
  g_autofree char *board = g_strdup_printf ("%dx%dn%d", shape->cols, shape->rows, shape->mines);
  g_autofree char *what = g_strdup_printf ("No-guess %dx%d with %d mines, CPU over sgt-mines'",
                                           shape->rows, shape->cols, shape->mines);
  MinadoRandom random = minado_random_new (1);
  double peer = bench_sgt_mines_ms (board, row->n_peer_boards);
  double before = bench_cpu_ms ();

  for (int i = 0; i < row->n_boards; i++)
    {
      g_autoptr (MinadoLayout) layout = minado_no_guess_generate (
          shape, MINADO_FIRST_MOVE_NO_GUESS, minado_random_below (&random, n_cells), &random, NULL,
          NULL, NULL, NULL);

      g_assert_nonnull (layout);
      for (int cell = 0; cell < n_cells; cell++)
        mines[cell] += minado_layout_is_mine (layout, cell);
    }

  double own = (bench_cpu_ms () - before) / row->n_boards;
  bench_report_at_most (what, own / peer, row->target, "");
  g_print ("  %.2f ms against %.2f ms; mines on %.1f%% of edge cells and %.1f%% of the others\n",
           own, peer, 100 * density (mines, row->n_boards, shape, TRUE),
           100 * density (mines, row->n_boards, shape, FALSE));
}

int
main (void)
{
  static const Row rows[] = {
    { { 16, 30, 99 }, 2000, 500, 0.5 },
    { { 16, 30, 170 }, 200, 50, 0.5 },
    { { 16, 30, 200 }, 200, 3, 0.25 },
    { { 100, 100, 2000 }, 50, 5, 1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    measure (&rows[i]);
  return 0;
}
