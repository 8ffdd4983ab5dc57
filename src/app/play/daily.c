/* Today's board as the timed game: starting it, and what the card says at its end. */
#include "players/generate/daily.h"
#include "app/learn/progress.h"
#include "app/play/next-game.h"
#include "app/play/play-page-private.h"
#include "app/shell/window.h"
#include "base/i18n.h"

void
minado_play_daily_start (MinadoPlayPage *self, MinadoLevel level)
{
  MinadoGame *current = minado_session_page_get_game (self);
  MinadoDay today = minado_today ();

  if (minado_game_get_notes (current)->daily == today && !minado_game_is_over (current)
      && minado_level_of_shape (minado_game_get_shape (current)) == level)
    {
      minado_window_go_to (minado_window_of (self), MINADO_PLACE_PLAY);
      return;
    }

  g_autoptr (MinadoLayout) layout = minado_daily_deal (today, level);
  MinadoTerms terms =
      minado_terms_given (layout, minado_daily_start (level), MINADO_MINES_SPARE_FIRST_MOVE);

  terms.first_move = MINADO_DAILY_RULE;

  MinadoGame *game = minado_game_new_on (&terms);
  minado_game_add_assist (game, MINADO_ASSIST_CHOSEN_BOARD);
  minado_game_set_daily (game, today);
  minado_play_page_play (self, game);
}

MinadoCategory
minado_play_page_get_chosen_category (MinadoPlayPage *self)
{
  if (minado_game_get_notes (minado_session_page_get_game (self))->daily == 0)
    return minado_play_page_get_category (self);
  return (MinadoCategory){ minado_next_game_get_shape (self->settings),
                           minado_next_game_get_rule (self->settings) };
}

void
minado_play_daily_update (MinadoPlayPage *self)
{
  MinadoGame *game = minado_session_page_get_game (self);
  MinadoDailyTry attempt;

  if (!minado_game_is_over (game) || !minado_daily_try_of (game, &attempt))
    return;

  /* The keeper stores it too, whatever becomes of the window. Here the card learns the streak. */
  MinadoProgress *trainer = minado_progress_of (self);
  g_signal_handlers_disconnect_by_data (trainer, self);
  g_signal_connect_object (trainer, "changed", G_CALLBACK (minado_board_page_refresh), self,
                           G_CONNECT_SWAPPED);
  minado_progress_add_daily (trainer, &attempt);
}

static char *
describe_win (const MinadoDailyTry *attempt, const MinadoLearning *progress)
{
  const MinadoDailyTry *first =
      minado_dailies_find (progress->dailies, attempt->day, attempt->level);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  if (first == NULL)
    return NULL;

  g_autofree char *result = minado_daily_try_describe (first);
  g_autofree char *days = minado_streak_describe (minado_dailies_streak (progress->dailies, now));
  if (!first->won || first->time_ms != attempt->time_ms)
    return g_strdup_printf (_ ("Only the first try counts (%s)."), result);
  /* Translators: "3 days in a row". */
  return g_strdup_printf (_ ("That is the day’s board, at the first try: %s."), days);
}

void
minado_play_daily_compose (MinadoPlayPage *self, MinadoMessage *message)
{
  static const MinadoCardButton after_win[] = {
    { N_ ("Review"), "win.review", MINADO_BUTTON_ICON, "minado-summary-symbolic" },
    { N_ ("New Game"), "win.new-game", MINADO_BUTTON_PLAIN, NULL },
    { N_ ("Copy Result"), "win.copy-daily", MINADO_BUTTON_SUGGESTED, NULL },
    { 0 },
  };
  MinadoGame *game = minado_session_page_get_game (self);
  MinadoDailyTry attempt;

  if (minado_game_get_notes (game)->daily == 0)
    return;
  if (minado_tabuleiro_num_jogadas (minado_game_get_tabuleiro (game)) == 0
      && message->tone == MINADO_TONE_QUIET)
    {
      minado_message_clear (message);
      *message = (MinadoMessage){ .tone = MINADO_TONE_PLAIN,
                                  .heading = g_strdup (_ ("Today’s Board")),
                                  .text = g_strdup (
                                      _ ("Begin at the marked cell, and you will never need to "
                                         "guess. Your first try is the one that counts.")) };
    }
  if (!minado_game_is_won (game) || !minado_daily_try_of (game, &attempt))
    return;

  MinadoProgress *trainer = minado_progress_of (self);
  const MinadoLearning *progress = minado_progress_get_progress (trainer);

  g_free (message->text);
  message->text = progress != NULL ? describe_win (&attempt, progress) : NULL;
  message->buttons = after_win;
}
