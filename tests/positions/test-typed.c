#include "core/random.h"
#include "formats/link.h"
#include "formats/mine.h"
#include "formats/samples.h"
#include "positions/render.h"
#include "solver/fit.h"
#include "typed/position-reader.h"

#include <string.h>

#define BOARD "6x4x4\n001HHH\n001HHH\n112HHH\nHHHHHH\n"
#define FLAGGED "6x4x4\n001FHH\n001HHH\n112HHH\nHHHHHH\n"

/* Each position as `.mine` text, and then any error's message. */
static char *
read_all (const char *text, int mines)
{
  g_autoptr (GInputStream) stream =
      g_memory_input_stream_new_from_data (text, (gssize)strlen (text), NULL);
  g_autoptr (MinadoPositionReader) reader = minado_position_reader_new (stream, mines);
  g_autoptr (GError) error = NULL;
  GString *all = g_string_new (NULL);

  for (MinadoSetup *next; (next = minado_position_reader_next (reader, NULL, &error));)
    {
      g_autoptr (MinadoSetup) setup = next;
      g_autofree char *written = minado_mine_write (setup);

      g_string_append (all, written);
    }
  return g_string_free (g_string_append (all, error ? error->message : ""), FALSE);
}

static void
expect (const char *text, int mines, const char *expected)
{
  g_autofree char *got = read_all (text, mines);

  /* In a pattern `?` is any character, and in a board it is a mine. */
  if (strchr (expected, '*') ? !g_pattern_match_simple (expected, got)
                             : !g_str_equal (expected, got))
    {
      g_test_message ("%s\ngave\n%s", text, got);
      g_test_fail ();
    }
}

static void
test_symbols (void)
{
  static const char *const keys[][2] = {
    { "0", "#" },
    { ".", "?" },
    { ".", "#" },
    { "0", "x" },
    { "0", "-" },
    { "_", "X" },
    { "-", "." },
    { ".", "-" },
    { "0", "*" },
    { " ", "H" },
    { " ", "?" },
    { "0", "_" },
    { "⬜", "⬛" },
    { "⬛", "⬜" },
    { "·", "█" },
    { "0", "□" },
    { "o", "x" },
    { "0️⃣", "🟦" },
    { ":zero:", ":white_large_square:" },
    { "0", "9" },
    { "E", "U" },
    { " ", "." },
  };
  static const char *const headers[] = { "6x4x4\n", "" };
  static const char *const gaps[] = { "", " ", ",", "\t", " | " };

  for (gsize i = 0; i < G_N_ELEMENTS (keys) * 10; i++)
    {
      g_autoptr (GString) text = g_string_new (headers[i % 2]);
      const char *const *key = keys[i / 10];

      for (const char *p = strchr (BOARD, '\n') + 1; *p != '\0'; p++)
        {
          if (*p == '0' || *p == 'H')
            g_string_append (text, key[*p == 'H']);
          else
            g_string_append_c (text, *p);
          g_string_append (text, *p == '\n' || p[1] == '\n' ? "" : gaps[i / 2 % 5]);
        }
      expect (text->str, 4, BOARD);
    }
}

