#include "solver/guess/endgame.h"

#include "core/random.h"

#include <string.h>

#define MAX_MEMO_BITS 20
#define N_NUMBERS 9
#define MAX_TWINS 96

typedef guint16 Lanes
    __attribute__ ((vector_size (sizeof (guint16) * MINADO_LAYOUTS_LANES), aligned (2), may_alias));

typedef struct
{
  guint64 hash;
  int wins;
  gboolean exact; /* otherwise an upper bound */
} Memo;

/* Neighbouring columns that look alike once the cells between @apart are all mines. */
typedef struct
{
  int first, second;
  int n_apart;
  int apart[10];
} Twins;

/* Some of the layouts. Searching a set reorders its rows, but keeps them the same. */
typedef struct
{
  guint16 *rows;
  int size;
} Set;

typedef struct
{
  const MinadoLayouts *table;
  guint64 *hashes; /* of each layout; a set's is their sum */
  guint16 *spare_rows;
  guint16 *shows; /* from the last survey, for each column */
  guint16 *mined;
  Twins twins[MAX_TWINS];
  int n_twins;

  Memo *memo;
  guint64 memo_mask;
  MinadoBuffer *stack; /* of ints: the columns that each level of the search is trying */
  int stack_top;

  gint64 work_left;
  guint n_states;
  GCancellable *cancellable;
  int best_column; /* at the root */
  int best_wins;
} Search;

/* Each search below returns the exact wins if they are above @bar, and otherwise an upper bound
 * that is not. */
static int solve (Search *search, Set set, int bar);

static inline guint
entry (const Search *search, int row, int column)
{
  return search->table->entries[(gsize)row * search->table->width + column];
}

static inline int *
stacked (const Search *search, int place)
{
  return (int *)search->stack->data + place;
}

static void
survey (Search *search, Set set)
{
  int width = search->table->width;

  for (int column = 0; column < width; column += MINADO_LAYOUTS_LANES)
    {
      const guint16 *entries = search->table->entries + column;
      Lanes shows = { 0 }, mined = { 0 };

      for (int i = 0; i < set.size; i++)
        {
          Lanes lanes = *(const Lanes *)(entries + (gsize)set.rows[i] * width);

          shows |= lanes;
          mined += lanes >> MINADO_LAYOUTS_MINE_BIT;
        }
      *(Lanes *)(search->shows + column) = shows;
      *(Lanes *)(search->mined + column) = mined;
    }
  search->work_left -= (gint64)(set.size + 16) * width / 16;
}

/* Splits a set by the number in a column, largest subset first, and leaves out the mines. */
static int
split (Search *search, Set set, int column, Set subsets[N_NUMBERS])
{
  int places[MINADO_LAYOUTS_MINE_BIT + 1] = { 0 };
  guint shown = 0;
  int n_subsets = 0, place = 0;

  for (int i = 0; i < set.size; i++)
    {
      guint bit = entry (search, set.rows[i], column);

      places[__builtin_ctz (bit)]++;
      shown |= bit;
      search->spare_rows[i] = set.rows[i];
    }
  for (shown &= ~MINADO_LAYOUTS_MINE; shown; shown &= shown - 1)
    {
      Set subset = { set.rows + place, places[__builtin_ctz (shown)] };
      int rank = n_subsets++;

      for (; rank > 0 && subsets[rank - 1].size < subset.size; rank--)
        subsets[rank] = subsets[rank - 1];
      subsets[rank] = subset;
      places[__builtin_ctz (shown)] = place;
      place += subset.size;
    }
  places[MINADO_LAYOUTS_MINE_BIT] = place;
  for (int i = 0; i < set.size; i++)
    {
      int row = search->spare_rows[i];

      set.rows[places[__builtin_ctz (entry (search, row, column))]++] = row;
    }
  search->work_left -= set.size + 8;
  return n_subsets;
}

/* Opens the columns on the stack from @first to before @end. All but the first must be safe. */
static int
open_columns (Search *search, Set set, int first, int end, int bar)
{
  Set subsets[N_NUMBERS];
  int n_subsets = split (search, set, *stacked (search, first), subsets);
  int bound = 0;

  for (int i = 0; i < n_subsets; i++)
    bound += subsets[i].size;
  for (int i = 0; i < n_subsets && bound > bar && subsets[i].size > 1; i++)
    {
      bound -= subsets[i].size;
      bound += first + 1 < end ? open_columns (search, subsets[i], first + 1, end, bar - bound)
                               : solve (search, subsets[i], bar - bound);
    }
  return bound;
}

