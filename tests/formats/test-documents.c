#include "formats/csv.h"
#include "formats/files.h"
#include "formats/game-file.h"
#include "formats/samples.h"
#include "formats/share-code.h"
#include "support/boards.h"
#include "support/corpus.h"

#include <string.h>

static MinadoDocument *
read_fixture (const char *name, const char *as)
{
  g_autoptr (GBytes) bytes = test_fixture (name);
  g_autoptr (GError) error = NULL;
  MinadoDocument *document = minado_document_read (as, bytes, &error);

  g_assert_no_error (error);
  return document;
}

static void
assert_sample_layout (const MinadoLayout *layout)
{
  g_autoptr (MinadoSetup) expected = test_setup (TEST_SAMPLE_BOARD);

  g_assert_nonnull (layout);
  g_assert_true (minado_layout_equal (layout, expected->layout));
}

static void
test_kinds_with_and_without_a_name (void)
{
  static const struct
  {
    const char *name;
    MinadoDocumentKind kind;
  } files[] = {
    { "puzzle.mine", MINADO_DOCUMENT_PUZZLE }, { "position.mine", MINADO_DOCUMENT_POSITION },
    { "cases.in", MINADO_DOCUMENT_PUZZLE },    { "board.hex", MINADO_DOCUMENT_LAYOUT },
    { "v1.code", MINADO_DOCUMENT_LAYOUT },     { "v1.minado", MINADO_DOCUMENT_REPLAY },
  };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (files); i++)
    {
      const char *name = files[i / 2].name;
      g_autoptr (MinadoDocument) document = read_fixture (name, i % 2 == 0 ? name : NULL);

      g_assert_cmpint (document->kind, ==, files[i / 2].kind);
      g_assert_cmpint (document->has_more, ==, g_str_equal (name, "cases.in"));
      if (document->kind != MINADO_DOCUMENT_POSITION)
        assert_sample_layout (document->setup->layout);
    }

  g_autoptr (GBytes) bare = test_text_bytes ("3 1 1\n1HH\n");
  g_autoptr (MinadoDocument) pasted = minado_document_read (NULL, bare, NULL);
  g_assert_cmpint (pasted->setup->position->shape.cols, ==, 3);
}

static void
test_every_writer_is_read_back (void)
{
  static const char *const names[] = { "a.mine", "a.in",   "a.mbf", "a.abf",
                                       "a.hex",  "a.code", "a.evf", "a.MINADO" };
  g_autoptr (MinadoDocument) replay = minado_document_new_replay (test_sample_game ());

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GBytes) bytes = minado_document_write (replay, names[i], NULL);
      g_autoptr (MinadoDocument) named = minado_document_read (names[i], bytes, NULL);
      g_autoptr (MinadoDocument) unnamed = minado_document_read (NULL, bytes, NULL);

      assert_sample_layout (named->setup->layout);
      assert_sample_layout (unnamed->setup->layout);
    }

  g_autoptr (GBytes) hex = minado_document_write (replay, "a.hex", NULL);
  g_autoptr (GBytes) expected = test_fixture ("board.hex");
  g_assert_true (g_bytes_equal (hex, expected));
}

static void
assert_not_written (const MinadoDocument *document, const char *name, const char *message)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (minado_document_write (document, name, &error));
  test_assert_says (error, message);
}

static void
test_what_a_format_cannot_hold (void)
{
  g_autoptr (MinadoDocument) position = read_fixture ("position.mine", NULL);
  g_autoptr (MinadoDocument) large =
      minado_document_new_setup (minado_setup_new (NULL, minado_layout_new (40, 256)), 7);
  g_autoptr (MinadoDocument) puzzle = read_fixture ("puzzle.mine", NULL);

  assert_not_written (puzzle, "a.minado", "cannot hold a puzzle’s clues");
  assert_not_written (position, "a.mbf", "holds no layout");
  assert_not_written (large, "a.avf", "must end in");
  assert_not_written (large, "no-extension", "must end in");
  assert_not_written (large, "a.mbf", "up to 255×255");
  assert_not_written (large, "a.evf", "has no moves");
  assert_not_written (large, "a.code", "as a file");

  g_autoptr (GBytes) bytes = minado_document_write (large, "a.minado", NULL);
  g_autoptr (MinadoDocument) again = minado_document_read (NULL, bytes, NULL);
  g_assert_cmpint (again->kind, ==, MINADO_DOCUMENT_LAYOUT);
  g_assert_cmpint (again->start, ==, 7);
}

static void
test_mbf_faults (void)
{
  static const char *const cases[][2] = {
    { "00 02 00 00", "columns, not 0" },
    { "03 02 00 02 02 00", "cut short" },
    { "03 02 00 01 02 00 00 01", "more mines than the 1" },
    { "03 02 00 01 03 00", "row 1, column 4 is off the board" },
    { "0302\n0002\n0200 0200", "given twice" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) bytes = test_text_bytes (cases[i][0]);
      g_autoptr (GError) error = NULL;

      g_assert_null (minado_document_read ("a.mbf", bytes, &error));
      test_assert_says (error, "MBF");
      test_assert_says (error, cases[i][1]);
    }
}

