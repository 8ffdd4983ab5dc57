#include "coach/caption.h"

#include "base/i18n.h"
#include "base/wording.h"
#include "coach/supposition.h"
#include "core/phrases.h"

#define MAX_TOLD_STEPS 5 /* earlier steps of one number that are told one by one */
#define MAX_NAMED 12     /* cells or numbers in one list, and harder steps that are told */

static char *
count_mines (int count)
{
  /* Translators: within a sentence, where the number may be better spelt out. */
  return count == 1 ? g_strdup (_ ("1 mine"))
                    : g_strdup_printf (minado_ngettext ("%d mine", "%d mines", count), count);
}

static char *
count_covered (int count)
{
  return count == 1 ? g_strdup (_ ("1 covered cell"))
                    : g_strdup_printf (
                        minado_ngettext ("%d covered cell", "%d covered cells", count), count);
}

static char *
name_known_mines (const MinadoPosition *position, const MinadoStep *step)
{
  guint count = step->known_mines->len;

  if (count > MAX_NAMED)
    return g_strdup_printf (
        minado_ngettext ("the %u mine already proved", "the %u mines already proved", count),
        count);

  g_autofree char *places =
      minado_phrase_places (&position->shape, minado_cells (step->known_mines), count);
  g_autofree char *spoken =
      g_strdup_printf (minado_ngettext ("the mine %s", "the mines %s", count), places);
  g_autofree char *shown = minado_mention_chip (
      MINADO_ROLE_KNOWN_MINE, 0, minado_ngettext ("the known mine", "the known mines", count));
  return minado_mention (spoken, shown);
}

static char *
name_clues (const MinadoPosition *position, const MinadoStep *step)
{
  guint count = step->clues->len;

  if (count > MAX_NAMED)
    return g_strdup_printf (
        minado_ngettext ("the %u number involved", "the %u numbers involved", count), count);
  return minado_mention_clues (position, step->clues, minado_cells (step->clues), count);
}

static char *
name_cells (const MinadoPosition *position, const MinadoStep *step)
{
  g_autoptr (GArray) cells = g_array_copy (minado_step_proved (step));

  minado_cells_sort (cells);

  g_autofree char *spoken =
      minado_phrase_places (&position->shape, minado_cells (cells), cells->len);
  g_autofree char *chip = minado_step_is_mine (step)
                              ? minado_mention_chip (MINADO_ROLE_MINED, 0, "⚑")
                              : minado_mention_chip (MINADO_ROLE_SAFE, 0, "✓");
  /* Translators: before the sign that marks some cells, as in "there is a mine at ⚑". */
  g_autofree char *shown = g_strdup_printf (C_ ("place", "at %s"), chip);
  return minado_mention (spoken, shown);
}

static void
tell_one_number (const MinadoPosition *position, const MinadoStep *step, GString *text)
{
  int clue = minado_cells (step->clues)[0];
  int value = position->cells[clue];
  g_autofree char *number = minado_mention_clues (position, step->clues, &clue, 1);
  g_autofree char *mines = name_known_mines (position, step);
  g_autofree char *cells = name_cells (position, step);
  g_autofree char *covered = count_covered (value);

  if (minado_step_is_mine (step) && (int)step->mined->len == value)
    minado_say (text,
                minado_ngettext ("%s touches only %s, so there is a mine %s.",
                                 "%s touches only %s, so there are mines %s.", value),
                number, covered, cells);
  else if (minado_step_is_mine (step))
    minado_say (text,
                minado_ngettext ("%s touches only %s, so it is a mine.",
                                 "%s touches only %s, so they are all mines.", value),
                number, covered);
  else if (value == 0)
    minado_say (text,
                minado_ngettext ("%s touches no mine, so its covered neighbour is safe.",
                                 "%s touches no mine, so its covered neighbours are safe.",
                                 minado_step_proved (step)->len),
                number);
  else
    minado_say (text,
                minado_ngettext ("%s already touches %s, so its other covered neighbour is safe.",
                                 "%s already touches %s, so its other covered neighbours are safe.",
                                 minado_step_proved (step)->len),
                number, mines);
}

