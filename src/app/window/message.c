#include "app/window/message.h"

#include "core/i18n.h"
#include "core/wording.h"

static MinadoMessage
plain (const char *heading, const char *body, MinadoControls controls)
{
  return (MinadoMessage){
    .heading = g_strdup (heading),
    .body = g_strdup (body),
    .tone = MINADO_TONE_PLAIN,
    .controls = controls,
  };
}

static MinadoMessage
quiet (const char *body)
{
  return (MinadoMessage){ .body = g_strdup (body) };
}

static char *
describe_figures (const MinadoMeasures *measures)
{
  if (measures == NULL)
    return NULL;

  double speed = minado_measures_speed (measures);
  g_autofree char *per_second = speed < 0 ? g_strdup ("–") : minado_format_decimal (speed, 2);
  g_autofree char *efficiency =
      minado_format_decimal (100 * minado_measures_efficiency (measures), 0);
  g_autofree char *bbbv = measures->won
                              ? g_strdup_printf ("%d", measures->bbbv)
                              : g_strdup_printf ("%d/%d", measures->solved_bbbv, measures->bbbv);

  /* Translators: 3BV is the fewest clicks that clear a board, and keeps its name. */
  return g_strdup_printf (_ ("3BV %s · %s 3BV/s · efficiency %s%%"), bbbv, per_second, efficiency);
}

static char *
describe_rank (guint rank, MinadoAssists assists)
{
  if (rank == 1)
    return g_strdup (_ ("That is your best time on this board!"));
  if (rank > 1)
    return g_strdup_printf (_ ("That is your No. %u time on this board."), rank);
  return g_strdup (assists != MINADO_ASSIST_NONE ? _ ("An assisted game sets no best time.")
                                                 : _ ("You found every mine."));
}

static MinadoMessage
after_win (MinadoSession *session, MinadoCoach *coach, guint rank)
{
  MinadoGame *game = minado_session_get_game (session);
  gboolean is_game = !minado_game_is_puzzle (minado_session_get_game (session));
  gboolean by_ai = (minado_game_get_notes (game)->assists & MINADO_ASSIST_AI) != 0;
  g_autofree char *time = minado_format_time (minado_game_get_notes (game)->clock_ms);

  return (MinadoMessage){
    .heading = is_game ? g_strdup_printf (by_ai ? _ ("Won in %s") : _ ("You won in %s"), time)
                       : g_strdup (_ ("Puzzle solved")),
    .body =
        describe_rank (rank, is_game ? minado_game_get_notes (game)->assists : MINADO_ASSIST_NONE),
    .figures = describe_figures (minado_coach_get_measures (coach)),
    .tone = MINADO_TONE_SUCCESS,
    .controls = MINADO_CONTROLS_ENDED,
  };
}

/* The verdict speaks only of what the player could know, so it cannot name this. */
static char *
describe_wrong_flag (MinadoSession *session)
{
  MinadoGame *game = minado_session_get_game (session);
  const MinadoMove *fatal = minado_game_move_at (game, minado_game_get_n_moves (game) - 1);
  int neighbours[8];
  int count = fatal->kind == MINADO_MOVE_CHORD
                  ? minado_shape_neighbours (minado_game_get_shape (game), fatal->cell, neighbours)
                  : 0;

  for (int i = 0; i < count; i++)
    if (minado_tabuleiro_shown (minado_session_get_board (session), neighbours[i])
        == MINADO_CELL_WRONG_FLAG)
      return g_strdup_printf (_ ("The flag at row %d, column %d was wrong, so opening all around "
                                 "the number (a chord) hit a mine.\n"),
                              minado_shape_row (minado_game_get_shape (game), neighbours[i]),
                              minado_shape_col (minado_game_get_shape (game), neighbours[i]));
  return g_strdup ("");
}

static MinadoMessage
after_loss (MinadoSession *session, MinadoCoach *coach)
{
  const MinadoVerdict *verdict = minado_coach_get_verdict (coach);
  g_autofree char *cause = describe_wrong_flag (session);

  return (MinadoMessage){
    .heading = g_strdup (_ ("Game lost")),
    .body = g_strconcat (cause, verdict != NULL ? verdict->explanation.text : "", NULL),
    .figures = describe_figures (minado_coach_get_measures (coach)),
    .tone = MINADO_TONE_FAILURE,
    .controls = MINADO_CONTROLS_ENDED,
  };
}

static char *
describe_move (const MinadoShape *shape, const MinadoPlannedMove *move)
{
  int row = minado_shape_row (shape, move->cell);
  int col = minado_shape_col (shape, move->cell);

  if (move->kind == MINADO_MOVE_FLAG)
    return g_strdup_printf (_ ("Certain: row %d, column %d is a mine."), row, col);
  if (move->kind == MINADO_MOVE_UNMARK)
    return g_strdup_printf (_ ("Lifting the flag at row %d, column %d."), row, col);
  if (move->certain)
    return g_strdup_printf (_ ("Certain: row %d, column %d is safe."), row, col);

  g_autofree char *risk = minado_format_percent (move->risk, 1);
  return g_strdup_printf (_ ("A guess: row %d, column %d, with a %s chance of a mine."), row, col,
                          risk);
}

