/* The board widget alone: what it reports for real pointer and key events, and what it shows. */
#include "core/tabuleiro.h"
#include "support/boards.h"
#include "support/desktop.h"

#include <math.h>

#define LEFT GDK_BUTTON_PRIMARY
#define MIDDLE GDK_BUTTON_MIDDLE
#define RIGHT GDK_BUTTON_SECONDARY

typedef struct
{
  MinadoBoardView *view;
  MinadoTabuleiro *board;
  GString *log;
} Fixture;

static void
clicked_cb (Fixture *fixture, MinadoClick click, int cell)
{
  g_string_append_printf (fixture->log, "%c%d ", "-RCMI"[click], cell);
}

static void
stroke_began_cb (Fixture *fixture, int cell, gboolean secondary)
{
  g_string_append_printf (fixture->log, "%s%d ", secondary ? "{" : "(", cell);
}

static void
stroke_moved_cb (Fixture *fixture, int cell)
{
  g_string_append_printf (fixture->log, "%d ", cell);
}

static void
stroke_ended_cb (Fixture *fixture)
{
  g_string_append (fixture->log, ") ");
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  g_autoptr (MinadoSetup) setup = test_setup (TEST_SPEC_BOARD);
  GtkWidget *window =
      g_object_new (GTK_TYPE_WINDOW, "default-width", 500, "default-height", 500, NULL);

  fixture->log = g_string_new (NULL);
  fixture->board = minado_tabuleiro_new_from_setup (setup, MINADO_MINES_FIXED);
  fixture->view = g_object_new (MINADO_TYPE_BOARD_VIEW, NULL);
  minado_tabuleiro_jogada (fixture->board, 1, 7);
  minado_board_view_set_board (fixture->view, fixture->board);
  g_signal_connect_swapped (fixture->view, "clicked", G_CALLBACK (clicked_cb), fixture);
  g_signal_connect_swapped (fixture->view, "stroke-began", G_CALLBACK (stroke_began_cb), fixture);
  g_signal_connect_swapped (fixture->view, "stroke-moved", G_CALLBACK (stroke_moved_cb), fixture);
  g_signal_connect_swapped (fixture->view, "stroke-ended", G_CALLBACK (stroke_ended_cb), fixture);
  gtk_window_set_child (GTK_WINDOW (window), GTK_WIDGET (fixture->view));
  test_present (window);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  test_desktop_reset ();
  g_object_unref (fixture->board);
  g_string_free (fixture->log, TRUE);
}

static void
point (Fixture *fixture, int row, int col)
{
  test_point_at (test_cell (fixture->view, row, col), 0.5, 0.5);
}

#define assert_log(fixture, expected)                                                              \
  G_STMT_START                                                                                     \
  {                                                                                                \
    test_settle ();                                                                                \
    g_assert_cmpstr ((fixture)->log->str, ==, expected);                                           \
    g_string_truncate ((fixture)->log, 0);                                                         \
  }                                                                                                \
  G_STMT_END

static int
count_pressed (Fixture *fixture)
{
  int pressed = 0;

  for (int cell = 0; cell < 64; cell++)
    pressed += test_look_of (test_button_of (fixture->view, cell))->pressed;
  return pressed;
}

static void
test_left_acts_on_release (Fixture *fixture, gconstpointer data)
{
  point (fixture, 8, 1);
  test_press (LEFT);
  assert_log (fixture, "");
  g_assert_true (test_look_of (test_cell (fixture->view, 8, 1))->pressed);

  point (fixture, 8, 2);
  test_release (LEFT);
  assert_log (fixture, "R57 ");
  g_assert_cmpint (count_pressed (fixture), ==, 0);
}

static void
test_right_acts_on_press (Fixture *fixture, gconstpointer data)
{
  point (fixture, 8, 1);
  test_press (RIGHT);
  assert_log (fixture, "M56 ");
  test_release (RIGHT);
  assert_log (fixture, "");
}

static void
test_every_chording_habit (Fixture *fixture, gconstpointer data)
{
  test_click (test_cell (fixture->view, 1, 3), LEFT);
  test_click (test_cell (fixture->view, 1, 3), MIDDLE);
  assert_log (fixture, "C2 C2 ");

  test_press (LEFT);
  test_press (RIGHT);
  test_settle ();
  g_assert_cmpint (count_pressed (fixture), ==, 2);
  test_release (RIGHT);
  test_release (LEFT);
  assert_log (fixture, "C2 ");

  for (int i = 0; i < 2; i++)
    {
      test_press (LEFT);
      test_release (LEFT);
    }
  assert_log (fixture, "C2 C2 ");
}

static void
test_no_order_leaves_a_cell_pressed (Fixture *fixture, gconstpointer data)
{
  static const guint orders[][3] = { { 1, 2, 3 }, { 1, 3, 2 }, { 2, 1, 3 },
                                     { 2, 3, 1 }, { 3, 1, 2 }, { 3, 2, 1 } };

  point (fixture, 7, 2);
  for (int down = 0; down < 6; down++)
    for (int up = 0; up < 6; up++)
      {
        for (int i = 0; i < 3; i++)
          test_press (orders[down][i]);
        for (int i = 0; i < 3; i++)
          test_release (orders[up][i]);
        test_settle ();
        g_assert_cmpint (count_pressed (fixture), ==, 0);
      }
}

