#include "learn/diagnosis.h"

#include "base/i18n.h"
#include "coach/reasoning.h"
#include "coach/review.h"
#include "learn/cutting.h"

#define MOST_POOR_GUESSES 3
#define MOST_TIMED_CELLS 10000 /* timing reads the whole board at every move */
#define LONGEST_THOUGHT_MS 30000

static const struct
{
  const char *nick;
  const char *name;
} causes[] = {
  [MINADO_CAUSE_NONE] = { "none", NULL },
  [MINADO_CAUSE_SLIP] = { "slip", N_ ("A slip on one number") },
  [MINADO_CAUSE_PATTERN] = { "pattern", NULL },
  [MINADO_CAUSE_WRONG_FLAG] = { "wrong-flag", N_ ("A wrong flag") },
  [MINADO_CAUSE_NEEDLESS_GUESS] = { "needless-guess", N_ ("An avoidable guess") },
  [MINADO_CAUSE_POOR_GUESS] = { "poor-guess", N_ ("A poor guess") },
  [MINADO_CAUSE_LUCK] = { "luck", N_ ("Bad luck") },
  [MINADO_CAUSE_UNFINISHED] = { "unfinished", N_ ("Left unfinished") },
};

static const MinadoPosition *
position_of (MinadoGame *game)
{
  return minado_tabuleiro_peek_position (minado_game_get_tabuleiro (game));
}

static MinadoTheme
theme_of (const MinadoVerdict *verdict)
{
  const MinadoReason *reason = verdict->explanation.reason;

  return reason != NULL ? minado_theme_of_reason (reason) : MINADO_THEME_BEST_GUESS;
}

/* Whether only the marked start makes it a mistake, and not what the numbers show. */
static gboolean
rests_on_mark (const MinadoVerdict *mistake)
{
  return mistake->kind != MINADO_VERDICT_FORCED_GUESS && mistake->explanation.reason == NULL;
}

static MinadoCause
cause_of (const MinadoVerdict *fatal)
{
  if (minado_verdict_is_sound_guess (fatal))
    return MINADO_CAUSE_LUCK;
  if (fatal->wrong_flag != MINADO_NO_CELL)
    return MINADO_CAUSE_WRONG_FLAG;
  if (fatal->kind == MINADO_VERDICT_FORCED_GUESS)
    return MINADO_CAUSE_POOR_GUESS;
  if (rests_on_mark (fatal))
    return MINADO_CAUSE_NEEDLESS_GUESS;
  if (fatal->kind == MINADO_VERDICT_BLUNDER)
    return theme_of (fatal) == MINADO_THEME_ONE_NUMBER ? MINADO_CAUSE_SLIP : MINADO_CAUSE_PATTERN;
  return minado_theme_is_pattern (theme_of (fatal)) ? MINADO_CAUSE_PATTERN
                                                    : MINADO_CAUSE_NEEDLESS_GUESS;
}

/* @game is at its end. */
static void
cut_mistakes (MinadoDiagnosis *self, MinadoGame *game, const MinadoReview *review)
{
  int fatal_cell = minado_tabuleiro_fatal_cell (minado_game_get_tabuleiro (game));
  int n_guesses = 0;

  for (guint i = 0; i < review->notable->len; i++)
    {
      guint move = g_array_index (review->notable, guint, i);
      const MinadoVerdict *verdict = minado_review_verdict (review, move);
      gboolean is_fatal = (int)move == review->fatal_move;

      /* A drill has no mark. */
      if (minado_verdict_is_sound_guess (verdict) || rests_on_mark (verdict)
          || (!is_fatal
              && (verdict->kind != MINADO_VERDICT_FORCED_GUESS || ++n_guesses > MOST_POOR_GUESSES)))
        continue;
      minado_game_seek (game, move);

      MinadoPosition *cut =
          minado_cut_mistake (position_of (game), minado_game_get_layout (game),
                              is_fatal ? fatal_cell : verdict->riskiest, theme_of (verdict));
      if (cut != NULL)
        g_ptr_array_add (self->mistakes, cut);
    }
}

