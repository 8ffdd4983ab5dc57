/* Steps that read three numbers or more, or the mine total. */
#include "coach/search.h"

#define SMALLEST_GROUP 3
#define LARGEST_TRIED 6 /* up to this size every group is tried, so the smallest is found */
#define LARGEST_GROUP                                                                              \
  512 /* a cell that more numbers than this do not settle is left to the total */

/* Work, as the prover counts it. */
#define COMPARE_WORK 1000000 /* for looking further once there is a proof */
#define SEARCH_WORK 60000000 /* for looking for any proof, and for trimming one */

typedef struct
{
  MinadoSearch *search;
  MinadoClaim claim;
  GArray *clues;
  gint64 work_limit;
} Attempt;

static Attempt
attempt_for (MinadoSearch *search, int cell, gboolean uses_mine_total, GArray *clues,
             gint64 work_limit)
{
  MinadoClaim claim = { cell, search->analysis->certainty[cell] == MINADO_CERTAINTY_MINE,
                        uses_mine_total };

  return (Attempt){ search, claim, clues, work_limit };
}

static gboolean
is_spent (const MinadoSearch *search, gint64 work_limit)
{
  return minado_search_work (search) > work_limit
         || g_cancellable_is_cancelled (search->cancellable);
}

static MinadoRefutation
refute (const Attempt *self)
{
  return minado_prover_refute (self->search->prover, &self->claim, minado_cells (self->clues),
                               self->clues->len);
}

static gboolean
holds (const Attempt *self)
{
  return refute (self) != MINADO_REFUTATION_NONE;
}

static void
unvisit (MinadoSearch *search, const GArray *cells, guint first)
{
  for (guint i = first; i < cells->len; i++)
    search->visited[minado_cells (cells)[i]] = FALSE;
}

static void
visit (MinadoSearch *search, int cell, GArray *list)
{
  if (!search->visited[cell])
    g_array_append_val (list, cell);
  search->visited[cell] = TRUE;
}

static void
visit_numbers_around (MinadoSearch *search, int cell, GArray *list)
{
  int neighbours[8];
  int count = minado_shape_neighbours (&search->position->shape, cell, neighbours);

  for (int i = 0; i < count; i++)
    if (!minado_position_is_covered (search->position, neighbours[i]))
      visit (search, neighbours[i], list);
}

/* The numbers that share an open cell with @clue. */
static void
visit_linked_numbers (MinadoSearch *search, int clue, GArray *list)
{
  int neighbours[8];
  int count = minado_shape_neighbours (&search->position->shape, clue, neighbours);

  for (int i = 0; i < count; i++)
    if (minado_search_is_open (search, neighbours[i]))
      visit_numbers_around (search, neighbours[i], list);
  search->work += count;
}

/* Drops every clue that the proof can do without: the last first, and in runs while they go. */
static void
trim_clues (Attempt *self)
{
  GArray *clues = self->clues;

  for (guint run = (clues->len + 1) / 2; run > 0; run /= 2)
    for (guint end = clues->len; end >= run && !is_spent (self->search, self->work_limit);
         end -= run)
      {
        g_autofree int *taken = g_memdup2 (minado_cells (clues) + end - run, run * sizeof (int));

        g_array_remove_range (clues, end - run, run);
        if (!holds (self))
          g_array_insert_vals (clues, end - run, taken, run);
      }
}

/* Takes in numbers outwards from the cell until they prove it, then trims them. */
static gboolean
grow_group (Attempt *self)
{
  gboolean proved = FALSE;
  guint n_spread = 0;

  visit_numbers_around (self->search, self->claim.cell, self->clues);
  for (guint size = 4; !proved && size <= LARGEST_GROUP && n_spread < self->clues->len; size *= 2)
    {
      while (self->clues->len < size && n_spread < self->clues->len)
        visit_linked_numbers (self->search, minado_cells (self->clues)[n_spread++], self->clues);
      proved = holds (self);
    }
  unvisit (self->search, self->clues, 0);

  if (proved)
    trim_clues (self);
  return proved;
}

/* Tries each linked group of @size numbers once: it grows only by candidates from @first on. */
static gboolean
extend_group (Attempt *self, GArray *candidates, guint first, guint size)
{
  if (self->clues->len == size)
    return holds (self);

  guint end = candidates->len;
  for (guint i = first; i < end && !is_spent (self->search, self->work_limit); i++)
    {
      int clue = minado_cells (candidates)[i];

      g_array_append_val (self->clues, clue);
      if (self->clues->len < size)
        visit_linked_numbers (self->search, clue, candidates);
      gboolean proved = extend_group (self, candidates, i + 1, size);
      unvisit (self->search, candidates, end);
      g_array_set_size (candidates, end);
      if (proved)
        return TRUE;
      g_array_set_size (self->clues, self->clues->len - 1);
    }
  return FALSE;
}

