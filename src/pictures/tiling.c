#include "pictures/tiling.h"

#include "pictures/lattice.h"

#include <math.h>
#include <string.h>

#define MAX_PERIODS 6
/* The cells that are read to try out a lattice. */
#define SAMPLE 64
/* Faces nearer than these are the same, or one look in another light. */
#define SAME_FACE 10
#define SIMILAR_FACE 20
#define MAX_FACES 64
#define MAX_BARE 16
/* Growth stops at the merit of some 400 glyphs that are no digits: it is over a texture. */
#define HOPELESS (-60)

/* A board that grows over a lattice, a row or a column at a time. */
typedef struct
{
  const MinadoImage *image;
  MinadoLattice lattice;
  int size[2];               /* of the lattice, in cells */
  MinadoTile **tiles;        /* read when first needed */
  int bounds[2][2];          /* along each axis, the board's first cell and its last */
  gboolean is_endless[2][2]; /* on each side: bare cells may follow, and nothing shows how many */
  double merit;              /* of the tiles read */
  GPtrArray *faces;          /* a tile of each look within the bounds */
} Growth;

/* The row or column at @index along @axis, as long as the board is. */
typedef struct
{
  int length;
  int n_lined;
  int n_digits;
  int n_known; /* lined, or a digit, or like a tile of the board that has no border either */
  int n_cells; /* lined, and like a tile of the board */
  int n_alike; /* like any tile of the board */
} Strip;

/* The share of a cell along one axis that is in the picture. */
static double
share_in_sight (const Growth *self, int axis, int index)
{
  if (index < 0 || index + 1 >= (int)self->lattice.lines[axis]->len)
    return 0;

  double start = minado_lattice_line (&self->lattice, axis, index);
  double end = minado_lattice_line (&self->lattice, axis, index + 1);
  return (MIN (end, self->image->size[axis]) - MAX (start, 0)) / (end - start);
}

static gboolean
is_in_sight (const Growth *self, int axis, int index)
{
  return share_in_sight (self, axis, index) > 0.78;
}

/* Digits speak for a grid, and other ink against it. A tall 1 may be a border out of place. */
static double
merit_of (const MinadoTile *tile)
{
  if (tile->digit == 0)
    return tile->has_glyph ? -0.15 : 0.001;
  return tile->digit == 1 && tile->height > 0.72F ? 0.1 : 1;
}

/* The merit of a sample of the core. Finds how far its digits lie from the cells' middles. */
static double
sample_digits (const Growth *self, double offset[2])
{
  const MinadoLattice *lattice = &self->lattice;
  int first[2], size[2], n_digits = 0;
  double merit = 0;

  for (int axis = 0; axis < 2; axis++)
    {
      first[axis] = minado_lattice_find (lattice, axis, lattice->core.start[axis]);
      size[axis] = minado_lattice_find (lattice, axis, lattice->core.end[axis]) - first[axis] + 1;
      offset[axis] = 0;
    }

  int count = size[0] * size[1];
  for (int i = 0; i < MIN (count, SAMPLE); i++)
    {
      /* The golden ratio spreads the sample evenly. */
      int cell = count <= SAMPLE ? i : (int)(fmod (i * 0.6180339887, 1) * count);
      MinadoBox box =
          minado_lattice_cell (lattice, first[0] + cell % size[0], first[1] + cell / size[0]);
      MinadoTile tile;

      minado_tile_read (&tile, self->image, &box, NULL);
      merit += merit_of (&tile);
      n_digits += tile.digit > 0;
      for (int axis = 0; axis < 2 && tile.digit > 0; axis++)
        offset[axis] += (tile.middle[axis] - offset[axis]) / n_digits;
    }
  return merit;
}

/* Where cells have faint borders or none, the lines may have followed the digits instead. */
static void
centre_on_digits (Growth *self)
{
  double offset[2], best[2] = { 0, 0 };
  double first = sample_digits (self, offset), most = first;

  for (int axis = 0; axis < 2; axis++)
    best[axis] = most >= 3 && fabs (offset[axis]) > 0.09 ? offset[axis] : 0;
  for (int turn = 1; turn < 4 && first < 8; turn++)
    {
      double shift[2] = { turn & 1 ? 0.5 : 0, turn & 2 ? 0.5 : 0 };

      for (int axis = 0; axis < 2; axis++)
        minado_lattice_shift (&self->lattice, axis, shift[axis]);

      double merit = sample_digits (self, offset);
      gboolean is_better = merit > 2 * fmax (first, 0) + 1.5 && merit > most;
      for (int axis = 0; axis < 2; axis++)
        {
          minado_lattice_shift (&self->lattice, axis, -shift[axis]);
          best[axis] = is_better ? shift[axis] + offset[axis] : best[axis];
        }
      most = is_better ? merit : most;
    }
  for (int axis = 0; axis < 2; axis++)
    minado_lattice_shift (&self->lattice, axis, best[axis]);
}

