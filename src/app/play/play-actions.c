/* The game's actions. They are the window's, so that other programs find them on the bus. */
#include "app/analyze/analyze-page.h"
#include "app/history/history-page.h"
#include "app/play/custom-dialog.h"
#include "app/play/next-game.h"
#include "app/play/play-page-private.h"
#include "app/play/sharing.h"
#include "app/review/review-page.h"
#include "app/shell/window.h"

#include "app/util/dialogs.h"
#include "app/util/speech.h"
#include "base/i18n.h"
#include "core/tabuleiro.h"

static GSimpleAction *
action_of (MinadoPlayPage *self, const char *name)
{
  return G_SIMPLE_ACTION (
      g_action_map_lookup_action (G_ACTION_MAP (minado_window_of (self)), name));
}

/* Empty where boards may need a guess. */
static const char *
logic_id (MinadoFirstMove rule)
{
  if (minado_first_move_is_graded (rule))
    return minado_logic_name (minado_first_move_logic (rule));
  return minado_first_move_is_no_guess (rule) ? "any" : "";
}

void
minado_play_actions_update (MinadoPlayPage *self)
{
  MinadoSessionState state = minado_session_get_state (minado_session_page_get_session (self));
  MinadoGame *game = minado_session_page_get_game (self);
  MinadoLevel level = minado_level_of_shape (minado_game_get_shape (game));
  gboolean is_dealt = minado_game_get_layout (game) != NULL;

  g_simple_action_set_state (action_of (self, "level"),
                             g_variant_new_string (minado_level_id (level)));
  g_simple_action_set_state (action_of (self, "no-guess"),
                             g_variant_new_boolean (minado_first_move_is_no_guess (self->rule)));
  g_simple_action_set_state (action_of (self, "logic"),
                             g_variant_new_string (logic_id (self->rule)));
  g_simple_action_set_state (action_of (self, "ai-plays"),
                             g_variant_new_boolean (minado_session_page_get_ai_plays (self)));
  g_simple_action_set_state (action_of (self, "pause"),
                             g_variant_new_boolean (state == MINADO_SESSION_PAUSED));
  g_simple_action_set_enabled (action_of (self, "pause"),
                               state == MINADO_SESSION_PLAYING || state == MINADO_SESSION_PAUSED);
  g_simple_action_set_enabled (action_of (self, "retry"), is_dealt);
  g_simple_action_set_enabled (action_of (self, "copy-code"), is_dealt);
  g_simple_action_set_enabled (action_of (self, "save-board"), is_dealt);
  g_simple_action_set_enabled (action_of (self, "review"), minado_game_is_over (game));
}

static void
come_into_view (gpointer self)
{
  minado_window_go_to (minado_window_of (self), MINADO_PLACE_PLAY);
}

static void
new_game_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  minado_play_page_new_game (self);
}

static void
retry_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  minado_play_page_play (
      self, minado_game_new_branch (minado_session_page_get_game (self), 0, MINADO_ASSIST_RETRY));
}

static void
level_cb (GSimpleAction *action, GVariant *state, gpointer data)
{
  MinadoPlayPage *self = data;
  const char *id = g_variant_get_string (state, NULL);
  MinadoShape shape = minado_next_game_get_custom_shape (self->settings);
  MinadoLevel level = MINADO_LEVEL_CUSTOM;

  if (minado_level_parse (id, &level))
    shape = minado_level_shape (level);
  else if (!g_str_equal (id, minado_level_id (MINADO_LEVEL_CUSTOM)))
    return;
  minado_play_page_play_shape (self, &shape);
}

static void
custom_board_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MinadoPlayPage *self = data;
  MinadoShape shape = minado_next_game_get_custom_shape (self->settings);
  GtkWindow *dialog = minado_custom_dialog_new (minado_page_get_window (self), &shape);

  g_signal_connect_object (dialog, "chosen", G_CALLBACK (minado_play_page_play_shape), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (dialog);
}

