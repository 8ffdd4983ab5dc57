#include "model/adviser.h"

#include "model/job.h"

struct _MinadoAdviser
{
  GObject parent_instance;

  MinadoSession *session;

  GCancellable *hinting;
  MinadoHint *hint;
  MinadoHintStage stage;
  guint step; /* of the reason, at the stage of why */

  gboolean shows_odds;
  guint odds_source;
  GCancellable *analysing;
  MinadoAnalysis *odds;
  MinadoGuesses *guesses;
  int revealed; /* at the last change: marks do not alter the odds */

  GCancellable *judging;
  MinadoVerdict *verdict;
  MinadoPosition *judged;
  guint verdict_slide;
};

G_DEFINE_FINAL_TYPE (MinadoAdviser, minado_adviser, G_TYPE_OBJECT)

static guint changed_signal;

static MinadoTabuleiro *
board_of (MinadoAdviser *self)
{
  return minado_session_get_board (self->session);
}

static int
marked_start (MinadoAdviser *self)
{
  return minado_game_get_marked_start (minado_session_get_game (self->session));
}

static gpointer
find_hint (gpointer position, GCancellable *cancellable, GError **error)
{
  g_autoptr (MinadoAnalysis) analysis = minado_analysis_new (position, cancellable, error);

  return analysis != NULL ? minado_hint_new_quick (analysis, cancellable, error) : NULL;
}

static gpointer
finish_hint (gpointer analysis, GCancellable *cancellable, GError **error)
{
  return minado_hint_new (analysis, MINADO_STRENGTH_BEST, cancellable, error);
}

static void
hint_found_cb (gpointer owner, gpointer hint, const GError *error)
{
  static const MinadoJob job = { finish_hint, g_object_unref, (GDestroyNotify)minado_hint_free,
                                 hint_found_cb };
  MinadoAdviser *self = owner;
  g_autoptr (MinadoHint) found = hint;
  int start = marked_start (self);

  g_clear_pointer (&self->hint, minado_hint_free);
  self->hint = found != NULL && start != MINADO_NO_CELL
                   ? minado_hint_new_marked (found->analysis, start)
                   : g_steal_pointer (&found);
  if (self->hint != NULL && self->hint->pending)
    minado_job_start (&job, &self->hinting, self, g_object_ref (self->hint->analysis));
  g_signal_emit (owner, changed_signal, 0);
}

static void
forget_hint (MinadoAdviser *self)
{
  minado_job_cancel (&self->hinting);
  g_clear_pointer (&self->hint, minado_hint_free);
  self->stage = MINADO_HINT_WHERE;
  self->step = 0;
}

gboolean
minado_adviser_can_play_hint (MinadoAdviser *self)
{
  if (minado_adviser_get_hint (self) == NULL || self->stage != MINADO_HINT_MOVE
      || !minado_hint_is_certain (self->hint))
    return FALSE;
  /* A position has no layout to say what a safe cell would show. */
  return self->hint->kind != MINADO_HINT_SAFE
         || minado_tabuleiro_get_layout (board_of (self)) != NULL;
}

void
minado_adviser_advance_hint (MinadoAdviser *self)
{
  static const MinadoJob job = { find_hint, (GDestroyNotify)minado_position_free,
                                 (GDestroyNotify)minado_hint_free, hint_found_cb };
  static const MinadoMoveKind moves[] = {
    [MINADO_HINT_WRONG_FLAG] = MINADO_MOVE_UNMARK,
    [MINADO_HINT_SAFE] = MINADO_MOVE_REVEAL,
    [MINADO_HINT_MINE] = MINADO_MOVE_FLAG,
  };

  if (minado_session_is_over (self->session))
    return;

  minado_session_add_assist (self->session, MINADO_ASSIST_HINT);
  if (minado_adviser_can_play_hint (self))
    minado_session_play (self->session, moves[self->hint->kind], self->hint->cell);
  else if (self->hint == NULL && self->hinting == NULL)
    {
      self->stage = MINADO_HINT_WHERE;
      minado_job_start (&job, &self->hinting, self,
                        minado_position_copy (minado_tabuleiro_peek_position (board_of (self))));
    }
  else if (self->stage < MINADO_HINT_MOVE)
    self->stage++;
  g_signal_emit (self, changed_signal, 0);
}

