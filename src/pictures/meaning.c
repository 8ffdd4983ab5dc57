#include "pictures/meaning.h"

#include "pictures/blanks.h"
#include "solver/fit.h"

#include <math.h>

/* The cost of a shape that is unlike its model by this much is 1. */
#define UNLIKE 0.25F
/* Flags come in too many shapes to list, so anything may be one at this cost. */
#define ANY_FLAG 0.62F
/* A meaning that costs less than this much more than the chosen one is its rival. */
#define RIVAL 0.1F
/* The solver is asked at most this many times. */
#define MAX_TRIES 40

static gboolean
is_number (int meaning)
{
  return meaning > MINADO_CELL_EMPTY && meaning < MINADO_CELL_COVERED;
}

static MinadoCell
cheapest (const MinadoCluster *cluster)
{
  int best = 1;

  for (int meaning = 2; meaning < MINADO_N_SHAPES; meaning++)
    if (cluster->cost[meaning] < cluster->cost[best])
      best = meaning;
  return best;
}

/* Noise splits one glyph into several clusters, and their sum shows it best. */
static MinadoGlyph
sum_alike (const MinadoClusters *self, const MinadoCluster *cluster)
{
  MinadoGlyph sum = { 0 };

  for (const MinadoCluster *other = self->all; other < self->all + self->count; other++)
    if (minado_tile_distance (&cluster->look, &other->look) < 2)
      {
        float weight = (float)(other == cluster ? 2 * other->n_cells : MIN (other->n_cells, 2));

        for (gsize i = 0; i < G_N_ELEMENTS (sum.outline); i++)
          sum.outline[i] += weight * other->look.glyph.outline[i];
      }
  minado_glyph_normalize (&sum);
  return sum;
}

static void
price_shapes (const MinadoClusters *self, MinadoCluster *cluster)
{
  MinadoGlyph glyph = sum_alike (self, cluster);
  float likeness[MINADO_N_SHAPES];

  minado_glyph_compare (&glyph, likeness);
  for (int meaning = 0; meaning < MINADO_N_SHAPES; meaning++)
    cluster->cost[meaning] = (1 - likeness[meaning]) / UNLIKE;
  cluster->cost[MINADO_CELL_FLAGGED] = fminf (cluster->cost[MINADO_CELL_FLAGGED], ANY_FLAG);
  /* Some looks decorate their covered cells, and compression leaves faint specks on any. */
  cluster->cost[MINADO_CELL_COVERED] = ANY_FLAG + (cluster->look.contrast < 50 ? -0.15F : 0.4F);
  cluster->cost[MINADO_CELL_QUESTION] += 0.05F;
  cluster->cost[MINADO_CELL_MINE] += 0.15F;
  cluster->meaning = cheapest (cluster);
}

/* A number has one face. On another, a like shape is something else, such as a flag's pole. */
static void
price_impostors (MinadoClusters *self)
{
  for (MinadoCluster *one = self->all; one < self->all + self->count; one++)
    for (const MinadoCluster *other = self->all; other < self->all + self->count; other++)
      if (is_number (one->meaning) && one->meaning == other->meaning
          && minado_face_distance (&one->look.face, &other->look.face) > 35
          && one->n_cells < other->n_cells)
        {
          one->cost[one->meaning] += 0.4F;
          one->meaning = cheapest (one);
          break;
        }
}

/* From -1 for the face of an open cell to 1 for that of a covered one. */
static float
coveredness (const MinadoClusters *self, const MinadoCluster *cluster)
{
  float to_open = 255, to_covered = 255;

  for (const MinadoCluster *other = self->all; other < self->all + self->count; other++)
    {
      float distance = minado_face_distance (&cluster->look.face, &other->look.face);

      if (!other->look.has_glyph && other->meaning == MINADO_CELL_COVERED)
        to_covered = fminf (to_covered, distance);
      else if (other->meaning == MINADO_CELL_EMPTY
               || (is_number (other->meaning) && other->n_cells >= 3 && other != cluster
                   && other->cost[other->meaning] < other->cost[MINADO_CELL_FLAGGED] - 0.25F))
        to_open = fminf (to_open, distance);
    }
  if (to_open == 255 || to_covered == 255)
    return 0;
  /* A face unlike both, such as a number's own colour, says nothing. */
  return (to_open - to_covered) / (to_open + to_covered + 6)
         * (fminf (to_open, to_covered) < 25 ? 1 : 0.3F);
}

