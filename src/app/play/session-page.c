#include "app/play/session-page.h"

#include "app/play/advice.h"
#include "app/play/confirm-help.h"
#include "app/shell/window.h"
#include "app/util/a11y.h"
#include "app/util/speech.h"
#include "base/i18n.h"
#include "model/settings.h"

typedef struct
{
  GSettings *settings;
  GSimpleActionGroup *actions; /* that it lends to the window */
  GSimpleActionGroup *help;
  GtkWidget *pace; /* made when the AI first plays */

  MinadoSession *session;
  MinadoAdviser *coach;
  MinadoAutopilot *autopilot; /* NULL unless the AI plays */
  int followed_slide;         /* of the hint that the cursor last went along with, or -1 */
  gboolean has_odds;
} MinadoSessionPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (MinadoSessionPage, minado_session_page, MINADO_TYPE_BOARD_PAGE)

static MinadoSessionPagePrivate *
private_of (gpointer self)
{
  return minado_session_page_get_instance_private (self);
}

static GSimpleAction *
action_of (gpointer self, const char *name)
{
  return G_SIMPLE_ACTION (
      g_action_map_lookup_action (G_ACTION_MAP (private_of (self)->actions), name));
}

MinadoSession *
minado_session_page_get_session (gpointer self)
{
  return private_of (self)->session;
}

MinadoGame *
minado_session_page_get_game (gpointer self)
{
  return minado_session_get_game (private_of (self)->session);
}

gboolean
minado_session_page_was_unlucky (gpointer self)
{
  return minado_loss_was_unlucky (private_of (self)->coach, minado_session_page_get_game (self));
}

static void
changed (MinadoSessionPage *self)
{
  MinadoSessionPagePrivate *priv = private_of (self);

  if (minado_session_is_over (priv->session))
    g_clear_object (&priv->autopilot);
  g_simple_action_set_enabled (action_of (self, "hint"), !minado_session_is_over (priv->session));
  if (MINADO_SESSION_PAGE_GET_CLASS (self)->changed != NULL)
    MINADO_SESSION_PAGE_GET_CLASS (self)->changed (self);
  minado_board_page_refresh (self);
}

