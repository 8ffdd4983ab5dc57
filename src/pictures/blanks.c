/* No look says which it is: covered cells are the lighter ones in one program and the darker in the
 * next. But an empty cell opens all around it, so each stretch of blank tiles is covered or empty
 * as a whole, and a covered one has flags beside it, or numbers that need its mines. */
#include "pictures/blanks.h"

#include <math.h>

/* Further than any two faces are. */
#define FAR 1000

typedef struct
{
  int n_in_covered; /* its cells in stretches that the rules call covered */
  int n_mines;      /* its cells that a number needs */
} Evidence;

typedef struct
{
  GArray *cells;
  float to_open; /* from its faces to those of the numbers */
} Stretch;

static void
stretch_clear (gpointer stretch)
{
  g_array_unref (((Stretch *)stretch)->cells);
}

static int
compare_stretches (gconstpointer a, gconstpointer b)
{
  float difference = ((const Stretch *)a)->to_open - ((const Stretch *)b)->to_open;

  return (difference > 0) - (difference < 0);
}

static gboolean
is_blank (const MinadoClusters *self, int cell)
{
  return !minado_clusters_at (self, cell)->look.has_glyph;
}

static Stretch
take_stretch (const MinadoClusters *self, int start, gboolean *is_taken, const float *to_open)
{
  Stretch stretch = { g_array_new (FALSE, FALSE, sizeof (int)), 0 };

  is_taken[start] = TRUE;
  g_array_append_val (stretch.cells, start);
  for (guint i = 0; i < stretch.cells->len; i++)
    {
      int cell = g_array_index (stretch.cells, int, i), around[8];

      stretch.to_open += (to_open[self->of_cell[cell]] - stretch.to_open) / (float)(i + 1);
      for (int j = minado_shape_neighbours (&self->shape, cell, around) - 1; j >= 0; j--)
        if (is_blank (self, around[j]) && !is_taken[around[j]])
          {
            is_taken[around[j]] = TRUE;
            g_array_append_val (stretch.cells, around[j]);
          }
    }
  return stretch;
}

/* Those that look most open come first. */
static GArray *
list_stretches (const MinadoClusters *self, const float *to_open)
{
  GArray *stretches = g_array_new (FALSE, FALSE, sizeof (Stretch));
  g_autofree gboolean *is_taken = g_new0 (gboolean, minado_shape_cells (&self->shape));

  g_array_set_clear_func (stretches, stretch_clear);
  for (int cell = 0; cell < minado_shape_cells (&self->shape); cell++)
    if (is_blank (self, cell) && !is_taken[cell])
      {
        Stretch stretch = take_stretch (self, cell, is_taken, to_open);

        g_array_append_val (stretches, stretch);
      }
  g_array_sort (stretches, compare_stretches);
  return stretches;
}

/* How many covered cells a number has beyond those that it needs. */
static int
spare_room (const MinadoPosition *position, int cell)
{
  int around[8], room = 0;

  for (int i = minado_shape_neighbours (&position->shape, cell, around) - 1; i >= 0; i--)
    room += minado_position_is_covered (position, around[i]);
  return room - position->cells[cell];
}

static void
fill (MinadoPosition *position, const GArray *cells, MinadoCell value)
{
  for (guint i = 0; i < cells->len; i++)
    position->cells[g_array_index (cells, int, i)] = value;
}

/* Opens a stretch, unless more than a share of the glyphs along it speak against that. */
static void
try_opening (const MinadoClusters *self, MinadoPosition *position, const GArray *cells,
             double tolerance)
{
  int n_touching = 0, n_against = 0;

  fill (position, cells, MINADO_CELL_EMPTY);
  for (guint i = 0; i < cells->len; i++)
    {
      int around[8];

      for (int j =
               minado_shape_neighbours (&self->shape, g_array_index (cells, int, i), around) - 1;
           j >= 0; j--)
        if (!is_blank (self, around[j]))
          {
            n_touching++;
            n_against += minado_position_is_covered (position, around[j])
                         || spare_room (position, around[j]) < 0;
          }
    }
  if (n_touching == 0 || n_against > tolerance * n_touching)
    fill (position, cells, MINADO_CELL_COVERED);
}