static void
test_layouts (void)
{
  static const char *const texts[] = {
    "6x4x4\n0,0,1,,,\n0,0,1,,,\n1,1,2,,,\n,,,,,\n",
    "0\t0\t1\t\t\t\n0\t0\t1\t\t\t\n1\t1\t2\t\t\t\n\t\t\t\t\t\n",
    "0;0;1;H;H;H;;\n0;0;1;H;H;H;;\n1;1;2;H;H;H;;\nH;H;H;H;H;H;;\n;;;;;;;\n",
    "6x4x4\n"
    "0️⃣0️⃣1️⃣⬜⬜⬜\n"
    "0️⃣0️⃣1️⃣⬜⬜⬜\n"
    "1️⃣1️⃣2️⃣⬜⬜⬜\n"
    "⬜⬜⬜⬜⬜⬜\n",
    "6x4x4\n| 0 | 0 | 1 | H | H | H |\n|---|---|---|---|---|---|\n| 0 | 0 | 1 | H | H | H |\n"
    "| 1 | 1 | 2 | H | H | H |\n| H | H | H | H | H | H |\n",
    "| | | | | | |\n|:-:|:-:|:-:|:-:|:-:|:-:|\n| | |**1**|?|?|?|\n| | |1|?|?|?|\n|1|1|2|?|?|?|\n"
    "|?|?|?|?|?|?|\n",
    "|   | A | B | C | D | E | F |\n|-|-|-|-|-|-|-|\n| 1 | 0 | 0 | 1 | # | # | # |\n"
    "| 2 | 0 | 0 | 1 | # | # | # |\n| 3 | 1 | 1 | 2 | # | # | # |\n| 4 | # | # | # | # | # | # |\n",
    "Stuck here, help!\n```text\n001???\n001???\n112???\n??????\n```\nHmm\nAny ideas?",
    "> 6x4x4\n> 001HHH\n> 001HHH\n> 112HHH\n> HHHHHH\n\nWhat now?\n",
    "> >   1###\n> >   1###\n> > 112###\n> > ######\n",
    "4x6\n001HHH\n001HHH\n112HHH\nHHHHHH\n",
    "4 6 4\n001???\n001???\n112???\n??????\n",
    "4 6\n- 001???\n- 001???\n- 112???\n- ??????\n",
    "? = covered\nF = flag\n001??? / 001??? / 112??? / ??????",
    "0 0 1 [] [] []\n0 0 1 [] [] []\n1 1 2 [] [] []\n[] [] [] [] [] []\n",
    "  1???\n\n  1???\n\n112???\n\n??????\n",
    "===========\n , ,1,H,H,H\n , ,1,H,H,H\n1,1,2,H,H,H\nH,H,H,H,H,H\nHmm\n",
    "|001   |\n|001   |\n|112   |\n|      |\n",
    "6 4 4\n001###\n001###\n112###\n######\n",
    "6x4x4\n1 2 3 4 5 6\n0 0 1 H H H\n0 0 1 H H H\n1 1 2 H H H\nH H H H H H\n",
    "  123456\n1 001???\n2 001???\n3 112???\n4 ??????\n",
    "4: 0 0 1 ? ? ?\n3: 0 0 1 ? ? ?\n2: 1 1 2 ? ? ?\n1: ? ? ? ? ? ?\n   a b c d e f\n",
    "  0 1 2 3 4 5\nA . . 1 # # #\nB . . 1 # # #\nC 1 1 2 # # #\nD # # # # # #\n",
    "    1 2 3 4 5 6\n  /-------------\\\n1 |     1 + + + | 1\n2 |     1 + + + | 2\n3 | 1 1 2 + + "
    "+ | 3\n"
    "4 | + + + + + + | 4\n  \\-------------/\n",
    "┌─┬─┬─┬─┬─┬─┐\n│ │ │1│▓│▓│▓│\n├─┼─┼─┼─┼─┼─┤\n│ │ │1│▓│▓│▓│\n│1│1│2│▓│▓│▓│\n│▓│▓│▓│▓│▓│▓│\n"
    "└─┴─┴─┴─┴─┴─┘\n",
    "[[0, 0, 1, -1, -1, -1],\n [0, 0, 1, -1, -1, -1],\n [1, 1, 2, -1, -1, -1],\n"
    " [-1, -1, -1, -1, -1, -1]]\n",
    "[0][0][1][ ][ ][ ]\n[0][0][1][ ][ ][ ]\n[1][1][2][ ][ ][ ]\n[ ][ ][ ][ ][ ][ ]\n",
    "\xEF\xBB\xBF  1???\r\n  1???\r\n112???\r\n??????\r\n\r\n",
    "------\n001???\n\n 001???\n\n112???  \n\n??????\n------\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    expect (texts[i], 4, BOARD);
  expect ("1 2 1\n? ? ?\n? ? ?\n", MINADO_MINES_UNKNOWN, "3x3\n121\nHHH\nHHH\n");
}

static void
test_marks_and_totals (void)
{
  expect ("6x4x4\n001*HH\n001HHH\n112HHH\nHHHHHH\n", 9, FLAGGED);
  expect ("001x??\n001???\n112???\n??????\n", 4, FLAGGED);
  expect ("001🚩🟩🟩\n001🟩🟩🟩\n112🟩🟩🟩\n🟩🟩🟩🟩🟩🟩\n", 4,
          FLAGGED);
  expect ("6x4 board, 4 mines\n001F##\n001###\n112###\n######\n", MINADO_MINES_UNKNOWN, FLAGGED);
  expect ("001!##\n001###\n112###\n######\nFaltam 3 minas\n", MINADO_MINES_UNKNOWN, FLAGGED);
  expect ("Mines: 7\n001F##\n001###\n112###\n######\n", 4, FLAGGED);
  /* A valid file keeps its meaning: both are covered. */
  expect ("3x2x1\n1..\nHHH\n", 2, "3x2x1\n1HH\nHHH\n");
}

static void
test_several (void)
{
  expect (BOARD "6x4x4\n..1???\n..1???\n112???\n??????\n" FLAGGED, 1, BOARD BOARD FLAGGED);
  expect (BOARD "HHHHHH\n", 4, BOARD "*more rows than the 4*");
  expect ("Two boards\n" BOARD "\nand\n6x4x4\n001HHH\n001HH\n", 4, BOARD "Case 2, line 11: Row 2*");
  expect (BOARD "HHHHHH\n" BOARD, 4, BOARD "*more rows than the 4*");
  expect ("11211\n1x2x1\n11211\n11211\n1x2x1\nxxxxx\n", 4,
          "5x6x4\n11211\n1H2H1\n11211\n11211\n1H2H1\nHHHHH\n");
  expect ("1?\n??\nand\n2?\n??\n", 2, "Line 3 is no row*");
}

static void
test_refusals (void)
{
  expect ("001???\n001??\n112???\n??????\n", 4, "Line 2 has 5 cells, but other rows have 6");
  expect ("001???\n001???\n112???\n?????\n", 4, "Line 4 has 5 cells*");
  expect ("00k???\n001???\n112???\n??????\n", 4, "Line 1 has a symbol*");
  expect ("007???\n001???\n112???\n??????\n", 4, "No layout of mines fits the 7*");
  expect ("001???\n001???\n112???\n??????\n", 20, "*the total of 20 mines");
  expect ("7x4x4\n001###\n001###\n112###\n######\n", 4, "The header gives a width of 7*");
  expect ("##\n##\n", 4, "*holds from 0 to 3 mines*");
  expect ("001???\n001\x85\n112???\n??????\n", 4, "Line 2 *. Save the file as UTF-8");
  expect ("Nothing to see\n", 4, "There is no board here*");
  expect ("6x4x1\n001*HH\n001HHH\n112HHH\nH*HHHH\n", 4, "*total of 1 mine");
}

static void
expect_fixture (const char *name, int mines, const char *expected)
{
  g_autofree char *path = g_build_filename ("typed", name, NULL);
  g_autoptr (GBytes) bytes = test_fixture (path);
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  expect (text, mines, expected);
}

static void
test_different_symbols_differ (void)
{
  expect_fixture ("dots-with-header.txt", MINADO_MINES_UNKNOWN, BOARD);
  expect ("6 4 4\n..1+++\n..1+++\n112+++\n++++++\n", MINADO_MINES_UNKNOWN, BOARD);
  expect ("6x4x4\n001..H\n001HHH\n112HHH\nHHHHHH\n", MINADO_MINES_UNKNOWN, BOARD);
  expect ("1..\nHHH\n", 1, "3x2x1\n1HH\nHHH\n");
}

static void
test_typo_changes_no_meaning (void)
{
  expect_fixture ("typo.txt", MINADO_MINES_UNKNOWN, "No layout of mines fits the *");
  expect ("..1???\n..2???\n112???\n??????\n", 4, "6x4x4\n001HHH\n002HHH\n112HHH\nHHHHHH\n");
  expect ("..3???\n..1???\n112???\n??????\n", 4, "No layout of mines fits the 3*");
  expect ("6x4x4\n..3HHH\n..1HHH\n112HHH\nHHHHHH\n", 4, "6x4x4\n003HHH\n001HHH\n112HHH\nHHHHHH\n");
}

/* A half-played board with one number changed is read as it stands if it fits, or else refused. */
static void
test_seeded_typos (void)
{
  static const char *const keys[] = { ".x", ".?", "-#", "_H", "o-", "0." };
  MinadoRandom random = minado_random_new (1);

  for (guint seed = 0; seed < 60; seed++)
    {
      g_autoptr (MinadoSetup) setup =
          minado_setup_new (test_half_played (&(MinadoShape){ 9, 9, 12 }, seed), NULL);
      MinadoPosition *position = setup->position;
      g_autoptr (GString) text = g_string_new (NULL);
      const char *key = keys[seed % G_N_ELEMENTS (keys)];
      int slip = 0;

      do
        slip = minado_random_below (&random, 81);
      while (position->cells[slip] == 0 || minado_position_is_covered (position, slip));
      position->cells[slip] = position->cells[slip] % 4 + 1;
      for (int cell = 0; cell < 81; cell++)
        {
          if (minado_position_is_covered (position, cell))
            position->cells[cell] = MINADO_CELL_COVERED;
          if (position->cells[cell] == 0 || minado_position_is_covered (position, cell))
            g_string_append_c (text, key[position->cells[cell] != 0]);
          else
            g_string_append_c (text, (char)('0' + position->cells[cell]));
          g_string_append (text, cell % 9 == 8 ? "\n" : "");
        }

      g_autofree char *written = minado_mine_write (setup);
      expect (text->str, 12,
              minado_position_fits (position, NULL, NULL, NULL) ? written : "No layout*");
    }
}

static void
test_no_row_is_lost (void)
{
  const char *wall = "5x6\nHHHHH\nHHHHH\nHHHHH\n11211\n00000\n00000\n";

  expect_fixture ("rows-dropped.txt", MINADO_MINES_UNKNOWN, "5x6\n*");
  expect ("-----\n-----\n-----\n11211\n.....\n.....\n", MINADO_MINES_UNKNOWN, "*one way*");
  expect ("|-----|\n|-----|\n|-----|\n|11211|\n|00000|\n|00000|\n", MINADO_MINES_UNKNOWN, wall);
  expect ("H,H,H,H,H\nH,H,H,H,H\nH,H,H,H,H\n1,1,2,1,1\n,,,,\n,,,,\n", MINADO_MINES_UNKNOWN, wall);
  expect ("-----\n1F211\n11100\n", MINADO_MINES_UNKNOWN, "5x3\nHHHHH\n1F211\n11100\n");
  expect ("- - - -\n1 1 2 1 1\nO O O O O\n", MINADO_MINES_UNKNOWN, "Line 1 has 4 cells*");
  expect ("001???\n001???\n112???\n\n??k???\n", 4, "Line 5 has a symbol*");
  expect ("001???\n001???\n112???\n???k???\n", 4, "Line 4 has a symbol*");
  expect ("0kk???\n001???\n112???\n??????\n", 4, "Line 1 has a symbol*");
  expect ("001???\n001???\n112???\nand then\n??????\n", 4, "Line 4 is no row*");
}

static void
test_counters (void)
{
  static const char *const lines[] = {
    "Mines: 1/4", "Mines left: 3/4", "🚩 1/4",         "1 of 4 mines found",
    "n = 4",      "num_mines = 4",   "Minas: 3 de 4", "4 mines\nn = 9",
  };

  /* That board has room for nine. */
  expect_fixture ("counter.txt", MINADO_MINES_UNKNOWN, "*the total of 10 mines");
  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      g_autofree char *text = g_strconcat (lines[i], "\n001F##\n001###\n112###\n######\n", NULL);

      expect (text, MINADO_MINES_UNKNOWN, FLAGGED);
    }
}