static void
tell_safe_pair (const MinadoPosition *position, const MinadoStep *step, int shared, GString *text)
{
  const int *clues = minado_cells (step->clues);
  int own = position->cells[clues[0]] - shared;
  g_autofree char *first = minado_mention_clues (position, step->clues, &clues[0], 1);
  g_autofree char *second = minado_mention_clues (position, step->clues, &clues[1], 1);
  g_autofree char *shared_mines = count_mines (shared);
  g_autofree char *covered = count_covered (own);
  g_autofree char *known = name_known_mines (position, step);

  if (own == 0)
    minado_say (text,
                minado_ngettext ("Wherever %s has its mine, that mine also touches %s.",
                                 "Wherever %s has its mines, they also touch %s.", shared),
                first, second);
  else
    minado_say (text,
                _ ("%s has only %s that %s does not touch, so the two must share at least %s."),
                first, covered, second, shared_mines);

  if (step->known_mines->len == 0)
    minado_say (
        text,
        minado_ngettext ("That is all that %s needs, so its other covered neighbour is safe.",
                         "That is all that %s needs, so its other covered neighbours are safe.",
                         minado_step_proved (step)->len),
        second);
  else
    minado_say (text,
                minado_ngettext (
                    "With %s, that is all that %s needs, so its other covered neighbour is safe.",
                    "With %s, that is all that %s needs, so its other covered neighbours are safe.",
                    minado_step_proved (step)->len),
                known, second);
}

static void
tell_mine_pair (const MinadoPosition *position, const MinadoStep *step, int shared, GString *text)
{
  const int *clues = minado_cells (step->clues);
  g_autofree char *first = minado_mention_clues (position, step->clues, &clues[0], 1);
  g_autofree char *second = minado_mention_clues (position, step->clues, &clues[1], 1);
  g_autofree char *shared_mines = count_mines (shared);
  g_autofree char *known = name_known_mines (position, step);
  g_autofree char *cells = name_cells (position, step);

  if (step->known_mines->len == 0 && shared == 0)
    minado_say (text, _ ("%s can share no mine with %s."), second, first);
  else if (step->known_mines->len == 0)
    minado_say (text, _ ("%s can share only %s with %s."), second, shared_mines, first);
  else if (shared == 0)
    minado_say (text, _ ("%s already touches %s, so it can share no mine with %s."), second, known,
                first);
  else
    minado_say (text, _ ("%s already touches %s, so it can share only %s with %s."), second, known,
                shared_mines, first);

  minado_say (text,
              minado_ngettext ("That leaves just enough room for %s, so there is a mine %s.",
                               "That leaves just enough room for %s, so there are mines %s.",
                               minado_step_proved (step)->len),
              first, cells);
}

static void
tell_two_numbers (const MinadoPosition *position, const MinadoStep *step, GString *text)
{
  int shared = position->cells[minado_cells (step->clues)[1]] - (int)step->known_mines->len;

  if (minado_step_is_mine (step))
    tell_mine_pair (position, step, shared, text);
  else
    tell_safe_pair (position, step, shared, text);
}

static void
tell_group (const MinadoPosition *position, const MinadoStep *step, GString *text)
{
  g_autofree char *place = name_cells (position, step);
  g_autofree char *known = name_known_mines (position, step);
  g_autofree char *chain =
      step->clues->len <= MAX_NAMED ? minado_follow_opposite (position, step) : NULL;
  g_autofree char *clues = name_clues (position, step);

  if (step->known_mines->len == 0)
    minado_say (text,
                minado_step_is_mine (step) ? _ ("Suppose the cell %s were safe.")
                                           : _ ("Suppose there were a mine %s."),
                place);
  else
    minado_say (text,
                minado_step_is_mine (step)
                    ? _ ("Keeping in mind %s, suppose the cell %s were safe.")
                    : _ ("Keeping in mind %s, suppose there were a mine %s."),
                known, place);

  if (chain != NULL)
    minado_say (text,
                minado_step_is_mine (step) ? _ ("Then %s; so that cell must be a mine.")
                                           : _ ("Then %s; so that cell must be safe."),
                chain);
  else
    minado_say (text,
                minado_step_is_mine (step)
                    ? _ ("Then no way of placing the mines would satisfy %s all at once, "
                         "so that cell must be a mine.")
                    : _ ("Then no way of placing the mines would satisfy %s all at once, "
                         "so that cell must be safe."),
                clues);
}

