/* A sweep over the covered cells that the clues touch. A state is what each open clue still
 * needs, with the numbers of mines by which it can be reached. */
#include "coach/prover.h"

#define SLOTS_PER_WORD 16
#define MAX_OPEN (2 * SLOTS_PER_WORD)
#define MAX_STATES 8192
#define CELL_WORK 20 /* what a cell costs beside its states */

typedef struct
{
  guint64 words[2]; /* four bits for each open clue */
} Needs;

typedef struct
{
  Needs needs;
  int fewest;     /* mines placed */
  guint64 counts; /* bit n: it can be reached with `fewest` + n mines */
} State;

typedef enum
{
  KNOWN_MINE = 1 << 0,
  SWEPT = 1 << 1,
  WAITING = 1 << 2, /* a clue that the sweep has not touched yet */
} Mark;

typedef struct
{
  int clue;
  int cells_left; /* 0 in a free slot */
} Slot;

struct _MinadoProver
{
  const MinadoPosition *position;
  guint8 *marks;
  GArray *swept;
  int n_covered;
  int n_known;
  gint64 work;

  Slot slots[MAX_OPEN];
  int n_slots;
  State *states; /* sorted by their needs */
  State *next;
  int n_states;
  gboolean overflowed;
};

/* What placing one cell does to the open clues. */
typedef struct
{
  Needs opened; /* the needs of the clues that it opens */
  Needs mine;   /* 1 for each clue that it touches */
  int slots[8];
  int n_slots;
} Placement;

MinadoProver *
minado_prover_new (const MinadoPosition *position)
{
  MinadoProver *self = g_new0 (MinadoProver, 1);
  int n_cells = minado_shape_cells (&position->shape);

  self->position = position;
  self->marks = g_new0 (guint8, n_cells);
  self->swept = g_array_new (FALSE, FALSE, sizeof (int));
  self->n_covered = n_cells - minado_position_count_revealed (position);
  self->states = g_new (State, MAX_STATES);
  self->next = g_new (State, MAX_STATES);
  return self;
}

void
minado_prover_free (MinadoProver *self)
{
  g_free (self->marks);
  g_array_unref (self->swept);
  g_free (self->states);
  g_free (self->next);
  g_free (self);
}

void
minado_prover_set_known (MinadoProver *self, int mine, gboolean known)
{
  self->n_known += !!known - (self->marks[mine] == KNOWN_MINE);
  self->marks[mine] = known ? KNOWN_MINE : 0;
}

gint64
minado_prover_get_work (const MinadoProver *self)
{
  return self->work;
}

static void
add_need (Needs *needs, int slot, int amount)
{
  needs->words[slot / SLOTS_PER_WORD] += (guint64)amount << (slot % SLOTS_PER_WORD * 4);
}

static int
get_need (const Needs *needs, int slot)
{
  return (int)(needs->words[slot / SLOTS_PER_WORD] >> (slot % SLOTS_PER_WORD * 4) & 15);
}

static int
compare_needs (const Needs *a, const Needs *b)
{
  int word = a->words[1] != b->words[1];

  return (a->words[word] > b->words[word]) - (a->words[word] < b->words[word]);
}

static gboolean
is_unswept (const MinadoProver *self, int cell)
{
  return minado_position_is_covered (self->position, cell) && self->marks[cell] == 0;
}

static void
open_clue (MinadoProver *self, int clue, Placement *placement)
{
  int slot = 0;

  while (slot < self->n_slots && self->slots[slot].cells_left > 0)
    slot++;
  if (slot == MAX_OPEN)
    {
      self->overflowed = TRUE;
      return;
    }

  int neighbours[8];
  int count = minado_shape_neighbours (&self->position->shape, clue, neighbours);
  int need = self->position->cells[clue];

  self->slots[slot] = (Slot){ clue, 0 };
  for (int i = 0; i < count; i++)
    {
      self->slots[slot].cells_left += is_unswept (self, neighbours[i]);
      need -= self->marks[neighbours[i]] == KNOWN_MINE;
    }
  add_need (&placement->opened, slot, need);
  self->n_slots = MAX (self->n_slots, slot + 1);
  self->marks[clue] = 0;
}

static Placement
plan_placement (MinadoProver *self, int cell)
{
  Placement placement = { 0 };
  int neighbours[8];
  int count = minado_shape_neighbours (&self->position->shape, cell, neighbours);

  for (int i = 0; i < count; i++)
    if (self->marks[neighbours[i]] == WAITING)
      open_clue (self, neighbours[i], &placement);

  for (int slot = 0; slot < self->n_slots; slot++)
    for (int i = 0; i < count && self->slots[slot].cells_left > 0; i++)
      if (self->slots[slot].clue == neighbours[i])
        {
          self->slots[slot].cells_left--;
          add_need (&placement.mine, slot, 1);
          placement.slots[placement.n_slots++] = slot;
        }

  self->marks[cell] = SWEPT;
  g_array_append_val (self->swept, cell);
  return placement;
}

