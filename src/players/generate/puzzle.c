/* Choosing a puzzle's clues. */
#include "players/generate/puzzle.h"

#include "base/i18n.h"
#include "core/cells.h"
#include "core/phrases.h"
#include "players/generate/two-rules.h"

/* Places tried, for each cell of the board, for the mines that no clue could reach. */
#define MOVES_PER_CELL 200

typedef struct
{
  MinadoGrid *rules;
  int *clues; /* a spare one becomes MINADO_NO_CELL */
  GCancellable *cancellable;
} Pruning;

static void
give_range (Pruning *self, int first, int end)
{
  for (int i = first; i < end; i++)
    if (self->clues[i] != MINADO_NO_CELL)
      minado_two_rules_give (self->rules, self->clues[i]);
  minado_two_rules_run (self->rules, NULL, NULL);
}

/* Drops the spare clues of a range, given rules that hold every clue outside it. Halving the
 * range shares the work that testing each clue alone would repeat. */
static void
prune_range (Pruning *self, int first, int end)
{
  if (self->rules->mines_left == 0)
    {
      for (int i = first; i < end; i++)
        self->clues[i] = MINADO_NO_CELL;
      return;
    }
  if (end - first <= 1 || g_cancellable_is_cancelled (self->cancellable))
    return;

  int middle = first + (end - first) / 2;
  int mark = self->rules->n_changes;

  give_range (self, first, middle);
  prune_range (self, middle, end);
  minado_grid_unwind (self->rules, mark);
  give_range (self, middle, end);
  prune_range (self, first, middle);
  minado_grid_unwind (self->rules, mark);
}

/* @base with as few of @clues as the rules need, the later ones going first. */
static MinadoSetup *
with_needed_clues (const MinadoSetup *base, GArray *clues, GCancellable *cancellable,
                   GError **error)
{
  g_auto (MinadoGrid) rules = { 0 };
  Pruning pruning = { &rules, minado_cells (clues), cancellable };

  minado_two_rules_init (&rules, base->layout, base->position);
  minado_two_rules_run (&rules, NULL, NULL);
  prune_range (&pruning, 0, (int)clues->len);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;

  MinadoSetup *puzzle = minado_setup_copy (base);
  for (guint i = 0; i < clues->len; i++)
    if (pruning.clues[i] != MINADO_NO_CELL)
      puzzle->position->cells[pruning.clues[i]] =
          (guint8)minado_layout_number (base->layout, pruning.clues[i]);
  return puzzle;
}

/* Gives a clue at @cell, if it can still help. */
static void
offer_clue (MinadoGrid *rules, const MinadoLayout *layout, int cell, GArray *clues)
{
  if (rules->mines_left == 0 || minado_layout_is_mine (layout, cell)
      || minado_two_rules_shown (rules, cell) != MINADO_CELL_COVERED)
    return;

  g_array_append_val (clues, cell);
  minado_two_rules_give (rules, cell);
  minado_two_rules_run (rules, NULL, NULL);
}

/* A mine with only mines around it is out of the reach of any clue. */
static gboolean
is_buried (const MinadoLayout *layout, int cell)
{
  int neighbours[8];

  return minado_layout_is_mine (layout, cell)
         && minado_layout_number (layout, cell)
                == minado_shape_neighbours (&layout->shape, cell, neighbours);
}

MinadoSetup *
minado_puzzle_add_clues (const MinadoSetup *puzzle, GCancellable *cancellable, GError **error)
{
  const MinadoLayout *layout = puzzle->layout;
  int n_cells = minado_shape_cells (&layout->shape);

  for (int cell = 0; cell < n_cells; cell++)
    if (is_buried (layout, cell))
      {
        g_autofree char *place = minado_phrase_place (&layout->shape, cell);
        g_set_error (error, MINADO_ERROR, MINADO_ERROR_INVALID,
                     _ ("No clue can reach the mine %s, because it touches no safe cell"), place);
        return NULL;
      }

  g_auto (MinadoGrid) rules = { 0 };
  g_autoptr (GArray) clues = minado_cells_new ();

  minado_two_rules_init (&rules, puzzle->layout, puzzle->position);
  minado_two_rules_run (&rules, NULL, NULL);

  /* Clues that set off a rule go furthest, so they come first. */
  for (int cell = 0; cell < n_cells; cell++)
    if (minado_two_rules_would_apply (&rules, cell))
      offer_clue (&rules, layout, cell, clues);
  for (int cell = 0; cell < n_cells; cell++)
    offer_clue (&rules, layout, cell, clues);
  return with_needed_clues (puzzle, clues, cancellable, error);
}