#define SEEN "7x5x6\n0001FHH\n0002HHH\n0001HHH\n1112HHH\nHHHHHHH\n"
#define MINES "7x5x6\nHHHH?HH\nHHHHHHH\nHHHH?H?\nHHHHHHH\n?HH?HH?\n"
#define PUZZLE "7x5x6\n0001?HH\n0002HHH\n0001?H?\n1112HHH\n?HH?HH?\n"
#define METASWEEPER "# MINESWEEPER-BOARD v0.1\nrows: 2\ncolumns: 3\nmines: 1\n"

static void
test_pasted_forms (void)
{
  expect_fixture ("array-10-11.txt", 6, SEEN);
  expect_fixture ("array-one-line.txt", 6, SEEN);
  expect_fixture ("total-as-n.txt", MINADO_MINES_UNKNOWN, SEEN);
  expect_fixture ("metasweeper.board", MINADO_MINES_UNKNOWN, PUZZLE);
  expect_fixture ("spoilers.txt", MINADO_MINES_UNKNOWN, PUZZLE);

  expect ("board = [[0,1,10],[0,1,11]]", 1, "3x2x1\n01H\n01F\n");
  expect ("array([[ 0  1 10]\n       [ 0  1 11]])", 1, "3x2x1\n01H\n01F\n");
  expect ("[[0, 1, -1], [0, 1, 1]]", MINADO_MINES_UNKNOWN, "3x2x1\nHH?\nHHH\n");
  expect ("[[0, 1, -1], [0, 1, -1]]", MINADO_MINES_UNKNOWN, "3x2\n01H\n01H\n");

  expect (METASWEEPER "[view]\n0️⃣1️⃣🚩\n0️⃣1️⃣⬜\n", 9, "3x2x1\n01F\n01H\n");
  expect (METASWEEPER "[view]\n01X\n01#\n", 9, "3x2x1\n01H\n01F\n");
  expect (METASWEEPER "[real]\n0️⃣1️⃣💣\n0️⃣1️⃣1️⃣\n", 9,
          "3x2x1\nHH?\nHHH\n");
  expect (METASWEEPER "[real]\n01*\n011\n[view]\n02U\n01U\n", 9, "*do not agree*");
  expect (METASWEEPER "[view]\n01U\n", 9, "A row is missing*");
  expect (METASWEEPER "[view]\n01U\n01U\n01U\n", 9, "There are more rows*");
  expect (METASWEEPER "[view]\n01U\n01\n", 9, "Row 2 has 2 cells*");

  expect ("Mines | easy\n||⬜|| ||1️⃣|| ||💀||\n||⬜|| ||1️⃣|| ||1️⃣||\n", 9,
          "3x2x1\nHH?\nHHH\n");
  expect ("000\n011\n01||`X`||\n", 9, "3x3x1\n000\n011\n01?\n");
  expect ("||0||||1||||💣||\n||0||||1||||2||\n", 9, "*do not agree*");
  expect ("||0||||1||||💣||\n||0||||1||||1||\n||0||||0\n", 9, "Row 3 is mistyped or cut short*");
  expect ("001???\n001???\n112???\n??????\nI chose ||3||\n", 4, BOARD);
}