static const MinadoTile *
tile_at (Growth *self, int axis, int along, int across)
{
  int x = axis == MINADO_AXIS_X ? along : across, y = axis == MINADO_AXIS_X ? across : along;
  MinadoTile **tile = &self->tiles[y * self->size[0] + x];

  if (!*tile)
    {
      MinadoBox box = minado_lattice_cell (&self->lattice, x, y);

      *tile = g_new (MinadoTile, 1);
      minado_tile_read (*tile, self->image, &box, NULL);
      self->merit += merit_of (*tile);
    }
  return *tile;
}

static gboolean
has_known_face (const Growth *self, const MinadoTile *tile)
{
  for (guint i = 0; i < self->faces->len; i++)
    {
      const MinadoTile *known = g_ptr_array_index (self->faces, i);

      if (known->is_lined == tile->is_lined
          && minado_face_distance (&known->face, &tile->face) < SAME_FACE)
        return TRUE;
    }
  return FALSE;
}

static gboolean
has_similar_face (const Growth *self, const MinadoTile *tile)
{
  for (guint i = 0; i < self->faces->len; i++)
    {
      const MinadoTile *known = g_ptr_array_index (self->faces, i);

      if (minado_face_distance (&known->face, &tile->face) < SIMILAR_FACE)
        return TRUE;
    }
  return FALSE;
}

static Strip
survey (Growth *self, int axis, int index)
{
  Strip strip = { 0 };

  for (int across = self->bounds[!axis][0]; across <= self->bounds[!axis][1]; across++)
    {
      const MinadoTile *tile = tile_at (self, axis, index, across);

      strip.length++;
      strip.n_lined += tile->is_lined;
      strip.n_digits += tile->digit > 0;
      strip.n_alike += tile->digit > 0 || has_similar_face (self, tile);
      strip.n_cells += tile->is_lined && has_known_face (self, tile);
      strip.n_known += tile->is_lined || tile->digit > 0 || has_known_face (self, tile);
    }
  return strip;
}

/* Nothing in it shows that it is made of cells. */
static gboolean
is_bare (const Strip *strip)
{
  return strip->n_digits == 0 && strip->n_lined <= 0.2 * strip->length;
}

static void
learn_faces (Growth *self, int axis, int index)
{
  for (int across = self->bounds[!axis][0]; across <= self->bounds[!axis][1]; across++)
    {
      const MinadoTile *tile = tile_at (self, axis, index, across);

      if (self->faces->len < MAX_FACES && !has_known_face (self, tile))
        g_ptr_array_add (self->faces, (gpointer)tile);
    }
}

static int
extent (const Growth *self, int axis)
{
  return self->bounds[axis][1] - self->bounds[axis][0] + 1;
}

/* Whether the board's look stops after the cells at @last. */
static gboolean
stops_after (Growth *self, int axis, int end, int last)
{
  int next = last + (end ? 1 : -1), n_changes = 0;

  if (share_in_sight (self, axis, next) < 0.2)
    return FALSE;
  for (int across = self->bounds[!axis][0]; across <= self->bounds[!axis][1]; across++)
    {
      const MinadoFace *inside = &tile_at (self, axis, last, across)->face;
      const MinadoFace *outside = &tile_at (self, axis, next, across)->face;

      n_changes +=
          minado_colour_distance (inside->ground, outside->rims[2 * (2 * axis + !end) + 1]) > 5;
    }
  return n_changes > 0.8 * extent (self, !axis);
}

/* Whether each cell of a bare strip is like the one before it, unless that is a number: an empty
 * cell never touches a covered one. */
static gboolean
may_follow (Growth *self, int axis, int last, int next)
{
  for (int across = self->bounds[!axis][0]; across <= self->bounds[!axis][1]; across++)
    {
      const MinadoTile *inside = tile_at (self, axis, last, across);
      const MinadoTile *outside = tile_at (self, axis, next, across);

      if (outside->has_glyph
          || (inside->digit == 0
              && minado_colour_distance (inside->face.ground, outside->face.ground) > 6))
        return FALSE;
    }
  return TRUE;
}

/* How many strips to add on one side. Bare ones belong to the board only if cells follow them, or
 * if they stop exactly at a line. */