MinadoSetup *
minado_puzzle_remove_spare_clues (const MinadoSetup *puzzle, GCancellable *cancellable,
                                  GError **error)
{
  g_autoptr (MinadoCheck) check = minado_check_new (puzzle, NULL, NULL);

  if (!check->solved)
    {
      g_set_error_literal (error, MINADO_ERROR, MINADO_ERROR_INVALID,
                           _ ("No clue is spare until the two rules solve the puzzle"));
      return NULL;
    }

  g_autoptr (MinadoSetup) bare = minado_setup_new (NULL, minado_layout_ref (puzzle->layout));
  g_autoptr (GArray) clues = minado_cells_new ();

  for (int cell = 0; cell < minado_shape_cells (&puzzle->layout->shape); cell++)
    if (!minado_position_is_covered (puzzle->position, cell))
      g_array_append_val (clues, cell);
  return with_needed_clues (bare, clues, cancellable, error);
}

static int
count_buried_near (const MinadoLayout *layout, int cell)
{
  int neighbours[8];
  int count = minado_shape_neighbours (&layout->shape, cell, neighbours);
  int buried = is_buried (layout, cell);

  for (int i = 0; i < count; i++)
    buried += is_buried (layout, neighbours[i]);
  return buried;
}

/* Moves each buried mine to a place where it buries none. */
static gboolean
dig_out_mines (MinadoLayout *layout, MinadoRandom *random, GCancellable *cancellable)
{
  int n_cells = minado_shape_cells (&layout->shape);
  int moves_left = MOVES_PER_CELL * n_cells;

  for (int cell = 0; cell < n_cells; cell++)
    {
      if (!is_buried (layout, cell))
        continue;

      int mines = layout->shape.mines;
      minado_layout_set_mine (layout, cell, FALSE);
      for (int tries = 0; layout->shape.mines < mines; tries++)
        {
          if (moves_left-- == 0 || tries > 4 * n_cells || g_cancellable_is_cancelled (cancellable))
            return FALSE;

          int place = minado_random_below (random, n_cells);
          if (minado_layout_is_mine (layout, place))
            continue;
          minado_layout_set_mine (layout, place, TRUE);
          if (count_buried_near (layout, place) > 0)
            minado_layout_set_mine (layout, place, FALSE);
        }
    }
  return TRUE;
}

static MinadoLayout *
draw_reachable_mines (const MinadoShape *shape, MinadoRandom *random, GCancellable *cancellable,
                      GError **error)
{
  int n_cells = minado_shape_cells (shape);
  /* A safe cell touches eight mines at most. On a small board, another draw is worth its cost. */
  int draws = shape->mines > 8 * (n_cells - shape->mines) ? 0 : 1 + 20000 / n_cells;

  for (; draws > 0; draws--)
    {
      g_autoptr (MinadoLayout) layout = minado_layout_draw (
          shape, MINADO_FIRST_MOVE_SAFE, minado_random_below (random, n_cells), random);

      if (dig_out_mines (layout, random, cancellable))
        return g_steal_pointer (&layout);
    }
  if (!g_cancellable_set_error_if_cancelled (cancellable, error))
    g_set_error_literal (
        error, MINADO_ERROR, MINADO_ERROR_LIMIT,
        _ ("There are too many mines for a puzzle of this size: each must touch a safe cell"));
  return NULL;
}

static int *
shuffled_cells (int n_cells, MinadoRandom *random)
{
  int *cells = g_new0 (int, n_cells);

  for (int cell = 0; cell < n_cells; cell++)
    {
      int place = minado_random_below (random, cell + 1);

      cells[cell] = cells[place];
      cells[place] = cell;
    }
  return cells;
}

MinadoSetup *
minado_puzzle_generate (const MinadoShape *shape, MinadoRandom *random, GCancellable *cancellable,
                        GError **error)
{
  MinadoLayout *layout = draw_reachable_mines (shape, random, cancellable, error);
  if (layout == NULL)
    return NULL;

  g_autoptr (MinadoSetup) bare = minado_setup_new (NULL, layout);
  g_auto (MinadoGrid) rules = { 0 };
  g_autoptr (GArray) clues = minado_cells_new ();
  g_autofree int *cells = shuffled_cells (minado_shape_cells (shape), random);

  minado_two_rules_init (&rules, layout, NULL);
  for (int i = 0; i < minado_shape_cells (shape); i++)
    offer_clue (&rules, layout, cells[i], clues);
  /* Neighbours in the list are then near on the board, which keeps the pruning local. */
  minado_cells_sort (clues);
  return with_needed_clues (bare, clues, cancellable, error);
}
