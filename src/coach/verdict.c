#include "coach/verdict.h"

#include "base/i18n.h"
#include "base/wording.h"
#include "coach/caption.h"
#include "coach/reasoning.h"
#include "core/phrases.h"
#include "solver/chances.h"

#include <math.h>

/* A guess that is this much riskier than the best needs no other reason to be worse. */
#define CLEARLY_RISKIER 0.03
#define CLEAR_PROGRESS 0.05

/* A move being judged. */
typedef struct
{
  MinadoVerdict *verdict;
  const MinadoPosition *position;
  MinadoAnalysis *analysis;
  gboolean is_chord;
  gboolean lost;
  int cell;
  int opened[8];
  int n_opened;
  int worst; /* of those, the likeliest to be a mine */
  int n_doubtful_flags;
  GString *text;
} Trial;

/* Whether @rule applies at a number beside @cell. The second rule knows of the mines that the first
 * finds, and most moves are safe in that way. */
static gboolean
has_rule_beside (const MinadoPosition *position, int cell, MinadoRule rule)
{
  int clues[8];
  int n_clues = minado_shape_neighbours (&position->shape, cell, clues);

  for (int i = 0; i < n_clues; i++)
    {
      if (minado_position_is_covered (position, clues[i]))
        continue;

      int neighbours[8];
      int count = minado_shape_neighbours (&position->shape, clues[i], neighbours);
      int covered = 0, mines = 0;

      for (int j = 0; j < count; j++)
        if (minado_position_is_covered (position, neighbours[j]))
          {
            covered++;
            mines += rule == MINADO_RULE_SAFE && neighbours[j] != cell
                     && has_rule_beside (position, neighbours[j], MINADO_RULE_MINES);
          }
      if (minado_rule_for (position->cells[clues[i]] - mines, covered - mines) == rule)
        return TRUE;
    }
  return FALSE;
}

static void
list_opened (Trial *trial)
{
  int neighbours[8] = { trial->cell };
  int count = trial->is_chord
                  ? minado_shape_neighbours (&trial->position->shape, trial->cell, neighbours)
                  : 1;

  for (int i = 0; i < count; i++)
    if (minado_position_can_open (trial->position, neighbours[i]))
      trial->opened[trial->n_opened++] = neighbours[i];
}

static gboolean
is_plainly_certain (const Trial *trial)
{
  for (int i = 0; i < trial->n_opened; i++)
    if (!has_rule_beside (trial->position, trial->opened[i], MINADO_RULE_SAFE))
      return FALSE;
  return TRUE;
}

/* The analysis goes only as deep as it must to find the move safe. */
static gboolean
is_proved_safe (const Trial *trial)
{
  for (int i = 0; i < trial->n_opened; i++)
    if (trial->analysis->certainty[trial->opened[i]] != MINADO_CERTAINTY_SAFE)
      return FALSE;
  return TRUE;
}

static void
light (Trial *trial, int cell, MinadoLightKind kind)
{
  minado_explanation_light (&trial->verdict->explanation, &cell, 1, kind);
}

/* Adds the reason for a goal, and returns its cell; MINADO_NO_CELL if it was cancelled. */
static int
add_reason (Trial *trial, const MinadoGoal *goal, GCancellable *cancellable, GError **error)
{
  g_autoptr (MinadoReason) reason = minado_reason_find (trial->analysis, goal, cancellable, error);

  if (reason == NULL)
    return MINADO_NO_CELL;
  minado_explanation_set_reason (&trial->verdict->explanation, reason);
  return minado_reason_subject (reason);
}

/* A chord is safe exactly if all its flags are right, so each flag and each cell that it opens
 * gives a lower bound on the risk. */
static void
weigh_risk (Trial *trial)
{
  const double *probability = trial->analysis->probability;
  MinadoVerdict *verdict = trial->verdict;
  int neighbours[8];
  int count = trial->is_chord
                  ? minado_shape_neighbours (&trial->position->shape, trial->cell, neighbours)
                  : 0;
  int worst = trial->opened[0];

  for (int i = 0; i < count; i++)
    {
      int flag = neighbours[i];

      if (!minado_position_is_flagged (trial->position, flag)
          || trial->analysis->certainty[flag] == MINADO_CERTAINTY_MINE)
        continue;
      trial->n_doubtful_flags++;
      if (verdict->wrong_flag == MINADO_NO_CELL
          || probability[flag] < probability[verdict->wrong_flag])
        verdict->wrong_flag = flag;
    }
  for (int i = 1; i < trial->n_opened; i++)
    if (probability[trial->opened[i]] > probability[worst])
      worst = trial->opened[i];

  verdict->risk = probability[worst];
  if (verdict->wrong_flag != MINADO_NO_CELL)
    verdict->risk = MAX (verdict->risk, 1 - probability[verdict->wrong_flag]);
  trial->worst = worst;
}

