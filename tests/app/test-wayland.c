/* The program itself under Weston, which fills the X screen and hands it real clicks and keys. A
 * Wayland program cannot know where its window is, so the test finds things by their colours. */
#include "program.h"
#include "support/desktop.h"

#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>
#include <signal.h>
#include <sys/prctl.h>

/* On an X screen twice as large, the scale is 2. Places here are before scaling. */
#define WIDTH 1366
#define HEIGHT 768
#define PANEL_HEIGHT 32

#define SOCKET "wayland-test"
#define COLS 5
#define ROWS 3

/* A desktop with no green in it, even under a window's shadow, and no terminal for a stray click
 * to open. */
static const char weston_ini[] = "[shell]\n"
                                 "background-color=0xffff00ff\n"
                                 "panel-color=0xff800080\n"
                                 "startup-animation=none\n"
                                 "close-animation=none\n"
                                 "[launcher]\n"
                                 "icon=none\n"
                                 "path=/bin/true\n";
static const char mines[] = "5x3x2\nHHH*H\nHHHHH\nHHHH*\n";

static Display *server;
static int scale;

typedef struct
{
  GSubprocess *weston;
  GSubprocess *game;
} Desktop;

typedef gboolean (*ColourFunc) (int red, int green, int blue);

static gboolean
is_desktop (int red, int green, int blue)
{
  return red == 255 && green == 0 && blue == 255;
}

static gboolean
is_window (int red, int green, int blue)
{
  return green > 200;
}

/* A paler blue than a suggested button's. */
static gboolean
is_covered_cell (int red, int green, int blue)
{
  return red > 70 && green > red + 20 && blue > green + 20;
}

/* Around all that has a colour, below the panel. Lines of less than 100 such pixels do not count,
 * which leaves out the pointer and the icons. */
static GdkRectangle
find (ColourFunc has_colour)
{
  XImage *screen = XGetImage (server, DefaultRootWindow (server), 0, 0, (guint)(WIDTH * scale),
                              (guint)(HEIGHT * scale), AllPlanes, ZPixmap);
  int in_column[WIDTH] = { 0 };
  int in_row[HEIGHT] = { 0 };
  GdkRectangle found = { 0 };

  for (int y = PANEL_HEIGHT; y < HEIGHT; y++)
    for (int x = 0; x < WIDTH; x++)
      {
        int pixel = (int)XGetPixel (screen, x * scale, y * scale);
        gboolean counts = has_colour ((pixel >> 16) & 255, (pixel >> 8) & 255, pixel & 255);

        in_column[x] += counts;
        in_row[y] += counts;
      }
  XDestroyImage (screen);

  for (int x = 0; x < WIDTH; x++)
    if (in_column[x] >= 100)
      {
        found.x = found.width == 0 ? x : found.x;
        found.width = x + 1 - found.x;
      }
  for (int y = 0; y < HEIGHT; y++)
    if (in_row[y] >= 100)
      {
        found.y = found.height == 0 ? y : found.y;
        found.height = y + 1 - found.y;
      }
  return found;
}

/* Waits until it is at least so wide, and has stopped moving. */
static GdkRectangle
wait_for (ColourFunc has_colour, int least_width)
{
  gint64 deadline = g_get_monotonic_time () + 60 * G_TIME_SPAN_SECOND;
  GdkRectangle before;
  GdkRectangle now = { 0 };

  do
    {
      test_wait_step (deadline, "a picture that is wide enough", G_STRLOC);
      test_run_for (250);
      before = now;
      now = find (has_colour);
    }
  while (now.width < least_width || !gdk_rectangle_equal (&before, &now));
  return now;
}

static void
point_at (int x, int y)
{
  XTestFakeMotionEvent (server, -1, x * scale, y * scale, CurrentTime);
  XSync (server, False);
  test_run_for (50);
}

static void
click_cell (const GdkRectangle *board, int row, int col)
{
  point_at (board->x + board->width * (2 * col - 1) / (2 * COLS),
            board->y + board->height * (2 * row - 1) / (2 * ROWS));
  test_press (GDK_BUTTON_PRIMARY);
  test_release (GDK_BUTTON_PRIMARY);
  test_settle ();
}

/* Weston would outlive a failed test, and its X server too. */
static void
end_with_parent_cb (gpointer data)
{
  prctl (PR_SET_PDEATHSIG, SIGKILL);
}

