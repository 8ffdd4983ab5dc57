#include "app/play/advice.h"

#include "base/i18n.h"
#include "base/wording.h"
#include "core/phrases.h"

static const MinadoCardButton *
hint_buttons (MinadoAdviser *coach, guint slide)
{
  static const MinadoCardButton why[] = { { N_ ("Why?"), "card.next", 0, NULL }, { 0 } };

  static const MinadoCardButton play[] = {
    { N_ ("Play It"), "help.hint", MINADO_BUTTON_SUGGESTED, NULL },
    { 0 },
  };

  if (slide == 0)
    return why;

  return minado_adviser_can_play_hint (coach) ? play : NULL;
}

void
minado_advise_hint (MinadoMessage *message, MinadoAdviser *coach)
{
  const MinadoHint *hint = minado_adviser_get_hint (coach);
  MinadoHintStage stage = minado_adviser_get_hint_stage (coach);
  guint slide = minado_adviser_get_slide (coach);

  message->tone = MINADO_TONE_PLAIN;
  message->close_action = "help.dismiss";
  if (hint == NULL)
    {
      message->heading = g_strdup (_ ("Hint"));
      message->text = g_strdup (stage == MINADO_HINT_WHERE ? _ ("Thinking…")
                                                           : _ ("Looking for the best guess…"));
      message->spoken = stage == MINADO_HINT_WHERE ? g_strdup ("") : NULL;
      return;
    }

  minado_message_explain (message, &hint->stages[stage], hint->analysis->position,
                          stage == MINADO_HINT_WHY ? slide : 0);
  if (message->reason == NULL)
    message->heading = g_strdup (_ ("Hint"));
  message->slide = slide;
  message->n_slides = minado_adviser_count_slides (coach);
  message->buttons = hint_buttons (coach, slide);
}

/* The board rings the cell. */
static char *
describe_move (const MinadoPlannedMove *move)
{
  if (move->kind == MINADO_MOVE_FLAG)
    return g_strdup (_ ("It flagged a proven mine."));
  if (move->kind == MINADO_MOVE_UNMARK)
    return g_strdup (_ ("It lifted a flag."));
  if (move->certain)
    return g_strdup (_ ("It opened a safe cell."));

  g_autofree char *risk = minado_format_percent (move->risk, 1);
  return g_strdup_printf (_ ("It guessed, with a %s chance of a mine."), risk);
}

void
minado_advise_ai (MinadoMessage *message, MinadoAutopilot *autopilot)
{
  static const MinadoCardButton buttons[] = { { N_ ("Stop"), "help.dismiss", 0, NULL }, { 0 } };
  const MinadoPlannedMove *move = minado_autopilot_get_last_move (autopilot);
  const MinadoPlannedMove *guess = minado_autopilot_get_last_guess (autopilot);
  int n_guesses = minado_autopilot_count_guesses (autopilot);
  guint step = 0;
  const MinadoHint *hint = minado_autopilot_get_reasoning (autopilot, &step);

  message->tone = MINADO_TONE_PLAIN;
  message->heading = g_strdup (_ ("The AI is playing"));
  message->buttons = buttons;
  if (hint != NULL)
    {
      minado_message_explain (
          message, &hint->stages[hint->reason != NULL ? MINADO_HINT_WHY : MINADO_HINT_MOVE],
          hint->analysis->position, step + 1);
      message->n_slides = 0;
      message->slide = 0;
      return;
    }

  g_autofree char *line = move != NULL ? describe_move (move) : g_strdup (_ ("Thinking…"));
  GString *text = g_string_new (line);

  if (guess != NULL)
    {
      g_autofree char *risk = minado_format_percent (guess->risk, 1);

      g_string_append_c (text, ' ');
      g_string_append_printf (text,
                              minado_ngettext ("%d guess so far, at a risk of %s.",
                                               "%d guesses so far, the last at a risk of %s.",
                                               n_guesses),
                              n_guesses, risk);
    }
  message->text = g_string_free (text, FALSE);
  message->spoken = g_strdup (""); /* the moves come too fast to be read out */
}