static gboolean
weigh_cost (Trial *trial, GCancellable *cancellable, GError **error)
{
  MinadoGamble gamble = { trial->worst, trial->verdict->risk, trial->verdict->better_risk };

  return minado_cost_weigh (&trial->verdict->cost, trial->analysis, &gamble, cancellable, error);
}

/* Beside a picture and under a heading, a sentence can be shorter. Takes @spoken. */
static void
say_or_show (Trial *trial, char *spoken, const char *shown)
{
  g_autofree char *plain = minado_mentions_speak (spoken);
  g_autofree char *both = minado_mention (plain, shown);

  minado_say (trial->text, "%s", both);
  g_free (spoken);
}

static void
say_cost (Trial *trial)
{
  const MinadoCost *cost = &trial->verdict->cost;

  if (isnan (cost->chance_lost) || cost->grade == MINADO_GRADE_BEST)
    return;

  g_autofree char *before = minado_format_percent (cost->win_chance, 1);
  g_autofree char *after = minado_format_percent (cost->win_chance - cost->chance_lost, 1);

  if (g_str_equal (before, after))
    return;
  if (cost->win_chance >= 1 && cost->chance_lost >= 1)
    minado_say (trial->text, "%s", _ ("This choice threw away a sure win."));
  else if (cost->win_chance >= 1)
    minado_say (trial->text, _ ("This choice turned a sure win into a chance of %s."), after);
  else
    minado_say (trial->text, _ ("This choice cut the chance of winning from %s to %s."), before,
                after);
}

static gboolean
judge_start (Trial *trial, GCancellable *cancellable, GError **error)
{
  trial->worst = trial->cell;
  if (!weigh_cost (trial, cancellable, error))
    return FALSE;
  minado_say (trial->text, "%s", _ ("The first move is never a mine."));
  if (trial->verdict->cost.grade == MINADO_GRADE_BEST)
    return TRUE;

  MinadoChoice best;
  if (!minado_analysis_choose (trial->analysis, MINADO_STRENGTH_BEST, &best, cancellable, error))
    return FALSE;

  g_autofree char *place = minado_mention_places (&trial->position->shape, &best.cell, 1);
  say_cost (trial);
  minado_say (trial->text, _ ("A good start is the cell %s."), place);
  light (trial, best.cell, MINADO_LIGHT_SAFE);
  return TRUE;
}

static gboolean
judge_blunder (Trial *trial, GCancellable *cancellable, GError **error)
{
  const MinadoShape *shape = &trial->position->shape;
  MinadoVerdict *verdict = trial->verdict;
  int flag = verdict->wrong_flag;
  gboolean by_flag =
      flag != MINADO_NO_CELL && trial->analysis->certainty[flag] == MINADO_CERTAINTY_SAFE;
  MinadoGoal goal = { by_flag ? MINADO_CERTAINTY_SAFE : MINADO_CERTAINTY_MINE, by_flag,
                      by_flag ? flag : trial->worst };
  g_autofree char *place = minado_mention_places (shape, &goal.cell, 1);

  verdict->kind = MINADO_VERDICT_BLUNDER;
  verdict->risk = 1;
  if (by_flag)
    minado_say (trial->text,
                _ ("You trusted the flag %s, but the numbers showed that its cell was safe."),
                place);
  else if (trial->is_chord)
    minado_say (
        trial->text,
        _ ("A wrong flag made you open the cell %s, which the numbers showed to be a mine."),
        place);
  else
    say_or_show (trial,
                 g_strdup_printf (_ ("The numbers showed that the cell %s was a mine."), place),
                 _ ("The numbers showed that this cell was a mine."));

  if (!weigh_cost (trial, cancellable, error)
      || add_reason (trial, &goal, cancellable, error) == MINADO_NO_CELL)
    return FALSE;
  say_cost (trial);
  light (trial, goal.cell, by_flag ? MINADO_LIGHT_WRONG_FLAG : MINADO_LIGHT_MINE);
  return TRUE;
}

