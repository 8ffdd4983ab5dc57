#include "coach/oracle.h"
#include "players/generate/no-guess.h"
#include "solver/analysis.h"

/* Plays by a fresh analysis of each position, which keeps nothing from move to move. */
static gboolean
logic_clears (MinadoLayout *layout, int start)
{
  g_autoptr (MinadoSetup) game = minado_setup_new (NULL, minado_layout_ref (layout));
  int n_cells = minado_shape_cells (&layout->shape);

  test_reveal (game, start);
  for (gboolean moved = TRUE; moved;)
    {
      g_autoptr (MinadoAnalysis) analysis = minado_analysis_new (game->position, NULL, NULL);

      moved = FALSE;
      for (int cell = 0; cell < n_cells; cell++)
        if (analysis->certainty[cell] == MINADO_CERTAINTY_SAFE
            && minado_position_is_covered (game->position, cell))
          {
            test_reveal (game, cell);
            moved = TRUE;
          }
    }
  return minado_position_count_revealed (game->position) == n_cells - layout->shape.mines;
}

static MinadoLayout *
generate (const MinadoShape *shape, int start, MinadoRandom *random)
{
  g_autoptr (GError) error = NULL;
  MinadoLayout *layout = minado_no_guess_generate (shape, MINADO_FIRST_MOVE_NO_GUESS, start, random,
                                                   NULL, NULL, NULL, &error);

  g_assert_no_error (error);
  g_assert_true (minado_shape_equal (&layout->shape, shape));
  return layout;
}

static void
test_every_board_is_proved (void)
{
  static const MinadoShape shapes[] = {
    { 8, 8, 10 },    { 16, 16, 40 }, { 16, 30, 99 }, { 16, 30, 170 }, { 16, 30, 200 },
    { 30, 30, 240 }, { 1, 2, 1 },    { 3, 3, 8 },    { 8, 8, 55 },    { 8, 8, 63 },
    { 8, 8, 40 },    { 1, 60, 15 },  { 2, 40, 20 },  { 60, 60, 900 },
  };
  MinadoRandom random = minado_random_new (1);

  for (gsize i = 0; i < G_N_ELEMENTS (shapes); i++)
    for (int round = 0; round < 4; round++)
      {
        int start = round == 0 ? 0 : minado_random_below (&random, minado_shape_cells (&shapes[i]));
        g_autoptr (MinadoLayout) layout = generate (&shapes[i], start, &random);

        g_assert_cmpint (minado_layout_is_zero (layout, start), ==,
                         minado_first_move_opens (MINADO_FIRST_MOVE_NO_GUESS, &shapes[i], start));
        g_assert_true (logic_clears (layout, start));
      }
}

/* Uniform draws, of which the first that needs no guess is kept, are uniform among such boards: so
 * no bare edges and no stripes. */
static void
test_levels_keep_the_first_fair_draw (void)
{
  for (MinadoLevel level = MINADO_LEVEL_FACIL; level <= MINADO_LEVEL_DIFICIL; level++)
    for (int seed = 0; seed < 30; seed++)
      {
        MinadoShape shape = minado_level_shape (level);
        MinadoRandom random = minado_random_new (seed);
        MinadoRandom same = random;
        int start = seed * 37 % minado_shape_cells (&shape);
        g_autoptr (MinadoLayout) layout = generate (&shape, start, &random);

        for (gboolean fair = FALSE; !fair;)
          {
            g_autoptr (MinadoLayout) drawn =
                minado_layout_draw (&shape, MINADO_FIRST_MOVE_OPENING, start, &same);

            fair = logic_clears (drawn, start);
            g_assert_cmpint (minado_layout_equal (drawn, layout), ==, fair);
          }
      }
}

static void
test_repairs_leave_no_bare_edge (void)
{
  const MinadoShape shape = { 16, 30, 170 };
  const int n_boards = 40;
  MinadoRandom random = minado_random_new (2);
  int sides[4] = { 0 };

  for (int board = 0; board < n_boards; board++)
    {
      g_autoptr (MinadoLayout) layout =
          generate (&shape, minado_shape_cell (&shape, 8, 15), &random);

      for (int i = 0; i < shape.rows; i++)
        {
          sides[0] += minado_layout_is_mine (layout, i * shape.cols);
          sides[1] += minado_layout_is_mine (layout, (i + 1) * shape.cols - 1);
          sides[2] += minado_layout_is_mine (layout, i + 7);
          sides[3] += minado_layout_is_mine (layout, (shape.rows - 1) * shape.cols + i + 7);
        }
    }
  for (int side = 0; side < 4; side++)
    g_assert_cmpfloat_with_epsilon ((double)sides[side] / (n_boards * shape.rows), 170.0 / 480,
                                    0.1);
}

static void
test_never_a_substitute (void)
{
  /* No room for an opening; and room, but a 50/50 on every layout. */
  static const struct
  {
    MinadoShape shape;
    int start;
  } cases[] = { { { 8, 8, 56 }, 27 }, { { 2, 2, 1 }, 0 }, { { 2, 3, 1 }, 0 } };
  MinadoRandom random = minado_random_new (3);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (minado_no_guess_generate (&cases[i].shape, MINADO_FIRST_MOVE_NO_GUESS,
                                               cases[i].start, &random, NULL, NULL, NULL, &error));
      g_assert_error (error, MINADO_ERROR, MINADO_ERROR_LIMIT);
    }
}

typedef struct
{
  double fraction;
  int n_reports;
  GCancellable *cancellable;
} Watch;

static void
progress_cb (double fraction, gpointer data)
{
  Watch *watch = data;

  g_assert_cmpfloat (fraction, >, watch->fraction);
  watch->fraction = fraction;
  watch->n_reports++;
  g_cancellable_cancel (watch->cancellable);
}

static void
test_progress_and_cancelling (void)
{
  const MinadoShape shape = { 30, 30, 300 };
  MinadoRandom random = minado_random_new (4);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  Watch watch = { 0 };
  g_autoptr (MinadoLayout) layout = minado_no_guess_generate (
      &shape, MINADO_FIRST_MOVE_NO_GUESS, 0, &random, progress_cb, &watch, NULL, NULL);

  g_assert_nonnull (layout);
  g_assert_cmpfloat (watch.fraction, ==, 1);
  g_assert_cmpint (watch.n_reports, >, 5);

  watch = (Watch){ .cancellable = cancellable };
  g_assert_null (minado_no_guess_generate (&shape, MINADO_FIRST_MOVE_NO_GUESS, 0, &random,
                                           progress_cb, &watch, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpint (watch.n_reports, <=, 2);
}

static void
test_largest_board (void)
{
  MinadoRandom random = minado_random_new (5);
  g_autoptr (MinadoLayout) layout = generate (&(MinadoShape){ 1000, 1000, 100000 }, 0, &random);

  g_assert_true (minado_layout_is_zero (layout, 0));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/no-guess/every-board-is-proved", test_every_board_is_proved);
  g_test_add_func ("/no-guess/levels-keep-the-first-fair-draw",
                   test_levels_keep_the_first_fair_draw);
  g_test_add_func ("/no-guess/repairs-leave-no-bare-edge", test_repairs_leave_no_bare_edge);
  g_test_add_func ("/no-guess/never-a-substitute", test_never_a_substitute);
  g_test_add_func ("/no-guess/progress-and-cancelling", test_progress_and_cancelling);
  g_test_add_func ("/no-guess/largest-board", test_largest_board);
  return g_test_run ();
}
