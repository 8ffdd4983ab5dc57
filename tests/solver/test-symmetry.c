/* The test for a fifty-fifty, against every layout of small boards. */
#include "solver/brute-force.h"
#include "solver/symmetry.h"
#include "support/boards.h"

static gboolean
is_fifty_fifty (const MinadoAnalysis *analysis, int cell)
{
  gboolean found = FALSE;

  g_assert_true (minado_analysis_test_fifty_fifty (analysis, cell, &found, NULL, NULL));
  return found;
}

static gboolean
is_mine (guint32 layout, int cell)
{
  return (layout >> cell & 1) != 0;
}

/* Whether every cell that is safe in both shows the same number in both. */
static gboolean
look_alike (const MinadoShape *shape, guint32 first, guint32 second)
{
  for (int cell = 0; cell < minado_shape_cells (shape); cell++)
    {
      int neighbours[8];
      int difference = 0;

      if (is_mine (first | second, cell))
        continue;
      for (int i = minado_shape_neighbours (shape, cell, neighbours); i-- > 0;)
        difference += is_mine (first, neighbours[i]) - is_mine (second, neighbours[i]);
      if (difference != 0)
        return FALSE;
    }
  return TRUE;
}

/* Whether each layout has a double that looks the same, and in which the cell is the opposite. */
static gboolean
is_never_settled (const MinadoShape *shape, const GArray *layouts, int cell)
{
  for (guint i = 0; i < layouts->len; i++)
    {
      guint32 layout = g_array_index (layouts, guint32, i);
      gboolean has_double = FALSE;

      for (guint j = 0; j < layouts->len && !has_double; j++)
        has_double = is_mine (layout ^ g_array_index (layouts, guint32, j), cell)
                     && look_alike (shape, layout, g_array_index (layouts, guint32, j));
      if (!has_double)
        return FALSE;
    }
  return TRUE;
}

/* Whether reversing all the cells that follow from this one always gives such a double. */
static gboolean
is_coin_toss (const MinadoShape *shape, const GArray *layouts, int cell)
{
  guint32 tied = G_MAXUINT32;
  guint32 first = g_array_index (layouts, guint32, 0);

  for (guint i = 0; i < layouts->len; i++)
    {
      guint32 changed = first ^ g_array_index (layouts, guint32, i);

      tied &= is_mine (changed, cell) ? changed : ~changed;
    }
  for (guint i = 0; i < layouts->len; i++)
    {
      guint32 layout = g_array_index (layouts, guint32, i);
      gboolean fits = FALSE;

      for (guint j = 0; j < layouts->len; j++)
        fits |= g_array_index (layouts, guint32, j) == (layout ^ tied);
      if (!fits || !look_alike (shape, layout, layout ^ tied))
        return FALSE;
    }
  return TRUE;
}

static void
test_against_brute_force (void)
{
  static const MinadoShape shapes[] = { { 2, 8, 5 }, { 4, 4, 6 }, { 3, 6, 8 }, { 1, 12, 4 } };
  MinadoRandom random = minado_random_new (21);
  int n_tosses = 0, n_uneven = 0, n_settled_halves = 0;

  for (guint round = 0; round < 2000; round++)
    {
      const MinadoShape *shape = &shapes[round % G_N_ELEMENTS (shapes)];
      g_autoptr (MinadoPosition) position = test_random_position (shape, 55, &random, NULL);
      g_autoptr (GArray) layouts = test_list_layouts (position);
      g_autoptr (MinadoAnalysis) analysis = minado_analysis_new (position, NULL, NULL);

      for (int cell = 0; cell < minado_shape_cells (shape); cell++)
        {
          gboolean found = is_fifty_fifty (analysis, cell);
          gboolean is_half = G_APPROX_VALUE (analysis->probability[cell], 0.5, 1e-9);
          gboolean is_toss = is_coin_toss (shape, layouts, cell);

          g_assert_true (found || !is_toss);
          g_assert_true (!found || is_never_settled (shape, layouts, cell));
          n_tosses += is_toss;
          n_uneven += found && !is_half;
          n_settled_halves += !found && is_half;
        }
    }
  g_test_message ("%d tosses, %d uneven, %d that can be settled", n_tosses, n_uneven,
                  n_settled_halves);
  g_assert_cmpint (MIN (n_tosses, MIN (n_uneven, n_settled_halves)), >, 20);
}

static void
test_by_hand (void)
{
  static const struct
  {
    const char *rows;
    int mines;
    gboolean is_fifty_fifty; /* of the first cell */
  } cases[] = {
    { ".10./.10.", 1, TRUE },            /* a pair */
    { "../.1", 1, TRUE },                /* one mine in three */
    { "..2./..../2.../....", 5, FALSE }, /* a box that the cells around may yet settle */
    { "..1/..2/12.", 3, TRUE },          /* the same, walled in by mines */
    { ".1....", 2, FALSE },              /* even odds, which the fourth cell settles */
    { ".1./.1.", 1, FALSE },             /* twins that may both be safe */
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MinadoPosition) position = test_position (cases[i].rows, cases[i].mines);
      g_autoptr (MinadoAnalysis) analysis = minado_analysis_new (position, NULL, NULL);

      g_test_message ("%s", cases[i].rows);
      g_assert_cmpint (is_fifty_fifty (analysis, 0), ==, cases[i].is_fifty_fifty);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/symmetry/agrees-with-brute-force", test_against_brute_force);
  g_test_add_func ("/symmetry/knows-the-usual-shapes", test_by_hand);
  return g_test_run ();
}
