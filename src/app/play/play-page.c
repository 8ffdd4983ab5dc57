#include "app/play/next-game.h"
#include "app/play/play-page-private.h"
#include "app/shell/sizing.h"
#include "app/shell/window.h"
#include "app/util/a11y.h"
#include "app/util/dialogs.h"
#include "app/util/menus.h"
#include "app/util/speech.h"
#include "app/util/style.h"
#include "base/i18n.h"
#include "model/settings.h"

#define NOTICE_SECONDS 15

G_DEFINE_FINAL_TYPE (MinadoPlayPage, minado_play_page, MINADO_TYPE_SESSION_PAGE)

static const MinadoShape *
shape_of (MinadoPlayPage *self)
{
  return minado_game_get_shape (minado_session_page_get_game (self));
}

MinadoCategory
minado_play_page_get_category (MinadoPlayPage *self)
{
  return (MinadoCategory){ *shape_of (self),
                           minado_game_get_rule (minado_session_page_get_game (self)) };
}

static void
name_level (MinadoPlayPage *self)
{
  MinadoCategory category = minado_play_page_get_category (self);
  g_autofree char *board = minado_shape_describe (&category.shape);
  const char *rule = minado_first_move_is_no_guess (category.first_move)
                         ? minado_first_move_name (category.first_move)
                         : NULL;
  gboolean is_daily = minado_game_get_notes (minado_session_page_get_game (self))->daily != 0;
  g_autofree char *name = g_strjoin (" · ", board, is_daily ? _ ("Today’s Board") : rule, NULL);

  if (g_strcmp0 (gtk_widget_get_tooltip_text (GTK_WIDGET (self->level_kind)), name) == 0)
    return;

  g_autofree char *spoken = g_strdup_printf (_ ("Level: %s"), name);
  const char *kind = rule != NULL ? minado_first_move_name (MINADO_FIRST_MOVE_NO_GUESS) : "";
  g_auto (GStrv) parts = g_strsplit (board, " (", 2);

  gtk_label_set_text (self->level_name, board);
  gtk_label_set_text (self->level_short_name, parts[0]);
  gtk_label_set_text (self->level_kind, is_daily ? C_ ("board", "Daily") : kind);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->level_kind), name);
  minado_set_name (self->level_button, spoken);
}

static void
minado_play_page_changed (MinadoSessionPage *page)
{
  MinadoPlayPage *self = MINADO_PLAY_PAGE (page);
  MinadoGame *game = minado_session_page_get_game (self);

  if (!minado_game_is_over (game))
    self->rank = 0;
  if (minado_game_get_n_moves (game) > 0)
    self->offers_lesson = FALSE;
  minado_play_actions_update (self);
  minado_play_daily_update (self);
}

static void
minado_play_page_compose (MinadoBoardPage *page, MinadoMessage *message)
{
  MINADO_BOARD_PAGE_CLASS (minado_play_page_parent_class)->compose (page, message);
  minado_play_card_compose (MINADO_PLAY_PAGE (page), message);
  minado_play_daily_compose (MINADO_PLAY_PAGE (page), message);
  name_level (MINADO_PLAY_PAGE (page));
}

static void
show_session (MinadoPlayPage *self, MinadoSession *session)
{
  g_object_set (self->status_bar, "session", session, NULL);
  minado_counters_set_session (self->counters, session);
  minado_session_page_set_session (self, session);
  minado_reviewer_follow (self->reviewer, session);
}

void
minado_play_page_review_history (MinadoPlayPage *self)
{
  if (self->reviewer != NULL)
    minado_reviewer_wake (self->reviewer);
}

void
minado_play_page_play (MinadoPlayPage *self, MinadoGame *game)
{
  g_autoptr (MinadoSession) session = minado_session_new (game);
  gboolean is_first = minado_session_page_get_session (self) == NULL;
  gboolean refits =
      !is_first && !minado_shape_equal (minado_game_get_shape (game), shape_of (self));
  g_autofree char *board = minado_shape_describe (minado_game_get_shape (game));
  g_autofree char *news = g_strdup_printf (_ ("New game: %s"), board);

  minado_recorder_follow (self->keeper, session);
  show_session (self, session);
  minado_window_go_to (minado_window_of (self), MINADO_PLACE_PLAY);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (refits)
    minado_sizing_fit (MINADO_BOARD_PAGE (self));
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    minado_speak (GTK_WIDGET (self), news);
}

