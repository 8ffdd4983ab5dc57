/* Jogo da Velha, played with real pointer and key events. */
#include "app/velha/score-card.h"
#include "app/velha/velha-cell.h"
#include "app/velha/velha-page.h"
#include "support/desktop.h"

static GtkWindow *
open_window (void)
{
  test_desktop_reset ();

  GtkWindow *window = test_open_window ();
  g_action_group_activate_action (G_ACTION_GROUP (test_application ()), "velha", NULL);
  test_settle ();
  return window;
}

static GtkWidget *
cell (GtkWindow *window, int index)
{
  GtkWidget *grid = gtk_widget_get_parent (test_find (window, MINADO_TYPE_VELHA_CELL, NULL));
  return gtk_grid_get_child_at (GTK_GRID (grid), index % 3, index / 3);
}

static void
click_cells (GtkWindow *window, const char *cells)
{
  for (; *cells != '\0'; cells++)
    test_click (cell (window, *cells - '0'), GDK_BUTTON_PRIMARY);
}

static void
choose (GtkWindow *window, const char *item)
{
  test_click (test_find (window, GTK_TYPE_MENU_BUTTON, "Opponent"), GDK_BUTTON_PRIMARY);
  test_wait_until (test_find (window, GTK_TYPE_POPOVER, NULL) != NULL);
  test_click (test_find (test_find (window, GTK_TYPE_POPOVER, NULL), GTK_TYPE_LABEL, item),
              GDK_BUTTON_PRIMARY);
  test_wait_until (test_find (window, GTK_TYPE_POPOVER, NULL) == NULL);
}

#define assert_shows(window, text) g_assert_nonnull (test_find (window, GTK_TYPE_LABEL, text))
#define assert_score(window, name, count)                                                          \
  test_assert_spoken (test_find (window, MINADO_TYPE_SCORE_CARD, name), name ": " count)

static void
test_two_players (void)
{
  GtkWindow *window = open_window ();

  assert_shows (window, "Player O’s turn");
  test_assert_spoken (cell (window, 5), "Row 2, column 3: free");
  click_cells (window, "00");
  assert_shows (window, "Player X’s turn");

  click_cells (window, "3142");
  assert_shows (window, "Player O won");
  test_assert_spoken (cell (window, 2), "Row 1, column 3: O, in the winning line");
  test_assert_said (window, "Player O won");
  test_assert_spoken (cell (window, 3), "Row 2, column 1: X");

  click_cells (window, "58");
  test_assert_spoken (cell (window, 5), "Row 2, column 3: free");
  test_assert_spoken (cell (window, 2), "Row 1, column 3: O, in the winning line");

  test_click (test_find (window, GTK_TYPE_BUTTON, "New Game"), GDK_BUTTON_PRIMARY);
  click_cells (window, "012435768");
  assert_shows (window, "A draw");
  assert_score (window, "Player O", "1");
  assert_score (window, "Draws", "1");
  assert_score (window, "Player X", "0");
  choose (window, "Reset Score");
  assert_score (window, "Draws", "0");
}

static void
test_keyboard (void)
{
  GtkWindow *window = open_window ();

  test_keys ("space Up Return Left space");
  test_assert_spoken (cell (window, 4), "Row 2, column 2: O");
  test_assert_spoken (cell (window, 1), "Row 1, column 2: X");
  test_assert_spoken (cell (window, 0), "Row 1, column 1: O");
  test_assert_said (window, "Player X’s turn");
  test_keys ("Up Left Down Down Down");
  g_assert_true (gtk_window_get_focus (window) == cell (window, 6));
  test_keys ("Right Right Right Up Up Up");
  g_assert_true (gtk_window_get_focus (window) == cell (window, 2));
  test_keys ("F2");
  test_assert_spoken (cell (window, 0), "Row 1, column 1: free");
  test_keys ("<Control>w");
  g_assert_cmpuint (g_list_model_get_n_items (gtk_window_get_toplevels ()), ==, 0);
}

static void
test_computer (void)
{
  GtkWindow *window = open_window ();

  choose (window, "Perfect Computer");
  click_cells (window, "0");
  test_assert_said (window, "The computer played row 2, column 2. Your turn, with O");
  click_cells (window, "13");
  assert_shows (window, "The computer won");
  assert_score (window, "Computer", "1");

  choose (window, "Easy Computer");
  choose (window, "as X");
  assert_shows (window, "Your turn, with X");
  g_assert_true (gtk_window_get_focus (window) == cell (window, 4));
  assert_score (window, "Computer", "0");
}

static void
test_narrow (void)
{
  int width = 0;

  gtk_widget_measure (test_page (MINADO_WINDOW (open_window ())), GTK_ORIENTATION_HORIZONTAL, -1,
                      &width, NULL, NULL, NULL);
  g_assert_cmpint (width, <=, 360);
  test_desktop_reset ();
}

int
main (int argc, char **argv)
{
  test_desktop_init (&argc, &argv);
  g_test_add_func ("/velha-page/two-players-win-draw-and-keep-score", test_two_players);
  g_test_add_func ("/velha-page/works-by-keyboard", test_keyboard);
  g_test_add_func ("/velha-page/computer-plays-either-side", test_computer);
  g_test_add_func ("/velha-page/fits-360-pixels", test_narrow);
  return g_test_run ();
}
