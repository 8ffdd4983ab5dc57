#include "app/board/cell-grid.h"
#include "app/common/dialogs.h"
#include "app/common/priority.h"
#include "app/common/settings.h"
#include "app/common/style.h"
#include "app/window/play-window-private.h"

/* What the header, the status bar, the panel and the margins add to the board. */
#define FRAME_WIDTH 24
#define FRAME_HEIGHT 236

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (MinadoPlayWindow, minado_play_window,
                                     ADW_TYPE_APPLICATION_WINDOW)

MinadoPlayWindowPrivate *
minado_play_window_get_private (gpointer self)
{
  return minado_play_window_get_instance_private (self);
}

static void
mark_board (const MinadoPlayWindowPrivate *priv)
{
  const MinadoAnalysis *odds = minado_coach_get_odds (priv->coach);
  const MinadoExplanation *explanation = minado_coach_get_explanation (priv->coach);
  const MinadoPlannedMove *move =
      priv->autopilot != NULL ? minado_autopilot_get_last_move (priv->autopilot) : NULL;

  g_object_set (priv->board_view, "concealed",
                minado_session_get_state (priv->session) == MINADO_SESSION_PAUSED, NULL);
  minado_board_view_set_odds (priv->board_view, odds != NULL ? odds->probability : NULL);
  minado_board_view_set_start (
      priv->board_view, minado_game_get_marked_start (minado_session_get_game (priv->session)));
  minado_board_view_set_last_move (priv->board_view, move != NULL ? move->cell : MINADO_NO_CELL);
  minado_board_view_set_explanation (priv->board_view, explanation, NULL, 0);
}

/* A hint takes the keyboard cursor along, so that Space makes the move that it ends on. */
static void
follow_hint (MinadoPlayWindowPrivate *priv)
{
  if (minado_coach_get_hint (priv->coach) == NULL)
    return;

  int cell = minado_board_view_get_subject (priv->board_view);
  if (cell != MINADO_NO_CELL)
    minado_board_view_set_cursor (priv->board_view, cell);
}

/* The AI's moves come too fast to be read out. */
static void
speak (MinadoPlayWindowPrivate *priv, const MinadoMessage *message)
{
  gboolean is_news = message->heading != NULL && message->controls != MINADO_CONTROLS_PACE
                     && !minado_coach_is_thinking (priv->coach);
  g_autofree char *text =
      is_news ? g_strconcat (message->heading, ". ", message->body, " ", message->figures, NULL)
              : NULL;

  if (g_strcmp0 (text, priv->spoken) == 0)
    return;

  follow_hint (priv);
  minado_board_view_announce (priv->board_view, text);
  g_free (priv->spoken);
  priv->spoken = g_steal_pointer (&text);
}

static void
refresh (MinadoPlayWindow *self)
{
  MinadoPlayWindowPrivate *priv = minado_play_window_get_private (self);
  g_auto (MinadoMessage) message =
      minado_message_compose (priv->session, priv->coach, priv->autopilot, priv->rank);
  gboolean paused = minado_session_get_state (priv->session) == MINADO_SESSION_PAUSED;
  g_autoptr (GtkWidget) focus = NULL;

  g_set_object (&focus, gtk_window_get_focus (GTK_WINDOW (self)));
  g_clear_handle_id (&priv->refresh_source, g_source_remove);
  minado_status_bar_show (priv->status_bar, priv->session);
  minado_message_panel_show (priv->panel, &message, priv->session);
  gtk_widget_set_visible (priv->resume_button, paused);
  gtk_widget_set_opacity (GTK_WIDGET (priv->board_view), paused ? 0.3 : 1);
  minado_board_view_set_mode (priv->board_view, minado_session_is_over (priv->session)
                                                    ? MINADO_BOARD_WATCHING
                                                    : MINADO_BOARD_PLAYING);
  mark_board (priv);
  speak (priv, &message);
  g_signal_emit_by_name (self, "refreshed");

  if (focus == NULL || !gtk_widget_is_visible (focus) || !gtk_widget_is_sensitive (focus))
    gtk_widget_grab_focus (GTK_WIDGET (priv->board_view));
}

static void
refresh_cb (gpointer self)
{
  minado_play_window_get_private (self)->refresh_source = 0;
  refresh (self);
}

