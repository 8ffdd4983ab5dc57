#include "solver/guess/book.h"

#include <string.h>

#define MAX_CLUES 16
#define MAX_CELLS 500
#define MAX_ENTRIES 100000

typedef struct
{
  guint16 mines;
  guint16 clues[MAX_CLUES]; /* each a cell and its number, in order */
} Key;

typedef struct
{
  Key key;
  int spot;
} Entry;

static guint
hash_key (gconstpointer data)
{
  const Key *key = data;
  guint hash = key->mines;

  for (int i = 0; i < MAX_CLUES; i++)
    hash = hash * 1000003 + key->clues[i];
  return hash;
}

static gboolean
keys_equal (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (Key)) == 0;
}

static Key
make_key (const MinadoGrid *grid)
{
  Key key = { .mines = grid->shape.mines };
  int n_clues = 0;

  for (int spot = 0; n_clues < grid->n_clues; spot++)
    if (grid->spots[spot].state == MINADO_SPOT_CLUE)
      key.clues[n_clues++] = minado_grid_cell (grid, spot) * 10 + grid->spots[spot].number + 1;
  return key;
}

int *
minado_book_entry (MinadoBook *self, const MinadoGrid *grid)
{
  if (grid->n_clues > MAX_CLUES || minado_shape_cells (&grid->shape) > MAX_CELLS)
    return NULL;
  if (!self->spots)
    self->spots = g_hash_table_new_full (hash_key, keys_equal, g_free, NULL);

  Key key = make_key (grid);
  Entry *entry = g_hash_table_lookup (self->spots, &key);

  if (!entry && g_hash_table_size (self->spots) < MAX_ENTRIES)
    {
      entry = g_new (Entry, 1);
      *entry = (Entry){ key, MINADO_NO_SPOT };
      g_hash_table_add (self->spots, entry);
    }
  return entry ? &entry->spot : NULL;
}

void
minado_book_clear (MinadoBook *self)
{
  g_clear_pointer (&self->spots, g_hash_table_unref);
}
