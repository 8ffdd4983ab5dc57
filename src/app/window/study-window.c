#include "app/window/study-window.h"

#include "core/i18n.h"

struct _MinadoStudyWindow
{
  MinadoPlayWindow parent_instance;

  MinadoSetup *setup;
  char *id;
};

G_DEFINE_FINAL_TYPE (MinadoStudyWindow, minado_study_window, MINADO_TYPE_PLAY_WINDOW)

static void
ended_cb (MinadoStudyWindow *self, MinadoSession *session)
{
  if (minado_session_get_state (session) == MINADO_SESSION_WON)
    g_signal_emit_by_name (self, "solved");
}

static void
restart_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MinadoStudyWindow *self = data;
  g_autoptr (MinadoSession) session = minado_session_new (minado_game_new_puzzle (self->setup));

  g_signal_connect_object (session, "ended", G_CALLBACK (ended_cb), self, G_CONNECT_SWAPPED);
  minado_play_window_set_session (data, session);
}

static void
next_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_signal_emit_by_name (self, "next");
}

static void
edit_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_signal_emit_by_name (self, "edit", MINADO_STUDY_WINDOW (self)->setup);
}

static void
minado_study_window_finalize (GObject *object)
{
  MinadoStudyWindow *self = MINADO_STUDY_WINDOW (object);

  g_clear_pointer (&self->setup, minado_setup_free);
  g_free (self->id);
  G_OBJECT_CLASS (minado_study_window_parent_class)->finalize (object);
}

static void
minado_study_window_class_init (MinadoStudyWindowClass *klass)
{
  GType type = MINADO_TYPE_STUDY_WINDOW;

  G_OBJECT_CLASS (klass)->finalize = minado_study_window_finalize;
  g_signal_new ("solved", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("next", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("edit", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_POINTER);
  minado_play_window_class_bind (klass, "<Control>r|F2", "win.restart");
}

static void
minado_study_window_init (MinadoStudyWindow *self)
{
  static const GActionEntry entries[] = {
    { .name = "restart", .activate = restart_cb },
    { .name = "next", .activate = next_cb },
    { .name = "edit", .activate = edit_cb },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  gtk_window_set_default_size (GTK_WINDOW (self), 540, 660);
}

MinadoStudyWindow *
minado_study_window_new (const MinadoSetup *setup, const char *name, const char *id)
{
  gboolean is_puzzle = setup->layout != NULL;
  g_autofree char *title =
      g_strdup_printf (is_puzzle ? _ ("Puzzle: %s") : _ ("Analysis: %s"), name);
  g_autofree char *size = minado_shape_describe (&setup->position->shape);
  MinadoStudyWindow *self =
      g_object_new (MINADO_TYPE_STUDY_WINDOW, "title", id != NULL ? name : title, NULL);
  MinadoPlayWindow *window = MINADO_PLAY_WINDOW (self);
  MinadoMessagePanel *panel = minado_play_window_get_panel (window);

  self->setup = minado_setup_copy (setup);
  self->id = g_strdup (id);
  minado_play_window_set_heading (window, name, is_puzzle ? size : _ ("Analysis"));
  minado_play_window_set_controls (window, "win.restart", _ ("Start Over"), "view-refresh-symbolic",
                                   "study");
  minado_play_window_enable_action (window, "edit", is_puzzle);
  minado_play_window_grow_to_fit (window, &setup->position->shape);
  minado_message_panel_add_end_button (panel, "win.restart", _ ("Start Over"),
                                       id != NULL ? "view-refresh-symbolic" : NULL);
  if (id != NULL)
    minado_message_panel_add_end_button (panel, "win.next", _ ("Next Puzzle"), NULL);

  restart_cb (NULL, NULL, self);
  g_action_group_change_action_state (G_ACTION_GROUP (self), "probabilities",
                                      g_variant_new_boolean (!is_puzzle));
  return self;
}

const char *
minado_study_window_get_id (MinadoStudyWindow *self)
{
  return self->id;
}
