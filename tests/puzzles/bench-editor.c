/* What a stroke costs in the editor, from the click to the drawn verdict, as the board grows. */
#include "app/editor/editor.h"
#include "players/generate/puzzle.h"
#include "support/desktop.h"
#include "support/measure.h"

#define N_STROKES 60

static double
time_stroke (int rows, int cols)
{
  MinadoRandom random = minado_random_new (1);
  g_autoptr (MinadoSetup) puzzle =
      minado_puzzle_generate (&(MinadoShape){ rows, cols, rows * cols / 5 }, &random, NULL, NULL);
  gpointer editor = test_go_to_editor (test_open_window ());

  minado_puzzle_document_edit (minado_puzzle_editor_get_document (editor), puzzle);
  test_settle ();
  MinadoBoardView *view = test_find (editor, MINADO_TYPE_BOARD_VIEW, NULL);
  minado_board_view_set_cursor (view, 0);
  test_settle ();

  double before = bench_cpu_ms ();
  for (int i = 0; i < N_STROKES; i++)
    test_click (test_cell (view, 1 + i / 10, 1 + i % 10), GDK_BUTTON_PRIMARY);
  double elapsed = bench_cpu_ms () - before;

  test_desktop_reset ();
  return elapsed / N_STROKES;
}

int
main (int argc, char **argv)
{
  test_desktop_init (&argc, &argv);

  double small = time_stroke (16, 30);
  double large = time_stroke (100, 100);

  g_print ("A stroke with its verdict: %.1f ms of CPU on 100x100, %.2f times that on 16x30\n",
           large, large / small);
  return 0;
}
