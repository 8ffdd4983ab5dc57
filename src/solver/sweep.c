#include "solver/sweep.h"

#include <string.h>

/* What each open clue still needs, in a slot of four bits. */
typedef struct
{
  guint64 words[2];
} Needs;

typedef struct
{
  Needs needs;
  int fewest, most; /* mines so far */
  int tally;        /* where the tally for `fewest` is */
} State;

/* What filling one group does to the needs. */
typedef struct
{
  int size;
  int n_clues;
  int slot[8];
  int room[8];  /* the clue's cells after this group */
  Needs opened; /* the needs of the clues that it opens */
  Needs unit;   /* 1 in the slot of each of its clues */
} Move;

static inline void
add_to_slot (Needs *needs, int slot, int amount)
{
  needs->words[slot / 16] += (guint64)amount << slot % 16 * 4;
}

/* FALSE if more clues are open than there are slots. */
static gboolean
plan_move (Move *move, MinadoGrouping *grouping, const MinadoGroupingGroup *group,
           const MinadoGrid *grid, guint32 *free_slots)
{
  guint32 freed = 0;

  move->size = group->size;
  move->n_clues = group->n_clues;
  move->opened = move->unit = (Needs){ 0 };
  for (int i = 0; i < group->n_clues; i++)
    {
      MinadoGroupingClue *clue = &grouping->clues[group->clues[i]];

      if (clue->room == 0)
        {
          if (!*free_slots)
            return FALSE;
          clue->slot = __builtin_ctz (*free_slots);
          clue->room = minado_directions_count (grid->spots[clue->spot].unknown);
          *free_slots &= *free_slots - 1;
          add_to_slot (&move->opened, clue->slot, grid->spots[clue->spot].need);
        }
      clue->room -= group->size;
      if (clue->room == 0)
        freed |= 1U << clue->slot;
      move->slot[i] = clue->slot;
      move->room[i] = clue->room;
      add_to_slot (&move->unit, clue->slot, 1);
    }
  *free_slots |= freed;
  return TRUE;
}

/* The states after one more group. Index 0 is the empty layout, so 0 in the table means free. */
typedef struct
{
  State *states;
  int n_states;
  int *table;
  int table_bits;
} Layer;

static inline int
find_state (Layer *layer, Needs needs)
{
  guint64 hash = (needs.words[0] + needs.words[1] * 0x2545f491) * 0x9e3779b97f4a7c15;
  guint place = hash >> (64 - layer->table_bits);

  for (; layer->table[place]; place = (place + 1) & ((1U << layer->table_bits) - 1))
    {
      const Needs *other = &layer->states[layer->table[place]].needs;

      if (other->words[0] == needs.words[0] && other->words[1] == needs.words[1])
        return layer->table[place];
    }
  layer->states[layer->n_states] = (State){ needs, G_MAXINT, 0, 0 };
  return layer->table[place] = layer->n_states++;
}

/* Adds the steps out of a state. For now they hold states, and not yet places of tallies. */
static inline void
branch (MinadoSweep *self, Layer *layer, int from, const Move *move)
{
  State source = layer->states[from];
  int least = 0, most = move->size;

  source.needs.words[0] += move->opened.words[0];
  source.needs.words[1] += move->opened.words[1];
  for (int i = 0; i < move->n_clues; i++)
    {
      guint slot = move->slot[i];
      int need = (int)(source.needs.words[slot / 16] >> slot % 16 * 4 & 15);

      most = MIN (most, need);
      least = MAX (least, need - move->room[i]);
    }

  for (int mines = least; mines <= most; mines++)
    {
      Needs needs = { { source.needs.words[0] - mines * move->unit.words[0],
                        source.needs.words[1] - mines * move->unit.words[1] } };
      int to = find_state (layer, needs);
      State *target = &layer->states[to];

      target->fewest = MIN (target->fewest, source.fewest + mines);
      target->most = MAX (target->most, source.most + mines);
      self->steps[self->n_steps++] =
          (MinadoTransition){ from, to, source.most - source.fewest + 1, mines };
    }
}

/* Gives the new states their tallies, points the new steps at them, and returns their cost. */
static int
place_tallies (MinadoSweep *self, Layer *layer, int first_state, int first_step)
{
  int work = 0;

  for (int i = first_state; i < layer->n_states; i++)
    {
      layer->states[i].tally = self->n_tallies;
      self->n_tallies += layer->states[i].most - layer->states[i].fewest + 1;
    }
  for (int i = first_step; i < self->n_steps; i++)
    {
      MinadoTransition *step = &self->steps[i];
      const State *from = &layer->states[step->from], *to = &layer->states[step->to];

      step->from = from->tally;
      step->to = to->tally + from->fewest + step->mines - to->fewest;
      work += 6 + step->length;
    }
  return work;
}

static void
reserve_layer (MinadoSweep *self, Layer *layer, int most_steps, MinadoWorkspace *workspace)
{
  layer->table_bits = (int)g_bit_storage (most_steps) + 1;
  layer->table = minado_buffer_reserve (&workspace->table, int, 1 << layer->table_bits);
  memset (layer->table, 0, sizeof (int) << layer->table_bits);
  layer->states = minado_buffer_reserve (&workspace->states, State, layer->n_states + most_steps);
  self->steps =
      minado_buffer_reserve (&workspace->steps, MinadoTransition, self->n_steps + most_steps);
}

MinadoSweepResult
minado_sweep_run (MinadoSweep *self, MinadoGrouping *grouping, MinadoGrid *grid, int limit,
                  MinadoWorkspace *workspace)
{
  Layer layer = { .states = minado_buffer_reserve (&workspace->states, State, 1), .n_states = 1 };
  guint32 free_slots = G_MAXUINT32;
  gint64 deadline = workspace->work + limit;
  int first_state = 0;

  *self = (MinadoSweep){ .n_tallies = 1 };
  self->end_steps = minado_buffer_reserve (&workspace->open, int, grouping->n_groups);
  layer.states[0] = (State){ 0 };

  for (int i = 0; i < grouping->n_groups; i++)
    {
      const MinadoGroupingGroup *group = &grouping->groups[grouping->order[i]];
      int end_state = layer.n_states, first_step = self->n_steps;
      int most_steps = (end_state - first_state) * (group->size + 1);
      Move move;

      if (workspace->work + 8 * (gint64)most_steps > deadline
          || !plan_move (&move, grouping, group, grid, &free_slots))
        return MINADO_SWEEP_TOO_LARGE;

      reserve_layer (self, &layer, most_steps, workspace);
      for (int from = first_state; from < end_state; from++)
        branch (self, &layer, from, &move);
      if (layer.n_states == end_state)
        {
          grid->conflict = grouping->clues[group->clues[0]].spot;
          return MINADO_SWEEP_CONFLICT;
        }
      workspace->work += place_tallies (self, &layer, end_state, first_step);
      self->end_steps[i] = self->n_steps;
      first_state = end_state;
    }

  /* Every clue is met, so one state is left. */
  self->fewest = layer.states[first_state].fewest;
  self->n_totals = layer.states[first_state].most - self->fewest + 1;
  return MINADO_SWEEP_COUNTED;
}
