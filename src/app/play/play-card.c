/* What the card says of the timed game alone: its deal, its pause and its end. */
#include "app/play/play-page-private.h"
#include "base/i18n.h"
#include "base/wording.h"

#define PROGRESS_INTERVAL_MS 100

static void
say (MinadoMessage *message, const char *heading, const char *text, const MinadoCardButton *buttons)
{
  minado_message_clear (message);
  *message = (MinadoMessage){ .tone = MINADO_TONE_PLAIN,
                              .heading = g_strdup (heading),
                              .text = g_strdup (text),
                              .buttons = buttons };
}

static char *
describe_rank (guint rank, MinadoAssists assists)
{
  if (rank == 1)
    return g_strdup (_ ("A new record: your best time at this level!"));
  if (rank > 1)
    return g_strdup_printf (_ ("That is your No. %u time at this level."), rank);
  return g_strdup (assists != MINADO_ASSIST_NONE ? _ ("An assisted game sets no best time.")
                                                 : _ ("You found every mine."));
}

static void
say_won (MinadoPlayPage *self, MinadoMessage *message)
{
  static const MinadoCardButton buttons[] = {
    { N_ ("Same Board"), "win.retry", MINADO_BUTTON_PLAIN, NULL },
    { N_ ("Review"), "win.review", MINADO_BUTTON_PLAIN, NULL },
    { N_ ("Play Again"), "win.new-game", MINADO_BUTTON_SUGGESTED, NULL },
    { 0 },
  };
  MinadoAssists assists = minado_game_get_notes (minado_session_page_get_game (self))->assists;
  gint64 time_ms = minado_session_get_clock_ms (minado_session_page_get_session (self));
  /* The thousandths are for those who asked for competitive figures. */
  g_auto (GStrv) counters = g_settings_get_strv (self->settings, "counters");
  g_autofree char *time =
      *counters != NULL ? minado_format_time (time_ms) : minado_format_clock (time_ms);

  *message = (MinadoMessage){
    .tone = MINADO_TONE_SUCCESS,
    .is_result = TRUE,
    .heading = g_strdup_printf (
        (assists & MINADO_ASSIST_AI) != 0 ? _ ("Won in %s") : _ ("You won in %s"), time),
    .text = describe_rank (self->rank, assists),
    .buttons = buttons,
  };
}

static gboolean
show_progress_cb (gpointer data)
{
  MinadoPlayPage *self = data;

  gtk_progress_bar_set_fraction (
      self->progress, minado_session_get_progress (minado_session_page_get_session (self)));
  return G_SOURCE_CONTINUE;
}

void
minado_play_card_compose (MinadoPlayPage *self, MinadoMessage *message)
{
  static const MinadoCardButton lesson[] = {
    { N_ ("Learn in One Minute"), "app.first-lesson", MINADO_BUTTON_SUGGESTED, NULL },
    { 0 },
  };
  static const MinadoCardButton cancel[] = { { N_ ("Cancel"), "help.dismiss", 0, NULL }, { 0 } };
  static const MinadoCardButton ordinary[] = {
    { N_ ("Play an Ordinary Board"), "win.play-ordinary", MINADO_BUTTON_SUGGESTED, NULL },
    { 0 },
  };
  static const MinadoCardButton resume[] = {
    { N_ ("Resume"), "win.pause", MINADO_BUTTON_SUGGESTED, NULL },
    { 0 },
  };
  static const MinadoCardButton after_loss[] = {
    { N_ ("Undo"), "help.undo", MINADO_BUTTON_ICON, "minado-undo-symbolic" },
    { N_ ("Same Board"), "win.retry", MINADO_BUTTON_PLAIN, NULL },
    { N_ ("Review"), "win.review", MINADO_BUTTON_PLAIN, NULL },
    { N_ ("Play Again"), "win.new-game", MINADO_BUTTON_SUGGESTED, NULL },
    { 0 },
  };
  MinadoSession *session = minado_session_page_get_session (self);

  g_clear_handle_id (&self->progress_source, g_source_remove);
  switch (minado_session_get_state (session))
    {
    case MINADO_SESSION_READY:
      if (!self->offers_lesson || message->tone != MINADO_TONE_QUIET || message->spoken != NULL)
        break;
      say (message, _ ("New to Minesweeper?"),
           _ ("A short lesson shows you the rules on a real board. Or just click any cell to "
              "begin."),
           lesson);
      message->close_action = "win.decline-lesson";
      break;
    case MINADO_SESSION_GENERATING:
      say (message, _ ("Placing the mines…"), _ ("Looking for a board that needs no guess."),
           cancel);
      message->close_action = "help.dismiss";
      message->extra = GTK_WIDGET (self->progress);
      show_progress_cb (self);
      self->progress_source = g_timeout_add (PROGRESS_INTERVAL_MS, show_progress_cb, self);
      break;
    case MINADO_SESSION_REFUSED:
      say (message, _ ("No board without guesses"), minado_session_get_refusal (session), ordinary);
      message->close_action = "help.dismiss";
      break;
    case MINADO_SESSION_PAUSED:
      say (message, _ ("Paused"), _ ("Click the board or press P to go on."), resume);
      break;
    case MINADO_SESSION_WON:
      say_won (self, message);
      message->default_action = "win.new-game";
      break;
    case MINADO_SESSION_LOST:
      message->buttons = after_loss;
      if (minado_session_page_was_unlucky (self))
        message->extra = self->no_guess_offer;
      message->default_action = "win.new-game";
      break;
    case MINADO_SESSION_PLAYING:
      break;
    }
}
