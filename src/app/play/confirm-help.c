#include "app/play/confirm-help.h"

#include "app/util/dialogs.h"
#include "base/i18n.h"
#include "model/settings.h"

typedef struct
{
  MinadoSessionPage *page;
  GAction *action;
  MinadoAssists assist;
} Guard;

static gboolean
costs_best_time (const Guard *guard)
{
  MinadoGame *game = minado_session_page_get_game (guard->page);
  g_autoptr (GVariant) state = g_action_get_state (guard->action);
  gboolean switches_off = state != NULL && g_variant_get_boolean (state);

  return !switches_off && !minado_game_is_puzzle (game)
         && minado_game_get_notes (game)->assists == MINADO_ASSIST_NONE
         && minado_game_counts_assist (game, guard->assist);
}

static void
go_on_cb (GAction *action)
{
  if (g_action_get_enabled (action))
    g_action_activate (action, NULL);
}

static void
activate_cb (const Guard *guard)
{
  g_autoptr (GSettings) settings = minado_settings_new ();

  if (g_settings_get_boolean (settings, "help-warned") || !costs_best_time (guard))
    {
      go_on_cb (guard->action);
      return;
    }

  AdwMessageDialog *dialog = minado_question_new (
      minado_page_get_window (guard->page), _ ("Play Without a Best Time?"),
      guard->assist == MINADO_ASSIST_CHOSEN_BOARD
          ? _ ("Sharing a board gives its mines away, so this game would set no best time. You "
               "will not be asked again.")
          : _ ("A game with a hint, the odds, an undo or the AI sets no best time. You will not be "
               "asked again."));

  g_settings_set_boolean (settings, "help-warned", TRUE);
  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "go-on", _ ("C_ontinue"),
                                    NULL);
  adw_message_dialog_set_response_appearance (dialog, "go-on", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "go-on");
  adw_message_dialog_set_close_response (dialog, "cancel");
  g_signal_connect_object (dialog, "response::go-on", G_CALLBACK (go_on_cb), guard->action,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

GAction *
minado_fair_action_new (MinadoSessionPage *page, GAction *action, MinadoAssists assist)
{
  g_autoptr (GVariant) state = g_action_get_state (action);
  GSimpleAction *twin = state != NULL
                            ? g_simple_action_new_stateful (g_action_get_name (action), NULL, state)
                            : g_simple_action_new (g_action_get_name (action), NULL);
  Guard *guard = g_memdup2 (&(Guard){ page, action, assist }, sizeof *guard);

  g_object_bind_property (action, "enabled", twin, "enabled", G_BINDING_SYNC_CREATE);
  if (state != NULL)
    g_object_bind_property (action, "state", twin, "state", G_BINDING_DEFAULT);
  g_object_set_data_full (G_OBJECT (twin), "minado-guard", guard, g_free);
  g_signal_connect_swapped (twin, "activate", G_CALLBACK (activate_cb), guard);
  return G_ACTION (twin);
}
