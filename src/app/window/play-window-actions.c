#include "app/window/play-window-private.h"

static void
undo_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  minado_play_window_set_ai_plays (self, FALSE);
  minado_session_undo (minado_play_window_get_session (self));
}

static void
redo_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  minado_play_window_set_ai_plays (self, FALSE);
  minado_session_redo (minado_play_window_get_session (self));
}

static void
hint_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  MinadoPlayWindowPrivate *priv = minado_play_window_get_private (self);

  minado_play_window_set_ai_plays (self, FALSE);
  minado_session_set_paused (priv->session, FALSE);
  minado_coach_advance_hint (priv->coach);
  gtk_widget_grab_focus (GTK_WIDGET (priv->board_view));
}

static void
probabilities_cb (GSimpleAction *action, GVariant *state, gpointer self)
{
  MinadoPlayWindowPrivate *priv = minado_play_window_get_private (self);

  g_simple_action_set_state (action, state);
  priv->shows_odds = g_variant_get_boolean (state);
  if (priv->shows_odds)
    minado_session_set_paused (priv->session, FALSE);
  minado_coach_set_shows_odds (priv->coach, priv->shows_odds);
}

/* Stops whatever the panel is showing. */
static void
dismiss_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  MinadoPlayWindowPrivate *priv = minado_play_window_get_private (self);

  minado_play_window_set_ai_plays (self, FALSE);
  minado_session_cancel_generation (priv->session);
  minado_coach_dismiss_hint (priv->coach);
}

static void
play_ordinary_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  minado_session_play_ordinary (minado_play_window_get_session (self));
}

/* The menu hangs from the header, out of reach of the board's own actions. */
static void
zoom_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autofree char *name = g_strconcat ("board.zoom-", g_variant_get_string (parameter, NULL), NULL);
  gtk_widget_activate_action (GTK_WIDGET (minado_play_window_get_private (self)->board_view), name,
                              NULL);
}

void
minado_play_window_add_actions (MinadoPlayWindow *self)
{
  static const GActionEntry entries[] = {
    { .name = "undo", .activate = undo_cb },
    { .name = "redo", .activate = redo_cb },
    { .name = "hint", .activate = hint_cb },
    { .name = "probabilities", .state = "false", .change_state = probabilities_cb },
    { .name = "dismiss", .activate = dismiss_cb },
    { .name = "play-ordinary", .activate = play_ordinary_cb },
    { .name = "zoom", .activate = zoom_cb, .parameter_type = "s" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}

void
minado_play_window_enable_action (MinadoPlayWindow *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name)), enabled);
}

void
minado_play_window_update_actions (MinadoPlayWindow *self)
{
  MinadoSession *session = minado_play_window_get_session (self);

  minado_play_window_enable_action (self, "undo", minado_session_can_undo (session));
  minado_play_window_enable_action (self, "redo", minado_session_can_redo (session));
  minado_play_window_enable_action (self, "hint", !minado_session_is_over (session));
}

void
minado_play_window_class_bind (gpointer klass, const char *keys, const char *action)
{
  g_auto (GStrv) accelerators = g_strsplit (keys, "|", -1);

  for (char **each = accelerators; *each != NULL; each++)
    {
      g_autoptr (GtkShortcut) shortcut = gtk_shortcut_new (
          gtk_shortcut_trigger_parse_string (*each), gtk_named_action_new (action));
      gtk_widget_class_add_shortcut (klass, shortcut);
    }
}