/* Numbers stand on open cells, and marks on covered ones. */
static void
price_faces (MinadoClusters *self)
{
  float leaning[MINADO_MAX_CLUSTERS];

  for (int i = 0; i < self->count; i++)
    leaning[i] = coveredness (self, &self->all[i]);
  for (int i = 0; i < self->count; i++)
    {
      MinadoCluster *cluster = &self->all[i];

      for (int meaning = 1; meaning < MINADO_N_SHAPES && cluster->look.has_glyph; meaning++)
        cluster->cost[meaning] += meaning == MINADO_CELL_MINE ? 0.1F * fmaxf (leaning[i], 0)
                                  : is_number (meaning)       ? 0.4F * fmaxf (leaning[i], 0)
                                                              : 0.4F * fmaxf (-leaning[i], 0);
      cluster->meaning = cluster->look.has_glyph ? cheapest (cluster) : cluster->meaning;
    }
}

/* What is amiss around one cell: much if it cannot be, a little if a player would have erred. */
static float
strain_at (const MinadoClusters *self, int cell)
{
  int number = (int)minado_clusters_at (self, cell)->meaning, around[8], room = 0, marks = 0;

  if (number >= MINADO_CELL_COVERED)
    return 0;
  for (int i = minado_shape_neighbours (&self->shape, cell, around) - 1; i >= 0; i--)
    {
      MinadoCell other = minado_clusters_at (self, around[i])->meaning;

      room += other >= MINADO_CELL_COVERED;
      marks += other == MINADO_CELL_FLAGGED || other == MINADO_CELL_MINE;
    }
  if (room < number)
    return 0.5F;
  return marks > number || (number == 0 && room > 0) ? 0.12F : 0;
}

/* The cost of a cluster's meaning, with the strain on the cells that it affects. */
static float
price (MinadoClusters *self, int index, const GArray *affected)
{
  const MinadoCluster *cluster = &self->all[index];
  float strain = 0;

  for (guint i = 0; i < affected->len; i++)
    strain += strain_at (self, g_array_index (affected, int, i));
  return cluster->cost[cluster->meaning] + strain / sqrtf ((float)cluster->n_cells);
}

/* Fills in what each meaning of a cluster would cost, the others being as they are. */
static void
price_meanings (MinadoClusters *self, int index, float prices[MINADO_N_SHAPES])
{
  g_autoptr (GArray) affected = g_array_new (FALSE, FALSE, sizeof (int));
  MinadoCell meaning = self->all[index].meaning;

  for (int cell = 0; cell < minado_shape_cells (&self->shape); cell++)
    {
      int around[8];
      gboolean touches = self->of_cell[cell] == index;

      for (int i = minado_shape_neighbours (&self->shape, cell, around) - 1; i >= 0; i--)
        touches |= self->of_cell[around[i]] == index;
      if (touches)
        g_array_append_val (affected, cell);
    }
  for (int other = 1; other < MINADO_N_SHAPES; other++)
    {
      self->all[index].meaning = other;
      prices[other] = price (self, index, affected);
    }
  self->all[index].meaning = meaning;
}

/* A meaning that a cluster might have instead. */
typedef struct
{
  int cluster;
  MinadoCell meaning;
  float extra;
} Change;

static int
compare_changes (gconstpointer a, gconstpointer b)
{
  float difference = ((const Change *)a)->extra - ((const Change *)b)->extra;

  return (difference > 0) - (difference < 0);
}

/* Every change of one glyph's meaning, cheapest first. */
static GArray *
list_changes (MinadoClusters *self)
{
  GArray *changes = g_array_new (FALSE, FALSE, sizeof (Change));

  for (int i = 0; i < self->count; i++)
    {
      float prices[MINADO_N_SHAPES];

      if (!self->all[i].look.has_glyph)
        continue;
      price_meanings (self, i, prices);
      for (MinadoCell meaning = 1; meaning < MINADO_N_SHAPES; meaning++)
        if (meaning != self->all[i].meaning)
          {
            Change change = { i, meaning, prices[meaning] - prices[self->all[i].meaning] };

            g_array_append_val (changes, change);
          }
    }
  g_array_sort (changes, compare_changes);
  return changes;
}

/* Makes the change that gains most, for as long as one gains. Returns those that are left. */
static GArray *
settle (MinadoClusters *self)
{
  for (int round = 0;; round++)
    {
      minado_clusters_judge_blanks (self);

      GArray *changes = list_changes (self);
      if (round == 12 || changes->len == 0 || g_array_index (changes, Change, 0).extra >= 0)
        return changes;

      const Change *best = &g_array_index (changes, Change, 0);
      self->all[best->cluster].meaning = best->meaning;
      g_array_unref (changes);
    }
}