static void
clicked_cb (MinadoSessionPage *self, MinadoClick click, int cell)
{
  MinadoSessionPagePrivate *priv = private_of (self);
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
ai_moved_cb (MinadoSessionPage *self, MinadoAutopilot *autopilot)
{
  const MinadoPlannedMove *move = minado_autopilot_get_last_move (autopilot);

  /* At the fastest pace it is everywhere at once, and the player may want to look around. */
  if (move != NULL
      && g_settings_get_int (private_of (self)->settings, "ai-pace") < MINADO_FASTEST_PACE)
    minado_board_view_scroll_to (minado_board_page_get_view (self), move->cell);
  minado_board_page_refresh (self);
}

static void
ai_failed_cb (MinadoSessionPage *self, const char *message)
{
  minado_page_tell (self, message);
  minado_session_page_set_ai_plays (self, FALSE);
}

static void
pace_changed_cb (MinadoSessionPage *self)
{
  MinadoSessionPagePrivate *priv = private_of (self);

  if (priv->autopilot != NULL)
    minado_autopilot_set_pace (priv->autopilot, g_settings_get_int (priv->settings, "ai-pace"));
}

void
minado_session_page_set_ai_plays (gpointer self, gboolean plays)
{
  MinadoSessionPagePrivate *priv = private_of (self);

  if (plays == minado_session_page_get_ai_plays (self))
    return;

  g_clear_object (&priv->autopilot);
  if (plays)
    {
      minado_adviser_dismiss_hint (priv->coach);
      minado_session_set_paused (priv->session, FALSE);
      priv->autopilot =
          minado_autopilot_new (priv->session, g_settings_get_int (priv->settings, "ai-pace"));
      g_signal_connect_object (priv->autopilot, "moved", G_CALLBACK (ai_moved_cb), self,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (priv->autopilot, "failed", G_CALLBACK (ai_failed_cb), self,
                               G_CONNECT_SWAPPED);
      minado_speak (self, _ ("The AI is playing"));
    }
  changed (self);
}

gboolean
minado_session_page_get_ai_plays (gpointer self)
{
  return private_of (self)->autopilot != NULL;
}

void
minado_session_page_set_shows_odds (gpointer self, gboolean shows_odds)
{
  g_simple_action_set_state (action_of (self, "probabilities"), g_variant_new_boolean (shows_odds));
  minado_adviser_set_shows_odds (private_of (self)->coach, shows_odds);
}

static void
drop_session (MinadoSessionPage *self)
{
  MinadoSessionPagePrivate *priv = private_of (self);

  if (priv->session != NULL)
    g_signal_handlers_disconnect_by_data (priv->session, self);
  g_clear_object (&priv->autopilot);
  g_clear_object (&priv->coach);
  g_clear_object (&priv->session);
}

static void
return_to_last_move (MinadoSessionPage *self)
{
  MinadoGame *game = minado_session_page_get_game (self);
  guint n_moves = minado_game_get_n_moves (game);
  int cell = n_moves > 0 ? minado_game_move_at (game, n_moves - 1)->cell
                         : minado_game_get_marked_start (game);

  if (cell != MINADO_NO_CELL)
    minado_board_view_set_cursor (minado_board_page_get_view (self), cell);
}

void
minado_session_page_set_session (gpointer self, MinadoSession *session)
{
  MinadoSessionPagePrivate *priv = private_of (self);
  gboolean ai_plays = minado_session_page_get_ai_plays (self);

  drop_session (self);
  priv->session = g_object_ref (session);
  priv->coach = minado_adviser_new (session);
  g_signal_connect_swapped (session, "changed", G_CALLBACK (changed), self);
  g_signal_connect_swapped (priv->coach, "changed", G_CALLBACK (minado_board_page_refresh), self);
  g_object_bind_property (session, "can-undo", action_of (self, "undo"), "enabled",
                          G_BINDING_SYNC_CREATE);
  g_object_bind_property (session, "can-redo", action_of (self, "redo"), "enabled",
                          G_BINDING_SYNC_CREATE);

  minado_board_view_set_board (minado_board_page_get_view (self),
                               minado_session_get_board (session));
  minado_board_view_set_mode (minado_board_page_get_view (self), MINADO_BOARD_PLAYING);
  return_to_last_move (self);
  minado_session_page_set_shows_odds (self, FALSE);
  minado_session_page_set_ai_plays (self, ai_plays);
  changed (self);
}

static GtkWidget *
get_pace (MinadoSessionPagePrivate *priv)
{
  if (priv->pace != NULL)
    return priv->pace;

  GtkWidget *scale =
      gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, 0, MINADO_FASTEST_PACE, 1);

  gtk_range_set_round_digits (GTK_RANGE (scale), 0);
  gtk_widget_set_hexpand (scale, TRUE);
  minado_set_name (scale, _ ("Pace"));
  g_settings_bind (priv->settings, "ai-pace", gtk_range_get_adjustment (GTK_RANGE (scale)), "value",
                   G_SETTINGS_BIND_DEFAULT);
  priv->pace = g_object_ref_sink (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));
  gtk_widget_add_css_class (priv->pace, "pace");
  gtk_box_append (GTK_BOX (priv->pace), gtk_label_new (_ ("With reasons")));
  gtk_box_append (GTK_BOX (priv->pace), scale);
  gtk_box_append (GTK_BOX (priv->pace), gtk_label_new (_ ("Fast")));
  return priv->pace;
}

/* A hint takes the keyboard cursor along, so that Space makes the move that it ends on. */
static void
follow_hint (MinadoSessionPage *self, const MinadoMessage *message)
{
  MinadoSessionPagePrivate *priv = private_of (self);
  MinadoBoardView *view = minado_board_page_get_view (self);
  gboolean is_hint = minado_adviser_get_hint (priv->coach) != NULL && message->explanation != NULL;
  int slide = is_hint ? (int)message->slide : -1;

  if (is_hint && slide != priv->followed_slide)
    {
      minado_board_view_set_explanation (view, message->explanation, message->reason,
                                         message->step);
      if (minado_board_view_get_subject (view) != MINADO_NO_CELL)
        minado_board_view_set_cursor (view, minado_board_view_get_subject (view));
    }
  priv->followed_slide = slide;
}