static gboolean
find_group_of_size (Attempt *self, guint size)
{
  g_autoptr (GArray) candidates = minado_cells_new ();

  visit_numbers_around (self->search, self->claim.cell, candidates);
  gboolean proved = extend_group (self, candidates, 0, size);
  unvisit (self->search, candidates, 0);
  return proved;
}

static void
set_known (const Attempt *self, const GArray *mines, guint first, guint end, gboolean known)
{
  for (guint i = first; i < end; i++)
    minado_prover_set_known (self->search->prover, minado_cells (mines)[i], known);
}

/* A flagged mine needs no earlier step, so the others are the first to be let go. */
static int
unflagged_first (gconstpointer a, gconstpointer b, gpointer position)
{
  return minado_position_is_flagged (position, *(const int *)a)
         - minado_position_is_flagged (position, *(const int *)b);
}

/* Mines that no clue touches only count towards the total, so all that matters is how many stay. */
static guint
forget_far_mines (const Attempt *self, const GArray *far)
{
  guint forgotten = 0;

  for (guint too_many = far->len + 1; too_many - forgotten > 1;)
    {
      guint middle = forgotten + (too_many - forgotten) / 2;

      set_known (self, far, forgotten, middle, FALSE);
      if (holds (self))
        forgotten = middle;
      else
        {
          set_known (self, far, forgotten, middle, TRUE);
          too_many = middle;
        }
    }
  return forgotten;
}

static void
list_known_mines (const Attempt *self, GArray *near, GArray *far)
{
  MinadoSearch *search = self->search;

  for (guint i = 0; i < self->clues->len; i++)
    {
      int neighbours[8];
      int count = minado_shape_neighbours (&search->position->shape, minado_cells (self->clues)[i],
                                           neighbours);

      for (int j = 0; j < count; j++)
        if (minado_search_knows (search, neighbours[j]))
          visit (search, neighbours[j], near);
    }
  for (int cell = 0;
       self->claim.uses_mine_total && cell < minado_shape_cells (&search->position->shape); cell++)
    if (minado_search_knows (search, cell) && !search->visited[cell])
      g_array_append_val (far, cell);
  unvisit (search, near, 0);

  g_array_sort_with_data (near, unflagged_first, (gpointer)search->position);
  g_array_sort_with_data (far, unflagged_first, (gpointer)search->position);
}

/* The step for clues that prove the claim, with only the known mines that they need. */
static MinadoStep *
finish_step (const Attempt *self)
{
  MinadoStep *step =
      minado_step_new (self->claim.uses_mine_total ? MINADO_LOGIC_TOTAL : MINADO_LOGIC_GROUP);
  g_autoptr (GArray) near = minado_cells_new ();
  g_autoptr (GArray) far = minado_cells_new ();
  gint64 work_limit = minado_search_work (self->search) + SEARCH_WORK;

  g_array_append_val (self->claim.is_mine ? step->mined : step->safe, self->claim.cell);
  g_array_append_vals (step->clues, self->clues->data, self->clues->len);
  list_known_mines (self, near, far);

  for (guint i = forget_far_mines (self, far); i < far->len; i++)
    g_array_append_val (step->known_mines, minado_cells (far)[i]);
  for (guint i = 0; i < near->len; i++)
    {
      set_known (self, near, i, i + 1, FALSE);
      if (!is_spent (self->search, work_limit) && holds (self))
        continue;
      set_known (self, near, i, i + 1, TRUE);
      g_array_append_val (step->known_mines, minado_cells (near)[i]);
    }

  set_known (self, near, 0, near->len, TRUE);
  set_known (self, far, 0, far->len, TRUE);
  minado_cells_sort (step->clues);
  minado_cells_sort (step->known_mines);
  return step;
}

