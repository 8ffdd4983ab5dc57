#include "app/shell/sizing.h"

#include "model/settings.h"

#ifdef GDK_WINDOWING_WAYLAND
#include <gdk/wayland/gdkwayland.h>
#endif

#define LOAN "minado-loan"
#define SOLID_BORDER 10
#define SHADOW 64       /* a Wayland compositor may place a window by the corner of its shadow */
#define SCREEN_SHARE 93 /* percent of its height, which leaves room for a panel */
#define CRAMPED 70      /* percent of the comfortable size */
#define WIDE_BOARD 700  /* a narrower one is playable in any window */

typedef struct
{
  GtkRequisition before;
  GtkRequisition lent;
} Loan;

static GtkRequisition
size_of (GtkWindow *window)
{
  GtkRequisition size = { 0, 0 };

  gtk_window_get_default_size (window, &size.width, &size.height);
  return size;
}

static gboolean
is_on_wayland (GtkWindow *window)
{
#ifdef GDK_WINDOWING_WAYLAND
  return GDK_IS_WAYLAND_DISPLAY (gtk_widget_get_display (GTK_WIDGET (window)));
#else
  return FALSE;
#endif
}

static GtkRequisition
room_on_screen (GtkWindow *window)
{
  GdkDisplay *display = gtk_widget_get_display (GTK_WIDGET (window));
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));
  g_autoptr (GdkMonitor) first = g_list_model_get_item (gdk_display_get_monitors (display), 0);
  GdkMonitor *own = surface != NULL ? gdk_display_get_monitor_at_surface (display, surface) : NULL;
  GdkRectangle screen = { 0, 0, 1366, 768 };
  int shadow = is_on_wayland (window) ? SHADOW : 0;

  if (own != NULL || first != NULL)
    gdk_monitor_get_geometry (own != NULL ? own : first, &screen);
  return (GtkRequisition){ screen.width - shadow, screen.height * SCREEN_SHARE / 100 - shadow };
}

static gboolean
is_free (GtkWindow *window)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));

  return surface == NULL
         || (gdk_toplevel_get_state (GDK_TOPLEVEL (surface))
             & (GDK_TOPLEVEL_STATE_MAXIMIZED | GDK_TOPLEVEL_STATE_FULLSCREEN
                | GDK_TOPLEVEL_STATE_TILED))
                == 0;
}

/* On Wayland a window can neither see where it is nor move, and a compositor may let it grow off
 * the screen. One that is shown anew is placed where it fits. */
static void
resize (GtkWindow *window, GtkRequisition size)
{
  if (!is_free (window))
    return;

  gboolean grows = size.width > size_of (window).width || size.height > size_of (window).height;
  gboolean needs_placing =
      grows && is_on_wayland (window) && gtk_widget_get_mapped (GTK_WIDGET (window));

  if (needs_placing)
    gtk_widget_set_visible (GTK_WIDGET (window), FALSE);
  gtk_window_set_default_size (window, size.width, size.height);
  if (needs_placing)
    gtk_window_present (window);
}

/* With no compositor GTK draws a border in place of a shadow, and counts it in the size. */
static int
border_of (GtkWindow *window)
{
  return gdk_display_is_composited (gtk_widget_get_display (GTK_WIDGET (window))) ? 0
                                                                                  : SOLID_BORDER;
}

static GtkRequisition
fitting (MinadoBoardPage *page)
{
  GtkWindow *window = minado_page_get_window (MINADO_PAGE (page));
  GtkRequisition room = room_on_screen (window);
  int border = border_of (window);
  GtkRequisition size =
      minado_board_page_fit (page, (GtkRequisition){ room.width - border, room.height - border });

  return (GtkRequisition){ size.width + border, size.height + border };
}

void
minado_sizing_fit (MinadoBoardPage *page)
{
  GtkWindow *window = minado_page_get_window (MINADO_PAGE (page));

  GtkRequisition now = { gtk_widget_get_width (GTK_WIDGET (window)) + border_of (window),
                         gtk_widget_get_height (GTK_WIDGET (window)) + border_of (window) };
  GtkRequisition size = is_free (window) ? fitting (page) : now;

  g_object_set_data (G_OBJECT (window), LOAN, NULL);
  minado_board_page_anticipate (page, size.width - now.width, size.height - now.height);
  resize (window, size);
  minado_sizing_save (window); /* now, or this game would resume cramped after a crash */
}

void
minado_sizing_borrow (MinadoBoardPage *page, double share)
{
  GtkWindow *window = minado_page_get_window (MINADO_PAGE (page));
  GtkRequisition now = size_of (window);
  GtkRequisition wanted = fitting (page);
  const Loan *earlier = g_object_get_data (G_OBJECT (window), LOAN);

  wanted.width = MIN ((int)(wanted.width / share), room_on_screen (window).width);

  Loan loan = { earlier != NULL ? earlier->before : now,
                { MAX (now.width, wanted.width), MAX (now.height, wanted.height) } };

  if (!is_free (window) || now.width >= wanted.width * CRAMPED / 100 || wanted.width < WIDE_BOARD)
    return;
  g_object_set_data_full (G_OBJECT (window), LOAN, g_memdup2 (&loan, sizeof loan), g_free);
  resize (window, loan.lent);
}

void
minado_sizing_give_back (GtkWindow *window)
{
  g_autofree Loan *loan = g_object_steal_data (G_OBJECT (window), LOAN);

  if (loan != NULL && size_of (window).width == loan->lent.width)
    resize (window, loan->before);
}

void
minado_sizing_save (GtkWindow *window)
{
  GSettings *settings = minado_settings_get_shared ();

  minado_sizing_give_back (window);
  g_settings_set_int (settings, "window-width", CLAMP (size_of (window).width, 200, 32000));
  g_settings_set_int (settings, "window-height", CLAMP (size_of (window).height, 200, 32000));
  g_settings_set_boolean (settings, "window-maximized", gtk_window_is_maximized (window));
}

void
minado_sizing_restore (MinadoBoardPage *page)
{
  GtkWindow *window = minado_page_get_window (MINADO_PAGE (page));
  GSettings *settings = minado_settings_get_shared ();
  g_autoptr (GVariant) saved = g_settings_get_user_value (settings, "window-width");
  GtkRequisition room = room_on_screen (window);

  resize (window, saved == NULL
                      ? fitting (page)
                      : (GtkRequisition){
                          MIN (g_settings_get_int (settings, "window-width"), room.width),
                          MIN (g_settings_get_int (settings, "window-height"), room.height) });
  if (g_settings_get_boolean (settings, "window-maximized"))
    gtk_window_maximize (window);
}
