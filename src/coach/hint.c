#include "coach/hint.h"

#include "coach/narration.h"
#include "core/i18n.h"
#include "core/phrases.h"
#include "core/wording.h"

#include <string.h>

/* A hint being written. */
typedef struct
{
  MinadoHint *hint;
  const MinadoPosition *position;
  const MinadoAnalysis *analysis;
  GString *texts[MINADO_HINT_N_STAGES];
} Draft;

static void
light (Draft *draft, MinadoHintStage stage, int cell, MinadoLightKind kind)
{
  minado_explanation_light (&draft->hint->stages[stage], &cell, 1, kind);
}

static void
light_area_around (Draft *draft, MinadoHintStage stage, int cell)
{
  int neighbours[8];
  int count = minado_shape_neighbours (&draft->position->shape, cell, neighbours);

  minado_explanation_light (&draft->hint->stages[stage], neighbours, (guint)count,
                            MINADO_LIGHT_AREA);
  light (draft, stage, cell, MINADO_LIGHT_AREA);
}

/* Too many flags around a number are a mistake even where no one of them is provably wrong. */
static void
warn_of_surplus_flags (Draft *draft)
{
  const MinadoPosition *position = draft->position;

  for (int cell = 0; cell < minado_shape_cells (&position->shape); cell++)
    if (!minado_position_is_covered (position, cell)
        && minado_position_flags_around (position, cell) > position->cells[cell])
      {
        g_autofree char *number = minado_phrase_number (position, cell);

        minado_say (draft->texts[MINADO_HINT_WHERE],
                    _ ("Careful: %s touches too many flags, so at least one of them is wrong."),
                    number);
        minado_end_line (draft->texts[MINADO_HINT_WHERE]);
        light (draft, MINADO_HINT_WHERE, cell, MINADO_LIGHT_CLUE);
        return;
      }
}

static void
tell_where (Draft *draft, const GPtrArray *steps)
{
  static const char *const news[] = {
    [MINADO_HINT_WRONG_FLAG] = N_ ("One of your flags is on a safe cell."),
    [MINADO_HINT_SAFE] = N_ ("There is a safe cell, so you need not guess."),
    [MINADO_HINT_MINE] = N_ ("No cell is certainly safe, but you can prove a mine."),
  };
  const MinadoStep *last = minado_reasoning_last (steps);
  GString *text = draft->texts[MINADO_HINT_WHERE];
  MinadoStepKind hardest = MINADO_STEP_ONE_NUMBER;

  /* With no guess to make, every safe cell is open already. */
  minado_say (text, "%s",
              draft->hint->kind == MINADO_HINT_MINE && draft->hint->guess.cell == MINADO_NO_CELL
                  ? _ ("Only mines are left.")
                  : _ (news[draft->hint->kind]));
  if (last->kind == MINADO_STEP_MINE_TOTAL)
    {
      for (guint i = 0; i < last->clues->len; i++)
        light_area_around (draft, MINADO_HINT_WHERE, minado_cells (last->clues)[i]);
      minado_say (text, "%s", _ ("Count the mines that are left."));
      return;
    }
  for (guint i = 0; i < steps->len; i++)
    {
      const MinadoStep *step = steps->pdata[i];

      hardest = MAX (hardest, step->kind);
      for (guint j = 0; j < step->clues->len; j++)
        light_area_around (draft, MINADO_HINT_WHERE, minado_cells (step->clues)[j]);
    }

  int clue = minado_cells (last->clues)[0];
  int row = minado_shape_row (&draft->position->shape, clue);
  int col = minado_shape_col (&draft->position->shape, clue);
  if (hardest == MINADO_STEP_ONE_NUMBER)
    minado_say (text, _ ("Look around row %d, column %d, one number at a time."), row, col);
  else if (hardest == MINADO_STEP_TWO_NUMBERS)
    minado_say (text, _ ("Look around row %d, column %d, and compare two numbers."), row, col);
  else
    minado_say (text, _ ("Look around row %d, column %d, and read several numbers together."), row,
                col);
}

static void
tell_guess_move (Draft *draft)
{
  const MinadoChoice *guess = &draft->hint->guess;
  GString *text = draft->texts[MINADO_HINT_MOVE];

  minado_say_best_guess (&draft->position->shape, guess->cell, guess->risk, text);
  if (minado_position_is_flagged (draft->position, guess->cell))
    minado_say (text, "%s", _ ("Nothing proves the flag there, so lift it first."));
  light (draft, MINADO_HINT_MOVE, guess->cell, MINADO_LIGHT_GUESS);
}