/* The verdict speaks only of what the player could know, so it cannot name this. */
static int
find_wrong_flag (MinadoGame *game)
{
  const MinadoMove *fatal = minado_game_move_at (game, minado_game_get_n_moves (game) - 1);
  int neighbours[8];
  int count = fatal->kind == MINADO_MOVE_CHORD
                  ? minado_shape_neighbours (minado_game_get_shape (game), fatal->cell, neighbours)
                  : 0;

  for (int i = 0; i < count; i++)
    if (minado_tabuleiro_shown (minado_game_get_tabuleiro (game), neighbours[i])
        == MINADO_CELL_WRONG_FLAG)
      return neighbours[i];
  return MINADO_NO_CELL;
}

/* The verdict knows only the numbers, and not that the marked start is safe. */
static gboolean
passed_over_start (const MinadoVerdict *verdict, MinadoGame *game)
{
  return verdict->kind != MINADO_VERDICT_BLUNDER
         && minado_game_get_marked_start (game) != MINADO_NO_CELL;
}

gboolean
minado_loss_was_unlucky (MinadoAdviser *coach, MinadoGame *game)
{
  const MinadoVerdict *verdict = minado_adviser_get_verdict (coach);

  return verdict != NULL && minado_verdict_is_sound_guess (verdict)
         && !passed_over_start (verdict, game);
}

static void
say (MinadoMessage *message, const char *heading, const char *text)
{
  minado_message_clear (message);
  message->heading = g_strdup (heading);
  message->text = g_strdup (text);
}

static void
say_avoidable (MinadoMessage *message, const char *text, const MinadoShape *shape, int safe)
{
  g_autofree char *place = minado_phrase_place (shape, safe);

  say (message, _ ("An avoidable guess"), text);
  message->spoken =
      g_strdup_printf (_ ("There was no need to guess: the cell %s was safe."), place);
}

static void
say_wrong_flag (MinadoMessage *message, const MinadoVerdict *verdict, const MinadoShape *shape,
                int flag)
{
  say (message, _ ("Lost to a wrong flag"),
       verdict->kind == MINADO_VERDICT_AVOIDABLE_GUESS
           ? _ ("You hit a mine. That flag was a guess, while the ticked cell was safe.")
           : _ ("You hit a mine. The crossed-out flag was on a safe cell."));
  message->spoken =
      g_strdup_printf (_ ("The flag at row %d, column %d was wrong."),
                       minado_shape_row (shape, flag), minado_shape_col (shape, flag));
}

/* For a loss that the player could have avoided. */
static void
say_mistake (MinadoMessage *message, const MinadoVerdict *verdict, MinadoGame *game)
{
  const MinadoShape *shape = minado_game_get_shape (game);
  int flag = find_wrong_flag (game);

  if (flag != MINADO_NO_CELL)
    say_wrong_flag (message, verdict, shape, flag);
  else if (verdict->kind == MINADO_VERDICT_BLUNDER)
    say (message, _ ("Lost to a provable mine"),
         _ ("The numbers showed that this cell was a mine."));
  else if (verdict->kind == MINADO_VERDICT_AVOIDABLE_GUESS)
    say_avoidable (message, _ ("You hit a mine. The ticked cell was safe."), shape,
                   verdict->better);
  else
    say (message, _ ("Lost on a poor guess"),
         verdict->is_estimate
             ? _ ("You hit a mine. Another cell seemed to give better chances.")
             : _ ("You hit a mine. You had to guess, but another cell gave better chances."));
}

