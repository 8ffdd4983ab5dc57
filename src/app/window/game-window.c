#include "app/window/game-window.h"

#include "app/common/dialogs.h"
#include "app/common/focus-watch.h"
#include "app/common/settings.h"
#include "app/dialogs/custom-dialog.h"
#include "app/game/keeper.h"
#include "app/window/next-game.h"
#include "app/window/sharing.h"
#include "core/i18n.h"
#include "store/category.h"

struct _MinadoGameWindow
{
  MinadoPlayWindow parent_instance;

  GSettings *settings;
  MinadoKeeper *keeper;
  MinadoFocusWatch *focus_watch;
  MinadoFirstMove rule; /* for new games; a command line can set it apart from the preferences */
};

G_DEFINE_FINAL_TYPE (MinadoGameWindow, minado_game_window, MINADO_TYPE_PLAY_WINDOW)

static MinadoSession *
session_of (gpointer self)
{
  return minado_play_window_get_session (self);
}

static MinadoGame *
game_of (gpointer self)
{
  return minado_session_get_game (session_of (self));
}

static void
set_state (MinadoGameWindow *self, const char *action, GVariant *state)
{
  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), action)), state);
}

static void
refreshed_cb (MinadoGameWindow *self)
{
  MinadoPlayWindow *window = MINADO_PLAY_WINDOW (self);
  MinadoSessionState state = minado_session_get_state (session_of (self));
  MinadoGame *game = game_of (self);
  gboolean is_over = minado_session_is_over (session_of (self));
  g_autofree char *board = minado_shape_describe (minado_game_get_shape (game));

  minado_play_window_set_heading (window, board,
                                  minado_game_get_rule (game) == MINADO_FIRST_MOVE_NO_GUESS
                                      ? minado_first_move_name (minado_game_get_rule (game))
                                      : "");
  set_state (self, "level",
             g_variant_new_string (
                 minado_level_id (minado_level_of_shape (minado_game_get_shape (game)))));
  set_state (self, "no-guess", g_variant_new_boolean (self->rule == MINADO_FIRST_MOVE_NO_GUESS));
  set_state (self, "ai-plays", g_variant_new_boolean (minado_play_window_get_ai_plays (window)));
  set_state (self, "pause", g_variant_new_boolean (state == MINADO_SESSION_PAUSED));
  minado_play_window_enable_action (
      window, "pause", state == MINADO_SESSION_PLAYING || state == MINADO_SESSION_PAUSED);
  minado_play_window_enable_action (window, "retry", minado_game_get_layout (game) != NULL);
  minado_play_window_enable_action (window, "copy-code", minado_game_get_layout (game) != NULL);
  minado_play_window_enable_action (window, "save-board", minado_game_get_layout (game) != NULL);
  minado_play_window_enable_action (window, "review", is_over);
}

static void
remember_size (MinadoGameWindow *self)
{
  int width = 0;
  int height = 0;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set_int (self->settings, "window-width", CLAMP (width, 200, 32000));
  g_settings_set_int (self->settings, "window-height", CLAMP (height, 200, 32000));
  g_settings_set_boolean (self->settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));
}

/* Takes @game. */
static void
play_game (MinadoGameWindow *self, MinadoGame *game)
{
  g_autoptr (MinadoSession) session = minado_session_new (game);

  if (session_of (self) != NULL
      && !minado_shape_equal (minado_game_get_shape (game), minado_game_get_shape (game_of (self))))
    {
      minado_play_window_grow_to_fit (MINADO_PLAY_WINDOW (self), minado_game_get_shape (game));
      remember_size (self); /* now, or this game would resume cramped after a crash */
    }
  minado_keeper_follow (self->keeper, session);
  minado_play_window_set_session (MINADO_PLAY_WINDOW (self), session);
}

static void
play_shape (MinadoGameWindow *self, const MinadoShape *shape)
{
  MinadoTerms terms = minado_terms_to_deal (shape, self->rule, minado_random_fresh_seed ());

  minado_next_game_set_shape (self->settings, shape);
  play_game (self, minado_game_new_on (&terms));
}

/* On the board that the title names, unless that came from a file with no mines. */
static void
new_game (MinadoGameWindow *self)
{
  gboolean repeats = session_of (self) != NULL
                     && minado_shape_check (minado_game_get_shape (game_of (self)), NULL);
  MinadoShape shape = repeats ? *minado_game_get_shape (game_of (self))
                              : minado_next_game_get_shape (self->settings);

  play_shape (self, &shape);
}

void
minado_game_window_play_options (MinadoGameWindow *self, const MinadoBoardOptions *options)
{
  MinadoShape shape =
      options->has_shape ? options->shape : minado_next_game_get_shape (self->settings);

  if (options->has_first_move)
    self->rule = options->first_move;

  MinadoTerms terms = minado_terms_to_deal (&shape, self->rule, options->seed);
  MinadoGame *game = minado_game_new_on (&terms);

  if (options->has_seed)
    minado_game_add_assist (game, MINADO_ASSIST_CHOSEN_BOARD);
  minado_next_game_set_shape (self->settings, &shape);
  play_game (self, game);
}