static void
tell_move (Draft *draft, const MinadoStep *last)
{
  MinadoHint *hint = draft->hint;
  GString *text = draft->texts[MINADO_HINT_MOVE];
  g_autofree char *place = minado_phrase_place (&draft->position->shape, hint->cell);

  if (hint->kind == MINADO_HINT_WRONG_FLAG)
    {
      minado_say (text, _ ("Lift the flag %s: that cell is safe."), place);
      light (draft, MINADO_HINT_MOVE, hint->cell, MINADO_LIGHT_WRONG_FLAG);
      return;
    }

  guint count = last->cells->len;
  g_autofree char *places =
      minado_phrase_places (&draft->position->shape, minado_cells (last->cells), count);
  minado_say (text,
              last->is_mine
                  ? minado_ngettext ("Flag the mine %s.", "Flag the mines %s.", count)
                  : minado_ngettext ("Reveal the cell %s.", "Reveal the cells %s.", count),
              places);
  minado_explanation_light (&hint->stages[MINADO_HINT_MOVE], minado_cells (last->cells), count,
                            last->is_mine ? MINADO_LIGHT_MINE : MINADO_LIGHT_SAFE);
  if (hint->guess.cell != MINADO_NO_CELL)
    tell_guess_move (draft);
}

static void
tell_certain (Draft *draft, const GPtrArray *steps)
{
  MinadoHint *hint = draft->hint;
  const MinadoStep *last = minado_reasoning_last (steps);

  hint->cell = minado_cells (last->cells)[0];
  hint->uses_mine_total = last->kind == MINADO_STEP_MINE_TOTAL;
  g_array_append_vals (hint->clues, last->clues->data, last->clues->len);
  g_array_append_vals (hint->known_mines, last->known_mines->data, last->known_mines->len);
  minado_cells_sort (hint->clues);
  for (guint i = 0; i < steps->len; i++)
    {
      const char *pattern = ((const MinadoStep *)steps->pdata[i])->pattern;

      if (pattern != NULL && (hint->pattern == NULL || strlen (pattern) >= strlen (hint->pattern)))
        hint->pattern = pattern;
    }

  tell_where (draft, steps);
  minado_narrate (draft->position, steps, draft->texts[MINADO_HINT_WHY]);
  minado_light_reasoning (&hint->stages[MINADO_HINT_WHY], steps);
  minado_light_reasoning (&hint->stages[MINADO_HINT_MOVE], steps);
  tell_move (draft, last);
}

static void
tell_guess (Draft *draft)
{
  const MinadoChoice *guess = &draft->hint->guess;
  g_autofree char *odds = minado_format_percent (guess->risk, 1);
  double lowest = 1;

  for (int cell = 0; cell < minado_shape_cells (&draft->position->shape); cell++)
    if (minado_position_is_covered (draft->position, cell))
      lowest = MIN (lowest, draft->analysis->probability[cell]);

  minado_say (draft->texts[MINADO_HINT_WHERE], "%s",
              draft->analysis->exact ? _ ("No cell is certainly safe: you have to guess.")
                                     : _ ("No safe cell was found, though this position is too "
                                          "tangled to be sure. The odds are estimates."));
  if (draft->analysis->exact)
    minado_say (
        draft->texts[MINADO_HINT_WHY], "%s",
        _ ("Each cell left could be a mine without breaking any number or the mine total."));
  /* Risks that differ by less than the precision shown are the same to the reader. */
  minado_say (draft->texts[MINADO_HINT_WHY],
              guess->risk < lowest + 0.0005 ? _ ("The lowest chance of a mine is %s.")
                                            : _ ("The best guess risks %s. Other cells risk less, "
                                                 "but do less for your chances of winning."),
              odds);
  light_area_around (draft, MINADO_HINT_WHY, guess->cell);
  tell_guess_move (draft);
}

static void
tell_first_move (Draft *draft)
{
  int cell = draft->hint->cell;
  g_autofree char *place = minado_phrase_place (&draft->position->shape, cell);
  gboolean opens =
      minado_first_move_opens (draft->position->first_move, &draft->position->shape, cell);

  minado_say (draft->texts[MINADO_HINT_WHERE], "%s",
              _ ("Start anywhere: the first move is never a mine."));
  minado_say (
      draft->texts[MINADO_HINT_WHY], "%s",
      opens ? _ ("The first move opens an area, and its numbers give you something to reason from.")
            : _ ("A cell with few neighbours is the likeliest to open an area, whose numbers give "
                 "you something to reason from."));
  minado_say (draft->texts[MINADO_HINT_MOVE], _ ("A good start is the cell %s."), place);
  light (draft, MINADO_HINT_MOVE, cell, MINADO_LIGHT_SAFE);
}