void
minado_advise_loss (MinadoMessage *message, MinadoAdviser *coach, MinadoGame *game)
{
  const MinadoVerdict *verdict = minado_adviser_get_verdict (coach);

  message->tone = MINADO_TONE_FAILURE;
  if (verdict == NULL)
    say (message, _ ("Game lost"), NULL);
  else if (passed_over_start (verdict, game))
    say_avoidable (message, _ ("You hit a mine. The marked cell was safe."),
                   minado_game_get_shape (game), minado_game_get_marked_start (game));
  else if (minado_verdict_is_sound_guess (verdict))
    say (message, _ ("Lost to bad luck"),
         verdict->is_estimate ? _ ("You hit a mine, with no safe cell in sight.")
                              : _ ("You guessed well, but hit a mine."));
  else
    {
      /* Only what is proved is drawn: the best guess may be one of the mines now on show. */
      if (verdict->explanation.reason != NULL)
        minado_message_explain (message, &verdict->explanation,
                                minado_adviser_get_judged_position (coach),
                                minado_adviser_get_slide (coach));
      if (message->slide == 0)
        say_mistake (message, verdict, game);
    }
  message->is_result = message->slide == 0;
}

static char *
describe_guesses (const MinadoGuesses *guesses)
{
  MinadoChance chance = guesses->guesses[0].chance;
  g_autofree char *wins = chance.kind == MINADO_CHANCE_EXACT
                              ? minado_format_percent (chance.value, 0)
                              : minado_format_estimate (chance.value, 0);

  return g_strdup_printf (_ ("Figures are chances of a mine. The best guess has the largest star, "
                             "and wins %s of games."),
                          wins);
}

static const char *
remark_on (MinadoAdviser *coach, MinadoGame *game)
{
  const MinadoAnalysis *odds = minado_adviser_get_odds (coach);
  int n_moves = minado_tabuleiro_num_jogadas (minado_game_get_tabuleiro (game));
  gboolean is_puzzle = minado_game_is_puzzle (game);

  if (minado_game_get_marked_start (game) != MINADO_NO_CELL)
    return n_moves == 0 ? _ ("Begin at the marked cell.") : _ ("Open the marked cell: it is safe.");
  if (minado_adviser_get_shows_odds (coach) && n_moves == 0 && !is_puzzle)
    return _ ("The odds show after the first move. A game that shows them sets no best time.");
  if (odds != NULL && !odds->exact)
    return _ ("This position is too tangled to count exactly, so the percentages are estimates. "
              "Ticks and mines are still certain.");
  if (minado_adviser_get_shows_odds (coach))
    return _ ("The figures are each cell’s chance of a mine, in percent.");
  if (is_puzzle)
    return _ ("Flag every mine, or open every safe cell.");
  return n_moves == 0 ? _ ("Click any cell to begin. The first is never a mine.") : NULL;
}

void
minado_advise_quietly (MinadoMessage *message, MinadoAdviser *coach, MinadoGame *game)
{
  static const MinadoCardButton tools[] = {
    { N_ ("Hint"), "help.hint", MINADO_BUTTON_PLAIN, "minado-hint-symbolic" },
    { N_ ("Odds"), "help.probabilities", MINADO_BUTTON_TOGGLE, "minado-odds-symbolic" },
    { N_ ("Undo"), "help.undo", MINADO_BUTTON_PLAIN, "minado-undo-symbolic" },
    { 0 },
  };
  const MinadoGuesses *guesses = minado_adviser_get_guesses (coach);
  gboolean is_ranked = guesses != NULL && minado_adviser_get_odds (coach) != NULL
                       && minado_adviser_get_odds (coach)->exact
                       && minado_game_get_marked_start (game) == MINADO_NO_CELL;

  message->buttons = tools;
  message->text = is_ranked ? describe_guesses (guesses) : g_strdup (remark_on (coach, game));
  if (minado_adviser_get_shows_odds (coach) || minado_game_is_puzzle (game)
      || minado_game_get_marked_start (game) != MINADO_NO_CELL)
    message->spoken = g_strdup (message->text);
}