void
minado_adviser_dismiss_hint (MinadoAdviser *self)
{
  forget_hint (self);
  g_signal_emit (self, changed_signal, 0);
}

static gpointer
analyse (gpointer position, GCancellable *cancellable, GError **error)
{
  return minado_analysis_new (position, cancellable, error);
}

static gpointer
compare_guesses (gpointer odds, GCancellable *cancellable, GError **error)
{
  MinadoGuesses guesses = { 0 };

  return minado_analysis_guesses (odds, &guesses, cancellable, error) && guesses.count > 0
             ? g_memdup2 (&guesses, sizeof guesses)
             : NULL;
}

static void
compared_cb (gpointer owner, gpointer guesses, const GError *error)
{
  MINADO_ADVISER (owner)->guesses = guesses;
  g_signal_emit (owner, changed_signal, 0);
}

static void
analysed_cb (gpointer owner, gpointer odds, const GError *error)
{
  static const MinadoJob job = { compare_guesses, g_object_unref, g_free, compared_cb };
  MinadoAdviser *self = owner;

  self->odds = odds;
  if (odds != NULL && self->odds->must_guess && self->revealed > 0
      && marked_start (self) == MINADO_NO_CELL)
    minado_job_start (&job, &self->analysing, self, g_object_ref (odds));
  g_signal_emit (owner, changed_signal, 0);
}

static void
start_analysis_cb (gpointer data)
{
  static const MinadoJob job = { analyse, (GDestroyNotify)minado_position_free, g_object_unref,
                                 analysed_cb };
  MinadoAdviser *self = data;

  self->odds_source = 0;
  if (minado_session_is_over (self->session))
    return;

  /* An untouched board has the same odds everywhere, which helps nobody. */
  if (self->revealed == 0 && !minado_game_is_puzzle (minado_session_get_game (self->session)))
    return;
  minado_session_add_assist (self->session, MINADO_ASSIST_PROBABILITIES);
  minado_job_start (&job, &self->analysing, self,
                    minado_position_copy (minado_tabuleiro_peek_position (board_of (self))));
}

/* After the moves of this turn of the main loop, of which the AI may make a thousand. */
static void
renew_odds (MinadoAdviser *self)
{
  minado_job_cancel (&self->analysing);
  g_clear_object (&self->odds);
  g_clear_pointer (&self->guesses, g_free);
  if (!self->shows_odds)
    g_clear_handle_id (&self->odds_source, g_source_remove);
  else if (self->odds_source == 0)
    self->odds_source = g_timeout_add_once (0, start_analysis_cb, self);
}

void
minado_adviser_set_shows_odds (MinadoAdviser *self, gboolean shows_odds)
{
  self->shows_odds = shows_odds;
  renew_odds (self);
  g_signal_emit (self, changed_signal, 0);
}

typedef struct
{
  MinadoPosition *before;
  MinadoMove move;
  MinadoFirstMove rule;
} FatalMove;

static void
free_fatal_move (gpointer data)
{
  FatalMove *fatal = data;

  minado_position_free (fatal->before);
  g_free (fatal);
}

static gpointer
judge (gpointer input, GCancellable *cancellable, GError **error)
{
  const FatalMove *fatal = input;
  MinadoSituation situation = { fatal->before, fatal->rule, MINADO_NO_CELL };

  return minado_judge (&situation, fatal->move.kind, fatal->move.cell, TRUE, cancellable, error);
}

static void
judged_cb (gpointer owner, gpointer verdict, const GError *error)
{
  MINADO_ADVISER (owner)->verdict = verdict;
  g_signal_emit (owner, changed_signal, 0);
}

static void
ended_cb (MinadoAdviser *self)
{
  static const MinadoJob job = { judge, free_fatal_move, (GDestroyNotify)minado_verdict_free,
                                 judged_cb };
  MinadoGame *game = minado_session_get_game (self->session);

  if (!minado_tabuleiro_perdeu (board_of (self)))
    return;

  FatalMove *fatal = g_new (FatalMove, 1);
  self->judged = minado_tabuleiro_dup_previous_position (board_of (self));
  *fatal = (FatalMove){ minado_position_copy (self->judged),
                        *minado_game_move_at (game, minado_game_get_n_moves (game) - 1),
                        minado_game_get_rule (game) };
  minado_job_start (&job, &self->judging, self, fatal);
}