/* Whether some layout has a mine in @mined, and shows one of @bits in @other. */
static gboolean
occurs (Search *search, Set set, int mined, int other, guint bits)
{
  int i = 0;

  while (i < set.size
         && !(entry (search, set.rows[i], mined) == MINADO_LAYOUTS_MINE
              && entry (search, set.rows[i], other) & bits))
    i++;
  search->work_left -= i / 2;
  return i < set.size;
}

/* A column of the surveyed set that must be guessed sooner or later, or -1. */
static int
find_twin (Search *search, Set set)
{
  for (const Twins *twins = search->twins; twins < search->twins + search->n_twins; twins++)
    {
      int mined = search->mined[twins->first], i = 0;

      if (mined == 0 || 2 * mined > set.size || mined != search->mined[twins->second])
        continue;
      while (i < twins->n_apart && search->shows[twins->apart[i]] == MINADO_LAYOUTS_MINE)
        i++;
      if (i == twins->n_apart
          && !occurs (search, set, twins->first, twins->second, MINADO_LAYOUTS_MINE))
        return twins->first;
    }
  return -1;
}

/* Pushes the surveyed set's safe columns that teach something. Without any, pushes the guesses
 * that do, safest first, each as its mines above its column. Returns whether they are safe. */
static gboolean
push_moves (Search *search, Set set)
{
  int n_columns = search->table->n_columns, n_safe = 0, n_guesses = 0;
  int *moves = minado_buffer_reserve (search->stack, int, search->stack_top + n_columns + 1)
               + search->stack_top;

  for (int column = 0; column < n_columns; column++)
    {
      guint shows = search->shows[column];

      moves[n_safe] = column;
      n_safe += shows < MINADO_LAYOUTS_MINE && (shows & (shows - 1));
    }
  search->stack_top += n_safe;
  if (n_safe > 0)
    return TRUE;

  int twin = find_twin (search, set);
  if (twin >= 0)
    moves[n_guesses++] = search->mined[twin] << 15 | twin;
  for (int column = 0; twin < 0 && column < n_columns; column++)
    {
      guint numbers = search->shows[column] & ~MINADO_LAYOUTS_MINE;
      int move = search->mined[column] << 15 | column, rank = n_guesses;

      if (!(numbers & (numbers - 1)))
        continue;
      for (n_guesses++; rank > 0 && moves[rank - 1] > move; rank--)
        moves[rank] = moves[rank - 1];
      moves[rank] = move;
    }
  search->stack_top += n_guesses;
  return FALSE;
}

static gboolean
is_dominated (Search *search, Set set, int first, int place)
{
  for (int safer = first; safer < place; safer++)
    if (!occurs (search, set, *stacked (search, safer), *stacked (search, place),
                 MINADO_LAYOUTS_MINE - 1))
      return TRUE;
  return FALSE;
}

static int
guess (Search *search, Set set, int first, int end, int bar)
{
  gboolean is_root = set.size == search->table->n_layouts;
  int best = 1; /* with only dead cells left, one layout is all that can be won */

  for (int place = first; place < end; place++)
    {
      int survivors = set.size - (*stacked (search, place) >> 15);

      if (survivors <= MAX (best, bar))
        return MAX (best, survivors);
      *stacked (search, place) &= 0x7fff;
      if (is_dominated (search, set, first, place))
        continue;

      int wins = open_columns (search, set, place, place + 1, MAX (best, bar));
      if (search->work_left < 0)
        break;
      if (is_root && (wins > best || place == first))
        {
          search->best_column = *stacked (search, place);
          search->best_wins = wins;
        }
      best = MAX (best, wins);
    }
  return best;
}

static int
solve (Search *search, Set set, int bar)
{
  guint64 hash = 0;

  if (++search->n_states % 4096 == 0 && g_cancellable_is_cancelled (search->cancellable))
    search->work_left = -1;
  if (search->work_left < 0)
    return 0;

  for (int i = 0; i < set.size; i++)
    hash += search->hashes[set.rows[i]];

  Memo *memo = &search->memo[hash & search->memo_mask];
  if (memo->hash == hash && (memo->exact || memo->wins <= bar))
    return memo->wins;

  int first = search->stack_top;

  survey (search, set);
  int wins = push_moves (search, set) ? open_columns (search, set, first, search->stack_top, bar)
                                      : guess (search, set, first, search->stack_top, bar);
  search->stack_top = first;
  search->work_left -= 24;
  if (search->work_left >= 0)
    *memo = (Memo){ hash, wins, wins > bar };
  return wins;
}

static gboolean
lists (const int *columns, int column)
{
  while (*columns >= 0 && *columns != column)
    columns++;
  return *columns >= 0;
}

