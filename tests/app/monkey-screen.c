#include "monkey-screen.h"

#include <X11/Xatom.h>
#include <X11/extensions/XTest.h>
#include <poll.h>

/* In a request to the window manager: it comes from the user, so is not to be second-guessed. */
#define FROM_USER 2

static Display *display;
static Window root;
static Window main_window;
static Window top_window;
static GSList *popups; /* the newest first: a field in a menu has a menu of its own */
static long n_pings;
static long n_answered;

static Atom
atom (const char *name)
{
  return XInternAtom (display, name, False);
}

/* Any window may be gone by the time it is asked about. */
static int
error_cb (Display *from, XErrorEvent *error)
{
  if (error->error_code != BadWindow && error->error_code != BadDrawable)
    g_error ("X error %d in request %d", error->error_code, error->request_code);
  return 0;
}

void
screen_open (void)
{
  display = XOpenDisplay (NULL);
  g_assert_nonnull (display);
  root = DefaultRootWindow (display);
  XSetErrorHandler (error_cb);
  XSelectInput (display, root, SubstructureNotifyMask);
}

void
screen_close (void)
{
  g_clear_slist (&popups, NULL);
  XCloseDisplay (display);
}

/* Free it with XFree. */
static void *
get_property (Window window, const char *name, unsigned long *n_items)
{
  Atom type = None;
  int format = 0;
  unsigned long n_left = 0;
  unsigned char *items = NULL;

  *n_items = 0;
  XGetWindowProperty (display, window, atom (name), 0, 1024, False, AnyPropertyType, &type, &format,
                      n_items, &n_left, &items);
  return items;
}

/* For a property that holds windows or atoms. */
static XID
get_first (Window window, const char *name)
{
  unsigned long n_items = 0;
  XID *items = get_property (window, name, &n_items);
  XID first = n_items > 0 ? items[0] : None;

  XFree (items);
  return first;
}

static void
send_message (Window to, Window about, const char *type, long first, long second)
{
  XEvent event = { .xclient = { .type = ClientMessage,
                                .window = about,
                                .message_type = atom (type),
                                .format = 32,
                                .data.l = { first, second } } };

  XSendEvent (display, to, False, to == root ? SubstructureRedirectMask : NoEventMask, &event);
  XFlush (display);
}

static void
read_events (void)
{
  while (XPending (display) > 0)
    {
      XEvent event;

      XNextEvent (display, &event);
      if (event.type == ClientMessage && (Atom)event.xclient.data.l[0] == atom ("_NET_WM_PING"))
        n_answered = event.xclient.data.l[1];
      else if (event.type == MapNotify && event.xmap.override_redirect
               && get_first (event.xmap.window, "_NET_WM_WINDOW_TYPE")
                      != atom ("_NET_WM_WINDOW_TYPE_TOOLTIP"))
        popups = g_slist_prepend (popups, GSIZE_TO_POINTER (event.xmap.window));
      else if (event.type == UnmapNotify)
        popups = g_slist_remove_all (popups, GSIZE_TO_POINTER (event.xunmap.window));
    }
}

static Area
get_area (Window window)
{
  XWindowAttributes attributes;
  Window child = None;
  Area area = { 0 };

  if (window != None && XGetWindowAttributes (display, window, &attributes)
      && XTranslateCoordinates (display, window, root, 0, 0, &area.x, &area.y, &child))
    {
      area.width = attributes.width;
      area.height = attributes.height;
    }
  return area;
}

View
screen_look (void)
{
  unsigned long n_items = 0;
  Window *windows = get_property (root, "_NET_CLIENT_LIST", &n_items); /* the oldest first */
  View view = { .n_windows = n_items };

  main_window = n_items > 0 ? windows[0] : None;
  top_window = n_items > 0 ? windows[n_items - 1] : None;
  XFree (windows);
  read_events ();
  if (top_window == None)
    return view;

  char *title = get_property (top_window, "_NET_WM_NAME", &n_items);
  g_strlcpy (view.title, title != NULL ? title : "", sizeof view.title);
  XFree (title);
  view.window = get_area (top_window);
  /* Openbox lets a window grow past the screen's edge, where its menus cannot be placed. */
  if (top_window == main_window && (view.window.x != 0 || view.window.y != 0))
    XMoveWindow (display, main_window, 0, 0);
  view.menu = get_area (popups != NULL ? GPOINTER_TO_SIZE (popups->data) : None);
  if (get_first (root, "_NET_ACTIVE_WINDOW") != top_window)
    send_message (root, top_window, "_NET_ACTIVE_WINDOW", FROM_USER, CurrentTime);
  return view;
}

void
screen_ping (void)
{
  n_pings++;
  if (main_window != None)
    send_message (main_window, main_window, "WM_PROTOCOLS", atom ("_NET_WM_PING"), n_pings);
}

gboolean
screen_wait_for_answer (int ms)
{
  struct pollfd connection = { .fd = ConnectionNumber (display), .events = POLLIN };

  do
    read_events ();
  while (n_answered != n_pings && poll (&connection, 1, ms) > 0);
  return n_answered == n_pings;
}

static KeyCode
keycode_of (const char *name)
{
  KeySym symbol = g_str_equal (name, "ctrl")    ? XStringToKeysym ("Control_L")
                  : g_str_equal (name, "shift") ? XStringToKeysym ("Shift_L")
                  : g_str_equal (name, "alt")   ? XStringToKeysym ("Alt_L")
                                                : XStringToKeysym (name);
  KeyCode code = XKeysymToKeycode (display, symbol);

  if (code == 0)
    g_error ("No key is named “%s”", name);
  return code;
}

void
screen_key (const char *chord)
{
  g_auto (GStrv) names = g_strsplit (chord, "+", -1);
  int n_keys = g_strv_length (names);

  for (int i = 0; i < n_keys; i++)
    XTestFakeKeyEvent (display, keycode_of (names[i]), True, CurrentTime);
  for (int i = n_keys - 1; i >= 0; i--)
    XTestFakeKeyEvent (display, keycode_of (names[i]), False, CurrentTime);
  XFlush (display);
}

void
screen_move (int x, int y)
{
  XTestFakeMotionEvent (display, -1, x, y, CurrentTime);
}

void
screen_button (int button, gboolean is_down)
{
  XTestFakeButtonEvent (display, button, is_down, CurrentTime);
  XFlush (display);
}

void
screen_resize (int width, int height)
{
  XMoveResizeWindow (display, top_window, 0, 0, width, height);
}

void
screen_close_window (void)
{
  send_message (root, top_window, "_NET_CLOSE_WINDOW", CurrentTime, FROM_USER);
}