static void
forget_ending (MinadoAdviser *self)
{
  minado_job_cancel (&self->judging);

  g_clear_pointer (&self->verdict, minado_verdict_free);
  g_clear_pointer (&self->judged, minado_position_free);
  self->verdict_slide = 0;
}

static void
cells_changed_cb (MinadoAdviser *self)
{
  int revealed = minado_tabuleiro_num_pos_reveladas (board_of (self));

  forget_hint (self);
  forget_ending (self);
  if (revealed != self->revealed || (self->odds == NULL && self->analysing == NULL))
    renew_odds (self);
  self->revealed = revealed;
}

static void
minado_adviser_dispose (GObject *object)
{
  MinadoAdviser *self = MINADO_ADVISER (object);

  self->shows_odds = FALSE;
  renew_odds (self);
  forget_hint (self);
  forget_ending (self);
  g_clear_object (&self->session);
  G_OBJECT_CLASS (minado_adviser_parent_class)->dispose (object);
}

static void
minado_adviser_class_init (MinadoAdviserClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = minado_adviser_dispose;
  changed_signal = g_signal_new ("changed", MINADO_TYPE_ADVISER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
minado_adviser_init (MinadoAdviser *self)
{
}

MinadoAdviser *
minado_adviser_new (MinadoSession *session)
{
  MinadoAdviser *self = g_object_new (MINADO_TYPE_ADVISER, NULL);

  self->session = g_object_ref (session);
  self->revealed = minado_tabuleiro_num_pos_reveladas (board_of (self));
  g_signal_connect_object (board_of (self), "cells-changed", G_CALLBACK (cells_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "ended", G_CALLBACK (ended_cb), self, G_CONNECT_SWAPPED);
  return self;
}

const MinadoHint *
minado_adviser_get_hint (MinadoAdviser *self)
{
  return self->hint != NULL && self->hint->pending && self->stage != MINADO_HINT_WHERE ? NULL
                                                                                       : self->hint;
}

MinadoHintStage
minado_adviser_get_hint_stage (MinadoAdviser *self)
{
  return self->stage;
}

gboolean
minado_adviser_is_thinking (MinadoAdviser *self)
{
  return self->hinting != NULL;
}

const MinadoAnalysis *
minado_adviser_get_odds (MinadoAdviser *self)
{
  return minado_session_is_over (self->session) ? NULL : self->odds;
}

const MinadoGuesses *
minado_adviser_get_guesses (MinadoAdviser *self)
{
  return minado_session_is_over (self->session) ? NULL : self->guesses;
}

const MinadoVerdict *
minado_adviser_get_verdict (MinadoAdviser *self)
{
  return self->verdict;
}

const MinadoPosition *
minado_adviser_get_judged_position (MinadoAdviser *self)
{
  return self->judged;
}

gboolean
minado_adviser_get_shows_odds (MinadoAdviser *self)
{
  return self->shows_odds;
}

static guint
count_steps (const MinadoReason *reason)
{
  return reason != NULL ? reason->steps->len : 0;
}

guint
minado_adviser_count_slides (MinadoAdviser *self)
{
  if (self->hint != NULL)
    return 2 + MAX (1, count_steps (self->hint->stages[MINADO_HINT_WHY].reason));
  return self->verdict != NULL ? 1 + count_steps (self->verdict->explanation.reason) : 0;
}

guint
minado_adviser_get_slide (MinadoAdviser *self)
{
  if (self->hint == NULL)
    return self->verdict_slide;
  return self->stage == MINADO_HINT_MOVE ? minado_adviser_count_slides (self) - 1
                                         : self->stage + self->step;
}

void
minado_adviser_set_slide (MinadoAdviser *self, guint slide)
{
  g_return_if_fail (slide < minado_adviser_count_slides (self));

  if (self->hint == NULL)
    self->verdict_slide = slide;
  else if (slide + 1 == minado_adviser_count_slides (self))
    self->stage = MINADO_HINT_MOVE;
  else
    {
      self->stage = slide == 0 ? MINADO_HINT_WHERE : MINADO_HINT_WHY;
      self->step = slide - self->stage;
    }
  g_signal_emit (self, changed_signal, 0);
}