static int
count_strips_beyond (Growth *self, int axis, int end)
{
  int way = end ? 1 : -1;

  self->is_endless[axis][end] = FALSE;
  for (int count = 1; count < MAX_BARE; count++)
    {
      int next = self->bounds[axis][end] + way * count;

      if (!is_in_sight (self, axis, next))
        return 0;

      Strip strip = survey (self, axis, next);
      if (strip.n_known < 0.66 * strip.length
          || (strip.n_alike < 0.3 * strip.length && strip.n_lined < strip.length
              && strip.length > 5))
        return 0;
      if (!is_bare (&strip))
        return count == 1 || strip.n_lined > 0.5 * strip.length
                       || (count <= 3 && strip.n_digits > 1)
                   ? count
                   : 0;
      if (!may_follow (self, axis, next - way, next))
        return 0;
      if (stops_after (self, axis, end, next))
        return count;
      self->is_endless[axis][end] = TRUE;
    }
  return 0;
}

static void
grow (Growth *self)
{
  for (int side = 0, idle = 0; idle < 4 && self->merit > HOPELESS
                               && extent (self, 0) * extent (self, 1) <= MINADO_MAX_TILES;
       side = (side + 1) % 4, idle++)
    for (int i = count_strips_beyond (self, side % 2, side / 2); i > 0; i--)
      {
        int *bound = &self->bounds[side % 2][side / 2];

        *bound += side / 2 ? 1 : -1;
        learn_faces (self, side % 2, *bound);
        idle = -1;
      }
}

/* Forgets the faces, and learns those of all but the outermost cells. */
static void
learn_inner_faces (Growth *self, int axis, int end)
{
  g_ptr_array_set_size (self->faces, 0);
  for (int index = self->bounds[axis][0] + !end; index <= self->bounds[axis][1] - end; index++)
    learn_faces (self, axis, index);
}

/* Drops from one side the frame, buttons or bare window that growth took for cells. */
static void
trim (Growth *self, int axis, int end)
{
  int *bound = &self->bounds[axis][end];

  while (extent (self, axis) > 2)
    {
      learn_inner_faces (self, axis, end);

      Strip strip = survey (self, axis, *bound);
      if (strip.n_alike >= 0.5 * strip.length
          && (!is_bare (&strip) || stops_after (self, axis, end, *bound)))
        return;
      *bound += end ? -1 : 1;
    }
}

/* Whether more cells, or parts of them, lie just beyond one side. */
static gboolean
goes_on (Growth *self, int axis, int end)
{
  int next = self->bounds[axis][end] + (end ? 1 : -1);

  if (self->is_endless[axis][end] || share_in_sight (self, axis, next) < 0.4)
    return self->is_endless[axis][end];

  Strip strip = survey (self, axis, next);
  if (!is_in_sight (self, axis, next))
    return strip.n_lined > 0.9 * strip.length;
  return strip.n_cells + strip.n_digits > 0.3 * strip.length;
}

/* What is far fainter than the digits, and has not their size and place, is texture or noise. */
static void
drop_faint_glyphs (MinadoTile *tiles, int count)
{
  float contrast = 0, height = 0, n_digits = 0;

  for (const MinadoTile *tile = tiles; tile < tiles + count; tile++)
    if (tile->digit > 0)
      {
        n_digits++;
        contrast += (tile->contrast - contrast) / n_digits;
        height += (tile->height - height) / n_digits;
      }
  for (MinadoTile *tile = tiles; tile < tiles + count; tile++)
    if (tile->digit <= 1 && tile->contrast < MIN (0.35F * contrast, 50)
        && (fabsf (tile->height - height) > 0.2F * height || fabsf (tile->middle[0]) > 0.12F
            || fabsf (tile->middle[1]) > 0.12F))
      *tile = (MinadoTile){ .face = tile->face, .is_lined = tile->is_lined };
}

/* A glyph that fills its cell tints what is taken for the ground. Such a cell is read again on the
 * ground of a 1, which is thin. */
static void
reread_on_open_ground (const Growth *self, MinadoTiling *tiling)
{
  int cols = tiling->size[0], count = cols * tiling->size[1];
  const MinadoTile *one = tiling->tiles;

  while (one < tiling->tiles + count && one->digit != 1)
    one++;
  for (int cell = 0; cell < count && one < tiling->tiles + count; cell++)
    {
      MinadoTile *tile = &tiling->tiles[cell], again;
      MinadoBox box = minado_lattice_cell (&self->lattice, self->bounds[0][0] + cell % cols,
                                           self->bounds[1][0] + cell / cols);

      float ground = minado_colour_distance (tile->face.ground, one->face.ground);

      if (!tile->has_glyph || ground < 12
          || minado_face_distance (&tile->face, &one->face) - ground > MAX (0.6F * ground, 16))
        continue;
      minado_tile_read (&again, self->image, &box, one->face.ground);
      if (again.digit > 1 && fabsf (again.height - one->height) < 0.15F * one->height)
        *tile = again;
    }
}