static void
test_codes_survive_pasting (void)
{
  MinadoRandom random = minado_random_new (1);

  for (int side = 2; side <= 100; side += 7)
    {
      MinadoShape shape = { side, side, side };
      g_autoptr (MinadoLayout) layout =
          minado_layout_draw (&shape, MINADO_FIRST_MOVE_SAFE, side, &random);
      g_autofree char *code = minado_share_code_write (layout, side, NULL);
      g_autofree char *lower = g_ascii_strdown (code, -1);
      g_autoptr (GString) pasted = g_string_new (lower);
      int start = 0;

      g_string_replace (pasted, "0", "o", 0);
      g_string_replace (pasted, "-", "–", 1);
      g_string_insert (pasted, 20, "\r\n> \u200B");
      g_string_prepend (pasted, "Minado 1 is fun, try “");
      g_string_append (pasted, " and tell me”.");

      g_autoptr (MinadoLayout) read = minado_share_code_read (pasted->str, &start, NULL);
      g_assert_true (minado_layout_equal (read, layout));
      g_assert_cmpint (start, ==, side);
    }
}

static void
test_mistyped_codes_are_noticed (void)
{
  g_autoptr (MinadoSetup) setup = test_setup (TEST_SAMPLE_BOARD);
  g_autofree char *code = minado_share_code_write (setup->layout, 0, NULL);
  int start = 0;

  for (gsize i = 0; code[i] != '\0'; i++)
    {
      g_autofree char *mistyped = g_strdup (code);
      g_autofree char *cut = g_strndup (code, i);

      mistyped[i] = code[i] < 'G' ? 'Z' : '2';
      g_assert_null (minado_share_code_read (mistyped, &start, NULL));
      g_assert_null (minado_share_code_read (cut, &start, NULL));
    }

  g_autoptr (GError) error = NULL;
  g_assert_null (minado_share_code_read ("MINADO2-AAAA", &start, &error));
  test_assert_says (error, "version 2");
}

/* These files are what version 1 wrote. They must open for good: never write them again. */
static void
test_version_1_opens_whole (void)
{
  g_autoptr (MinadoDocument) code = read_fixture ("v1.code", "v1.code");
  g_autoptr (MinadoDocument) game = read_fixture ("v1.minado", "v1.minado");
  g_autoptr (MinadoGame) sample = test_sample_game ();
  MinadoTerms terms = *minado_game_get_terms (sample);
  MinadoGameNotes notes = *minado_game_get_notes (sample);
  MinadoLog *log = minado_log_copy (minado_game_get_log (sample));

  assert_sample_layout (code->setup->layout);
  g_assert_cmpint (code->start, ==, 13);

  terms.first_move = MINADO_FIRST_MOVE_NO_GUESS;
  notes.assists = MINADO_ASSIST_UNDO | MINADO_ASSIST_AI;
  minado_log_append_move (log, &(MinadoMove){ MINADO_MOVE_QUESTION, 14, 0 });
  minado_log_append_move (log, &(MinadoMove){ MINADO_MOVE_UNMARK, 14, 0 });
  minado_log_append (log, (MinadoEvent){ .kind = MINADO_EVENT_UNDO });
  minado_log_append (log, (MinadoEvent){ .kind = MINADO_EVENT_UNDO });

  g_autoptr (MinadoGame) expected = minado_game_new_recorded (&terms, log, &notes);
  test_assert_same_game (game->game, expected);
}

static void
test_version_2_opens_whole (void)
{
  g_autoptr (MinadoDocument) document = read_fixture ("v2.minado", "v2.minado");
  const MinadoGameNotes *notes = minado_game_get_notes (document->game);
  const MinadoLog *log = minado_game_get_log (document->game);
  const MinadoMove moves[] = { { MINADO_MOVE_REVEAL, 0, 0 },
                               { MINADO_MOVE_FLAG, 3, 600 },
                               { MINADO_MOVE_CHORD, 7, 1100 } };

  assert_sample_layout (document->setup->layout);
  g_assert_cmpint (document->start, ==, 0);
  g_assert_cmpstr (minado_first_move_id (minado_game_get_rule (document->game)), ==,
                   "no-guess-two-numbers");
  g_assert_cmpint (notes->assists, ==, MINADO_ASSIST_UNDO);
  g_assert_cmpint (notes->clock_ms, ==, 1500);
  g_assert_cmpint (notes->date, ==, TEST_SAMPLE_DATE);
  g_assert_cmpint (notes->daily, ==, 740000);
  g_assert_cmpstr (notes->player, ==, "Zoë");
  g_assert_cmpmem (log->moves->data, log->moves->len * sizeof *moves, moves, sizeof moves);
  g_assert_cmpuint (log->undone->len, ==, 1);
  g_assert_cmpint (minado_track_sample (&log->track, 1)->buttons, ==, MINADO_BUTTON_LEFT);
  g_assert_cmpfloat (minado_track_sample (&log->track, 2)->path, ==, 6);
}