static void
queue_refresh (MinadoPlayWindow *self)
{
  MinadoPlayWindowPrivate *priv = minado_play_window_get_private (self);

  if (priv->refresh_source != 0 || priv->session == NULL)
    return;

  priv->refresh_source =
      minado_at_priority (G_PRIORITY_DEFAULT, g_idle_add_once (refresh_cb, self));
}

static void
session_changed_cb (MinadoPlayWindow *self)
{
  MinadoSession *session = minado_play_window_get_session (self);

  if (minado_session_is_over (session))
    minado_play_window_set_ai_plays (self, FALSE);
  else
    minado_play_window_get_private (self)->rank = 0;
  minado_play_window_update_actions (self);
  queue_refresh (self);
}

static void
clicked_cb (MinadoPlayWindow *self, MinadoClick click, int cell)
{
  MinadoPlayWindowPrivate *priv = minado_play_window_get_private (self);
  MinadoSession *session = priv->session;

  if (minado_session_get_state (session) == MINADO_SESSION_PAUSED)
    minado_session_set_paused (session, FALSE);
  else if (click == MINADO_CLICK_MARK)
    {
      MinadoCell shown = minado_tabuleiro_shown (minado_session_get_board (session), cell);
      minado_session_play (
          session,
          minado_move_next_mark (shown, g_settings_get_boolean (priv->settings, "question-marks")),
          cell);
    }
  else if (click == MINADO_CLICK_IDLE)
    minado_session_play (session, MINADO_MOVE_FLAG, MINADO_NO_CELL);
  else
    minado_session_play (
        session, click == MINADO_CLICK_CHORD ? MINADO_MOVE_CHORD : MINADO_MOVE_REVEAL, cell);
}

static void
ai_moved_cb (MinadoPlayWindow *self, MinadoAutopilot *autopilot)
{
  MinadoPlayWindowPrivate *priv = minado_play_window_get_private (self);

  /* At the fastest pace it is everywhere at once, and the player may want to look around. */
  if (g_settings_get_int (priv->settings, "ai-pace") < MINADO_FASTEST_PACE)
    minado_board_view_scroll_to (priv->board_view,
                                 minado_autopilot_get_last_move (autopilot)->cell);
  queue_refresh (self);
}

static void
ai_failed_cb (MinadoPlayWindow *self, const char *message)
{
  minado_play_window_add_toast (self, minado_toast_new (message));
  minado_play_window_set_ai_plays (self, FALSE);
}