static gboolean
time_move (MinadoDiagnosis *self, const MinadoPosition *seen, int cell, gint64 took_ms,
           GCancellable *cancellable, GError **error)
{
  g_autoptr (MinadoAnalysis) analysis =
      minado_analysis_new_with_logic (seen, MINADO_LOGIC_ONE_NUMBER, cancellable, error);

  if (analysis == NULL || analysis->certainty[cell] == MINADO_CERTAINTY_SAFE)
    return analysis != NULL;
  if (!minado_analysis_deepen (analysis, MINADO_LOGIC_TOTAL, cancellable, error))
    return FALSE;
  if (analysis->certainty[cell] != MINADO_CERTAINTY_SAFE)
    return TRUE;

  g_autoptr (MinadoReason) reason = minado_reason_find (
      analysis, &(MinadoGoal){ MINADO_CERTAINTY_SAFE, FALSE, cell, 0 }, cancellable, error);
  if (reason == NULL)
    return FALSE;

  MinadoTheme theme = minado_theme_of_reason (reason);
  if (theme != MINADO_THEME_ONE_NUMBER)
    {
      self->times[theme].count++;
      self->times[theme].total_ms += MIN (took_ms, LONGEST_THOUGHT_MS);
    }
  return TRUE;
}

/* A move is timed, and explained, from the last one that opened something: the flags planted in
 * between are part of seeing it. */
static gboolean
time_patterns (MinadoDiagnosis *self, MinadoGame *game, const MinadoReview *review,
               GCancellable *cancellable, GError **error)
{
  g_autoptr (MinadoPosition) seen = NULL;
  gint64 since_ms = 0;

  for (guint move = 0; move < review->verdicts->len; move++)
    {
      const MinadoVerdict *verdict = minado_review_verdict (review, move);
      gint64 time_ms = minado_game_move_at (game, move)->time_ms;

      if (verdict == NULL)
        continue;
      minado_game_seek (game, move);
      if (seen != NULL && verdict->kind == MINADO_VERDICT_CERTAIN
          && !time_move (self, seen, verdict->riskiest, time_ms - since_ms, cancellable, error))
        return FALSE;
      minado_game_seek (game, move + 1);
      g_clear_pointer (&seen, minado_position_free);
      seen = minado_position_copy (position_of (game));
      since_ms = time_ms;
    }
  return TRUE;
}

MinadoDiagnosis *
minado_diagnosis_new (MinadoGame *played, GCancellable *cancellable, GError **error)
{
  g_autoptr (MinadoReview) review =
      minado_review_new_brief (played, NULL, NULL, cancellable, error);

  if (review == NULL)
    return NULL;

  g_autoptr (MinadoGame) game = minado_game_copy (played);
  g_autoptr (MinadoDiagnosis) self = g_new0 (MinadoDiagnosis, 1);
  const MinadoVerdict *fatal =
      review->fatal_move >= 0 ? minado_review_verdict (review, (guint)review->fatal_move) : NULL;

  minado_game_seek (game, minado_game_get_n_moves (game));
  self->cause = minado_game_is_over (game) ? MINADO_CAUSE_NONE : MINADO_CAUSE_UNFINISHED;
  if (fatal != NULL)
    {
      self->cause = cause_of (fatal);
      self->theme = theme_of (fatal);
    }
  self->by_luck = review->start_chance + review->luck;
  self->mistakes = g_ptr_array_new_with_free_func ((GDestroyNotify)minado_position_free);
  cut_mistakes (self, game, review);
  if (minado_shape_cells (minado_game_get_shape (game)) <= MOST_TIMED_CELLS
      && !time_patterns (self, game, review, cancellable, error))
    return NULL;
  return g_steal_pointer (&self);
}

void
minado_diagnosis_free (MinadoDiagnosis *self)
{
  g_ptr_array_unref (self->mistakes);
  g_free (self);
}

const char *
minado_cause_nick (MinadoCause cause)
{
  return causes[cause].nick;
}

MinadoCause
minado_cause_parse (const char *nick)
{
  MinadoCause cause = MINADO_N_CAUSES - 1;

  while (cause > MINADO_CAUSE_NONE && g_strcmp0 (nick, causes[cause].nick) != 0)
    cause--;
  return cause;
}

char *
minado_cause_describe (MinadoCause cause, MinadoTheme theme)
{
  g_return_val_if_fail (cause != MINADO_CAUSE_NONE, NULL);

  if (cause != MINADO_CAUSE_PATTERN)
    return g_strdup (_ (causes[cause].name));
  /* Translators: %s is a kind of reasoning, such as "Pattern 1-2-1" or "Counting mines". */
  return g_strdup_printf (_ ("Missed: %s"), minado_theme_title (theme));
}