static MinadoMessage
while_ai_plays (MinadoSession *session, MinadoAutopilot *autopilot)
{
  const MinadoPlannedMove *move = minado_autopilot_get_last_move (autopilot);
  const MinadoPlannedMove *guess = minado_autopilot_get_last_guess (autopilot);
  int n_guesses = minado_autopilot_count_guesses (autopilot);
  g_autofree char *line =
      move != NULL ? describe_move (minado_game_get_shape (minado_session_get_game (session)), move)
                   : g_strdup (_ ("Thinking…"));
  g_autoptr (GString) body = g_string_new (line);

  if (guess != NULL)
    {
      g_autofree char *risk = minado_format_percent (guess->risk, 1);

      g_string_append_c (body, '\n');
      g_string_append_printf (body,
                              minado_ngettext ("%d guess so far, at a risk of %s.",
                                               "%d guesses so far, the last at a risk of %s.",
                                               n_guesses),
                              n_guesses, risk);
    }
  return plain (_ ("The AI is playing"), body->str, MINADO_CONTROLS_PACE);
}

static MinadoMessage
for_hint (MinadoCoach *coach)
{
  const MinadoHint *hint = minado_coach_get_hint (coach);
  MinadoHintStage stage = minado_coach_get_hint_stage (coach);
  g_autofree char *heading =
      g_strdup_printf (_ ("Hint %d of %d"), (int)stage + 1, (int)MINADO_HINT_N_STAGES);
  MinadoMessage message = plain (heading, hint != NULL ? hint->stages[stage].text : _ ("Thinking…"),
                                 MINADO_CONTROLS_HINT);

  if (stage == MINADO_HINT_WHERE)
    message.next_step = _ ("Why?");
  else if (stage == MINADO_HINT_WHY)
    message.next_step = _ ("Show the Move");
  else if (minado_coach_can_play_hint (coach))
    message.next_step = _ ("Play It");
  return message;
}

static MinadoMessage
guidance (MinadoSession *session, MinadoCoach *coach)
{
  const MinadoAnalysis *odds = minado_coach_get_odds (coach);

  if (odds != NULL)
    return quiet (odds->exact
                      ? _ ("The number on a covered cell is its chance of a mine, in percent. "
                           "Cells that are certain show a tick or a mine.")
                      : _ ("This position is too tangled to count exactly, so the percentages are "
                           "estimates. Ticks and mines are still certain."));
  if (minado_game_get_marked_start (minado_session_get_game (session)) != MINADO_NO_CELL)
    return quiet (_ ("Begin at the marked cell."));
  if (minado_session_get_state (session) == MINADO_SESSION_READY)
    return quiet (_ ("Click any cell to begin. The first is never a mine."));
  if (!minado_game_is_puzzle (minado_session_get_game (session)))
    return quiet (_ ("Right-click to flag a mine. Press H for a hint."));
  if (minado_tabuleiro_get_layout (minado_session_get_board (session)) == NULL)
    return quiet (
        _ ("This position holds no layout, so its cells cannot be opened. Press H for a hint."));
  return quiet (_ ("Flag every mine, or reveal every safe cell. Press H for a hint."));
}

MinadoMessage
minado_message_compose (MinadoSession *session, MinadoCoach *coach, MinadoAutopilot *autopilot,
                        guint rank)
{
  switch (minado_session_get_state (session))
    {
    case MINADO_SESSION_GENERATING:
      return plain (_ ("Placing the mines…"), _ ("Looking for a board that needs no guess."),
                    MINADO_CONTROLS_GENERATING);
    case MINADO_SESSION_REFUSED:
      return plain (_ ("No board without guesses"), minado_session_get_refusal (session),
                    MINADO_CONTROLS_REFUSED);
    case MINADO_SESSION_PAUSED:
      return (MinadoMessage){ .heading = g_strdup (_ ("Paused")),
                              .body = g_strdup (_ ("Click the board or press P to go on.")) };
    case MINADO_SESSION_WON:
      return after_win (session, coach, rank);
    case MINADO_SESSION_LOST:
      return after_loss (session, coach);
    case MINADO_SESSION_READY:
    case MINADO_SESSION_PLAYING:
      break;
    }

  if (minado_coach_get_problem (coach) != NULL)
    return plain (_ ("Impossible position"), minado_coach_get_problem (coach),
                  MINADO_CONTROLS_NONE);
  if (autopilot != NULL)
    return while_ai_plays (session, autopilot);
  if (minado_coach_get_hint (coach) != NULL || minado_coach_is_thinking (coach))
    return for_hint (coach);
  return guidance (session, coach);
}

void
minado_message_clear (MinadoMessage *self)
{
  g_clear_pointer (&self->heading, g_free);
  g_clear_pointer (&self->body, g_free);
  g_clear_pointer (&self->figures, g_free);
}
