#include "players/generate/check.h"

#include "base/i18n.h"
#include "core/phrases.h"
#include "minado-puzzle.h"
#include "players/generate/two-rules.h"

MinadoCheck *
minado_check_new (const MinadoSetup *puzzle, MinadoRuleStepFunc on_step, gpointer data)
{
  g_return_val_if_fail (puzzle->layout != NULL, NULL);

  const MinadoShape *shape = &puzzle->layout->shape;
  g_auto (MinadoGrid) rules = { 0 };
  MinadoCheck *self = g_new (MinadoCheck, 1);

  minado_two_rules_init (&rules, puzzle->layout, puzzle->position);
  minado_two_rules_run (&rules, on_step, data);

  self->mines_found = shape->mines - rules.mines_left;
  self->solved = self->mines_found == shape->mines;
  self->end = minado_position_new (shape, MINADO_FIRST_MOVE_SAFE);
  for (int cell = 0; cell < minado_shape_cells (shape); cell++)
    self->end->cells[cell] = (guint8)minado_two_rules_shown (&rules, cell);
  return self;
}

void
minado_check_free (MinadoCheck *self)
{
  minado_position_free (self->end);
  g_free (self);
}

char *
minado_rule_step_describe (const MinadoRuleStep *step, const MinadoShape *shape)
{
  g_autofree char *place = minado_phrase_place (shape, step->clue);
  g_autofree char *cells = minado_phrase_places (shape, step->cells, (guint)step->adj_cob);

  if (step->rule == MINADO_RULE_MINES)
    return g_strdup_printf (
        minado_ngettext ("Rule 1 %s: adjCob = %d, adjSin = %d, dica = %d. Flag the mine %s.",
                         "Rule 1 %s: adjCob = %d, adjSin = %d, dica = %d. Flag the mines %s.",
                         step->adj_cob),
        place, step->adj_cob, step->adj_sin, step->dica, cells);
  return g_strdup_printf (
      minado_ngettext ("Rule 2 %s: adjCob = %d, adjSin = %d, dica = %d. Reveal the cell %s.",
                       "Rule 2 %s: adjCob = %d, adjSin = %d, dica = %d. Reveal the cells %s.",
                       step->adj_cob),
      place, step->adj_cob, step->adj_sin, step->dica, cells);
}

static int
count_covered_around (const MinadoPosition *position, int cell)
{
  int neighbours[8];
  int count = minado_shape_neighbours (&position->shape, cell, neighbours);
  int covered = 0;

  for (int i = 0; i < count; i++)
    covered += minado_position_can_open (position, neighbours[i]);
  return covered;
}

static void
describe_stuck_clues (const MinadoPosition *end, int max_clues, GString *text)
{
  int n_stuck = 0;

  for (int cell = 0; cell < minado_shape_cells (&end->shape); cell++)
    {
      int adj_cob = minado_position_is_covered (end, cell) ? 0 : count_covered_around (end, cell);
      if (adj_cob == 0 || n_stuck++ >= max_clues)
        continue;

      g_autofree char *place = minado_phrase_place (&end->shape, cell);
      minado_end_line (text);
      minado_say (text, _ ("Neither rule applies %s: adjCob = %d, adjSin = %d, dica = %d."), place,
                  adj_cob, minado_position_flags_around (end, cell), end->cells[cell]);
    }

  if (n_stuck == 0)
    minado_say (text, _ ("No clue touches a covered cell."));
  else if (max_clues > 0 && n_stuck > max_clues)
    {
      minado_end_line (text);
      minado_say (text,
                  minado_ngettext ("%d more clue is stuck likewise.",
                                   "%d more clues are stuck likewise.", n_stuck - max_clues),
                  n_stuck - max_clues);
    }
}

char *
minado_check_describe (const MinadoCheck *self, int max_clues)
{
  int mines = self->end->shape.mines;

  if (self->solved)
    return g_strdup (mines == 0 ? _ ("There is no mine to find.")
                                : _ ("The two rules flag every mine."));

  GString *text = g_string_new (NULL);
  minado_say (text,
              minado_ngettext ("The rules get stuck with %d of %d mine flagged.",
                               "The rules get stuck with %d of %d mines flagged.", mines),
              self->mines_found, mines);
  describe_stuck_clues (self->end, max_clues, text);
  return g_string_free (text, FALSE);
}

/* Reads the cells of minado_puzzle_check() into an empty puzzle. */
static gboolean
read_cells (MinadoSetup *puzzle, const char *text, GError **error)
{
  const MinadoShape *shape = &puzzle->layout->shape;
  int n_cells = minado_shape_cells (shape);
  int cell = 0;

  for (; *text != '\0' && cell <= n_cells; text++)
    {
      if (g_ascii_isspace (*text))
        continue;
      if (cell == n_cells || *text == '.')
        ;
      else if (*text == '*')
        minado_layout_set_mine (puzzle->layout, cell, TRUE);
      else if (*text >= '0' && *text <= '8')
        puzzle->position->cells[cell] = (guint8)(*text - '0');
      else
        {
          g_autofree char *place = minado_phrase_place (shape, cell);
          g_set_error (error, MINADO_ERROR, MINADO_ERROR_INVALID,
                       _ ("The cell %s is not a digit from 0 to 8, “.” or “*”"), place);
          return FALSE;
        }
      cell++;
    }

  if (cell != n_cells)
    g_set_error (error, MINADO_ERROR, MINADO_ERROR_INVALID,
                 cell < n_cells ? _ ("Too few cells for a %d×%d puzzle")
                                : _ ("Too many cells for a %d×%d puzzle"),
                 shape->rows, shape->cols);
  return cell == n_cells;
}

static gboolean
clues_agree (const MinadoSetup *puzzle, GError **error)
{
  for (int cell = 0; cell < minado_shape_cells (&puzzle->layout->shape); cell++)
    {
      int mines = minado_layout_number (puzzle->layout, cell);
      if (minado_position_is_covered (puzzle->position, cell)
          || puzzle->position->cells[cell] == mines)
        continue;

      g_autofree char *place = minado_phrase_place (&puzzle->layout->shape, cell);
      g_set_error (error, MINADO_ERROR, MINADO_ERROR_CONFLICT,
                   _ ("The clue %s is %d, but the mines around it make it %d"), place,
                   puzzle->position->cells[cell], mines);
      return FALSE;
    }
  return TRUE;
}

MinadoPuzzleResult
minado_puzzle_check (int n, int m, const char *cells, GError **error)
{
  g_return_val_if_fail (cells != NULL, MINADO_PUZZLE_INVALID);

  minado_i18n_bind ();
  if (!minado_shape_check_stored (&(MinadoShape){ n, m, 0 }, error))
    return MINADO_PUZZLE_INVALID;

  g_autoptr (MinadoSetup) puzzle = minado_setup_new (NULL, minado_layout_new (n, m));
  if (!read_cells (puzzle, cells, error) || !clues_agree (puzzle, error))
    return MINADO_PUZZLE_INVALID;

  g_autoptr (MinadoCheck) check = minado_check_new (puzzle, NULL, NULL);
  return check->solved ? MINADO_PUZZLE_POSSIVEL : MINADO_PUZZLE_IMPOSSIVEL;
}