static void
test_links (void)
{
  static const MinadoShape shapes[] = { { 9, 9, 10 }, { 16, 30, 99 }, { 12, 3, 5 }, { 1, 100, 7 } };
  static const char *const starts[] = { "?b=1&", "?b=3&", "?b=0312&", "?b=100001&" };
  MinadoRandom random = minado_random_new (1);

  expect_fixture ("link-layout.txt", MINADO_MINES_UNKNOWN, MINES);
  expect_fixture ("link-position.txt", MINADO_MINES_UNKNOWN, SEEN);
  expect ("Try [?b=75&m=1002g29](?b=75&amp;m=1002g29).", MINADO_MINES_UNKNOWN, MINES);
  expect ("From ?b=75&m=1002g29\n001???\n001???\n112???\n??????\n", 4, BOARD);
  expect ("?analysis=adabaaacOl9", 4, "3x1x2\nH2F\n");
  expect ("?analysis=ahafaaage2Tdl", 4, "*link is mistyped or cut short*");
  expect ("?b=75&m=1002g2", 4, "*link is mistyped or cut short*");
  expect ("?b=75&m=1002g29\n?b=75&m=1002g28\n", 4, "*several boards*");

  for (gsize i = 0; i < G_N_ELEMENTS (shapes); i++)
    {
      g_autoptr (MinadoLayout) layout =
          minado_layout_draw (&shapes[i], MINADO_FIRST_MOVE_SAFE, 0, &random);
      g_autofree char *link = minado_link_write (layout);
      g_autoptr (MinadoSetup) again = minado_link_read (link, NULL);

      g_assert_true (g_str_has_prefix (link, starts[i]));
      g_assert_true (minado_layout_equal (again->layout, layout));
    }
}