/* The goals that a number touches, or the certain mines that share a number with one. */
static void
visit_targets (MinadoSearch *search, gboolean goals, GArray *targets)
{
  for (guint i = 0; i < search->frontier->len; i++)
    {
      int neighbours[8];
      int count = minado_shape_neighbours (&search->position->shape,
                                           minado_cells (search->frontier)[i], neighbours);
      gboolean has_goal = FALSE;

      for (int j = 0; j < count; j++)
        has_goal |= minado_search_is_goal (search, neighbours[j]);
      for (int j = 0; j < count && has_goal; j++)
        if (goals ? minado_search_is_goal (search, neighbours[j])
                  : minado_search_is_open (search, neighbours[j])
                        && search->analysis->certainty[neighbours[j]] == MINADO_CERTAINTY_MINE)
          visit (search, neighbours[j], targets);
    }
}

/* Takes the attempt's clues if they are fewer than the best so far. */
static void
keep_smaller (Attempt *best, const Attempt *attempt)
{
  if (best->clues != NULL && best->clues->len <= attempt->clues->len)
    return;

  gint64 work_limit =
      best->clues == NULL ? minado_search_work (attempt->search) + COMPARE_WORK : best->work_limit;
  g_clear_pointer (&best->clues, g_array_unref);
  *best = *attempt;
  best->clues = g_array_ref (attempt->clues);
  best->work_limit = work_limit;
}

/* Looks for a group smaller than the best, or as small for a goal where the best is for none. */
static void
find_smaller_group (MinadoSearch *self, const GArray *targets, Attempt *best)
{
  gint64 work_limit = minado_search_work (self) + COMPARE_WORK;

  for (guint size = SMALLEST_GROUP; size <= MIN (best->clues->len, LARGEST_TRIED); size++)
    for (guint i = 0; i < targets->len; i++)
      {
        int cell = minado_cells (targets)[i];

        if (size == best->clues->len
            && (minado_search_is_goal (self, best->claim.cell)
                || !minado_search_is_goal (self, cell)))
          return;

        g_autoptr (GArray) clues = minado_cells_new ();
        Attempt attempt = attempt_for (self, cell, FALSE, clues, work_limit);
        if (find_group_of_size (&attempt, size))
          {
            best->claim = attempt.claim;
            g_array_set_size (best->clues, 0);
            g_array_append_vals (best->clues, clues->data, size);
            return;
          }
      }
}

MinadoStep *
minado_search_group (MinadoSearch *self)
{
  g_autoptr (GArray) targets = minado_cells_new ();
  g_autoptr (GArray) provable = minado_cells_new ();
  gint64 work_limit = minado_search_work (self) + SEARCH_WORK;
  Attempt best = { .work_limit = work_limit };

  visit_targets (self, TRUE, targets);
  visit_targets (self, FALSE, targets);
  unvisit (self, targets, 0);

  for (guint i = 0; i < targets->len && (best.clues == NULL || best.clues->len > SMALLEST_GROUP);
       i++)
    {
      g_autoptr (GArray) clues = minado_cells_new ();
      Attempt attempt = attempt_for (self, minado_cells (targets)[i], FALSE, clues, work_limit);

      if (!is_spent (self, best.work_limit))
        {
          if (!grow_group (&attempt))
            continue;
          keep_smaller (&best, &attempt);
        }
      g_array_append_val (provable, attempt.claim.cell);
    }
  if (best.clues == NULL)
    return NULL;

  g_autoptr (GArray) clues = best.clues;
  find_smaller_group (self, provable, &best);
  return finish_step (&best);
}

/* One goal that no number touches stands for them all, and is usually the easiest to see. */
static void
visit_inner_goal (MinadoSearch *self, GArray *targets)
{
  for (int cell = 0; cell < minado_shape_cells (&self->position->shape); cell++)
    if (minado_search_is_goal (self, cell) && !self->visited[cell])
      {
        g_array_prepend_val (targets, cell);
        return;
      }
}

MinadoStep *
minado_search_total (MinadoSearch *self)
{
  g_autoptr (GArray) targets = minado_cells_new ();
  gint64 work_limit = minado_search_work (self) + SEARCH_WORK;
  Attempt best = { .work_limit = work_limit };

  visit_targets (self, TRUE, targets);
  visit_inner_goal (self, targets);
  unvisit (self, targets, 0);

  /* The analysis vouches for the whole position, so a proof that is too large to trim is sound. */
  for (guint i = 0; i < targets->len && (i == 0 || !is_spent (self, best.work_limit)); i++)
    {
      g_autoptr (GArray) clues = g_array_copy (self->frontier);
      Attempt attempt = attempt_for (self, minado_cells (targets)[i], TRUE, clues, work_limit);

      trim_clues (&attempt);
      keep_smaller (&best, &attempt);
    }

  g_assert (best.clues != NULL);
  g_autoptr (GArray) clues = best.clues;
  return finish_step (&best);
}
