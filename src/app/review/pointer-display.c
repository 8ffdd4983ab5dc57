#include "app/review/pointer-display.h"

#include "model/settings.h"

#define PLAYBACK "minado-playback"
#define WITHHELD "minado-pointer-withheld"

static const MinadoTrack *
track_of (MinadoPlayback *playback)
{
  return &minado_game_get_log (minado_playback_get_game (playback))->track;
}

static void
show_cb (MinadoBoardView *view)
{
  MinadoPlayback *playback = g_object_get_data (G_OBJECT (view), PLAYBACK);
  GSettings *settings = minado_settings_get_shared ();
  gboolean with_trail = g_settings_get_boolean (settings, "review-trail");
  gboolean with_pointer = g_settings_get_boolean (settings, "review-pointer")
                          && g_object_get_data (G_OBJECT (view), WITHHELD) == NULL;

  minado_board_view_set_track (view, with_trail || with_pointer ? track_of (playback) : NULL,
                               minado_playback_get_time_ms (playback), with_trail);
}

void
minado_withhold_pointer (MinadoBoardView *view, gboolean withheld)
{
  g_object_set_data (G_OBJECT (view), WITHHELD, GINT_TO_POINTER (withheld));
  if (g_object_get_data (G_OBJECT (view), PLAYBACK) != NULL)
    show_cb (view);
}

void
minado_display_pointer (GtkWidget *page, MinadoBoardView *view, MinadoPlayback *playback)
{
  static const char *const keys[] = { "review-pointer", "review-trail" };
  GSettings *settings = minado_settings_get_shared ();

  /* A mouse that only lay there, while the keys played, has no track to show. */
  if (track_of (playback)->samples->len < 2)
    return;

  g_autoptr (GSimpleActionGroup) toggles = g_simple_action_group_new ();
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      g_autoptr (GAction) toggle = g_settings_create_action (settings, keys[i]);
      g_action_map_add_action (G_ACTION_MAP (toggles), toggle);
    }
  gtk_widget_insert_action_group (page, "pointer", G_ACTION_GROUP (toggles));

  /* The view borrows the track. */
  g_object_set_data_full (G_OBJECT (view), PLAYBACK, g_object_ref (playback), g_object_unref);
  g_signal_connect_object (playback, "moved", G_CALLBACK (show_cb), view, G_CONNECT_SWAPPED);
  g_signal_connect_object (playback, "ticked", G_CALLBACK (show_cb), view, G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed", G_CALLBACK (show_cb), view, G_CONNECT_SWAPPED);
  show_cb (view);
}