/* A game under way is never thrown out for a change of rule. */
static void
adopt_rule (MinadoPlayPage *self)
{
  MinadoFirstMove rule = minado_next_game_get_rule (self->settings);
  MinadoGame *game = minado_session_page_get_game (self);

  if (rule == self->rule || self->keeper == NULL)
    return;

  self->rule = rule;
  if (minado_game_get_layout (game) == NULL || minado_game_is_over (game))
    {
      minado_play_page_new_game (self);
      return;
    }

  AdwToast *toast = minado_toast_new (_ ("From the next game"));
  g_object_set (toast, "button-label", _ ("New Game"), "action-name", "win.new-game", NULL);
  minado_page_add_toast (minado_window_get_page (minado_window_of (self)), toast);
  minado_play_actions_update (self);
}

static void
no_guess_cb (GSimpleAction *action, GVariant *state, gpointer data)
{
  MinadoPlayPage *self = data;

  g_settings_set_boolean (self->settings, "no-guess", g_variant_get_boolean (state));
  adopt_rule (self);
}

static void
play_no_guess_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MinadoPlayPage *self = data;

  g_settings_set_boolean (self->settings, "no-guess", TRUE);
  if (minado_next_game_get_rule (self->settings) != self->rule)
    adopt_rule (self);
  else
    minado_play_page_new_game (self);
}

static void
logic_cb (GSimpleAction *action, GVariant *state, gpointer data)
{
  MinadoPlayPage *self = data;
  const char *id = g_variant_get_string (state, NULL);
  MinadoLogic logic;

  if (g_str_equal (id, "any") || minado_logic_parse (id, &logic))
    g_settings_set_string (self->settings, "logic", id);
  else if (*id != '\0')
    return;
  g_settings_set_boolean (self->settings, "no-guess", *id != '\0');
  adopt_rule (self);
}

/* Without a level, that of the game in play; Fácil if that is a custom one. */
static void
daily_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  MinadoLevel level =
      minado_level_of_shape (minado_game_get_shape (minado_session_page_get_game (self)));

  if (parameter == NULL || minado_level_parse (g_variant_get_string (parameter, NULL), &level))
    minado_play_daily_start (self, MAX (level, MINADO_LEVEL_FACIL));
}

static void
copy_daily_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  MinadoGame *game = minado_session_page_get_game (self);

  minado_share_daily (self, minado_game_get_notes (game)->daily,
                      minado_level_of_shape (minado_game_get_shape (game)));
}

static void
ai_plays_cb (GSimpleAction *action, GVariant *state, gpointer self)
{
  if (g_variant_get_boolean (state))
    {
      come_into_view (self);
      if (minado_game_is_over (minado_session_page_get_game (self)))
        minado_play_page_new_game (self);
    }
  if (!g_variant_get_boolean (state) && minado_session_page_get_ai_plays (self))
    minado_speak (self, _ ("The AI stopped"));
  minado_session_page_set_ai_plays (self, g_variant_get_boolean (state));
}

static void
pause_cb (GSimpleAction *action, GVariant *state, gpointer self)
{
  if (!g_variant_get_boolean (state))
    {
      come_into_view (self);
      minado_speak (self, _ ("Game resumed"));
    }
  minado_session_set_paused (minado_session_page_get_session (self), g_variant_get_boolean (state));
}

static void
best_times_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  MinadoCategory category = minado_play_page_get_chosen_category (self);

  minado_history_page_show_best_times (
      minado_window_go_to (minado_window_of (self), MINADO_PLACE_HISTORY), &category);
}

static void
review_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  minado_window_replace (minado_window_of (self),
                         minado_review_page_new (minado_session_page_get_game (self), NULL));
}

static void
analyze_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  MinadoSession *session = minado_session_page_get_session (self);
  MinadoTabuleiro *board = minado_session_get_board (session);
  /* Of a game that is over, the moment before its last move. */
  g_autoptr (MinadoPosition) position = minado_session_is_over (session)
                                            ? minado_tabuleiro_dup_previous_position (board)
                                            : minado_tabuleiro_get_position (board);

  minado_analyze_position (self, position);
}