static void
tell_total_with_clues (const MinadoPosition *position, const MinadoStep *step, GString *text)
{
  g_autofree char *place = name_cells (position, step);
  g_autofree char *clues = name_clues (position, step);
  gboolean apart = TRUE;

  for (guint i = 0; i < step->clues->len; i++)
    apart &= !minado_cells_touch (&position->shape, minado_cells (step->clues)[i],
                                  minado_cells (minado_step_proved (step))[0]);

  if (step->refutation == MINADO_REFUTATION_TOO_MANY && apart && !minado_step_is_mine (step))
    minado_say (text,
                minado_ngettext (
                    "It is needed to satisfy %s, so the covered cells elsewhere are safe.",
                    "They are all needed to satisfy %s, so the covered cells elsewhere are safe.",
                    step->mines_left),
                clues);
  else if (step->refutation == MINADO_REFUTATION_TOO_MANY)
    minado_say (text,
                minado_step_is_mine (step)
                    ? _ ("If the cell %s were safe, it would take more than that to "
                         "satisfy %s, so it is a mine.")
                    : _ ("If the cell %s were a mine, it would take more than that to "
                         "satisfy %s, so it is safe."),
                place, clues);
  else if (step->refutation == MINADO_REFUTATION_TOO_FEW)
    minado_say (text,
                minado_step_is_mine (step)
                    ? _ ("If the cell %s were safe, there would be no room for that many "
                         "without breaking %s, so it is a mine.")
                    : _ ("If the cell %s were a mine, there would be no room for that "
                         "many without breaking %s, so it is safe."),
                place, clues);
  else
    minado_say (text,
                minado_step_is_mine (step)
                    ? _ ("If the cell %s were safe, exactly that many could not satisfy %s, so it "
                         "is a mine.")
                    : _ ("If the cell %s were a mine, exactly that many could not satisfy %s, so "
                         "it is safe."),
                place, clues);
}

static void
tell_mine_total (const MinadoPosition *position, const MinadoStep *step, GString *text)
{
  if (step->mines_left == 0)
    {
      minado_say (
          text, "%s",
          position->shape.mines == 0
              ? _ ("This board has no mines, so every covered cell is safe.")
              : _ ("Every mine is accounted for, so all the other covered cells are safe."));
      return;
    }

  minado_say (text,
              minado_ngettext ("There is %d mine left to find.", "There are %d mines left to find.",
                               step->mines_left),
              step->mines_left);
  if (step->clues->len > 0)
    tell_total_with_clues (position, step, text);
  else
    minado_say (
        text, "%s",
        minado_ngettext ("Only one covered cell is left for it, so that cell is a mine.",
                         "Only that many covered cells are left for them, so all are mines.",
                         step->mines_left));
}

static void
tell_proof (const MinadoPosition *position, const MinadoStep *step, GString *text)
{
  static void (*const tellers[]) (const MinadoPosition *, const MinadoStep *, GString *) = {
    [MINADO_LOGIC_ONE_NUMBER] = tell_one_number,
    [MINADO_LOGIC_TWO_NUMBERS] = tell_two_numbers,
    [MINADO_LOGIC_GROUP] = tell_group,
    [MINADO_LOGIC_TOTAL] = tell_mine_total,
  };

  tellers[step->kind](position, step, text);
}

static void
tell_step (const MinadoPosition *position, const MinadoStep *step, GString *text)
{
  minado_end_line (text);
  if (step->pattern != NULL)
    minado_say (text,
                step->pattern_reduced
                    ? _ ("With the known mines subtracted, this is the %s pattern.")
                    : _ ("This is the %s pattern."),
                step->pattern);
  minado_end_line (text);
  tell_proof (position, step, text);
}