static void
test_damage_to_a_record_is_noticed (void)
{
  g_autoptr (GBytes) bytes = test_fixture ("v1.minado");
  gsize size = g_bytes_get_size (bytes);

  for (gsize i = 0; i < size; i++)
    {
      guint8 *data = g_memdup2 (g_bytes_get_data (bytes, NULL), size);
      g_autoptr (GError) error = NULL;

      data[i] ^= 2;

      g_autoptr (GBytes) damaged = g_bytes_new_take (data, size);
      g_assert_null (minado_document_read ("a.minado", damaged, &error));
      test_assert_says (error, "Minado game");
    }
}

static void
test_too_many_moves_are_refused (void)
{
  g_autoptr (MinadoGame) game = test_sample_game ();
  g_autoptr (GByteArray) file = g_bytes_unref_to_array (minado_game_file_write (game));
  GArray *events = minado_game_get_log (game)->events;
  MinadoLogLength written = minado_game_file_length (game);
  MinadoEvent last = g_array_index (events, MinadoEvent, events->len - 1);
  g_autoptr (GError) error = NULL;

  while (events->len <= MINADO_MAX_MOVES)
    g_array_append_val (events, last);

  g_autoptr (GBytes) change = minado_game_file_write_more (game, written);
  g_byte_array_append (file, g_bytes_get_data (change, NULL), g_bytes_get_size (change));

  g_autoptr (GBytes) bytes = g_bytes_new_static (file->data, file->len);
  g_assert_null (minado_game_file_read (bytes, &error));
  g_assert_error (error, MINADO_ERROR, MINADO_ERROR_LIMIT);
}

static void
test_names_are_no_formulas (void)
{
  static const char *const cases[][2] = {
    { "Ana, \"A\"", "\"Ana, \"\"A\"\"\"" },
    { "=1+1", "\"'=1+1\"" },
    { "\t@x", "\"'@x\"" },
    { "＝1", "\"'＝1\"" },
    { "-1\r\n+2", "\"'-1  +2\"" },
    { "", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) csv = g_string_new (NULL);

      minado_csv_add_field (&(MinadoField){ "name", MINADO_FIELD_TEXT, 0, cases[i][0] }, csv);
      g_string_truncate (csv, csv->len - 1); /* the comma */
      g_assert_cmpstr (csv->str, ==, cases[i][1]);
    }
}

static void
test_corpus_boards (void)
{
  static const char *const pairs[][2] = {
    { "boards/beginner.mbf", "replays/beginner.avf" },
    { "boards/custom.mbf", "replays/custom.avf" },
    { "boards/beginner-layout.mine", "replays/beginner.avf" },
  };
  g_autofree char *folder = test_corpus_path (".");

  for (gsize i = 0; folder != NULL && i < G_N_ELEMENTS (pairs); i++)
    {
      g_autoptr (GFile) board_file = g_file_new_build_filename (folder, pairs[i][0], NULL);
      g_autoptr (GFile) replay_file = g_file_new_build_filename (folder, pairs[i][1], NULL);
      g_autoptr (MinadoDocument) board = minado_document_open (board_file, NULL, NULL);
      g_autoptr (MinadoDocument) replay = minado_document_open (replay_file, NULL, NULL);

      g_assert_true (minado_layout_equal (board->setup->layout, replay->setup->layout));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/documents/kinds-with-and-without-a-name", test_kinds_with_and_without_a_name);
  g_test_add_func ("/documents/every-writer-is-read-back", test_every_writer_is_read_back);
  g_test_add_func ("/documents/what-a-format-cannot-hold", test_what_a_format_cannot_hold);
  g_test_add_func ("/documents/mbf-faults", test_mbf_faults);
  g_test_add_func ("/documents/codes-survive-pasting", test_codes_survive_pasting);
  g_test_add_func ("/documents/mistyped-codes-are-noticed", test_mistyped_codes_are_noticed);
  g_test_add_func ("/documents/version-1-opens-whole", test_version_1_opens_whole);
  g_test_add_func ("/documents/version-2-opens-whole", test_version_2_opens_whole);
  g_test_add_func ("/documents/damage-to-a-record-is-noticed", test_damage_to_a_record_is_noticed);
  g_test_add_func ("/documents/too-many-moves-are-refused", test_too_many_moves_are_refused);
  g_test_add_func ("/documents/names-are-no-formulas", test_names_are_no_formulas);
  g_test_add_func ("/documents/corpus-boards", test_corpus_boards);
  return g_test_run ();
}
