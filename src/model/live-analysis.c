#include "model/live-analysis.h"

#include "base/i18n.h"
#include "coach/mention.h"
#include "core/cells.h"
#include "core/phrases.h"
#include "model/job.h"
#include "solver/fit.h"

/* How far from the number at which a conflict showed its cause is looked for, and on how large a
 * board: each suspect costs an analysis. */
#define SUSPECT_RADIUS 2
#define MAX_SUSPECT_CELLS 10000
#define MAX_SPOKEN_CONFLICTS 8

/* A job's input and its result are findings too, which the owner's take over. */
static MinadoLiveAnalysis *
findings_new (MinadoAnalysis *analysis, int subject)
{
  MinadoLiveAnalysis *self = g_new0 (MinadoLiveAnalysis, 1);

  g_set_object (&self->analysis, analysis);
  self->subject = subject;
  return self;
}

static void
findings_free (gpointer self)
{
  minado_live_analysis_clear (self);
  g_free (self);
}

static gboolean
lacks_room (const MinadoPosition *position, int cell)
{
  int around[8], room = 0;

  for (int i = minado_shape_neighbours (&position->shape, cell, around) - 1; i >= 0; i--)
    room += minado_position_is_covered (position, around[i]);
  return room < position->cells[cell];
}

static gboolean
fits_without (MinadoPosition *position, int cell, GCancellable *cancellable)
{
  guint8 number = position->cells[cell];

  position->cells[cell] = MINADO_CELL_COVERED;
  gboolean fits = minado_position_fits (position, NULL, cancellable, NULL);
  position->cells[cell] = number;
  return fits;
}

/* The numbers that cannot be by themselves; or else the one at which the conflict showed, and
 * those near it without which there would be none. */
static GArray *
find_conflicts (MinadoPosition *position, GCancellable *cancellable)
{
  const MinadoShape *shape = &position->shape;
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (int));
  int culprit = MINADO_NO_CELL, n_cells = minado_shape_cells (shape);

  for (int cell = 0; cell < n_cells; cell++)
    if (!minado_position_is_covered (position, cell) && lacks_room (position, cell))
      g_array_append_val (cells, cell);
  if (cells->len == 0)
    minado_position_fits (position, &culprit, cancellable, NULL);

  for (int cell = 0; culprit != MINADO_NO_CELL && cell < n_cells; cell++)
    if (cell == culprit
        || (n_cells <= MAX_SUSPECT_CELLS && !minado_position_is_covered (position, cell)
            && ABS (cell / shape->cols - culprit / shape->cols) <= SUSPECT_RADIUS
            && ABS (cell % shape->cols - culprit % shape->cols) <= SUSPECT_RADIUS
            && fits_without (position, cell, cancellable)))
      g_array_append_val (cells, cell);
  return cells;
}

/* The solver's error names the number at which it gave up, which may be an innocent one. */
static char *
describe_conflicts (const MinadoPosition *position, const GArray *conflicts)
{
  const int *cells = minado_cells (conflicts);
  g_autofree char *spoken =
      minado_phrase_numbers (position, cells, MIN (conflicts->len, MAX_SPOKEN_CONFLICTS));
  g_autofree char *shown = conflicts->len == 1
                               ? g_strdup_printf (_ ("the marked %d"), position->cells[*cells])
                               : g_strdup (_ ("the marked numbers"));
  g_autofree char *numbers = minado_mention (spoken, shown);

  /* Translators: "the marked 8", or "the 8 at row 2, column 3". */
  return g_strdup_printf (_ ("No layout of mines fits. Check %s."), numbers);
}

static gpointer
run_analysis (gpointer position, GCancellable *cancellable, GError **error)
{
  g_autoptr (GError) conflict = NULL;
  g_autoptr (MinadoAnalysis) analysis = minado_analysis_new (position, cancellable, &conflict);
  MinadoLiveAnalysis *found = findings_new (analysis, MINADO_NO_CELL);

  if (analysis == NULL)
    {
      found->conflicts = find_conflicts (position, cancellable);
      found->conflict = found->conflicts->len > 0 ? describe_conflicts (position, found->conflicts)
                                                  : g_strconcat (conflict->message, ".", NULL);
    }
  return found;
}