static void
tell_finished (Draft *draft)
{
  for (int stage = 0; stage < MINADO_HINT_N_STAGES; stage++)
    minado_say (draft->texts[stage], "%s",
                _ ("Every safe cell is open: there is nothing left to find."));
}

static gboolean
choose_guess (Draft *draft, MinadoStrength strength, GCancellable *cancellable, GError **error)
{
  g_autoptr (MinadoPlayer) player = minado_player_new (draft->position, strength);

  return minado_player_choose (player, &draft->hint->guess, cancellable, error);
}

static gboolean
write_hint (Draft *draft, MinadoStrength strength, GCancellable *cancellable, GError **error)
{
  static const MinadoGoal goals[] = {
    [MINADO_HINT_WRONG_FLAG] = { MINADO_CERTAINTY_SAFE, TRUE, MINADO_NO_CELL },
    [MINADO_HINT_SAFE] = { MINADO_CERTAINTY_SAFE, FALSE, MINADO_NO_CELL },
    [MINADO_HINT_MINE] = { MINADO_CERTAINTY_MINE, FALSE, MINADO_NO_CELL },
  };
  MinadoHint *hint = draft->hint;

  while (minado_hint_is_certain (hint)
         && minado_goal_find (&goals[hint->kind], draft->position, draft->analysis)
                == MINADO_NO_CELL)
    hint->kind++;
  if (hint->kind >= MINADO_HINT_MINE && !choose_guess (draft, strength, cancellable, error))
    return FALSE;
  if (hint->kind != MINADO_HINT_WRONG_FLAG)
    warn_of_surplus_flags (draft);

  if (minado_hint_is_certain (hint))
    {
      g_autoptr (GPtrArray) steps = minado_reasoning_find (draft->position, draft->analysis,
                                                           &goals[hint->kind], cancellable, error);

      if (steps != NULL)
        tell_certain (draft, steps);
      return steps != NULL;
    }

  hint->cell = hint->guess.cell;
  if (hint->cell == MINADO_NO_CELL)
    {
      hint->kind = MINADO_HINT_FINISHED;
      tell_finished (draft);
    }
  else if (minado_position_count_revealed (draft->position) == 0)
    tell_first_move (draft);
  else
    {
      hint->kind = MINADO_HINT_GUESS;
      tell_guess (draft);
    }
  return TRUE;
}

/* Read at once, a certain hint needs no pointer to where to look, and a guess no build-up. */
static char *
join_stages (const MinadoHint *self)
{
  const char *opening =
      self->stages[minado_hint_is_certain (self) ? MINADO_HINT_WHY : MINADO_HINT_WHERE].text;

  if (self->kind == MINADO_HINT_FINISHED)
    return g_strdup (opening);
  return g_strjoin ("\n", opening, self->stages[MINADO_HINT_MOVE].text, NULL);
}

MinadoHint *
minado_hint_new (const MinadoPosition *position, const MinadoAnalysis *analysis,
                 MinadoStrength strength, GCancellable *cancellable, GError **error)
{
  g_autoptr (MinadoAnalysis) own =
      analysis == NULL ? minado_analysis_new (position, cancellable, error) : NULL;
  if (analysis == NULL && own == NULL)
    return NULL;

  g_autoptr (MinadoHint) self = g_new0 (MinadoHint, 1);
  Draft draft = { self, position, analysis != NULL ? analysis : own, { NULL } };

  self->guess.cell = MINADO_NO_CELL;
  self->clues = minado_cells_new ();
  self->known_mines = minado_cells_new ();
  for (int stage = 0; stage < MINADO_HINT_N_STAGES; stage++)
    draft.texts[stage] = g_string_new (NULL);

  gboolean written = write_hint (&draft, strength, cancellable, error);
  for (int stage = 0; stage < MINADO_HINT_N_STAGES; stage++)
    {
      minado_explanation_finish (&self->stages[stage], draft.texts[stage]->str);
      g_string_free (draft.texts[stage], TRUE);
    }
  self->text = join_stages (self);
  return written ? g_steal_pointer (&self) : NULL;
}

void
minado_hint_free (MinadoHint *self)
{
  for (int stage = 0; stage < MINADO_HINT_N_STAGES; stage++)
    minado_explanation_clear (&self->stages[stage]);
  g_array_unref (self->clues);
  g_array_unref (self->known_mines);
  g_free (self->text);
  g_free (self);
}