static void
copy_code_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  minado_share_as_code (self);
}

static void
save_board_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  minado_share_as_file (self);
}

static void
play_ordinary_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  minado_session_play_ordinary (minado_session_page_get_session (self));
}

static void
decline_lesson_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  MINADO_PLAY_PAGE (self)->offers_lesson = FALSE;
  minado_board_page_refresh (self);
}

/* The menu hangs from the header, out of reach of the board's own actions. */
static void
zoom_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autofree char *name = g_strconcat ("board.zoom-", g_variant_get_string (parameter, NULL), NULL);

  gtk_widget_activate_action (GTK_WIDGET (minado_board_page_get_view (self)), name, NULL);
}

void
minado_play_actions_add (MinadoPlayPage *self)
{
  static const GActionEntry entries[] = {
    { .name = "new-game", .activate = new_game_cb },
    { .name = "retry", .activate = retry_cb },
    { .name = "level", .parameter_type = "s", .state = "'facil'", .change_state = level_cb },
    { .name = "custom-board", .activate = custom_board_cb },
    { .name = "no-guess", .state = "false", .change_state = no_guess_cb },
    { .name = "play-no-guess", .activate = play_no_guess_cb },
    { .name = "logic", .parameter_type = "s", .state = "''", .change_state = logic_cb },
    { .name = "daily", .activate = daily_cb },
    { .name = "daily-level", .activate = daily_cb, .parameter_type = "s" },
    { .name = "copy-daily", .activate = copy_daily_cb },
    { .name = "ai-plays", .state = "false", .change_state = ai_plays_cb },
    { .name = "pause", .state = "false", .change_state = pause_cb },
    { .name = "best-times", .activate = best_times_cb },
    { .name = "review", .activate = review_cb },
    { .name = "analyze", .activate = analyze_cb },
    { .name = "copy-code", .activate = copy_code_cb },
    { .name = "save-board", .activate = save_board_cb },
    { .name = "play-ordinary", .activate = play_ordinary_cb },
    { .name = "decline-lesson", .activate = decline_lesson_cb },
    { .name = "zoom", .activate = zoom_cb, .parameter_type = "s" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (minado_window_of (self)), entries,
                                   G_N_ELEMENTS (entries), self);
  minado_session_page_guard (self, G_ACTION (action_of (self, "ai-plays")), MINADO_ASSIST_AI);
  minado_session_page_guard (self, G_ACTION (action_of (self, "analyze")),
                             MINADO_ASSIST_PROBABILITIES);
  minado_session_page_guard (self, G_ACTION (action_of (self, "copy-code")),
                             MINADO_ASSIST_CHOSEN_BOARD);
  minado_session_page_guard (self, G_ACTION (action_of (self, "save-board")),
                             MINADO_ASSIST_CHOSEN_BOARD);
  g_signal_connect_object (self->settings, "changed::opening-start", G_CALLBACK (adopt_rule), self,
                           G_CONNECT_SWAPPED);
}

void
minado_play_actions_bind_keys (gpointer klass)
{
  minado_page_class_bind (klass, "F2|<Control>n", "win.new-game");
  minado_page_class_bind (klass, "<Control>r", "win.retry");
  minado_page_class_bind (klass, "Pause|p", "win.pause");
  minado_page_class_bind (klass, "<Control>i", "help.ai-plays");
  minado_page_class_bind (klass, "<Control>e", "win.review");
  minado_page_class_bind (klass, "<Control>l", "help.analyze");
  minado_page_class_bind (klass, "<Control>c", "help.copy-code");
  minado_page_class_bind (klass, "<Control>s", "help.save-board");
  minado_page_class_bind (klass, "<Control>1", "win.level::facil");
  minado_page_class_bind (klass, "<Control>2", "win.level::medio");
  minado_page_class_bind (klass, "<Control>3", "win.level::dificil");
  minado_page_class_bind (klass, "<Control>4", "win.custom-board");
}