static gpointer
run_reason (gpointer input, GCancellable *cancellable, GError **error)
{
  const MinadoLiveAnalysis *asked = input;
  const MinadoShape *shape = &asked->analysis->position->shape;
  MinadoLiveAnalysis *found = findings_new (NULL, asked->subject);
  gboolean is_any = asked->subject == MINADO_NO_CELL;

  found->reason = minado_analysis_explain (
      asked->analysis, is_any ? 0 : minado_shape_row (shape, asked->subject),
      is_any ? 0 : minado_shape_col (shape, asked->subject), cancellable, NULL);
  return found;
}

static gpointer
run_chances (gpointer input, GCancellable *cancellable, GError **error)
{
  const MinadoLiveAnalysis *asked = input;
  MinadoLiveAnalysis *found = findings_new (NULL, asked->subject);

  /* Each leaves its figures unknown if it fails. */
  minado_analysis_chance (asked->analysis, asked->subject, &found->chance, cancellable, NULL);
  minado_analysis_guesses (asked->analysis, &found->guesses, cancellable, NULL);
  if (found->guesses.count > 0)
    found->best =
        (MinadoChoice){ found->guesses.guesses[0].cell, FALSE, found->guesses.guesses[0].risk };
  else if (!minado_analysis_choose (asked->analysis, MINADO_STRENGTH_BEST, &found->best,
                                    cancellable, NULL))
    found->best.cell = MINADO_NO_CELL;
  return found;
}

static void
chances_done (gpointer owner, gpointer result, const GError *error)
{
  MinadoLiveAnalysis *self = owner, *found = result;

  self->has_chances = TRUE;
  self->chance = found->chance;
  self->guesses = found->guesses;
  self->best = found->best;
  findings_free (found);
  self->changed (self->owner);
}

static void
reason_done (gpointer owner, gpointer result, const GError *error)
{
  static const MinadoJob job = { run_chances, findings_free, findings_free, chances_done };
  MinadoLiveAnalysis *self = owner, *found = result;

  self->reason = g_steal_pointer (&found->reason);
  findings_free (found);
  if (minado_position_count_revealed (self->analysis->position) > 0)
    minado_job_start (&job, &self->running, self, findings_new (self->analysis, self->subject));
  self->changed (self->owner);
}

static void
forget_subject (MinadoLiveAnalysis *self)
{
  minado_job_cancel (&self->running);
  g_clear_pointer (&self->reason, minado_reason_unref);
  self->has_chances = FALSE;
}

void
minado_live_analysis_ask (MinadoLiveAnalysis *self, int subject)
{
  static const MinadoJob job = { run_reason, findings_free, findings_free, reason_done };

  self->subject = subject;
  if (self->analysis == NULL)
    return;
  forget_subject (self);
  minado_job_start (&job, &self->running, self, findings_new (self->analysis, subject));
}

static void
analysis_done (gpointer owner, gpointer result, const GError *error)
{
  MinadoLiveAnalysis *self = owner, *found = result;

  self->analysis = g_steal_pointer (&found->analysis);
  self->conflict = g_steal_pointer (&found->conflict);
  self->conflicts = g_steal_pointer (&found->conflicts);
  findings_free (found);
  minado_live_analysis_ask (self, self->subject);
  self->changed (self->owner);
}

void
minado_live_analysis_start (MinadoLiveAnalysis *self, const MinadoPosition *position)
{
  static const MinadoJob job = { run_analysis, (GDestroyNotify)minado_position_free, findings_free,
                                 analysis_done };

  minado_live_analysis_clear (self);
  minado_job_start (&job, &self->running, self, minado_position_copy (position));
}

void
minado_live_analysis_clear (MinadoLiveAnalysis *self)
{
  forget_subject (self);
  g_clear_object (&self->analysis);
  g_clear_pointer (&self->conflict, g_free);
  g_clear_pointer (&self->conflicts, g_array_unref);
  self->subject = MINADO_NO_CELL;
  self->guesses.count = 0;
}
