#include "app/replay/replay-window.h"

#include "app/board/board-view.h"
#include "app/common/style.h"
#include "app/replay/move-card.h"
#include "app/replay/replay-save.h"
#include "app/replay/review-card.h"
#include "app/replay/timeline.h"
#include "core/i18n.h"
#include "core/tabuleiro.h"
#include "core/wording.h"

struct _MinadoReplayWindow
{
  AdwWindow parent_instance;

  MinadoPlayback *playback;

  AdwWindowTitle *title;
  AdwToastOverlay *toasts;
  AdwFlap *flap;
  MinadoBoardView *board;
  MinadoMoveCard *card;
  MinadoTimeline *timeline;
  MinadoReviewCard *summary;
  GtkWidget *play_on_label;
  GtkButton *play;
  GtkLabel *clock;
  GtkLabel *place;
  GtkDropDown *speed;
};

G_DEFINE_FINAL_TYPE (MinadoReplayWindow, minado_replay_window, ADW_TYPE_WINDOW)

static guint play_on_signal;

static const double speeds[] = { 0.25, 0.5, 1, 2, 4, 8 };
#define REAL_SPEED 2 /* its index */

/* Of the move to come; or at the end, of the one that lost the game. */
static const MinadoVerdict *
current_verdict (MinadoReplayWindow *self)
{
  const MinadoReview *review = minado_review_card_get_review (self->summary);
  gboolean lost = minado_tabuleiro_perdeu (minado_playback_get_board (self->playback));

  if (review == NULL)
    return NULL;
  return minado_review_verdict (review, lost ? (guint)minado_playback_get_previous (self->playback)
                                             : minado_playback_get_next (self->playback));
}

static int
current_cell (MinadoReplayWindow *self)
{
  if (minado_playback_is_at_end (self->playback))
    return minado_tabuleiro_fatal_cell (minado_playback_get_board (self->playback));
  return minado_game_move_at (minado_playback_get_game (self->playback),
                              minado_playback_get_next (self->playback))
      ->cell;
}

static void
decorate_cb (int cell, MinadoCellLook *look, gpointer data)
{
  MinadoReplayWindow *self = data;
  const MinadoVerdict *verdict = current_verdict (self);

  /* The solid ring is for the move that was played; a better one keeps its sign or its odds. */
  if (cell == current_cell (self))
    look->ring = MINADO_RING_MOVE;

  if (verdict == NULL || look->shown != MINADO_CELL_COVERED || look->sign != MINADO_SIGN_NONE
      || verdict->kind == MINADO_VERDICT_CERTAIN)
    return;
  if (cell == current_cell (self))
    minado_cell_look_set_odds (look, verdict->risk);
  else if (cell == verdict->better)
    minado_cell_look_set_odds (look, verdict->better_risk);
}

static void
ticked_cb (MinadoReplayWindow *self)
{
  g_autofree char *time = minado_format_time (minado_playback_get_time_ms (self->playback));
  gtk_label_set_text (self->clock, time);
}

static void
update_controls (MinadoReplayWindow *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean playing = minado_playback_is_playing (self->playback);
  gboolean ended = minado_playback_is_at_end (self->playback);
  guint n_moves = minado_game_get_n_moves (minado_playback_get_game (self->playback));
  g_autofree char *place = g_strdup_printf (
      _ ("%d of %d"), (int)MIN (minado_playback_get_next (self->playback) + 1, n_moves),
      (int)n_moves);
  const char *verb = playing ? C_ ("replay", "Pause") : C_ ("replay", "Play");

  gtk_label_set_text (self->place, place);
  gtk_button_set_icon_name (self->play, playing ? "media-playback-pause-symbolic"
                                                : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->play), verb);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->play), GTK_ACCESSIBLE_PROPERTY_LABEL, verb,
                                  -1);
  gtk_widget_action_set_enabled (widget, "replay.step-back",
                                 minado_playback_get_previous (self->playback) >= 0);
  gtk_widget_action_set_enabled (widget, "replay.step-forward", !ended);
  gtk_widget_action_set_enabled (widget, "replay.skip-back",
                                 minado_timeline_find_mark (self->timeline, FALSE) >= 0);
  gtk_widget_action_set_enabled (widget, "replay.skip-forward",
                                 minado_timeline_find_mark (self->timeline, TRUE) >= 0);
  gtk_widget_action_set_enabled (
      widget, "replay.play-on",
      !minado_tabuleiro_ganhou (minado_playback_get_board (self->playback)));
}