/* Tells the earlier steps that read one number, or those that read more. */
static void
tell_earlier_steps (const MinadoPosition *position, const GPtrArray *steps, gboolean plain,
                    GString *text)
{
  g_autoptr (GPtrArray) chosen = g_ptr_array_new ();
  g_autoptr (GHashTable) mines = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i + 1 < steps->len; i++)
    {
      MinadoStep *step = steps->pdata[i];

      if ((step->kind == MINADO_LOGIC_ONE_NUMBER) != plain)
        continue;
      g_ptr_array_add (chosen, step);
      for (guint j = 0; j < step->mined->len; j++)
        if (!minado_position_is_flagged (position, minado_cells (step->mined)[j]))
          g_hash_table_add (mines, GINT_TO_POINTER (minado_cells (step->mined)[j]));
    }

  if (chosen->len <= (plain ? MAX_TOLD_STEPS : MAX_NAMED))
    {
      for (guint i = 0; i < chosen->len; i++)
        tell_step (position, chosen->pdata[i], text);
      return;
    }

  guint count = g_hash_table_size (mines);
  minado_end_line (text);
  minado_say (text,
              plain ? minado_ngettext ("First find %u unflagged mine, beside a number that touches "
                                       "only as many covered cells as it needs.",
                                       "First find %u unflagged mines, each beside a number that "
                                       "touches only as many covered cells as it needs.",
                                       count)
                    : minado_ngettext ("Comparing neighbouring numbers proves %u unflagged mine.",
                                       "Comparing neighbouring numbers proves %u unflagged mines.",
                                       count),
              count);
}

char *
minado_reason_describe (const MinadoReason *self, const MinadoPosition *position)
{
  g_return_val_if_fail (self != NULL && position != NULL, NULL);
  g_return_val_if_fail (minado_shape_equal (&self->shape, &position->shape), NULL);

  g_autoptr (GString) text = g_string_new (NULL);

  tell_earlier_steps (position, self->steps, TRUE, text);
  tell_earlier_steps (position, self->steps, FALSE, text);
  tell_step (position, minado_reason_last (self), text);
  return minado_mentions_speak (text->str);
}

char *
minado_step_title (const MinadoStep *step)
{
  static const char *const titles[] = {
    [MINADO_LOGIC_ONE_NUMBER] = N_ ("One number"),
    [MINADO_LOGIC_TWO_NUMBERS] = N_ ("Two numbers"),
    [MINADO_LOGIC_GROUP] = N_ ("Several numbers"),
    [MINADO_LOGIC_TOTAL] = N_ ("Counting the mines"),
  };

  if (step->pattern == NULL)
    return g_strdup (_ (titles[step->kind]));
  return g_strdup_printf (step->pattern_reduced ? _ ("Reduced pattern %s") : _ ("Pattern %s"),
                          step->pattern);
}

MinadoCaption *
minado_caption_new (const MinadoPosition *position, const MinadoStep *step)
{
  MinadoCaption *self = g_new (MinadoCaption, 1);
  g_autoptr (GString) text = g_string_new (NULL);

  tell_proof (position, step, text);
  self->title = minado_step_title (step);
  self->spans = g_array_new (FALSE, FALSE, sizeof (MinadoSpan));
  self->text = minado_mentions_show (text->str, self->spans);
  self->spoken = minado_mentions_speak (text->str);
  return self;
}

void
minado_caption_free (MinadoCaption *self)
{
  g_free (self->title);
  g_free (self->text);
  g_array_unref (self->spans);
  g_free (self->spoken);
  g_free (self);
}

void
minado_say_best_guess (const MinadoShape *shape, int cell, double risk, GString *text)
{
  g_autofree char *place = minado_mention_places (shape, &cell, 1);
  g_autofree char *odds = minado_format_percent (risk, 1);

  minado_say (text, _ ("The best guess is the cell %s, where the chance of a mine is %s."), place,
              odds);
}