static void
gather_evidence (const MinadoClusters *self, const float *to_open, Evidence *evidence)
{
  g_autoptr (MinadoPosition) position = minado_clusters_to_position (self);
  g_autoptr (GArray) stretches = list_stretches (self, to_open);

  for (guint i = 0; i < stretches->len; i++)
    fill (position, g_array_index (stretches, Stretch, i).cells, MINADO_CELL_COVERED);
  /* The second round allows for a stray flag or a misread digit. */
  for (guint i = 0; i < 2 * stretches->len; i++)
    {
      const GArray *cells = g_array_index (stretches, Stretch, i % stretches->len).cells;

      if (minado_position_is_covered (position, g_array_index (cells, int, 0)))
        try_opening (self, position, cells, i < stretches->len ? 0 : 0.1);
    }

  for (int cell = 0; cell < minado_shape_cells (&self->shape); cell++)
    if (is_blank (self, cell) && minado_position_is_covered (position, cell))
      {
        int around[8];

        evidence[self->of_cell[cell]].n_in_covered++;
        for (int i = minado_shape_neighbours (&self->shape, cell, around) - 1; i >= 0; i--)
          evidence[self->of_cell[cell]].n_mines += !minado_position_is_covered (position, around[i])
                                                   && spare_room (position, around[i]) == 0;
      }
}

/* From a cluster's face to the nearest of those that @is_model marks. */
static float
distance_to (const MinadoClusters *self, int cluster, const gboolean *is_model)
{
  float least = FAR;

  for (int i = 0; i < self->count; i++)
    if (is_model[i] && i != cluster)
      least = fminf (least,
                     minado_face_distance (&self->all[i].look.face, &self->all[cluster].look.face));
  return least;
}

void
minado_clusters_judge_blanks (MinadoClusters *self)
{
  Evidence evidence[MINADO_MAX_CLUSTERS] = { 0 };
  gboolean is_covered[MINADO_MAX_CLUSTERS] = { 0 }, is_open[MINADO_MAX_CLUSTERS] = { 0 };
  float to_open[MINADO_MAX_CLUSTERS] = { 0 };

  for (int i = 0; i < self->count; i++)
    is_open[i] = minado_cluster_is_number (&self->all[i]);
  for (int i = 0; i < self->count; i++)
    to_open[i] = distance_to (self, i, is_open);
  gather_evidence (self, to_open, evidence);
  for (int i = 0; i < self->count; i++)
    is_covered[i] = evidence[i].n_mines > 0 || self->all[i].meaning == MINADO_CELL_FLAGGED;

  /* The faces overrule the stretches only when they are plain about it. */
  for (int i = 0; i < self->count; i++)
    {
      MinadoCluster *cluster = &self->all[i];
      float to_covered = distance_to (self, i, is_covered);
      gboolean covered = 2 * evidence[i].n_in_covered >= cluster->n_cells;

      if (cluster->look.has_glyph)
        continue;
      if (covered && to_open[i] < 8 && to_covered > 4 * to_open[i] + 8 && to_covered < FAR)
        covered = FALSE;
      else if (!covered && to_open[i] > 3 * to_covered + 4)
        covered = TRUE;
      cluster->meaning = covered ? MINADO_CELL_COVERED : MINADO_CELL_EMPTY;
      /* One look in both kinds of stretch: an opening that ran into covered cells, or two looks
       * too near to tell apart. */
      cluster->is_doubtful =
          covered ? cluster->n_cells - evidence[i].n_in_covered > 2 && to_open[i] < 12
                  : evidence[i].n_in_covered > 0;
    }
}