static gboolean
fits (const MinadoClusters *self, GCancellable *cancellable, GError **error)
{
  g_autoptr (MinadoPosition) position = minado_clusters_to_position (self);

  return minado_position_fits (position, NULL, cancellable, error);
}

static gboolean
fits_with (MinadoClusters *self, const Change *change, GCancellable *cancellable)
{
  MinadoCluster *cluster = &self->all[change->cluster];
  MinadoCell meaning = cluster->meaning;

  cluster->meaning = change->meaning;
  gboolean does_fit = fits (self, cancellable, NULL);
  cluster->meaning = meaning;
  return does_fit;
}

/* Whether two clusters may well be one glyph, blurred in two ways. */
static gboolean
are_akin (const MinadoCluster *one, const MinadoCluster *other)
{
  return one->look.has_glyph && other->look.has_glyph && one->meaning == other->meaning
         && (minado_glyph_likeness (&one->look.glyph, &other->look.glyph) > 0.78F
             || (one->meaning == MINADO_CELL_FLAGGED
                 && minado_colour_distance (one->look.colour, other->look.colour) < 30
                 && minado_face_distance (&one->look.face, &other->look.face) < 20));
}

/* A glyph is in doubt if it is rare and looks little like its meaning, or if a commoner one with
 * that meaning looks otherwise: a program has one flag. */
static gboolean
is_odd (const MinadoClusters *self, const MinadoCluster *cluster)
{
  int n_akin = 0, n_others = 0;

  for (const MinadoCluster *other = self->all; other < self->all + self->count; other++)
    if (are_akin (cluster, other))
      n_akin += other->n_cells;
    else if (other->look.has_glyph && other->meaning == cluster->meaning)
      n_others += other->n_cells;

  const MinadoTile *look = &cluster->look;
  float cost = cluster->cost[cluster->meaning];
  /* What is drawn boldly in the middle of a cell was put there by the program. */
  gboolean is_the_flag = cluster->meaning == MINADO_CELL_FLAGGED && n_others == 0
                         && look->contrast > 70 && look->height > 0.35F
                         && fabsf (look->middle[0]) < 0.12F && fabsf (look->middle[1]) < 0.12F;

  if (n_others >= n_akin && cluster->meaning != MINADO_CELL_COVERED && cost > 0.35F)
    return TRUE;
  return cost > (n_akin >= 3 ? 0.9F : ANY_FLAG + (is_the_flag ? 0.06F : -0.01F));
}

/* Doubts the glyphs that look little like their meaning, or have a rival that fits too. */
static void
doubt_glyphs (MinadoClusters *self, const GArray *changes, GCancellable *cancellable)
{
  for (MinadoCluster *cluster = self->all; cluster < self->all + self->count; cluster++)
    cluster->is_doubtful |= cluster->look.has_glyph && is_odd (self, cluster);

  for (guint i = 0; i < changes->len && g_array_index (changes, Change, i).extra < RIVAL; i++)
    {
      const Change *change = &g_array_index (changes, Change, i);

      MinadoCluster *cluster = &self->all[change->cluster];

      /* The nearer a shape is to its model, the more a small difference tells. */
      if (change->extra < 0.02F + 0.3F * cluster->cost[cluster->meaning])
        cluster->is_doubtful |= i >= MAX_TRIES || fits_with (self, change, cancellable);
    }
}

gboolean
minado_clusters_judge (MinadoClusters *self, GCancellable *cancellable, GError **error)
{
  g_autoptr (GError) conflict = NULL;

  for (int i = 0; i < self->count; i++)
    if (self->all[i].look.has_glyph)
      price_shapes (self, &self->all[i]);
  price_impostors (self);
  minado_clusters_judge_blanks (self);
  price_faces (self);

  g_autoptr (GArray) changes = settle (self);
  gboolean does_fit = fits (self, cancellable, &conflict);
  for (guint i = 0; !does_fit && i < MIN (changes->len, MAX_TRIES); i++)
    {
      const Change *change = &g_array_index (changes, Change, i);

      if (change->extra < 0.5F && fits_with (self, change, cancellable))
        {
          self->all[change->cluster].meaning = change->meaning;
          self->all[change->cluster].is_doubtful = change->extra > 2 * RIVAL;
          g_array_remove_index (changes, i);
          does_fit = TRUE;
        }
    }
  if (does_fit)
    doubt_glyphs (self, changes, cancellable);

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;
  if (!does_fit)
    g_propagate_error (error, g_steal_pointer (&conflict));
  return does_fit;
}