static void
moved_cb (MinadoReplayWindow *self)
{
  minado_move_card_show (self->card, self->playback, current_verdict (self));
  update_controls (self);
  ticked_cb (self);
  /* At full speed, reasons would only flicker. */
  const MinadoVerdict *verdict =
      minado_playback_is_playing (self->playback) ? NULL : current_verdict (self);
  minado_board_view_set_explanation (self->board, verdict != NULL ? &verdict->explanation : NULL,
                                     NULL, 0);
  if (current_cell (self) != MINADO_NO_CELL)
    minado_board_view_scroll_to (self->board, current_cell (self));

  g_autofree char *spoken =
      minado_playback_is_playing (self->playback) ? NULL : minado_move_card_describe (self->card);
  minado_timeline_announce (self->timeline, spoken);
  minado_board_view_announce (
      self->board,
      (gtk_widget_get_state_flags (GTK_WIDGET (self->board)) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0
          ? spoken
          : NULL);
}

static void
reviewed_cb (MinadoReplayWindow *self)
{
  minado_timeline_mark (self->timeline, minado_review_card_get_review (self->summary));
  moved_cb (self);
}

static void
speed_changed_cb (MinadoReplayWindow *self)
{
  minado_playback_set_speed (self->playback, speeds[gtk_drop_down_get_selected (self->speed)]);
}

static void
change_speed_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GtkDropDown *speed = MINADO_REPLAY_WINDOW (widget)->speed;
  int wanted = (int)gtk_drop_down_get_selected (speed) + g_variant_get_int32 (parameter);

  gtk_drop_down_set_selected (speed, (guint)CLAMP (wanted, 0, (int)G_N_ELEMENTS (speeds) - 1));
}

static void
toggle_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MinadoPlayback *playback = MINADO_REPLAY_WINDOW (widget)->playback;
  minado_playback_set_playing (playback, !minado_playback_is_playing (playback));
}

static void
step_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  minado_playback_step (MINADO_REPLAY_WINDOW (widget)->playback,
                        g_str_has_suffix (action, "forward"));
}

static void
skip_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  minado_timeline_skip (MINADO_REPLAY_WINDOW (widget)->timeline,
                        g_str_has_suffix (action, "forward"));
}

static void
seek_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MinadoReplayWindow *self = MINADO_REPLAY_WINDOW (widget);

  minado_playback_seek (self->playback, g_variant_get_uint32 (parameter));
  if (adw_flap_get_folded (self->flap))
    adw_flap_set_reveal_flap (self->flap, FALSE);
  gtk_widget_grab_focus (GTK_WIDGET (self->timeline));
}

static void
toggle_summary_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  AdwFlap *flap = MINADO_REPLAY_WINDOW (widget)->flap;
  adw_flap_set_reveal_flap (flap, !adw_flap_get_reveal_flap (flap));
}

static gboolean
fit_header_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  MinadoReplayWindow *self = MINADO_REPLAY_WINDOW (widget);

  gtk_widget_set_visible (self->play_on_label, !adw_flap_get_folded (self->flap));
  return G_SOURCE_REMOVE;
}

/* The flap folds while the window is being laid out, too late to change the header in that frame.
 */
static void
folded_cb (GtkWidget *widget)
{
  gtk_widget_add_tick_callback (widget, fit_header_cb, NULL, NULL);
}

/* From a lost game's end, the player gets the fatal move again. */
static void
play_on_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (MinadoPlayback) playback = g_object_ref (MINADO_REPLAY_WINDOW (widget)->playback);

  if (minado_tabuleiro_perdeu (minado_playback_get_board (playback)))
    minado_playback_step (playback, FALSE);
  minado_playback_set_playing (playback, FALSE);
  g_signal_emit (widget, play_on_signal, 0, minado_playback_get_game (playback),
                 (guint)(minado_playback_get_previous (playback) + 1));
}

static void
save_cb (GtkWidget *widget, const char *action, GVariant *extension)
{
  MinadoReplayWindow *self = MINADO_REPLAY_WINDOW (widget);
  minado_replay_save_as (GTK_WINDOW (self), self->toasts, minado_playback_get_game (self->playback),
                         g_variant_get_string (extension, NULL));
}

static void
minado_replay_window_dispose (GObject *object)
{
  MinadoReplayWindow *self = MINADO_REPLAY_WINDOW (object);

  if (self->playback != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->playback, self);
      minado_playback_set_playing (self->playback, FALSE);
      minado_board_view_set_decorator (self->board, NULL, NULL);
      minado_review_card_stop (self->summary);
    }
  g_clear_object (&self->playback);
  G_OBJECT_CLASS (minado_replay_window_parent_class)->dispose (object);
}

static void
install_actions (GtkWidgetClass *klass)
{
  gtk_widget_class_install_action (klass, "replay.toggle", NULL, toggle_cb);
  gtk_widget_class_install_action (klass, "replay.step-back", NULL, step_cb);
  gtk_widget_class_install_action (klass, "replay.step-forward", NULL, step_cb);
  gtk_widget_class_install_action (klass, "replay.skip-back", NULL, skip_cb);
  gtk_widget_class_install_action (klass, "replay.skip-forward", NULL, skip_cb);
  gtk_widget_class_install_action (klass, "replay.seek", "u", seek_cb);
  gtk_widget_class_install_action (klass, "replay.change-speed", "i", change_speed_cb);
  gtk_widget_class_install_action (klass, "replay.toggle-summary", NULL, toggle_summary_cb);
  gtk_widget_class_install_action (klass, "replay.play-on", NULL, play_on_cb);
  gtk_widget_class_install_action (klass, "replay.save", "s", save_cb);

  gtk_widget_class_add_binding_action (klass, GDK_KEY_p, 0, "replay.toggle", NULL);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_comma, 0, "replay.step-back", NULL);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_period, 0, "replay.step-forward", NULL);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_Home, 0, "replay.seek", "u", 0);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_End, 0, "replay.seek", "u", G_MAXUINT32);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_b, 0, "replay.skip-back", NULL);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_n, 0, "replay.skip-forward", NULL);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_bracketleft, 0, "replay.change-speed", "i",
                                       -1);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_bracketright, 0, "replay.change-speed", "i",
                                       1);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_F9, 0, "replay.toggle-summary", NULL);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_Return, GDK_CONTROL_MASK, "replay.play-on",
                                       NULL);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_s, GDK_CONTROL_MASK, "replay.save", "s",
                                       "evf");
  gtk_widget_class_add_binding_action (klass, GDK_KEY_w, GDK_CONTROL_MASK, "window.close", NULL);
}