static void
test_rapid_clicks_across_edges (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GString) expected = g_string_new (NULL);

  for (int i = 0; i < 200; i++)
    {
      point (fixture, 7, i % 8 + 1);
      test_press (LEFT);
      point (fixture, 8, i % 8 + 1);
      test_release (LEFT);
      g_string_append_printf (expected, "R%d ", 56 + i % 8);
    }
  assert_log (fixture, expected->str);
}

static void
test_keyboard (Fixture *fixture, gconstpointer data)
{
  test_keys ("space Down f Right Right Return End Page_Down space <Control>Home Left Up f");
  assert_log (fixture, "R0 M8 C10 R63 M0 ");
  g_assert_true (gtk_widget_has_focus (GTK_WIDGET (test_cell (fixture->view, 1, 1))));
  g_assert_true (test_look_of (test_cell (fixture->view, 1, 1))->has_cursor);
}

static void
test_names (Fixture *fixture, gconstpointer data)
{
  minado_tabuleiro_toggle_flag (fixture->board, 1, 1);
  minado_tabuleiro_toggle_flag (fixture->board, 1, 2);
  minado_tabuleiro_apply (fixture->board, MINADO_MOVE_QUESTION, 8);
  test_settle ();
  test_assert_spoken (test_cell (fixture->view, 1, 1), "Row 1, column 1: flagged");
  test_assert_spoken (test_cell (fixture->view, 2, 1), "Row 2, column 1: question mark");
  test_assert_spoken (test_cell (fixture->view, 2, 3), "Row 2, column 3: 3");
  test_assert_spoken (test_cell (fixture->view, 1, 8), "Row 1, column 8: empty");
  test_assert_spoken (test_cell (fixture->view, 3, 5), "Row 3, column 5: covered");

  minado_tabuleiro_jogada (fixture->board, 3, 5);
  test_settle ();
  test_assert_spoken (test_cell (fixture->view, 3, 5), "Row 3, column 5: exploded mine");
  test_assert_spoken (test_cell (fixture->view, 3, 2), "Row 3, column 2: mine");
  test_assert_spoken (test_cell (fixture->view, 1, 1), "Row 1, column 1: wrong flag");
}

static void
test_only_finished_numbers_dim (Fixture *fixture, gconstpointer data)
{
  g_object_set (fixture->view, "dims-finished", TRUE, NULL);
  minado_tabuleiro_toggle_flag (fixture->board, 3, 5);
  minado_tabuleiro_toggle_flag (fixture->board, 1, 2);
  test_settle ();
  g_assert_true (test_look_of (test_cell (fixture->view, 3, 6))->dimmed);
  /* It has its one flag, but still a neighbour to open. */
  g_assert_false (test_look_of (test_cell (fixture->view, 1, 3))->dimmed);
}

static void
test_painting (Fixture *fixture, gconstpointer data)
{
  minado_board_view_set_mode (fixture->view, MINADO_BOARD_PAINTING);
  point (fixture, 1, 1);
  test_press (RIGHT);
  test_settle ();
  point (fixture, 1, 2);
  test_release (RIGHT);
  test_keys ("space");
  assert_log (fixture, "{0 1 ) (0 ) ");
}

static void
test_huge_board_pans_and_zooms (Fixture *fixture, gconstpointer data)
{
  g_autoptr (MinadoTabuleiro) huge = minado_tabuleiro_new (1000, 1000, 1);

  minado_board_view_set_board (fixture->view, huge);
  test_settle ();
  g_assert_null (test_button_of (fixture->view, 999999));

  test_keys ("<Control>End space");
  assert_log (fixture, "R999999 ");
  g_assert_true (gtk_widget_has_focus (GTK_WIDGET (test_cell (fixture->view, 1000, 1000))));
  test_assert_spoken (test_cell (fixture->view, 1000, 1000), "Row 1000, column 1000: covered");

  int size = gtk_widget_get_width (GTK_WIDGET (test_cell (fixture->view, 993, 993)));
  test_keys ("<Control>plus");
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (test_cell (fixture->view, 993, 993))), >,
                   size);
  test_keys ("<Control>0");
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (test_cell (fixture->view, 993, 993))), ==,
                   size);

  /* Dragging with the middle button pans, and is no chord. */
  test_point_at (fixture->view, 0.1, 0.1);
  test_press (MIDDLE);
  test_settle ();
  test_point_at (fixture->view, 0.9, 0.9);
  test_settle ();
  test_release (MIDDLE);
  assert_log (fixture, "");
  g_assert_null (test_button_of (fixture->view, 999999));
  test_click (test_cell (fixture->view, 980, 980), LEFT);
  assert_log (fixture, "R979979 ");
}

#define add(path, func) g_test_add ("/board-view/" path, Fixture, NULL, set_up, func, tear_down)

int
main (int argc, char **argv)
{
  test_desktop_init (&argc, &argv);
  add ("left-acts-on-release", test_left_acts_on_release);
  add ("right-acts-on-press", test_right_acts_on_press);
  add ("every-chording-habit", test_every_chording_habit);
  add ("no-order-leaves-a-cell-pressed", test_no_order_leaves_a_cell_pressed);
  add ("rapid-clicks-across-edges", test_rapid_clicks_across_edges);
  add ("keyboard", test_keyboard);
  add ("names", test_names);
  add ("only-finished-numbers-dim", test_only_finished_numbers_dim);
  add ("painting", test_painting);
  add ("huge-board-pans-and-zooms", test_huge_board_pans_and_zooms);
  return g_test_run ();
}