static void
test_doubt (void)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static ("1x\no1\n", 6);
  g_autoptr (GPtrArray) rivals = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_null (minado_position_parse ("1x\no1\n", NULL));
  g_assert_null (minado_document_read_typed (NULL, bytes, 1, &rivals, &error));
  g_assert_nonnull (strstr (error->message, "“x” is a flag"));
  g_assert_cmpuint (rivals->len, >=, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/typed/symbols", test_symbols);
  g_test_add_func ("/typed/layouts", test_layouts);
  g_test_add_func ("/typed/marks-and-totals", test_marks_and_totals);
  g_test_add_func ("/typed/several", test_several);
  g_test_add_func ("/typed/refusals", test_refusals);
  g_test_add_func ("/typed/different-symbols-differ", test_different_symbols_differ);
  g_test_add_func ("/typed/typo-changes-no-meaning", test_typo_changes_no_meaning);
  g_test_add_func ("/typed/seeded-typos", test_seeded_typos);
  g_test_add_func ("/typed/no-row-is-lost", test_no_row_is_lost);
  g_test_add_func ("/typed/counters", test_counters);
  g_test_add_func ("/typed/pasted-forms", test_pasted_forms);
  g_test_add_func ("/typed/links", test_links);
  g_test_add_func ("/typed/doubt", test_doubt);
  return g_test_run ();
}