static MinadoTiling *
harvest (Growth *self)
{
  MinadoTiling *tiling = g_new0 (MinadoTiling, 1);

  for (int axis = 0; axis < 2; axis++)
    {
      tiling->size[axis] = extent (self, axis);
      tiling->lines[axis] =
          g_memdup2 (&g_array_index (self->lattice.lines[axis], double, self->bounds[axis][0]),
                     (tiling->size[axis] + 1) * sizeof (double));
      tiling->is_cut |= goes_on (self, axis, 0) || goes_on (self, axis, 1);
    }

  int cols = tiling->size[0], count = cols * tiling->size[1];
  tiling->tiles = g_new (MinadoTile, count);
  for (int cell = 0; cell < count; cell++)
    tiling->tiles[cell] = *tile_at (self, MINADO_AXIS_X, self->bounds[0][0] + cell % cols,
                                    self->bounds[1][0] + cell / cols);
  reread_on_open_ground (self, tiling);
  drop_faint_glyphs (tiling->tiles, count);
  return tiling;
}

static MinadoTiling *
find_on_lattice (Growth *self)
{
  MinadoTiling *tiling = NULL;

  centre_on_digits (self);
  for (int axis = 0; axis < 2; axis++)
    {
      int seed = minado_lattice_find (&self->lattice, axis, self->lattice.seed[axis]);

      self->size[axis] = (int)self->lattice.lines[axis]->len - 1;
      self->bounds[axis][0] = seed - is_in_sight (self, axis, seed - 1);
      self->bounds[axis][1] = seed + is_in_sight (self, axis, seed + 1);
    }
  self->tiles = g_new0 (MinadoTile *, (gsize)self->size[0] * self->size[1]);
  self->faces = g_ptr_array_new ();

  for (int x = self->bounds[0][0]; x <= self->bounds[0][1]; x++)
    learn_faces (self, MINADO_AXIS_X, x);
  grow (self);
  for (int side = 0; side < 4; side++)
    trim (self, side % 2, side / 2);
  if (extent (self, 0) >= 3 && extent (self, 1) >= 3)
    tiling = harvest (self);

  for (int i = 0; i < self->size[0] * self->size[1]; i++)
    g_free (self->tiles[i]);
  g_free (self->tiles);
  g_ptr_array_unref (self->faces);
  return tiling;
}

static double
merit (const MinadoTiling *self)
{
  double sum = 0;

  for (int cell = 0; cell < self->size[0] * self->size[1]; cell++)
    sum += merit_of (&self->tiles[cell]);
  return sum;
}

MinadoTiling *
minado_tiling_find (const MinadoImage *image, GCancellable *cancellable)
{
  MinadoEdges edges[2];
  int periods[MAX_PERIODS][2];
  g_autoptr (MinadoTiling) best = NULL;

  for (int axis = 0; axis < 2; axis++)
    minado_edges_init (&edges[axis], image, axis);

  int n_periods = minado_edges_find_periods (edges, periods, MAX_PERIODS);
  for (int i = 0; i < n_periods && !g_cancellable_is_cancelled (cancellable); i++)
    {
      Growth growth = { .image = image };

      if (!minado_lattice_init (&growth.lattice, edges, periods[i]))
        continue;

      g_autoptr (MinadoTiling) tiling = find_on_lattice (&growth);
      minado_lattice_clear (&growth.lattice);
      if (tiling && merit (tiling) > (best ? 1.3 * merit (best) + 1 : 0))
        {
          g_clear_pointer (&best, minado_tiling_free);
          best = g_steal_pointer (&tiling);
        }
      /* Nothing but a board has so many digits in a grid. */
      if (best && merit (best) > 30)
        break;
    }

  for (int axis = 0; axis < 2; axis++)
    minado_edges_clear (&edges[axis]);
  return g_cancellable_is_cancelled (cancellable) ? NULL : g_steal_pointer (&best);
}

void
minado_tiling_free (MinadoTiling *self)
{
  if (!self)
    return;
  g_free (self->lines[0]);
  g_free (self->lines[1]);
  g_free (self->tiles);
  g_free (self);
}
