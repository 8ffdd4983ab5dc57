/* Random numbers, and the layouts drawn from them. */
#include "core/layout.h"

static void
test_generator_is_splitmix (void)
{
  /* Seed 0 mixes to state 0, whose outputs are the algorithm's published first ones. */
  MinadoRandom random = minado_random_new (0);

  g_assert_cmphex (minado_random_next (&random), ==, G_GUINT64_CONSTANT (0xe220a8397b1dcdaf));
  g_assert_cmphex (minado_random_next (&random), ==, G_GUINT64_CONSTANT (0x6e789e6aa1b965f4));
}

static void
test_streams_differ (void)
{
  MinadoRandom one = minado_random_new_stream (1, 2);
  MinadoRandom other = minado_random_new_stream (2, 1);

  g_assert_cmpuint (minado_random_next (&one), !=, minado_random_next (&other));
}

/* Every allowed layout of a 3×4 board with 3 mines must come up about equally often. */
static void
assert_uniform (MinadoFirstMove rule, int start, guint n_layouts)
{
  const MinadoShape shape = { 3, 4, 3 };
  const int draws_each = 400;
  MinadoRandom random = minado_random_new (7);
  int counts[1 << 12] = { 0 };
  guint seen = 0;
  double chi_square = 0;

  for (guint draw = 0; draw < n_layouts * draws_each; draw++)
    {
      g_autoptr (MinadoLayout) layout = minado_layout_draw (&shape, rule, start, &random);
      int mines = 0;

      for (int cell = 0; cell < 12; cell++)
        mines |= minado_layout_is_mine (layout, cell) << cell;
      g_assert_false (minado_layout_is_mine (layout, start));
      counts[mines]++;
    }
  for (gsize i = 0; i < G_N_ELEMENTS (counts); i++)
    if (counts[i] > 0)
      {
        seen++;
        chi_square += (double)(counts[i] - draws_each) * (counts[i] - draws_each) / draws_each;
      }
  g_assert_cmpuint (seen, ==, n_layouts);
  g_assert_cmpfloat (chi_square, <, 1.4 * n_layouts + 20);
}

static void
test_uniform (void)
{
  assert_uniform (MINADO_FIRST_MOVE_SAFE, 5, 165);
  assert_uniform (MINADO_FIRST_MOVE_OPENING, 0, 56);
  assert_uniform (MINADO_FIRST_MOVE_OPENING, 10, 20);
  assert_uniform (MINADO_FIRST_MOVE_OPENING, 5, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/layout/generator-is-splitmix", test_generator_is_splitmix);
  g_test_add_func ("/layout/streams-differ", test_streams_differ);
  g_test_add_func ("/layout/uniform", test_uniform);
  return g_test_run ();
}