void
minado_game_window_play_layout (MinadoGameWindow *self, MinadoLayout *layout, int start)
{
  g_autoptr (MinadoSetup) setup = minado_setup_new (NULL, minado_layout_ref (layout));

  play_game (self, minado_game_new_from_setup (setup, start));
}

void
minado_game_window_play_on (MinadoGameWindow *self, MinadoGame *game, guint n_moves)
{
  play_game (self, minado_game_new_branch (game, n_moves, MINADO_ASSIST_CHOSEN_BOARD));
}

void
minado_game_window_pause (MinadoGameWindow *self)
{
  minado_session_set_paused (session_of (self), TRUE);
}

static void
pause_unless_ai_plays (MinadoGameWindow *self)
{
  if (!minado_play_window_get_ai_plays (MINADO_PLAY_WINDOW (self)))
    minado_game_window_pause (self);
}

static void
new_game_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  new_game (self);
}

static void
retry_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  MinadoGame *game = game_of (self);

  if (minado_game_get_layout (game) != NULL)
    play_game (self, minado_game_new_branch (game, 0, MINADO_ASSIST_RETRY));
}

static void
level_cb (GSimpleAction *action, GVariant *state, gpointer data)
{
  MinadoGameWindow *self = data;
  const char *id = g_variant_get_string (state, NULL);
  MinadoShape shape = minado_next_game_get_custom_shape (self->settings);
  MinadoLevel level = MINADO_LEVEL_CUSTOM;

  if (minado_level_parse (id, &level))
    shape = minado_level_shape (level);
  else if (!g_str_equal (id, minado_level_id (MINADO_LEVEL_CUSTOM)))
    return;
  play_shape (self, &shape);
}

static void
custom_board_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MinadoGameWindow *self = data;
  MinadoShape shape = minado_next_game_get_custom_shape (self->settings);
  GtkWindow *dialog = minado_custom_dialog_new (GTK_WINDOW (self), &shape);

  g_signal_connect_object (dialog, "chosen", G_CALLBACK (play_shape), self, G_CONNECT_SWAPPED);
  gtk_window_present (dialog);
}

/* A game under way is never thrown out for a change of rule. */
static void
adopt_rule (MinadoGameWindow *self)
{
  MinadoFirstMove rule = minado_next_game_get_rule (self->settings);

  if (rule == self->rule)
    return;

  self->rule = rule;
  if (minado_game_get_layout (game_of (self)) == NULL || minado_session_is_over (session_of (self)))
    {
      new_game (self);
      return;
    }

  AdwToast *toast = minado_toast_new (_ ("This applies from the next game"));
  g_object_set (toast, "button-label", _ ("New Game"), "action-name", "win.new-game", NULL);
  minado_play_window_add_toast (MINADO_PLAY_WINDOW (self), toast);
  refreshed_cb (self);
}

static void
no_guess_cb (GSimpleAction *action, GVariant *state, gpointer data)
{
  MinadoGameWindow *self = data;

  g_settings_set_boolean (self->settings, "no-guess", g_variant_get_boolean (state));
  adopt_rule (self);
}

static void
ai_plays_cb (GSimpleAction *action, GVariant *state, gpointer self)
{
  if (g_variant_get_boolean (state) && minado_session_is_over (session_of (self)))
    new_game (self);
  minado_play_window_set_ai_plays (self, g_variant_get_boolean (state));
  refreshed_cb (self);
}

static void
pause_cb (GSimpleAction *action, GVariant *state, gpointer self)
{
  minado_session_set_paused (session_of (self), g_variant_get_boolean (state));
  refreshed_cb (self);
}

static void
best_times_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  MinadoCategory category = { *minado_game_get_shape (game_of (self)),
                              minado_game_get_rule (game_of (self)) };

  g_signal_emit_by_name (self, "show-history", &category);
}

static void
review_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (minado_session_is_over (session_of (self)))
    g_signal_emit_by_name (self, "review", game_of (self));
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
notice_cb (MinadoGameWindow *self, const char *message)
{
  AdwToast *toast = minado_toast_new (message);

  adw_toast_set_timeout (toast, 15);
  minado_play_window_add_toast (MINADO_PLAY_WINDOW (self), toast);
}

static void
surface_state_cb (MinadoGameWindow *self, GParamSpec *pspec, GdkToplevel *surface)
{
  if ((gdk_toplevel_get_state (surface) & GDK_TOPLEVEL_STATE_MINIMIZED) != 0)
    pause_unless_ai_plays (self);
}

static void
minado_game_window_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (minado_game_window_parent_class)->realize (widget);
  g_signal_connect_object (gtk_native_get_surface (GTK_NATIVE (widget)), "notify::state",
                           G_CALLBACK (surface_state_cb), widget, G_CONNECT_SWAPPED);
}

/* Here rather than in dispose, which anything that still holds the window would put off. */
static void
minado_game_window_unrealize (GtkWidget *widget)
{
  MinadoGameWindow *self = MINADO_GAME_WINDOW (widget);

  remember_size (self);
  minado_play_window_set_ai_plays (MINADO_PLAY_WINDOW (self), FALSE);
  g_clear_object (&self->focus_watch);
  g_clear_object (&self->keeper);
  GTK_WIDGET_CLASS (minado_game_window_parent_class)->unrealize (widget);
}