static void
dress_board (MinadoSessionPage *self)
{
  MinadoSessionPagePrivate *priv = private_of (self);
  MinadoBoardView *view = minado_board_page_get_view (self);
  gboolean is_paused = minado_session_get_state (priv->session) == MINADO_SESSION_PAUSED;
  /* A hint has the board to itself, and the odds come back after it. */
  const MinadoAnalysis *odds = is_paused || minado_adviser_get_hint (priv->coach) != NULL
                                   ? NULL
                                   : minado_adviser_get_odds (priv->coach);
  const MinadoPlannedMove *move =
      priv->autopilot != NULL ? minado_autopilot_get_last_move (priv->autopilot) : NULL;

  g_object_set (view, "concealed", is_paused, "opacity", is_paused ? 0.35 : 1.0, NULL);
  if (odds != NULL || priv->has_odds)
    minado_board_view_set_odds (view, odds != NULL ? odds->probability : NULL);
  priv->has_odds = odds != NULL;
  minado_board_view_set_candidates (view,
                                    odds != NULL ? minado_adviser_get_guesses (priv->coach) : NULL);
  minado_board_view_set_start (view,
                               minado_game_get_marked_start (minado_session_page_get_game (self)));
  minado_board_view_set_last_move (view, move != NULL ? move->cell : MINADO_NO_CELL);
  minado_board_view_set_mode (view, minado_session_is_over (priv->session) ? MINADO_BOARD_WATCHING
                                                                           : MINADO_BOARD_PLAYING);
}

/* What is said of a win, a pause or a deal is left to the subclass. */
static void
minado_session_page_compose (MinadoBoardPage *page, MinadoMessage *message)
{
  MinadoSessionPage *self = MINADO_SESSION_PAGE (page);
  MinadoSessionPagePrivate *priv = private_of (self);
  MinadoSessionState state = minado_session_get_state (priv->session);
  MinadoGame *game = minado_session_page_get_game (self);

  dress_board (self);
  if (state == MINADO_SESSION_LOST)
    minado_advise_loss (message, priv->coach, game);
  if (state != MINADO_SESSION_READY && state != MINADO_SESSION_PLAYING)
    return;

  if (priv->autopilot != NULL)
    {
      minado_advise_ai (message, priv->autopilot);
      message->extra = get_pace (priv);
    }
  else if (minado_adviser_get_hint (priv->coach) != NULL
           || minado_adviser_is_thinking (priv->coach))
    minado_advise_hint (message, priv->coach);
  else
    minado_advise_quietly (message, priv->coach, game);
  follow_hint (self, message);
}

static void
minado_session_page_turn_to (MinadoBoardPage *page, guint slide)
{
  minado_adviser_set_slide (private_of (page)->coach, slide);
}

static gboolean
minado_session_page_escape (MinadoPage *page)
{
  if (minado_session_page_get_ai_plays (page))
    return gtk_widget_activate_action (GTK_WIDGET (page), "help.dismiss", NULL);
  return MINADO_PAGE_CLASS (minado_session_page_parent_class)->escape (page);
}

static void
lend_actions (MinadoSessionPage *self)
{
  g_auto (GStrv) names = g_action_group_list_actions (G_ACTION_GROUP (private_of (self)->actions));
  GActionMap *window = G_ACTION_MAP (minado_window_of (self));

  for (char **name = names; *name != NULL; name++)
    if (g_action_map_lookup_action (window, *name) != G_ACTION (action_of (self, *name)))
      g_action_map_add_action (window, G_ACTION (action_of (self, *name)));
}

static void
minado_session_page_entered (MinadoPage *page)
{
  lend_actions (MINADO_SESSION_PAGE (page));
  MINADO_PAGE_CLASS (minado_session_page_parent_class)->entered (page);
}

static void
minado_session_page_left (MinadoPage *page)
{
  minado_session_page_set_ai_plays (page, FALSE);
  lend_actions (minado_window_get_place (minado_window_of (page), MINADO_PLACE_PLAY));
}

/* Another program may ask for help with the game while something else is in view. */
static MinadoSessionPagePrivate *
take_over (gpointer self)
{
  if (minado_window_get_page (minado_window_of (self)) != self)
    minado_window_go_to (minado_window_of (self), MINADO_PLACE_PLAY);
  minado_session_page_set_ai_plays (self, FALSE);
  return private_of (self);
}

static void
undo_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  minado_session_undo (take_over (self)->session);
  minado_speak (self, _ ("Undone"));
}

static void
redo_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  minado_session_redo (take_over (self)->session);
}

static void
hint_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  MinadoSessionPagePrivate *priv = take_over (self);

  minado_session_set_paused (priv->session, FALSE);
  minado_adviser_advance_hint (priv->coach);
  gtk_widget_grab_focus (self);
}