static void
deal (MinadoPlayPage *self, const MinadoShape *shape, guint64 seed, MinadoAssists assists)
{
  MinadoTerms terms = minado_terms_to_deal (shape, self->rule, seed);
  MinadoGame *game = minado_game_new_on (&terms);

  if (assists != MINADO_ASSIST_NONE)
    minado_game_add_assist (game, assists);
  minado_next_game_set_shape (self->settings, shape);
  minado_play_page_play (self, game);
}

void
minado_play_page_play_shape (MinadoPlayPage *self, const MinadoShape *shape)
{
  gboolean is_same = minado_shape_equal (shape, shape_of (self));

  deal (self, shape, minado_random_fresh_seed (), MINADO_ASSIST_NONE);
  if (is_same) /* any other is fitted as it is played */
    minado_sizing_fit (MINADO_BOARD_PAGE (self));
}

/* On the board that the level's button names, unless that came from a file with no mines. */
void
minado_play_page_new_game (MinadoPlayPage *self)
{
  gboolean repeats =
      minado_session_page_get_session (self) != NULL && minado_shape_check (shape_of (self), NULL);
  MinadoShape shape = repeats ? *shape_of (self) : minado_next_game_get_shape (self->settings);

  deal (self, &shape, minado_random_fresh_seed (), MINADO_ASSIST_NONE);
}

void
minado_play_page_play_options (MinadoPlayPage *self, const MinadoBoardOptions *options)
{
  MinadoShape shape =
      options->has_shape ? options->shape : minado_next_game_get_shape (self->settings);

  if (options->has_first_move)
    self->rule = options->first_move;
  deal (self, &shape, options->seed,
        options->has_seed ? MINADO_ASSIST_CHOSEN_BOARD : MINADO_ASSIST_NONE);
}

void
minado_play_page_play_layout (MinadoPlayPage *self, MinadoLayout *layout, int start)
{
  g_autoptr (MinadoSetup) setup = minado_setup_new (NULL, minado_layout_ref (layout));

  minado_play_page_play (self, minado_game_new_from_setup (setup, start));
}

static void
pause_unless_ai_plays (MinadoPlayPage *self)
{
  if (!minado_session_page_get_ai_plays (self))
    minado_session_set_paused (minado_session_page_get_session (self), TRUE);
}

static void
minado_play_page_left (MinadoPage *page)
{
  MINADO_PAGE_CLASS (minado_play_page_parent_class)->left (page);
  MINADO_PLAY_PAGE (page)->offers_lesson = FALSE;
  pause_unless_ai_plays (MINADO_PLAY_PAGE (page));
}

static void
surface_state_cb (MinadoPlayPage *self, GParamSpec *pspec, GdkToplevel *surface)
{
  if ((gdk_toplevel_get_state (surface) & GDK_TOPLEVEL_STATE_MINIMIZED) != 0)
    pause_unless_ai_plays (self);
}

static void
window_realized_cb (MinadoPlayPage *self, GtkNative *window)
{
  g_signal_connect_object (gtk_native_get_surface (window), "notify::state",
                           G_CALLBACK (surface_state_cb), self, G_CONNECT_SWAPPED);
}

static void
notice_cb (MinadoPlayPage *self, const char *message)
{
  AdwToast *toast = minado_toast_new (message);
  MinadoPage *in_view = minado_window_get_page (minado_window_of (self));

  adw_toast_set_timeout (toast, NOTICE_SECONDS);
  minado_page_add_toast (in_view != NULL ? in_view : MINADO_PAGE (self), toast);
}

static void
ranked_cb (MinadoPlayPage *self, guint rank)
{
  self->rank = rank;
  if (rank == 1)
    minado_board_view_celebrate (minado_board_page_get_view (self), TRUE);
  minado_board_page_refresh (self);
}

static gint64
query_time_cb (MinadoPlayPage *self)
{
  return minado_session_get_clock_ms (minado_session_page_get_session (self));
}