void
minado_play_window_set_ai_plays (MinadoPlayWindow *self, gboolean plays)
{
  MinadoPlayWindowPrivate *priv = minado_play_window_get_private (self);

  if (plays == minado_play_window_get_ai_plays (self))
    return;

  g_clear_object (&priv->autopilot);
  if (plays)
    {
      minado_coach_dismiss_hint (priv->coach);
      minado_session_set_paused (priv->session, FALSE);
      priv->autopilot =
          minado_autopilot_new (priv->session, g_settings_get_int (priv->settings, "ai-pace"));
      g_signal_connect_object (priv->autopilot, "moved", G_CALLBACK (ai_moved_cb), self,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (priv->autopilot, "failed", G_CALLBACK (ai_failed_cb), self,
                               G_CONNECT_SWAPPED);
    }
  queue_refresh (self);
}

gboolean
minado_play_window_get_ai_plays (MinadoPlayWindow *self)
{
  return minado_play_window_get_private (self)->autopilot != NULL;
}

static void
drop_session (MinadoPlayWindow *self)
{
  MinadoPlayWindowPrivate *priv = minado_play_window_get_private (self);

  if (priv->session != NULL)
    g_signal_handlers_disconnect_by_data (priv->session, self);
  g_clear_handle_id (&priv->refresh_source, g_source_remove);
  g_clear_object (&priv->autopilot);
  g_clear_object (&priv->coach);
  g_clear_object (&priv->session);
}

static void
return_to_last_move (MinadoPlayWindowPrivate *priv)
{
  MinadoGame *game = minado_session_get_game (priv->session);
  int cell = minado_game_get_n_moves (game) > 0
                 ? minado_game_move_at (game, minado_game_get_n_moves (game) - 1)->cell
                 : minado_game_get_terms (game)->start;

  if (cell != MINADO_NO_CELL)
    minado_board_view_set_cursor (priv->board_view, cell);
}

void
minado_play_window_set_session (MinadoPlayWindow *self, MinadoSession *session)
{
  MinadoPlayWindowPrivate *priv = minado_play_window_get_private (self);
  gboolean ai_plays = minado_play_window_get_ai_plays (self);

  drop_session (self);
  priv->session = g_object_ref (session);
  priv->coach = minado_coach_new (session);
  priv->rank = 0;
  g_signal_connect_swapped (session, "changed", G_CALLBACK (session_changed_cb), self);
  g_signal_connect_swapped (priv->coach, "changed", G_CALLBACK (queue_refresh), self);
  minado_coach_set_shows_odds (priv->coach, priv->shows_odds);
  minado_play_window_set_ai_plays (self, ai_plays);

  minado_board_view_set_board (priv->board_view, minado_session_get_board (session));
  return_to_last_move (priv);
  minado_play_window_update_actions (self);
  refresh (self);
  gtk_widget_grab_focus (GTK_WIDGET (priv->board_view));
}

MinadoSession *
minado_play_window_get_session (MinadoPlayWindow *self)
{
  return minado_play_window_get_private (self)->session;
}

MinadoMessagePanel *
minado_play_window_get_panel (MinadoPlayWindow *self)
{
  return minado_play_window_get_private (self)->panel;
}

void
minado_play_window_set_rank (MinadoPlayWindow *self, guint rank)
{
  minado_play_window_get_private (self)->rank = rank;
  queue_refresh (self);
}

void
minado_play_window_set_heading (MinadoPlayWindow *self, const char *title, const char *subtitle)
{
  AdwWindowTitle *heading = minado_play_window_get_private (self)->title;

  adw_window_title_set_title (heading, title);
  adw_window_title_set_subtitle (heading, subtitle);
}

void
minado_play_window_add_toast (MinadoPlayWindow *self, AdwToast *toast)
{
  adw_toast_overlay_add_toast (minado_play_window_get_private (self)->toasts, toast);
}

static gboolean
focus_board_cb (gpointer board_view)
{
  gtk_widget_grab_focus (board_view);
  return G_SOURCE_REMOVE;
}

/* Or the clock would run while the arrows went nowhere and Space opened the menu again. It waits
 * for newer GTK, which focuses the menu's button after this signal, but goes before any key. */
static void
menu_closed_cb (MinadoPlayWindow *self)
{
  g_idle_add_full (G_PRIORITY_HIGH, focus_board_cb,
                   g_object_ref (minado_play_window_get_private (self)->board_view),
                   g_object_unref);
}

/* Built when it is first opened, which many games never do. */
static void
create_menu_cb (GtkMenuButton *button, gpointer menu_id)
{
  if (gtk_menu_button_get_menu_model (button) != NULL)
    return;

  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (MINADO_RESOURCES "window/menus.ui");
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (gtk_builder_get_object (builder, menu_id)));
  g_signal_connect_object (gtk_menu_button_get_popover (button), "closed",
                           G_CALLBACK (menu_closed_cb), gtk_widget_get_root (GTK_WIDGET (button)),
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gtk_popover_set_has_arrow (
      gtk_menu_button_get_popover (button),
      gdk_display_is_composited (gtk_widget_get_display (GTK_WIDGET (button))));
}

void
minado_play_window_set_controls (MinadoPlayWindow *self, const char *action, const char *label,
                                 const char *icon, const char *menu_id)
{
  MinadoPlayWindowPrivate *priv = minado_play_window_get_private (self);

  g_object_set (priv->first_button, "action-name", action, "tooltip-text", label, "icon-name", icon,
                NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (priv->first_button),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  gtk_menu_button_set_create_popup_func (priv->menu_button, create_menu_cb, g_strdup (menu_id),
                                         g_free);
}

void
minado_play_window_grow_to_fit (MinadoPlayWindow *self, const MinadoShape *shape)
{
  GdkDisplay *display = gtk_widget_get_display (GTK_WIDGET (self));
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (self));
  g_autoptr (GdkMonitor) first = g_list_model_get_item (gdk_display_get_monitors (display), 0);
  GdkMonitor *monitor =
      surface != NULL ? gdk_display_get_monitor_at_surface (display, surface) : first;
  GdkRectangle screen = { 0, 0, 1366, 768 };
  int width = 0;
  int height = 0;

  if (monitor != NULL)
    gdk_monitor_get_geometry (monitor, &screen);
  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);

  /* Beyond a little more than Difícil, a board scrolls instead. */
  width = MAX (width, MIN (shape->cols, 32) * MINADO_COMFORTABLE_CELL + FRAME_WIDTH);
  height = MAX (height, MIN (shape->rows, 20) * MINADO_COMFORTABLE_CELL + FRAME_HEIGHT);
  gtk_window_set_default_size (GTK_WINDOW (self), MIN (width, screen.width),
                               MIN (height, screen.height * 93 / 100));
}