static void
say_risk (Trial *trial)
{
  GString *text = trial->text;
  const MinadoVerdict *verdict = trial->verdict;
  gboolean on_flag = verdict->wrong_flag != MINADO_NO_CELL;
  g_autofree char *odds = minado_format_percent (verdict->risk, 1);
  g_autofree char *spoken =
      minado_phrase_place (&trial->position->shape, on_flag ? verdict->wrong_flag : trial->cell);
  g_autofree char *place =
      minado_mention (spoken, on_flag ? _ ("beside the number") : _ ("in the cell chosen"));

  if (!on_flag)
    minado_say (text, _ ("The chance of a mine %s was %s."), place, odds);
  else if (trial->n_doubtful_flags == 1)
    minado_say (text, _ ("You trusted the unproved flag %s, so the chance of a mine was %s."),
                place, odds);
  else if (*odds == '<') /* a lower bound that says nothing */
    minado_say (text, _ ("You trusted unproved flags, such as the one %s."), place);
  else
    minado_say (text,
                _ ("You trusted unproved flags, such as the one %s, so the chance of a mine "
                   "was at least %s."),
                place, odds + (*odds == '>'));
}

static gboolean
judge_avoidable (Trial *trial, const MinadoGoal *goal, GCancellable *cancellable, GError **error)
{
  MinadoVerdict *verdict = trial->verdict;

  verdict->kind = MINADO_VERDICT_AVOIDABLE_GUESS;
  verdict->better = add_reason (trial, goal, cancellable, error);
  if (verdict->better == MINADO_NO_CELL || !weigh_cost (trial, cancellable, error))
    return FALSE;

  g_autofree char *place = minado_mention_places (&trial->position->shape, &verdict->better, 1);
  if (!minado_verdict_is_sound_guess (verdict))
    say_or_show (trial,
                 g_strdup_printf (_ ("There was no need to guess: the cell %s was safe."), place),
                 _ ("The ticked cell was safe."));
  else
    minado_say (trial->text,
                trial->lost
                    ? _ ("Bad luck: the cell %s was safe, but this guess was bound to come.")
                    : _ ("The cell %s was safe, but this guess was bound to come."),
                place);
  say_risk (trial);
  say_cost (trial);
  light (trial, verdict->better, MINADO_LIGHT_SAFE);
  return TRUE;
}

static void
introduce_forced (Trial *trial)
{
  if (!trial->analysis->exact)
    minado_say (
        trial->text, "%s",
        _ ("No safe cell was found, though this position is too tangled to be sure. The odds "
           "are estimates."));
  else if (trial->lost)
    say_or_show (trial,
                 g_strdup (_ ("Bad luck: no cell was certainly safe, so a guess was needed.")),
                 _ ("Bad luck: a guess was needed."));
  else
    minado_say (trial->text, "%s", _ ("No cell was certainly safe, so this had to be a guess."));
}

/* Why the best guess beats one that is about as safe. */
static void
say_why_better (Trial *trial)
{
  MinadoProspect best, own;

  if (!minado_analysis_prospect (trial->analysis, trial->verdict->better, &best)
      || !minado_analysis_prospect (trial->analysis, trial->worst, &own))
    return;

  if (best.is_unavoidable && !own.is_unavoidable)
    minado_say (trial->text, "%s", _ ("That one was bound to come, so it was best made first."));
  else if (own.is_dead)
    minado_say (trial->text, "%s", _ ("Yours could show only one number, so it taught nothing."));
  else if (best.progress > own.progress + CLEAR_PROGRESS)
    minado_say (trial->text, "%s", _ ("It was likelier to lead to a safe move."));
  else
    minado_say (trial->text, "%s", _ ("The best guess leaves less risk for later."));
}

/* To call a guess better and then give both the same risk would read as a contradiction. */
static gboolean
say_as_risky (Trial *trial)
{
  const MinadoVerdict *verdict = trial->verdict;
  g_autofree char *risk = minado_format_percent (verdict->risk, 1);
  g_autofree char *better_risk = minado_format_percent (verdict->better_risk, 1);

  if (verdict->is_estimate || trial->is_chord || minado_verdict_is_sound_guess (verdict)
      || !g_str_equal (risk, better_risk))
    return FALSE;

  g_autofree char *place = minado_mention_places (&trial->position->shape, &verdict->better, 1);
  minado_say (trial->text, _ ("The cell %s was a better guess for the same risk, %s."), place,
              risk);
  say_why_better (trial);
  say_cost (trial);
  light (trial, verdict->better, MINADO_LIGHT_GUESS);
  return TRUE;
}