void
minado_play_page_open (MinadoPlayPage *self)
{
  GtkWindow *window = minado_page_get_window (self);

  minado_play_actions_add (self);
  g_signal_connect_object (window, "realize", G_CALLBACK (window_realized_cb), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  self->focus_watch = minado_focus_watch_new (window);
  g_signal_connect_swapped (self->focus_watch, "left", G_CALLBACK (pause_unless_ai_plays), self);
  self->reviewer = g_object_new (MINADO_TYPE_REVIEWER, NULL);
  self->keeper = g_object_new (MINADO_TYPE_RECORDER, NULL);
  g_signal_connect_swapped (self->keeper, "notice", G_CALLBACK (notice_cb), self);
  g_signal_connect_swapped (self->keeper, "ranked", G_CALLBACK (ranked_cb), self);

  g_autoptr (MinadoSession) saved = minado_recorder_resume (self->keeper);
  self->offers_lesson = saved == NULL && !g_settings_get_boolean (self->settings, "lesson-offered");
  if (self->offers_lesson)
    g_settings_set_boolean (self->settings, "lesson-offered", TRUE);
  if (saved != NULL)
    show_session (self, saved);
  else
    minado_play_page_new_game (self);
}

void
minado_play_page_close (MinadoPlayPage *self)
{
  g_clear_handle_id (&self->progress_source, g_source_remove);
  g_clear_object (&self->focus_watch);
  g_clear_object (&self->reviewer);
  g_clear_object (&self->keeper);
}

static void
minado_play_page_dispose (GObject *object)
{
  MinadoPlayPage *self = MINADO_PLAY_PAGE (object);

  if (minado_session_page_get_session (self) != NULL)
    g_signal_handlers_disconnect_by_data (minado_session_page_get_session (self), self);
  minado_play_page_close (self);
  g_clear_object (&self->settings);
  G_OBJECT_CLASS (minado_play_page_parent_class)->dispose (object);
}

static void
minado_play_page_class_init (MinadoPlayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = minado_play_page_dispose;
  MINADO_PAGE_CLASS (klass)->left = minado_play_page_left;
  MINADO_BOARD_PAGE_CLASS (klass)->compose = minado_play_page_compose;
  MINADO_SESSION_PAGE_CLASS (klass)->changed = minado_play_page_changed;
  minado_play_actions_bind_keys (klass);

  g_type_ensure (MINADO_TYPE_COUNTERS);
  g_type_ensure (MINADO_TYPE_STATUS_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, MINADO_RESOURCES "play/play-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MinadoPlayPage, status_bar);
  gtk_widget_class_bind_template_child (widget_class, MinadoPlayPage, counters);
  gtk_widget_class_bind_template_child (widget_class, MinadoPlayPage, restart_button);
  gtk_widget_class_bind_template_child (widget_class, MinadoPlayPage, level_button);
  gtk_widget_class_bind_template_child (widget_class, MinadoPlayPage, level_name);
  gtk_widget_class_bind_template_child (widget_class, MinadoPlayPage, level_short_name);
  gtk_widget_class_bind_template_child (widget_class, MinadoPlayPage, level_kind);
  gtk_widget_class_bind_template_child (widget_class, MinadoPlayPage, level_menu);
  gtk_widget_class_bind_template_child (widget_class, MinadoPlayPage, progress);
  gtk_widget_class_bind_template_child (widget_class, MinadoPlayPage, no_guess_offer);
}

static void
minado_play_page_init (MinadoPlayPage *self)
{
  MinadoBoardView *view = minado_board_page_get_view (self);

  gtk_widget_init_template (GTK_WIDGET (self));
  minado_menu_button_offer (self->level_button, self->level_menu, GTK_WIDGET (self));
  self->settings = minado_settings_new ();
  self->rule = minado_next_game_get_rule (self->settings);
  g_settings_bind (self->settings, "zoom", view, "zoom", G_SETTINGS_BIND_DEFAULT);
  g_signal_connect_swapped (view, "query-time", G_CALLBACK (query_time_cb), self);
  minado_play_competition_init (self);
}
