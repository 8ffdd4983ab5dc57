#include "players/generate/no-guess.h"

#include "base/i18n.h"
#include "players/generate/repair.h"

#include <math.h>

/* Work is counted in cells: a draw or a round of repairs costs the whole board, and a little more.
 */
#define ROUND_WORK 100
#define BASE_WORK 30000000
#define ROUNDS_ALLOWED 150
/* Away from the three levels, what is spent on drawing again before mines are moved. */
#define REDRAW_WORK 50000
/* Repairs that go round in circles are given up for a new draw. */
#define MAX_PASSES 40
#define EVEN_PASSES 2

typedef struct
{
  const MinadoShape *shape;
  int start;
  MinadoRandom *random;
  MinadoProgressFunc progress;
  gpointer progress_data;
  GCancellable *cancellable;
  MinadoPlaythrough *play;
  gint64 work;
  gint64 work_limit;
  int percent;
} Generation;

static void
report (Generation *self, double fraction)
{
  int percent = (int)(100 * fraction);

  if (percent <= self->percent)
    return;
  self->percent = percent;
  if (self->progress != NULL)
    self->progress (percent / 100.0, self->progress_data);
}

static gboolean
give_up (const Generation *self, GError **error)
{
  g_autofree char *board = minado_shape_describe (self->shape);

  if (self->play->is_graded)
    g_set_error (error, MINADO_ERROR, MINADO_ERROR_LIMIT,
                 /* Translators: a kind of logic, such as "group", and a board, "4×4, 2 mines". */
                 _ ("No board whose hardest step is “%s” was found: %s is too small for that "
                    "logic, or has too few or too many mines"),
                 minado_logic_name (self->play->logic), board);
  else
    g_set_error_literal (error, MINADO_ERROR, MINADO_ERROR_LIMIT,
                         _ ("No board without guesses was found within the work limit; fewer "
                            "mines would make one easier to find"));
  return FALSE;
}

/* Plays on as far as logic goes, and charges for it. */
static gboolean
advance (Generation *self, const MinadoLayout *layout, GError **error)
{
  if (self->work >= self->work_limit)
    return give_up (self, error);
  report (self, (double)self->work / (double)self->work_limit);
  self->work += minado_shape_cells (self->shape) + ROUND_WORK;
  return minado_playthrough_advance (self->play, layout, self->cancellable, error);
}

/* Repairs @layout from where the playthrough is stuck to the end, then plays it afresh; and so on,
 * until a pass needs no repair. */
static gboolean
repair_until_proved (Generation *self, MinadoLayout *layout, GError **error)
{
  int n_safe = minado_shape_cells (self->shape) - self->shape->mines;

  for (int pass = 0; pass < MAX_PASSES && self->play->safe_left > 0; pass++)
    {
      for (int round = 0; self->play->safe_left > 0 && round < n_safe; round++)
        {
          /* Each pass is given half of what remains of the bar. */
          report (self,
                  MIN (0.99, 1 - ldexp (1 + (double)self->play->safe_left / n_safe, -pass - 1)));
          minado_repair (layout, self->play, self->start, pass < EVEN_PASSES, self->random);
          if (!advance (self, layout, error))
            return FALSE;
        }
      minado_playthrough_restart (self->play, layout, self->start);
      if (!advance (self, layout, error))
        return FALSE;
    }
  return TRUE;
}

/* With no opening, the first number is all there is to go on. It settles a safe cell only if it
 * sees every mine, or every safe cell is the start itself. */
static gboolean
is_hopeless (const MinadoShape *shape, int start)
{
  int neighbours[8];

  return !minado_first_move_opens (MINADO_FIRST_MOVE_NO_GUESS, shape, start)
         && shape->mines < minado_shape_cells (shape) - 1
         && shape->mines > minado_shape_neighbours (shape, start, neighbours);
}

MinadoLayout *
minado_no_guess_generate (const MinadoShape *shape, MinadoFirstMove rule, int start,
                          MinadoRandom *random, MinadoProgressFunc progress, gpointer progress_data,
                          GCancellable *cancellable, GError **error)
{
  minado_i18n_bind ();
  if (is_hopeless (shape, start))
    {
      g_set_error_literal (
          error, MINADO_ERROR, MINADO_ERROR_LIMIT,
          _ ("The mines leave no room for an opening there, so every such board needs a guess"));
      return NULL;
    }

  g_auto (MinadoPlaythrough) play = { 0 };
  Generation self = {
    shape,         start,
    random,        progress,
    progress_data, cancellable,
    &play,         .work_limit = BASE_WORK + (gint64)ROUNDS_ALLOWED * minado_shape_cells (shape)
  };
  gboolean may_repair = minado_level_of_shape (shape) == MINADO_LEVEL_CUSTOM
                        && minado_first_move_opens (MINADO_FIRST_MOVE_NO_GUESS, shape, start);

  minado_playthrough_init_for_rule (&play, shape, rule);
  while (TRUE)
    {
      g_autoptr (MinadoLayout) layout =
          minado_layout_draw (shape, MINADO_FIRST_MOVE_NO_GUESS, start, random);

      minado_playthrough_restart (&play, layout, start);
      if (!advance (&self, layout, error)
          || (may_repair && self.work > REDRAW_WORK && !repair_until_proved (&self, layout, error)))
        return NULL;
      if (minado_playthrough_fits_rule (&play))
        {
          report (&self, 1);
          return g_steal_pointer (&layout);
        }
    }
}