static void
minado_replay_window_class_init (MinadoReplayWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = minado_replay_window_dispose;
  play_on_signal = g_signal_new ("play-on", MINADO_TYPE_REPLAY_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_UINT);
  install_actions (widget_class);

  g_type_ensure (MINADO_TYPE_BOARD_VIEW);
  g_type_ensure (MINADO_TYPE_MOVE_CARD);
  g_type_ensure (MINADO_TYPE_REVIEW_CARD);
  g_type_ensure (MINADO_TYPE_TIMELINE);
  minado_load_style (MINADO_RESOURCES "replay/replay.css");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MINADO_RESOURCES "replay/replay-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MinadoReplayWindow, title);
  gtk_widget_class_bind_template_child (widget_class, MinadoReplayWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, MinadoReplayWindow, flap);
  gtk_widget_class_bind_template_child (widget_class, MinadoReplayWindow, board);
  gtk_widget_class_bind_template_child (widget_class, MinadoReplayWindow, card);
  gtk_widget_class_bind_template_child (widget_class, MinadoReplayWindow, timeline);
  gtk_widget_class_bind_template_child (widget_class, MinadoReplayWindow, summary);
  gtk_widget_class_bind_template_child (widget_class, MinadoReplayWindow, play_on_label);
  gtk_widget_class_bind_template_child (widget_class, MinadoReplayWindow, play);
  gtk_widget_class_bind_template_child (widget_class, MinadoReplayWindow, clock);
  gtk_widget_class_bind_template_child (widget_class, MinadoReplayWindow, place);
  gtk_widget_class_bind_template_child (widget_class, MinadoReplayWindow, speed);
}

static void
minado_replay_window_init (MinadoReplayWindow *self)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (gsize i = 0; i < G_N_ELEMENTS (speeds); i++)
    {
      g_autofree char *number = minado_format_decimal (speeds[i], MAX (REAL_SPEED - (int)i, 0));
      gtk_string_list_take (names, g_strconcat (number, "×", NULL));
    }
  gtk_drop_down_set_model (self->speed, G_LIST_MODEL (names));
  gtk_drop_down_set_selected (self->speed, REAL_SPEED);
  /* The focus goes to a button inside the drop-down, which would have no name. */
  gtk_accessible_update_property (
      GTK_ACCESSIBLE (gtk_widget_get_first_child (GTK_WIDGET (self->speed))),
      GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Speed"), -1);
  g_signal_connect_swapped (self->flap, "notify::folded", G_CALLBACK (folded_cb), self);
  minado_board_view_set_mode (self->board, MINADO_BOARD_WATCHING);
}

static void
set_title (MinadoReplayWindow *self, MinadoGame *game, const char *name)
{
  g_autofree char *subject =
      name != NULL ? minado_printable (name) : minado_shape_describe (minado_game_get_shape (game));
  g_autofree char *title = g_strdup_printf (_ ("Replay: %s"), subject);

  gtk_window_set_title (GTK_WINDOW (self), title);
  adw_window_title_set_subtitle (self->title, subject);
}

GtkWindow *
minado_replay_window_new (MinadoGame *game, const char *name)
{
  g_return_val_if_fail (minado_game_get_layout (game) != NULL, NULL);

  MinadoReplayWindow *self = g_object_new (
      MINADO_TYPE_REPLAY_WINDOW, "default-width",
      minado_game_get_shape (game)->cols > minado_game_get_shape (game)->rows ? 1120 : 940, NULL);

  self->playback = minado_playback_new (game);
  set_title (self, game, name);
  minado_board_view_set_board (self->board, minado_playback_get_board (self->playback));
  minado_board_view_set_decorator (self->board, decorate_cb, self);
  minado_timeline_set_playback (self->timeline, self->playback);
  minado_review_card_start (self->summary, game);

  g_signal_connect_swapped (self->playback, "moved", G_CALLBACK (moved_cb), self);
  g_signal_connect_swapped (self->playback, "ticked", G_CALLBACK (ticked_cb), self);
  g_signal_connect_swapped (self->summary, "reviewed", G_CALLBACK (reviewed_cb), self);
  g_signal_connect_swapped (self->speed, "notify::selected", G_CALLBACK (speed_changed_cb), self);
  moved_cb (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->timeline));
  return GTK_WINDOW (self);
}