/* Finds the first state from *@index on that survives the placement, and what it becomes. */
static gboolean
next_successor (const MinadoProver *self, const Placement *placement, int mines, int *index,
                State *successor)
{
  while (*index < self->n_states)
    {
      gboolean fits = TRUE;

      *successor = self->states[(*index)++];
      for (int word = 0; word < 2; word++)
        successor->needs.words[word] += placement->opened.words[word];
      for (int i = 0; i < placement->n_slots && fits; i++)
        {
          int need = get_need (&successor->needs, placement->slots[i]) - mines;

          fits = need >= 0 && need <= self->slots[placement->slots[i]].cells_left;
        }
      if (!fits)
        continue;

      for (int word = 0; word < 2; word++)
        successor->needs.words[word] -= (guint64)mines * placement->mine.words[word];
      successor->fewest += mines;
      return TRUE;
    }
  return FALSE;
}

static void
merge_counts (MinadoProver *self, State *into, const State *other, gboolean counts_matter)
{
  const State *low = into->fewest <= other->fewest ? into : other;
  const State *high = low == into ? other : into;
  int shift = high->fewest - low->fewest;

  if (shift >= 64 || high->counts << shift >> shift != high->counts)
    self->overflowed |= counts_matter;
  else
    *into = (State){ into->needs, low->fewest, low->counts | high->counts << shift };
}

/* Both outcomes of a cell add a constant to every state, which keeps them in order: so the next
 * states come from merging two sorted lists. */
static void
place (MinadoProver *self, int cell, const MinadoClaim *claim)
{
  Placement placement = plan_placement (self, cell);
  State heads[2];
  int indices[2] = { 0, 0 };
  gboolean has[2];
  int n_next = 0;

  for (int mines = 0; mines < 2; mines++)
    has[mines] = (cell != claim->cell || mines != !!claim->is_mine)
                 && next_successor (self, &placement, mines, &indices[mines], &heads[mines]);

  while ((has[0] || has[1]) && !self->overflowed)
    {
      int mines = !has[0] || (has[1] && compare_needs (&heads[1].needs, &heads[0].needs) < 0);

      if (n_next > 0 && compare_needs (&self->next[n_next - 1].needs, &heads[mines].needs) == 0)
        merge_counts (self, &self->next[n_next - 1], &heads[mines], claim->uses_mine_total);
      else if (n_next == MAX_STATES)
        self->overflowed = TRUE;
      else
        self->next[n_next++] = heads[mines];
      has[mines] = next_successor (self, &placement, mines, &indices[mines], &heads[mines]);
    }

  State *previous = self->states;
  self->work += CELL_WORK + self->n_states;
  self->states = self->next;
  self->next = previous;
  self->n_states = n_next;
}

/* The open clue that is nearest to closing: finishing it first keeps the states few. */
static int
choose_open_clue (const MinadoProver *self)
{
  const Slot *best = NULL;

  for (const Slot *slot = self->slots; slot < self->slots + self->n_slots; slot++)
    if (slot->cells_left > 0 && (best == NULL || slot->cells_left < best->cells_left))
      best = slot;
  return best != NULL ? best->clue : MINADO_NO_CELL;
}

static void
sweep (MinadoProver *self, const MinadoClaim *claim, const int *clues, guint n_clues)
{
  guint n_started = 0;

  place (self, claim->cell, claim);
  while (self->n_states > 0 && !self->overflowed)
    {
      int clue = choose_open_clue (self);

      if (clue == MINADO_NO_CELL && n_started == n_clues)
        return;
      if (clue == MINADO_NO_CELL)
        clue = clues[n_started++];

      int neighbours[8];
      int count = minado_shape_neighbours (&self->position->shape, clue, neighbours);
      for (int i = 0; i < count; i++)
        if (is_unswept (self, neighbours[i]))
          place (self, neighbours[i], claim);
    }
}

/* The cells that no clue touches can take any number of mines that fits in them. */
static MinadoRefutation
refute_by_total (const MinadoProver *self)
{
  const State *end = &self->states[0];
  int most = self->position->shape.mines - self->n_known;
  int least = most - (self->n_covered - self->n_known - (int)self->swept->len);
  gboolean above = FALSE;
  gboolean below = FALSE;

  for (int bit = 0; bit < 64; bit++)
    {
      int mines = end->fewest + bit;

      if ((end->counts >> bit & 1) == 0)
        continue;
      if (mines >= least && mines <= most)
        return MINADO_REFUTATION_NONE;
      above |= mines > most;
      below |= mines < least;
    }
  if (above && below)
    return MINADO_REFUTATION_BAD_COUNT;
  return above ? MINADO_REFUTATION_TOO_MANY : MINADO_REFUTATION_TOO_FEW;
}

MinadoRefutation
minado_prover_refute (MinadoProver *self, const MinadoClaim *claim, const int *clues, guint n_clues)
{
  MinadoRefutation refutation = MINADO_REFUTATION_NONE;

  self->states[0] = (State){ .counts = 1 };
  self->n_states = 1;
  self->n_slots = 0;
  self->overflowed = FALSE;
  self->work += n_clues;
  for (guint i = 0; i < n_clues; i++)
    self->marks[clues[i]] = WAITING;

  sweep (self, claim, clues, n_clues);
  if (!self->overflowed && self->n_states == 0)
    refutation = MINADO_REFUTATION_NUMBERS;
  else if (!self->overflowed && claim->uses_mine_total)
    refutation = refute_by_total (self);

  for (guint i = 0; i < n_clues; i++)
    self->marks[clues[i]] = 0;
  for (guint i = 0; i < self->swept->len; i++)
    self->marks[g_array_index (self->swept, int, i)] = 0;
  g_array_set_size (self->swept, 0);
  return refutation;
}
