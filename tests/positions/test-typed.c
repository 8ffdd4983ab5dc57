#include "formats/mine.h"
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

  if (!g_pattern_match_simple (expected, got))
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
  g_test_add_func ("/typed/doubt", test_doubt);
  return g_test_run ();
}