static void
start_weston (Desktop *desktop, gconstpointer data)
{
  g_autofree char *config = test_write_home_file ("weston.ini", weston_ini);
  g_autofree char *config_option = g_strconcat ("--config=", config, NULL);
  g_autofree char *scale_option = g_strdup_printf ("--scale=%d", scale);
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (
      G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_SILENCE);

  g_subprocess_launcher_set_child_setup (launcher, end_with_parent_cb, NULL, NULL);
  desktop->weston = g_subprocess_launcher_spawn (
      launcher, NULL, "weston", "--backend=x11-backend.so", "--use-pixman", "--fullscreen",
      "--width=" G_STRINGIFY (WIDTH), "--height=" G_STRINGIFY (HEIGHT), "--socket=" SOCKET,
      config_option, scale_option, NULL);
  g_assert_nonnull (desktop->weston);
  wait_for (is_desktop, WIDTH);

  /* Weston 10 follows the pointer's movements from a start of its own. In a corner they agree. */
  point_at (WIDTH - 1, HEIGHT - 1);
  point_at (0, 0);
}

static void
launch (Desktop *desktop, const char *argument)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);

  g_subprocess_launcher_unsetenv (launcher, "DISPLAY");
  g_subprocess_launcher_setenv (launcher, "WAYLAND_DISPLAY", SOCKET, TRUE);
  g_subprocess_launcher_setenv (launcher, "GDK_BACKEND", "wayland", TRUE);
  g_subprocess_launcher_setenv (launcher, "G_DEBUG", "fatal-warnings", TRUE);
  desktop->game =
      g_subprocess_launcher_spawn (launcher, NULL, g_getenv ("MINADO_APP"), argument, NULL);
}

static void
quit (Desktop *desktop, gconstpointer data)
{
  g_subprocess_send_signal (desktop->game, SIGTERM);
  g_assert_true (g_subprocess_wait_check (desktop->game, NULL, NULL));
  g_subprocess_send_signal (desktop->weston, SIGTERM);
  g_subprocess_wait (desktop->weston, NULL, NULL);
  g_object_unref (desktop->game);
  g_object_unref (desktop->weston);
  test_desktop_reset ();
}

static void
test_game_is_won (Desktop *desktop, gconstpointer data)
{
  g_autofree char *path = test_write_home_file ("board.mine", mines);

  launch (desktop, path);

  GdkRectangle board = wait_for (is_covered_cell, 100);
  click_cell (&board, 1, 1);
  click_cell (&board, 1, 5);
  click_cell (&board, 2, 5);
  test_wait_until (test_history_has ("\"outcome\""));
  g_assert_true (test_history_has ("\"won\""));
}

/* By its header, until it is close to the right edge. */
static void
drag_to_the_right (GdkRectangle window)
{
  int x = window.x + 60;
  int y = window.y + 5;

  point_at (x, y);
  test_press (GDK_BUTTON_PRIMARY);
  test_settle ();
  while (window.x + window.width < WIDTH - 100 && x < WIDTH)
    {
      x += 40;
      point_at (x, y);
      window = find (is_window);
    }
  test_release (GDK_BUTTON_PRIMARY);
  test_settle ();
  g_assert_cmpint (window.x + window.width, >=, WIDTH - 100);
}

/* Some desktop shows on each side of it. */
static void
assert_on_screen (GdkRectangle window)
{
  g_assert_cmpint (window.x, >, 0);
  g_assert_cmpint (window.y, >, PANEL_HEIGHT);
  g_assert_cmpint (window.x + window.width, <, WIDTH);
  g_assert_cmpint (window.y + window.height, <, HEIGHT);
}

static void
test_window_stays_on_screen (Desktop *desktop, gconstpointer data)
{
  launch (desktop, "--level=facil");

  GdkRectangle small = wait_for (is_window, 100);
  assert_on_screen (small);
  drag_to_the_right (small);
  test_keys ("<Control>3");

  GdkRectangle large = wait_for (is_window, small.width + 1);
  assert_on_screen (large);
  g_assert_cmpint (wait_for (is_covered_cell, 100).width, >, 30 * 24);

  /* It still has the keyboard. */
  test_keys ("space F2");
  test_wait_until (test_history_has ("\"outcome\""));
}

int
main (int argc, char **argv)
{
  test_desktop_init (&argc, &argv);
  server = XOpenDisplay (NULL);
  scale = DisplayWidth (server, DefaultScreen (server)) / WIDTH;
  g_test_add ("/wayland/game-is-won", Desktop, NULL, start_weston, test_game_is_won, quit);
  g_test_add ("/wayland/window-stays-on-screen", Desktop, NULL, start_weston,
              test_window_stays_on_screen, quit);
  return g_test_run ();
}
