#include "formats/board-reader.h"
#include "formats/contest.h"
#include "formats/mine.h"
#include "formats/samples.h"
#include "support/corpus.h"

#include <string.h>
#include <unistd.h>

#define PUZZLE "5x3x2\n001?H\n111HH\n?HHHH\n"
#define CASE "3 5 2\n001..\n111..\n.....\n1 4\n3 1\n"

/* Every board as `.mine` text, up to the end or an error. */
static char *
read_bytes (GBytes *bytes, MinadoSyntax syntax, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (MinadoBoardReader) reader = minado_board_reader_new (stream, syntax);
  GString *boards = g_string_new (NULL);

  for (MinadoSetup *setup = NULL; (setup = minado_board_reader_next (reader, error)) != NULL;
       minado_setup_free (setup))
    {
      g_autofree char *text = minado_mine_write (setup);
      g_string_append (boards, text);
    }
  return g_string_free (boards, FALSE);
}

static void
assert_reads (const char *text, MinadoSyntax syntax, const char *expected)
{
  g_autoptr (GBytes) bytes = test_text_bytes (text);
  g_autoptr (GError) error = NULL;
  g_autofree char *boards = read_bytes (bytes, syntax, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (boards, ==, expected);
}

static void
test_typed_files_read_like_clean_ones (void)
{
  static const char *const mine[] = {
    PUZZLE,
    "5x3x2\r\n001?H\r\n111HH\r\n?HHHH",
    "5x3x2\r001?H\r111HH\r?HHHH\r",
    "5x3x2\u2028001?H\u2028111HH\xC2\x85?HHHH\x1A",
    "\uFEFF5x3x2\n001?H\n111HH\n?HHHH\nMSG: saved by another program\n",
    "Meu t\xEDtulo\n2024-01-02\n***\n\n 5 X 3 X 2 \n\n001?H  \n\n111HH\n?HHHH\n\n",
    "5×3×2\n0 0 1 * .\n1\t1\t1\t+\th\nm,H,H,H,H\n",
    "5x3x2\n0\2400\2401?H\n111HH\n?HHHH\n",
    "5\3273\3272\n001MH\n111HH\nIHHHH\n",
    "sep=;\n5;3;2;;\n;;;;\n\"0\";\"0\";\"1\";\"F\";\"H\"\n1;1;1;H;H\nf;H;H;H;H\n",
    "５ｘ３ｘ２\n001?\u00A0H\n111\u200BHH\n?….\n",
  };
  static const char *const judge[] = {
    CASE,
    CASE "0 0 0\nwhatever follows\n9 9 9\n",
    "Puzzle\r\n3,5,2\r\n0,0,1,.,.\r\n1,1,1,.,.\r\n.,.,.,.,.\r\n(1, 4)\r\n\r\n3;1",
    "3 5 2\n001..\n111..\n…..\n1 4 3 1\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (mine); i++)
    assert_reads (mine[i], MINADO_SYNTAX_MINE, PUZZLE);
  for (gsize i = 0; i < G_N_ELEMENTS (judge); i++)
    assert_reads (judge[i], MINADO_SYNTAX_EITHER, PUZZLE);
  assert_reads (CASE "Next:\n" PUZZLE "\xEF\xBB\xBF" CASE, MINADO_SYNTAX_EITHER,
                PUZZLE PUZZLE PUZZLE);
  assert_reads ("0 0 0\n", MINADO_SYNTAX_CONTEST, "");
}

static void
test_wide_encodings (void)
{
  static const char *const encodings[] = { "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE" };
  const char *marked = "\uFEFF💣 地雷\r\n5×3×2\r\n001?H\r\n111HH\r\n?HHHH";

  for (gsize i = 0; i < G_N_ELEMENTS (encodings) * 2; i++)
    {
      gboolean has_mark = i % 2 == 0;
      gsize size = 0;
      char *data =
          g_convert (has_mark ? marked : PUZZLE, -1, encodings[i / 2], "UTF-8", NULL, &size, NULL);
      g_autoptr (GBytes) bytes = g_bytes_new_take (data, size);
      g_autoptr (GError) error = NULL;
      g_autofree char *boards = read_bytes (bytes, MINADO_SYNTAX_MINE, &error);

      g_assert_cmpstr (boards, ==, has_mark ? PUZZLE : "");
      if (!has_mark)
        test_assert_says (error, "zero bytes. Save the file as UTF-8");
    }
}

static void
test_positions_have_no_layout (void)
{
  static const struct
  {
    const char *text;
    const char *read;
    const char *why;
  } cases[] = {
    { "3x1x1\n1HH\n", "3x1x1\n1HH\n",
      "line 1: This is a position, which holds no layout of mines" },
    { "3x1x1\n1OH\n", "3x1x1\n1FH\n", "the grid marks 0" },
    { "4x1x2\n1?HH\n", "4x1x2\n1HHH\n", "total of 2, and the grid marks 1" },
    { "3x1x1\n1HF\n", "3x1x1\n1HF\n", "line 2: This is a position" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GInputStream) stream =
          g_memory_input_stream_new_from_data (cases[i].text, -1, NULL);
      g_autoptr (MinadoBoardReader) reader = minado_board_reader_new (stream, MINADO_SYNTAX_MINE);
      g_autoptr (GError) error = NULL;

      assert_reads (cases[i].text, MINADO_SYNTAX_MINE, cases[i].read);
      g_assert_null (minado_board_reader_next_layout (reader, &error));
      test_assert_says (error, cases[i].why);
    }
}

static void
test_faults_name_case_line_and_cause (void)
{
  static const char *const cases[][2] = {
    { "", "There is no board" },
    { "just words\n", "There is no board" },
    { "3x5x2\n001?H\n", "Case 1, line 2: The header gives a width of 3 and a height of 5" },
    { PUZZLE "\n5x3x2\n001?H\n111H\n",
      "Case 2, line 8: Row 2 has 4 cells, but the header gives 5" },
    { "5x3x2\r\n001?H\r\n111HH\r\n", "line 3: A row is missing" },
    { "5x3x2\n001?H\n" PUZZLE, "line 3: A row is missing" },
    { "\n \t\r\n\r5x3x2\n\n\f\n001?H\n  \n111H\n", "line 9: Row 2 has 4 cells" },
    { PUZZLE "HHHHH\n", "Case 1, line 5: There are more rows than the 3" },
    { PUZZLE "HHH\n", "line 5: There are more rows" },
    { PUZZLE "2x2\nHH\nHH\n", "Case 2, line 7: These rows have no header" },
    { "4x2x1\n1\x85\n", "Row 1 has 1 cell, but the header gives 4. Save the file as UTF-8" },
    { "2x1x1\nH9\n", "line 2: Column 2 has “9”" },
    { "2x1x1\nH\x1B\n", "Column 2 has “ ”" },
    { "2x2x1\n?H\n2H\n", "line 3: The clue at row 2, column 1 is 2, but it has 1 mine" },
    { "2x2x4\n", "from 0 to 3 mines, not 4" },
    { "-2x2x1\n", "columns, not -2" },
    { "1001x1000x1\n", "from 1 to 1000 columns, not 1001" },
    { "99999999999999999999x2x1\n", "far past the largest board" },
    { CASE "1 2 1\n.2\n1 1\n", "Case 2, line 8: The clue at row 1, column 2 is 2" },
    { "1 2 1\n.1\n1 2\n", "line 3: The mine at row 1, column 2 is under a clue" },
    { "1 2 1\n.1\n0 1\n", "row 0, column 1 is off the board" },
    { "1 3 2\n...\n1 1\n1 1\n", "line 4: The mine at row 1, column 1 is given twice" },
    { "1 3 2\n...\n1 1\n0 0 0\n", "line 4: A mine is missing" },
    { "1 3 2\n...\n1 1\n", "A mine is missing" },
    { "1 3 1\n...\n1 1\n1 2\n", "line 4: There are more mines than the 1" },
    { "1 3 1\n...\n...\n1 1\n", "line 3: There are more rows" },
    { "1 3 1\n...\none two\n", "two numbers" },
    { "3 1 1\n1?H\n", "written like 8x8x10" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) bytes = test_text_bytes (cases[i][0]);
      g_autoptr (GError) error = NULL;

      g_free (read_bytes (bytes, MINADO_SYNTAX_EITHER, &error));
      test_assert_says (error, cases[i][1]);
    }
}

static void
test_endless_line_is_refused (void)
{
  g_autoptr (GFile) zeros = g_file_new_for_path ("/dev/zero");
  g_autoptr (GFileInputStream) stream = g_file_read (zeros, NULL, NULL);
  g_autoptr (MinadoBoardReader) reader =
      minado_board_reader_new (G_INPUT_STREAM (stream), MINADO_SYNTAX_MINE);
  g_autoptr (GError) error = NULL;

  g_assert_null (minado_board_reader_next (reader, &error));
  g_assert_error (error, MINADO_ERROR, MINADO_ERROR_LIMIT);
}

static void
test_long_prose_is_refused (void)
{
  GString *prose = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  for (int line = 0; line < 10000; line++)
    g_string_append (prose, "words\n");
  g_string_append (prose, PUZZLE);
  assert_reads (prose->str, MINADO_SYNTAX_MINE, PUZZLE);

  g_autoptr (GBytes) longer = g_string_free_to_bytes (g_string_prepend (prose, "more\n"));
  g_free (read_bytes (longer, MINADO_SYNTAX_MINE, &error));
  g_assert_error (error, MINADO_ERROR, MINADO_ERROR_LIMIT);
}

/* Reading one byte too many would block here for good. */
static void
test_answers_without_reading_ahead (void)
{
  static const char *const boards[] = { PUZZLE, "5x3x2\r001?H\r111HH\r?HHHH\r", "\n" CASE };
  int ends[2];

  g_assert_no_errno (pipe (ends));

  g_autofree char *path = g_strdup_printf ("/dev/fd/%d", ends[0]);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, NULL);
  g_autoptr (MinadoBoardReader) reader =
      minado_board_reader_new (G_INPUT_STREAM (stream), MINADO_SYNTAX_EITHER);

  for (gsize i = 0; i < G_N_ELEMENTS (boards); i++)
    {
      g_assert_no_errno (write (ends[1], boards[i], strlen (boards[i])));

      g_autoptr (MinadoSetup) setup = minado_board_reader_next (reader, NULL);
      g_autofree char *text = minado_contest_write (setup);
      g_assert_cmpstr (text, ==, CASE);
    }
  close (ends[0]);
  close (ends[1]);
  g_assert_null (minado_board_reader_next (reader, NULL));
}

static void
test_corpus_cases (void)
{
  g_autofree char *path = test_corpus_path ("judge.in");

  if (path == NULL)
    return;

  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *boards = read_bytes (bytes, MINADO_SYNTAX_EITHER, &error);
  g_auto (GStrv) pieces = g_strsplit (boards, "x", -1);

  g_assert_no_error (error);
  g_assert_cmpuint (g_strv_length (pieces), ==, 2 * 300 + 1);
  assert_reads (boards, MINADO_SYNTAX_MINE, boards);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/boards/typed-files-read-like-clean-ones",
                   test_typed_files_read_like_clean_ones);
  g_test_add_func ("/boards/wide-encodings", test_wide_encodings);
  g_test_add_func ("/boards/positions-have-no-layout", test_positions_have_no_layout);
  g_test_add_func ("/boards/faults-name-case-line-and-cause", test_faults_name_case_line_and_cause);
  g_test_add_func ("/boards/endless-line-is-refused", test_endless_line_is_refused);
  g_test_add_func ("/boards/long-prose-is-refused", test_long_prose_is_refused);
  g_test_add_func ("/boards/answers-without-reading-ahead", test_answers_without_reading_ahead);
  g_test_add_func ("/boards/corpus-cases", test_corpus_cases);
  return g_test_run ();
}
