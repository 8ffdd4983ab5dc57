/* What the game's page does for competitive players: it records the pointer, and follows their
 * preferences for the cell size, the restart button and the help keys. */
#include "app/play/play-page-private.h"
#include "app/shell/sizing.h"

/* The AI's moves have nothing to do with where the mouse is. */
static void
pointed_cb (MinadoPlayPage *self, const MinadoPointing *pointing)
{
  if (minado_session_page_get_session (self) != NULL && !minado_session_page_get_ai_plays (self))
    minado_session_point (minado_session_page_get_session (self), pointing->x, pointing->y,
                          pointing->buttons);
}

static void
fix_size (MinadoPlayPage *self)
{
  gboolean is_fixed = g_settings_get_boolean (self->settings, "fixed-cell-size");

  g_object_set (minado_board_page_get_view (self), "fixed-size",
                is_fixed ? g_settings_get_int (self->settings, "cell-size") : 0, NULL);
}

static void
size_changed_cb (MinadoPlayPage *self)
{
  if (self->settings == NULL)
    return;
  fix_size (self);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    minado_sizing_fit (MINADO_BOARD_PAGE (self));
}

/* These two swallow a key by returning TRUE. */
static gboolean
help_key_cb (GtkWidget *page, GVariant *arguments, gpointer unused)
{
  return !g_settings_get_boolean (MINADO_PLAY_PAGE (page)->settings, "help-keys");
}

/* Sharing a board costs the best time only until the end. */
static gboolean
sharing_key_cb (GtkWidget *page, GVariant *arguments, gpointer unused)
{
  return help_key_cb (page, NULL, NULL)
         && !minado_game_is_over (minado_session_page_get_game (page));
}

static void
add_key (GtkEventController *keys, const char *trigger, GtkShortcutFunc func)
{
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (trigger),
                        gtk_callback_action_new (func, NULL, NULL)));
}

void
minado_play_competition_init (MinadoPlayPage *page)
{
  static const char *const resizing[] = { "changed::fixed-cell-size", "changed::cell-size" };
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  add_key (keys, "h|o|<Control>z|<Control>i", help_key_cb);
  add_key (keys, "<Control>c|<Control>s", sharing_key_cb);
  gtk_widget_add_controller (GTK_WIDGET (page), keys);

  g_signal_connect_swapped (minado_board_page_get_view (page), "pointed", G_CALLBACK (pointed_cb),
                            page);
  g_settings_bind (page->settings, "restart-button", page->restart_button, "visible",
                   G_SETTINGS_BIND_GET);
  for (gsize i = 0; i < G_N_ELEMENTS (resizing); i++)
    g_signal_connect_object (page->settings, resizing[i], G_CALLBACK (size_changed_cb), page,
                             G_CONNECT_SWAPPED);
  fix_size (page);
}
