/* Tests of real windows. The windows live in the test's own process, and the pointer and key
 * events come through the X server, as a person's do. Run under build-aux/with-display. */
#pragma once

#include "app/board/board-view.h"
#include "app/shell/window.h"

#include <adwaita.h>

/* In place of g_test_init(). Starts GTK, with the application's style and icons. */
void test_desktop_init (int *argc, char ***argv);

GtkApplication *test_application (void);

/* The program's window, made if need be, and presented. */
gpointer test_open_window (void);

/* That window's model; its page in view; and the pages that it goes to. */
MinadoModel *test_model (void);
gpointer test_page (gpointer window);
gpointer test_go_to (gpointer window, MinadoPlace place);
gpointer test_go_to_editor (gpointer window);

/* Closes every window, and empties the player's folder and the preferences. */
void test_desktop_reset (void);

/* Lets every event sent so far be handled, and every window be laid out and drawn. */
void test_settle (void);

/* Runs the main loop until @condition holds; fails after a minute. */
#define test_wait_until(condition)                                                                 \
  G_STMT_START                                                                                     \
  {                                                                                                \
    gint64 deadline_ = g_get_monotonic_time () + 60 * G_TIME_SPAN_SECOND;                          \
    while (!(condition))                                                                           \
      test_wait_step (deadline_, #condition, G_STRLOC);                                            \
    test_settle ();                                                                                \
  }                                                                                                \
  G_STMT_END
void test_wait_step (gint64 deadline, const char *condition, const char *place);

/* Runs the main loop for a while, to show that something does not happen. */
void test_run_for (int milliseconds);

/* Presents a window, and waits until it has the keyboard. */
void test_present (gpointer window);

/* Opens a window of another X client, which takes the focus until test_desktop_reset(). */
void test_focus_another_program (void);

/* Waits for a visible window of a type, such as ADW_TYPE_MESSAGE_DIALOG, and presents it. */
gpointer test_wait_for_window (GType type);

/* The first mapped widget of a type under @root, or NULL. With @text, only one that shows a text
 * containing it, in a label of its own or below it, or in its tooltip. */
gpointer test_find (gpointer root, GType type, const char *text);

/* These four only send events, so that a test can send many before it settles. */
void test_point_at (gpointer widget, double x_fraction, double y_fraction);
void test_press (guint button);
void test_release (guint button);
void test_key_state (guint keyval, gboolean down);

/* Hands those to the server now. */
void test_flush (void);

/* These settle. @keys is a list of accelerators, such as "Right Right space <Control>z". */
void test_click (gpointer widget, guint button);
void test_keys (const char *keys);
void test_type (const char *text);

/* NULL if the cell is out of sight. */
MinadoCellButton *test_button_of (MinadoBoardView *view, int cell);

/* The button of a cell in sight, by row and column from 1. */
MinadoCellButton *test_cell (MinadoBoardView *view, int row, int col);

const MinadoCellLook *test_look_of (MinadoCellButton *button);

/* Checks the name that a screen reader is given. */
#define test_assert_spoken(widget, name)                                                           \
  gtk_test_accessible_assert_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name)

/* Checks that what the window last had spoken holds @text. */
void test_assert_said (gpointer widget, const char *text);