static void
minado_game_window_finalize (GObject *object)
{
  MinadoGameWindow *self = MINADO_GAME_WINDOW (object);

  g_clear_object (&self->focus_watch);
  g_clear_object (&self->keeper);
  g_object_unref (self->settings);
  G_OBJECT_CLASS (minado_game_window_parent_class)->finalize (object);
}

static void
minado_game_window_class_init (MinadoGameWindowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = minado_game_window_finalize;
  GTK_WIDGET_CLASS (klass)->realize = minado_game_window_realize;
  GTK_WIDGET_CLASS (klass)->unrealize = minado_game_window_unrealize;
  g_signal_new ("review", MINADO_TYPE_GAME_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_POINTER);
  g_signal_new ("show-history", MINADO_TYPE_GAME_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_POINTER);

  minado_play_window_class_bind (klass, "F2|<Control>n", "win.new-game");
  minado_play_window_class_bind (klass, "<Control>r", "win.retry");
  minado_play_window_class_bind (klass, "Pause|p", "win.pause");
  minado_play_window_class_bind (klass, "<Control>i", "win.ai-plays");
  minado_play_window_class_bind (klass, "<Control>t", "win.best-times");
  minado_play_window_class_bind (klass, "<Control>e", "win.review");
  minado_play_window_class_bind (klass, "<Control>c", "win.copy-code");
  minado_play_window_class_bind (klass, "<Control>s", "win.save-board");
  minado_play_window_class_bind (klass, "<Control>4", "win.custom-board");
  minado_play_window_class_bind (klass, "<Control>comma", "app.preferences");
  for (MinadoLevel level = MINADO_LEVEL_FACIL; level <= MINADO_LEVEL_DIFICIL; level++)
    gtk_widget_class_add_binding_action (GTK_WIDGET_CLASS (klass), GDK_KEY_0 + level,
                                         GDK_CONTROL_MASK, "win.level", "s",
                                         minado_level_id (level));
}

static void
minado_game_window_init (MinadoGameWindow *self)
{
  static const GActionEntry entries[] = {
    { .name = "new-game", .activate = new_game_cb },
    { .name = "retry", .activate = retry_cb },
    { .name = "level", .parameter_type = "s", .state = "'facil'", .change_state = level_cb },
    { .name = "custom-board", .activate = custom_board_cb },
    { .name = "no-guess", .state = "false", .change_state = no_guess_cb },
    { .name = "ai-plays", .state = "false", .change_state = ai_plays_cb },
    { .name = "pause", .state = "false", .change_state = pause_cb },
    { .name = "best-times", .activate = best_times_cb },
    { .name = "review", .activate = review_cb },
    { .name = "copy-code", .activate = copy_code_cb },
    { .name = "save-board", .activate = save_board_cb },
  };
  MinadoPlayWindow *window = MINADO_PLAY_WINDOW (self);
  MinadoMessagePanel *panel = minado_play_window_get_panel (window);

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  g_signal_connect (self, "refreshed", G_CALLBACK (refreshed_cb), NULL);
  minado_play_window_set_controls (window, "win.new-game", _ ("New Game"),
                                   "minado-new-game-symbolic", "game");
  minado_message_panel_add_end_button (panel, "win.review", _ ("Review This Game"),
                                       "system-search-symbolic");
  minado_message_panel_add_end_button (panel, "win.retry", _ ("Retry This Board"),
                                       "view-refresh-symbolic");
  minado_message_panel_add_end_button (panel, "win.new-game", _ ("Play Again"), NULL);

  self->settings = minado_settings_new ();
  g_signal_connect_object (self->settings, "changed::opening-start", G_CALLBACK (adopt_rule), self,
                           G_CONNECT_SWAPPED);
  self->rule = minado_next_game_get_rule (self->settings);
  gtk_window_set_default_size (GTK_WINDOW (self),
                               g_settings_get_int (self->settings, "window-width"),
                               g_settings_get_int (self->settings, "window-height"));
  if (g_settings_get_boolean (self->settings, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));

  self->focus_watch = minado_focus_watch_new (GTK_WINDOW (self));
  g_signal_connect_swapped (self->focus_watch, "left", G_CALLBACK (pause_unless_ai_plays), self);
  self->keeper = g_object_new (MINADO_TYPE_KEEPER, NULL);
  g_signal_connect_swapped (self->keeper, "notice", G_CALLBACK (notice_cb), self);
  g_signal_connect_swapped (self->keeper, "ranked", G_CALLBACK (minado_play_window_set_rank), self);
}

MinadoGameWindow *
minado_game_window_new (GtkApplication *application)
{
  MinadoGameWindow *self =
      g_object_new (MINADO_TYPE_GAME_WINDOW, "application", application, "title", "Minado", NULL);
  g_autoptr (MinadoSession) saved = minado_keeper_resume (self->keeper);

  if (saved != NULL)
    minado_play_window_set_session (MINADO_PLAY_WINDOW (self), saved);
  else
    new_game (self);
  return self;
}