static gboolean
judge_forced (Trial *trial, GCancellable *cancellable, GError **error)
{
  MinadoVerdict *verdict = trial->verdict;
  MinadoChoice best;

  if (!minado_analysis_choose (trial->analysis, MINADO_STRENGTH_BEST, &best, cancellable, error))
    return FALSE;

  verdict->kind = MINADO_VERDICT_FORCED_GUESS;
  verdict->better = best.cell;
  verdict->better_risk = best.risk;
  verdict->is_estimate = !trial->analysis->exact;
  if (!weigh_cost (trial, cancellable, error))
    return FALSE;
  if (say_as_risky (trial))
    return TRUE;
  if (trial->analysis->exact && !minado_verdict_is_sound_guess (verdict))
    say_or_show (trial, g_strdup (_ ("A poor guess: there was a better one.")),
                 _ ("There was a better guess."));
  else
    introduce_forced (trial);
  say_risk (trial);
  say_cost (trial);

  if (best.cell == trial->cell)
    minado_say (trial->text, "%s", _ ("It was the best guess."));
  else if (verdict->cost.grade == MINADO_GRADE_BEST)
    {
      minado_say (trial->text, "%s", _ ("No other guess was clearly better."));
      return TRUE;
    }
  else
    minado_say_best_guess (&trial->position->shape, best.cell, best.risk, trial->text);
  if (verdict->cost.grade > MINADO_GRADE_BEST && verdict->risk < best.risk + CLEARLY_RISKIER)
    say_why_better (trial);
  light (trial, best.cell, MINADO_LIGHT_GUESS);
  return TRUE;
}

static gboolean
judge_in_full (Trial *trial, GCancellable *cancellable, GError **error)
{
  /* A first move is certain, unless it lost on a board whose mines could not make way. */
  gboolean is_start = !trial->lost && minado_position_count_revealed (trial->position) == 0;

  if ((is_start || !is_proved_safe (trial))
      && !minado_analysis_deepen (trial->analysis, MINADO_LOGIC_TOTAL, cancellable, error))
    return FALSE;
  if (is_start)
    return judge_start (trial, cancellable, error);
  if (is_proved_safe (trial))
    return TRUE;

  const guint8 *certainty = trial->analysis->certainty;
  const MinadoVerdict *verdict = trial->verdict;

  weigh_risk (trial);
  if (certainty[trial->worst] == MINADO_CERTAINTY_MINE
      || (verdict->wrong_flag != MINADO_NO_CELL
          && certainty[verdict->wrong_flag] == MINADO_CERTAINTY_SAFE))
    return judge_blunder (trial, cancellable, error);

  for (gboolean flagged = FALSE; flagged <= TRUE; flagged++)
    {
      MinadoGoal goal = { MINADO_CERTAINTY_SAFE, flagged, MINADO_NO_CELL };

      if (minado_goal_exists (&goal, trial->analysis))
        return judge_avoidable (trial, &goal, cancellable, error);
    }
  return judge_forced (trial, cancellable, error);
}

MinadoVerdict *
minado_verdict_new (const MinadoPosition *before, MinadoMoveKind move, int cell, gboolean lost,
                    MinadoFirstMove rule, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (minado_move_opens (move) && cell != MINADO_NO_CELL, NULL);

  g_autoptr (MinadoVerdict) self = g_new0 (MinadoVerdict, 1);
  g_autoptr (MinadoAnalysis) analysis = NULL;
  g_autoptr (GString) text = g_string_new (NULL);
  Trial trial = { .verdict = self,
                  .position = before,
                  .is_chord = move == MINADO_MOVE_CHORD,
                  .lost = lost,
                  .cell = cell,
                  .text = text };

  self->better = self->wrong_flag = MINADO_NO_CELL;
  self->cost.win_chance = NAN;
  list_opened (&trial);
  if (trial.n_opened > 0 && (lost || !is_plainly_certain (&trial)))
    {
      trial.analysis = analysis = minado_analysis_new_under_rule (
          before, rule, MINADO_LOGIC_TWO_NUMBERS, cancellable, error);
      if (analysis == NULL || !judge_in_full (&trial, cancellable, error))
        return NULL;
    }

  if (text->len == 0)
    minado_say (text, "%s", _ ("This move was certainly safe."));
  minado_explanation_finish (&self->explanation, text->str, before);
  return g_steal_pointer (&self);
}

void
minado_verdict_free (MinadoVerdict *self)
{
  minado_explanation_clear (&self->explanation);
  g_free (self);
}

gboolean
minado_verdict_is_sound_guess (const MinadoVerdict *self)
{
  return self->kind != MINADO_VERDICT_CERTAIN && self->cost.grade <= MINADO_GRADE_GOOD;
}

const char *
minado_verdict_name (const MinadoVerdict *self)
{
  static const char *const names[] = {
    [MINADO_VERDICT_CERTAIN] = N_ ("Certain move"),
    [MINADO_VERDICT_FORCED_GUESS] = N_ ("Forced guess"),
    [MINADO_VERDICT_AVOIDABLE_GUESS] = N_ ("Avoidable guess"),
    [MINADO_VERDICT_BLUNDER] = N_ ("Certain mine"),
  };

  return _ (names[self->kind]);
}
