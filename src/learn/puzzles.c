#include "learn/puzzles.h"

#include "base/i18n.h"
#include "formats/board-reader.h"
#include "players/generate/puzzle.h"
#include "puzzles-resource.h"

static const struct
{
  const char *name;
  guint end; /* the index after its last puzzle */
  MinadoShape random_shape;
} grades[MINADO_N_PUZZLE_GRADES] = {
  { NC_ ("puzzle grade", "First Lessons"), 4, { 5, 5, 5 } },
  { NC_ ("puzzle grade", "Easy"), 12, { 7, 7, 11 } },
  { NC_ ("puzzle grade", "Medium"), 20, { 10, 10, 25 } },
  { NC_ ("puzzle grade", "Hard"), MINADO_N_PUZZLES, { 14, 14, 58 } },
};

GPtrArray *
minado_puzzles_load (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GInputStream) stream = g_resource_open_stream (
      minado_puzzles_get_resource (), "/org/minado/Minado/puzzles.mine", 0, NULL);
  g_autoptr (MinadoBoardReader) reader = minado_board_reader_new (stream, MINADO_SYNTAX_MINE);
  GPtrArray *puzzles = g_ptr_array_new_with_free_func ((GDestroyNotify)minado_setup_free);

  for (MinadoSetup *puzzle; (puzzle = minado_board_reader_next_layout (reader, &error)) != NULL;)
    g_ptr_array_add (puzzles, puzzle);
  g_assert_no_error (error);
  g_assert_cmpuint (puzzles->len, ==, MINADO_N_PUZZLES);
  return puzzles;
}

char *
minado_puzzles_id (guint index)
{
  return g_strdup_printf ("puzzle-%02u", index + 1);
}

char *
minado_puzzles_title (guint index)
{
  return g_strdup_printf (_ ("Puzzle %u"), index + 1);
}

guint
minado_puzzles_grade_of (guint index)
{
  guint grade = 0;

  while (grade + 1 < MINADO_N_PUZZLE_GRADES && index >= grades[grade].end)
    grade++;
  return grade;
}

const char *
minado_puzzles_grade_name (guint grade)
{
  return g_dpgettext2 (GETTEXT_PACKAGE, "puzzle grade", grades[grade].name);
}

MinadoSetup *
minado_puzzles_make (guint grade)
{
  MinadoRandom random = minado_random_new (minado_random_fresh_seed ());

  return minado_puzzle_generate (&grades[grade].random_shape, &random, NULL, NULL);
}