/* The key goes through every step of the reason, which the window's action passes over. */
static void
step_or_hint_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  MinadoSessionPagePrivate *priv = private_of (self);

  if (minado_session_get_state (priv->session) != MINADO_SESSION_PAUSED
      && minado_adviser_get_slide (priv->coach) + 1 < minado_adviser_count_slides (priv->coach))
    minado_adviser_set_slide (priv->coach, minado_adviser_get_slide (priv->coach) + 1);
  else
    gtk_widget_activate_action (self, "help.hint", NULL);
}

static void
probabilities_cb (GSimpleAction *action, GVariant *state, gpointer self)
{
  if (g_variant_get_boolean (state))
    {
      if (minado_window_get_page (minado_window_of (self)) != self)
        take_over (self);
      minado_session_set_paused (private_of (self)->session, FALSE);
      minado_adviser_dismiss_hint (private_of (self)->coach);
    }
  else
    minado_speak (self, _ ("Odds hidden"));
  minado_session_page_set_shows_odds (self, g_variant_get_boolean (state));
}

/* Stops whatever the card is showing. */
static void
dismiss_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (minado_session_page_get_ai_plays (self))
    minado_speak (self, _ ("The AI stopped"));
  else if (minado_adviser_get_hint (private_of (self)->coach) != NULL)
    minado_speak (self, _ ("Hint hidden"));
  minado_session_page_set_ai_plays (self, FALSE);
  minado_session_cancel_generation (private_of (self)->session);
  minado_adviser_dismiss_hint (private_of (self)->coach);
}

void
minado_session_page_guard (gpointer self, GAction *action, MinadoAssists assist)
{
  g_autoptr (GAction) twin = minado_fair_action_new (self, action, assist);

  g_action_map_add_action (G_ACTION_MAP (private_of (self)->help), twin);
}

static void
minado_session_page_dispose (GObject *object)
{
  MinadoSessionPagePrivate *priv = private_of (object);

  drop_session (MINADO_SESSION_PAGE (object));
  g_clear_object (&priv->settings);
  g_clear_object (&priv->actions);
  g_clear_object (&priv->help);
  g_clear_object (&priv->pace);
  G_OBJECT_CLASS (minado_session_page_parent_class)->dispose (object);
}

static void
minado_session_page_class_init (MinadoSessionPageClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = minado_session_page_dispose;
  MINADO_PAGE_CLASS (klass)->entered = minado_session_page_entered;
  MINADO_PAGE_CLASS (klass)->left = minado_session_page_left;
  MINADO_PAGE_CLASS (klass)->escape = minado_session_page_escape;
  MINADO_BOARD_PAGE_CLASS (klass)->compose = minado_session_page_compose;
  MINADO_BOARD_PAGE_CLASS (klass)->turn_to = minado_session_page_turn_to;

  minado_page_class_bind (klass, "<Control>z", "help.undo");
  minado_page_class_bind (klass, "<Control><Shift>z|<Control>y", "win.redo");
  minado_page_class_bind (klass, "h", "help.step");
  minado_page_class_bind (klass, "o", "help.probabilities");
}

static void
minado_session_page_init (MinadoSessionPage *self)
{
  static const GActionEntry lent[] = {
    { .name = "undo", .activate = undo_cb },
    { .name = "redo", .activate = redo_cb },
    { .name = "hint", .activate = hint_cb },
    { .name = "probabilities", .state = "false", .change_state = probabilities_cb },
  };
  static const GActionEntry own[] = {
    { .name = "step", .activate = step_or_hint_cb },
    { .name = "dismiss", .activate = dismiss_cb },
  };
  MinadoSessionPagePrivate *priv = private_of (self);

  priv->actions = g_simple_action_group_new ();
  priv->help = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (priv->actions), lent, G_N_ELEMENTS (lent), self);
  g_action_map_add_action_entries (G_ACTION_MAP (priv->help), own, G_N_ELEMENTS (own), self);
  minado_session_page_guard (self, G_ACTION (action_of (self, "undo")), MINADO_ASSIST_UNDO);
  minado_session_page_guard (self, G_ACTION (action_of (self, "hint")), MINADO_ASSIST_HINT);
  minado_session_page_guard (self, G_ACTION (action_of (self, "probabilities")),
                             MINADO_ASSIST_PROBABILITIES);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "help", G_ACTION_GROUP (priv->help));

  priv->settings = minado_settings_new ();
  g_signal_connect_object (priv->settings, "changed::ai-pace", G_CALLBACK (pace_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (minado_board_page_get_view (self), "clicked", G_CALLBACK (clicked_cb),
                            self);
}
