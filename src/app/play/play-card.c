#include "app/play/play-card.h"

#include "app/play/session-card.h"
#include "base/i18n.h"
#include "base/wording.h"

MinadoMessage
minado_say_welcome (void)
{
  static const MinadoCardButton buttons[] = {
    { N_ ("Learn in One Minute"), "app.first-lesson", MINADO_BUTTON_SUGGESTED, NULL },
    { 0 },
  };
  MinadoMessage message = minado_message_new (
      MINADO_TONE_PLAIN, _ ("New to Minesweeper?"),
      _ ("A short lesson shows you the rules on a real board. Or just click any cell to begin."),
      buttons);

  message.close_action = "play.decline-lesson";
  return message;
}

MinadoMessage
minado_say_daily_start (void)
{
  return minado_message_new (MINADO_TONE_PLAIN, _ ("Today’s Board"),
                             _ ("Begin at the marked cell, and you will never need to guess. Your "
                                "first try is the one that counts."),
                             NULL);
}

MinadoMessage
minado_say_generating (GtkWidget *progress_bar)
{
  static const MinadoCardButton buttons[] = { { N_ ("Cancel"), "session.dismiss", 0, NULL },
                                              { 0 } };
  MinadoMessage message =
      minado_message_new (MINADO_TONE_PLAIN, _ ("Placing the mines…"),
                          _ ("Looking for a board that needs no guess."), buttons);

  message.close_action = "session.dismiss";
  message.extra = progress_bar;
  return message;
}

MinadoMessage
minado_say_refused (const char *refusal)
{
  static const MinadoCardButton buttons[] = {
    { N_ ("Play an Ordinary Board"), "play.ordinary", MINADO_BUTTON_SUGGESTED, NULL },
    { 0 },
  };
  MinadoMessage message =
      minado_message_new (MINADO_TONE_PLAIN, _ ("No board without guesses"), refusal, buttons);

  message.close_action = "session.dismiss";
  return message;
}

MinadoMessage
minado_say_paused (void)
{
  static const MinadoCardButton buttons[] = {
    { N_ ("Resume"), "win.pause", MINADO_BUTTON_SUGGESTED, NULL },
    { 0 },
  };

  return minado_message_new (MINADO_TONE_PLAIN, _ ("Paused"),
                             _ ("Click the board or press P to go on."), buttons);
}

/* Takes @text. */
static MinadoMessage
say_win (MinadoGame *game, gboolean is_competitive, char *text, const MinadoCardButton *buttons)
{
  const MinadoGameNotes *notes = minado_game_get_notes (game);
  g_autofree char *time =
      is_competitive ? minado_format_time (notes->clock_ms) : minado_format_clock (notes->clock_ms);

  return (MinadoMessage){
    .tone = MINADO_TONE_SUCCESS,
    .is_result = TRUE,
    .heading = g_strdup_printf (
        (notes->assists & MINADO_ASSIST_AI) != 0 ? _ ("Won in %s") : _ ("You won in %s"), time),
    .text = text,
    .buttons = buttons,
    .default_action = "win.new-game",
  };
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

MinadoMessage
minado_say_won (MinadoGame *game, guint rank, gboolean is_competitive)
{
  static const MinadoCardButton buttons[] = {
    { N_ ("Same Board"), "win.retry", MINADO_BUTTON_PLAIN, NULL },
    { N_ ("Review"), "win.review", MINADO_BUTTON_PLAIN, NULL },
    { N_ ("Play Again"), "win.new-game", MINADO_BUTTON_SUGGESTED, NULL },
    { 0 },
  };

  return say_win (game, is_competitive, describe_rank (rank, minado_game_get_notes (game)->assists),
                  buttons);
}

/* NULL until the first try has been stored and read. */
static char *
describe_daily (MinadoGame *game, MinadoProgress *progress)
{
  const MinadoGameNotes *notes = minado_game_get_notes (game);
  const MinadoDailyTry *first = minado_progress_find_daily (
      progress, notes->daily, minado_level_of_shape (minado_game_get_shape (game)));

  if (first == NULL)
    return NULL;

  g_autofree char *result = minado_daily_try_describe (first);
  g_autofree char *days = minado_streak_describe (minado_progress_get_streak (progress));
  if (!first->won || first->time_ms != notes->clock_ms)
    return g_strdup_printf (_ ("Only the first try counts (%s)."), result);
  /* Translators: "3 days in a row". */
  return g_strdup_printf (_ ("That is the day’s board, at the first try: %s."), days);
}

MinadoMessage
minado_say_daily_won (MinadoGame *game, MinadoProgress *progress, gboolean is_competitive)
{
  static const MinadoCardButton buttons[] = {
    { N_ ("Review"), "win.review", MINADO_BUTTON_ICON, "minado-summary-symbolic" },
    { N_ ("New Game"), "win.new-game", MINADO_BUTTON_PLAIN, NULL },
    { N_ ("Copy Result"), "win.copy-daily", MINADO_BUTTON_SUGGESTED, NULL },
    { 0 },
  };

  return say_win (game, is_competitive, describe_daily (game, progress), buttons);
}

MinadoMessage
minado_say_lost (MinadoAdviser *adviser, MinadoGame *game, guint slide, GtkWidget *no_guess_offer)
{
  static const MinadoCardButton buttons[] = {
    { N_ ("Undo"), "win.undo", MINADO_BUTTON_ICON, "minado-undo-symbolic" },
    { N_ ("Same Board"), "win.retry", MINADO_BUTTON_PLAIN, NULL },
    { N_ ("Review"), "win.review", MINADO_BUTTON_PLAIN, NULL },
    { N_ ("Play Again"), "win.new-game", MINADO_BUTTON_SUGGESTED, NULL },
    { 0 },
  };
  const MinadoVerdict *verdict = minado_adviser_get_verdict (adviser);
  MinadoMessage message = minado_say_loss (adviser, game, slide);

  message.buttons = buttons;
  message.default_action = "win.new-game";
  if (verdict != NULL && minado_verdict_is_sound_guess (verdict))
    message.extra = no_guess_offer;
  return message;
}