static void
settings_changed_cb (MinadoPlayWindow *self)
{
  MinadoPlayWindowPrivate *priv = minado_play_window_get_private (self);

  minado_board_view_set_dims_finished (
      priv->board_view, g_settings_get_boolean (priv->settings, "dim-finished-numbers"));
  if (priv->autopilot != NULL)
    minado_autopilot_set_pace (priv->autopilot, g_settings_get_int (priv->settings, "ai-pace"));
}

static void
minado_play_window_dispose (GObject *object)
{
  MinadoPlayWindowPrivate *priv = minado_play_window_get_private (object);

  drop_session (MINADO_PLAY_WINDOW (object));
  g_clear_object (&priv->settings);
  g_clear_pointer (&priv->spoken, g_free);
  G_OBJECT_CLASS (minado_play_window_parent_class)->dispose (object);
}

static void
minado_play_window_class_init (MinadoPlayWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = minado_play_window_dispose;
  g_signal_new ("refreshed", MINADO_TYPE_PLAY_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);

  g_type_ensure (MINADO_TYPE_BOARD_VIEW);
  g_type_ensure (MINADO_TYPE_MESSAGE_PANEL);
  g_type_ensure (MINADO_TYPE_STATUS_BAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MINADO_RESOURCES "window/play-window.ui");
  gtk_widget_class_bind_template_child_private (widget_class, MinadoPlayWindow, title);
  gtk_widget_class_bind_template_child_private (widget_class, MinadoPlayWindow, first_button);
  gtk_widget_class_bind_template_child_private (widget_class, MinadoPlayWindow, menu_button);
  gtk_widget_class_bind_template_child_private (widget_class, MinadoPlayWindow, status_bar);
  gtk_widget_class_bind_template_child_private (widget_class, MinadoPlayWindow, toasts);
  gtk_widget_class_bind_template_child_private (widget_class, MinadoPlayWindow, board_view);
  gtk_widget_class_bind_template_child_private (widget_class, MinadoPlayWindow, resume_button);
  gtk_widget_class_bind_template_child_private (widget_class, MinadoPlayWindow, panel);
  gtk_widget_class_bind_template_callback (widget_class, clicked_cb);

  minado_play_window_class_bind (klass, "<Control>z", "win.undo");
  minado_play_window_class_bind (klass, "<Control><Shift>z|<Control>y", "win.redo");
  minado_play_window_class_bind (klass, "h", "win.hint");
  minado_play_window_class_bind (klass, "o", "win.probabilities");
  minado_play_window_class_bind (klass, "Escape", "win.dismiss");
  minado_play_window_class_bind (klass, "<Control>w", "window.close");
  minado_play_window_class_bind (klass, "<Control>o", "app.open");
  minado_play_window_class_bind (klass, "<Control>v", "app.paste");
  minado_play_window_class_bind (klass, "F1", "app.how-to-play");
  minado_play_window_class_bind (klass, "<Control>question", "app.shortcuts");
}

static void
minado_play_window_init (MinadoPlayWindow *self)
{
  MinadoPlayWindowPrivate *priv = minado_play_window_get_private (self);

  gtk_widget_init_template (GTK_WIDGET (self));
  minado_play_window_add_actions (self);

  priv->settings = minado_settings_new ();
  g_signal_connect_object (priv->settings, "changed", G_CALLBACK (settings_changed_cb), self,
                           G_CONNECT_SWAPPED);
  settings_changed_cb (self);
}