/* Adds the neighbours of @column that are not those of @other. FALSE if one is a number. */
static gboolean
add_apart (Twins *twins, const MinadoLayouts *table, const MinadoGrid *grid, int column, int other)
{
  int spot = table->spots[column];

  for (guint clues = grid->spots[spot].clues; clues; clues &= clues - 1)
    if (!minado_grid_touch (grid, minado_grid_first (grid, spot, clues), table->spots[other]))
      return FALSE;
  for (const int *neighbour = table->neighbours[column]; *neighbour >= 0; neighbour++)
    if (*neighbour != other && !lists (table->neighbours[other], *neighbour))
      twins->apart[twins->n_apart++] = *neighbour;
  return TRUE;
}

static void
list_twins (Search *search, const MinadoGrid *grid)
{
  const MinadoLayouts *table = search->table;

  for (int first = 0; first < table->n_columns; first++)
    for (const int *second = table->neighbours[first]; *second >= 0; second++)
      {
        Twins twins = { .first = first, .second = *second };
        int offset = table->spots[*second] - table->spots[first];

        if ((offset == 1 || offset == grid->stride) && search->n_twins < MAX_TWINS
            && add_apart (&twins, table, grid, first, *second)
            && add_apart (&twins, table, grid, *second, first))
          search->twins[search->n_twins++] = twins;
      }
}

/* Each search hashes its layouts anew, so what earlier ones left in the memo never matches. */
static void
prepare_memo (MinadoEndgame *self, Search *search)
{
  gsize n_memos = (gsize)1 << MIN (g_bit_storage (search->table->n_layouts) + 5, MAX_MEMO_BITS);
  MinadoRandom random = minado_random_new_stream (0, self->n_searches);

  if (n_memos > self->n_memos)
    {
      minado_buffer_clear (&self->memo);
      self->memo.data = g_new0 (Memo, n_memos);
      self->n_memos = n_memos;
    }
  search->memo = self->memo.data;
  search->memo_mask = n_memos - 1;

  /* The place in the memo must not depend on earlier searches, or the work done would too. */
  MinadoRandom places = minado_random_new (0);
  for (int row = 0; row < search->table->n_layouts; row++)
    search->hashes[row] = minado_random_next (&random) << MAX_MEMO_BITS
                          | minado_random_next (&places) >> (64 - MAX_MEMO_BITS);
}

static int
solve_from (Search *search, Set set, int spot)
{
  int *column = minado_buffer_reserve (search->stack, int, ++search->stack_top);

  for (*column = 0; search->table->spots[*column] != spot;)
    ++*column;
  return open_columns (search, set, 0, 1, 0);
}

MinadoEndgameResult
minado_endgame_solve_from (MinadoEndgame *self, const MinadoLayouts *layouts,
                           const MinadoGrid *grid, int spot, gint64 *work,
                           GCancellable *cancellable)
{
  int n_layouts = layouts->n_layouts;
  g_autofree guint64 *hashes = g_new (guint64, n_layouts);
  g_autofree guint16 *rows = g_new (guint16, 2 * (n_layouts + layouts->width));
  Search search = {
    .table = layouts,
    .hashes = hashes,
    .spare_rows = rows + n_layouts,
    .shows = rows + 2 * n_layouts,
    .mined = rows + 2 * n_layouts + layouts->width,
    .stack = &self->stack,
    .work_left = *work - (gint64)n_layouts * layouts->width / 2,
    .cancellable = cancellable,
    .best_column = -1,
  };

  for (int row = 0; row < n_layouts; row++)
    rows[row] = row;
  prepare_memo (self, &search);
  list_twins (&search, grid);

  Set all = { rows, n_layouts };
  int wins = spot ? solve_from (&search, all, spot) : solve (&search, all, 0);

  *work = search.work_left;
  return (MinadoEndgameResult){
    .spot = search.best_column < 0 ? MINADO_NO_SPOT : layouts->spots[search.best_column],
    .wins = search.work_left < 0 ? search.best_wins : wins,
    .complete = search.work_left >= 0,
  };
}

MinadoEndgameResult
minado_endgame_solve (MinadoEndgame *self, const MinadoLayouts *layouts, const MinadoGrid *grid,
                      gint64 *work, GCancellable *cancellable)
{
  self->n_searches++;
  return minado_endgame_solve_from (self, layouts, grid, MINADO_NO_SPOT, work, cancellable);
}

void
minado_endgame_clear (MinadoEndgame *self)
{
  minado_buffer_clear (&self->memo);
  minado_buffer_clear (&self->stack);
  self->n_memos = 0;
}
