#include "pictures/tile.h"

#include <math.h>
#include <string.h>

#define N MINADO_PATCH
/* A glyph reaches the part of a patch that lies this far from its sides; a border stays nearer. */
#define HEART 9
#define MAX_BORDER 7

/* In colour levels: the faintest glyph, and the faintest border. */
#define MIN_CONTRAST 30
#define MIN_BORDER 4
/* The share of a glyph's contrast at which a point is inked. */
#define INKED 0.4F

typedef float Patch[N][N][3];
typedef float Ink[N][N];

float
minado_colour_distance (const float a[3], const float b[3])
{
  float red = fabsf (a[0] - b[0]), green = fabsf (a[1] - b[1]), blue = fabsf (a[2] - b[2]);

  return MAX (red, MAX (green, blue));
}

float
minado_face_distance (const MinadoFace *self, const MinadoFace *other)
{
  float rims = 0, worst = 0;

  /* One outer rim may have caught a neighbour's edge, so the worst is left out. */
  for (int i = 0; i < 8; i++)
    {
      float rim = minado_colour_distance (self->rims[i], other->rims[i]);

      rims += rim;
      worst = i % 2 == 0 ? MAX (worst, rim) : worst;
    }
  return minado_colour_distance (self->ground, other->ground) + (rims - worst) / 8;
}

/* The pixels that make one point of a patch along an axis. Large cells are not read whole. */
typedef struct
{
  int count;
  gsize offset[4];
  float weight[4];
} Taps;

static Taps
taps_for (const MinadoImage *image, const MinadoBox *box, int axis, int point)
{
  double pitch = (box->end[axis] - box->start[axis]) / N;
  double width = CLAMP (pitch, 1, 3);
  double from = box->start[axis] + (point + 0.5) * pitch - width / 2, to = from + width;
  Taps taps = { 0 };

  for (int pixel = (int)floor (from); pixel < to && taps.count < 4; pixel++, taps.count++)
    {
      taps.offset[taps.count] = CLAMP (pixel, 0, image->size[axis] - 1) * image->step[axis];
      taps.weight[taps.count] = (float)((MIN (pixel + 1, to) - MAX (pixel, from)) / width);
    }
  return taps;
}

static void
resample (const MinadoImage *image, const MinadoBox *box, Patch patch)
{
  Taps columns[N];

  for (int x = 0; x < N; x++)
    columns[x] = taps_for (image, box, MINADO_AXIS_X, x);
  memset (patch, 0, sizeof (Patch));
  for (int y = 0; y < N; y++)
    {
      Taps rows = taps_for (image, box, MINADO_AXIS_Y, y);

      for (int j = 0; j < rows.count; j++)
        for (int x = 0; x < N; x++)
          for (int i = 0; i < columns[x].count; i++)
            {
              const guint8 *pixel = image->pixels + rows.offset[j] + columns[x].offset[i];
              float weight = rows.weight[j] * columns[x].weight[i];

              patch[y][x][0] += weight * (float)pixel[0];
              patch[y][x][1] += weight * (float)pixel[1];
              patch[y][x][2] += weight * (float)pixel[2];
            }
    }
}

/* The index in a patch of a point @depth from a side, and @along it. */
static inline int
from_side (int side, int depth, int along)
{
  int across = side % 2 ? N - 1 - depth : depth;

  return side < 2 ? along * N + across : across * N + along;
}

/* The ground is the median of a ring that lies between most borders and most glyphs. */
static void
read_face (MinadoFace *face, Patch patch)
{
  const float (*points)[3] = patch[0];
  guint16 counts[3][256] = { 0 };
  int total = 0;

  *face = (MinadoFace){ 0 };
  for (int side = 0; side < 4; side++)
    {
      for (int depth = 4; depth < 8; depth++)
        for (int along = 6; along < N - 6; along++, total++)
          for (int c = 0; c < 3; c++)
            counts[c][(int)(points[from_side (side, depth, along)][c] + 0.49F)]++;
      for (int depth = 0; depth < 4; depth++)
        for (int along = 6; along < N - 6; along++)
          for (int c = 0; c < 3; c++)
            face->rims[2 * side + depth / 2][c] +=
                points[from_side (side, depth, along)][c] / (2 * (N - 12));
    }
  for (int c = 0; c < 3; c++)
    {
      int level = 0;

      for (int seen = counts[c][0]; seen < total / 2; seen += counts[c][level])
        level++;
      face->ground[c] = (float)level;
    }
}

/* The step in colour across one place of an axis, in the weaker half of a cell's side. */
static float
step_across (const MinadoImage *image, const MinadoBox *box, int axis, int place, int reach)
{
  double side = box->end[!axis] - box->start[!axis];
  int first = MAX ((int)(box->start[!axis] + 0.2 * side + 0.5), 0);
  int half = MIN ((int)(0.3 * side + 0.5), (image->size[!axis] - first) / 2);
  float weaker = G_MAXFLOAT;

  if (place - reach < 0 || place + reach > image->size[axis] || half <= 0)
    return 0;
  for (int from = first; from < first + 2 * half; from += half)
    {
      float before[3] = { 0 }, after[3] = { 0 };

      for (int across = from; across < from + half; across++)
        for (int c = 0; c < 3; c++)
          {
            before[c] += (float)minado_image_at (image, axis, place - reach, across)[c];
            after[c] += (float)minado_image_at (image, axis, place + reach - 1, across)[c];
          }
      weaker = fminf (weaker, minado_colour_distance (before, after) / (float)half);
    }
  return weaker;
}

static gboolean
has_border (const MinadoImage *image, const MinadoBox *box, int axis)
{
  double side = box->end[axis] - box->start[axis];
  int depth = (int)(0.12 * side + 1), reach = side > 15 ? 2 : 1;

  float starkest = 0, shading = G_MAXFLOAT;

  for (int d = -1; d <= depth + 2; d++)
    for (int end = 0; end < 2; end++)
      {
        int place = end ? (int)lround (box->end[axis]) - d : (int)lround (box->start[axis]) + d;
        float step = step_across (image, box, axis, place, reach);

        starkest = fmaxf (starkest, d <= depth ? step : 0);
        shading = fminf (shading, step);
      }
  return starkest >= MIN_BORDER + 3 * shading;
}

/* JPEG keeps lightness sharp and smears colour, so lightness counts for more. */
static float
ink_distance (const float a[3], const float b[3])
{
  float lightness = 0.3F * (a[0] - b[0]) + 0.59F * (a[1] - b[1]) + 0.11F * (a[2] - b[2]);

  return 0.55F * (fabsf (lightness) + minado_colour_distance (a, b));
}

/* Measures each point against the ground, and returns the contrast of the heart: none, if it only
 * shades smoothly. */
static float
find_ink (Patch patch, const float ground[3], Ink ink)
{
  float contrast = 0, sharpest = 0;

  for (int y = 0; y < N; y++)
    for (int x = 0; x < N; x++)
      ink[y][x] = ink_distance (patch[y][x], ground);
  for (int y = HEART; y < N - HEART; y++)
    for (int x = HEART; x < N - HEART; x++)
      {
        float pair = MAX (ink[y][x + 1], ink[y + 1][x]);
        float step = ink_distance (patch[y][x - 2], patch[y][x + 2]);

        contrast = fmaxf (contrast, MIN (ink[y][x], pair));
        sharpest = MAX (sharpest, step);
      }
  return sharpest > 0.5F * contrast ? contrast : 0;
}

/* Wipes, on each side, everything out to the innermost line that is inked from end to end. */
static void
wipe_border (Ink ink, int depths[4])
{
  float *points = ink[0];

  for (int side = 0; side < 4; side++)
    for (int depth = 0; depth < MAX_BORDER; depth++)
      {
        int inked = 0;

        for (int along = 3; along < N - 3; along++)
          inked += points[from_side (side, depth, along)] > INKED * 0.7F;
        if (inked >= N - 8)
          depths[side] = depth + 1;
      }
  for (int side = 0; side < 4; side++)
    for (int depth = 0; depth < MAX (depths[side], 1); depth++)
      for (int along = 0; along < N; along++)
        points[from_side (side, depth, along)] = 0;
}

/* Keeps the ink that is joined to the heart, with its soft fringe, and finds its bounds. */
static int
keep_glyph (Ink ink, Ink kept, int start[2], int end[2])
{
  gboolean seen[N][N] = { 0 };
  int queue[N * N], count = 0;

  memset (kept, 0, sizeof (Ink));
  for (int y = HEART; y < N - HEART; y++)
    for (int x = HEART; x < N - HEART; x++)
      if ((seen[y][x] = ink[y][x] > INKED))
        queue[count++] = y * N + x;

  /* The outermost points were wiped, so every inked one has eight neighbours. */
  for (int i = 0; i < count; i++)
    {
      int place[2] = { queue[i] % N, queue[i] / N };

      for (int axis = 0; axis < 2; axis++)
        {
          start[axis] = MIN (start[axis], place[axis]);
          end[axis] = MAX (end[axis], place[axis] + 1);
        }
      for (int around = 0; around < 9; around++)
        {
          int x = place[0] + around % 3 - 1, y = place[1] + around / 3 - 1;

          kept[y][x] = CLAMP ((ink[y][x] - 0.15F) / 0.65F, 0, 1);
          if (!seen[y][x] && (seen[y][x] = ink[y][x] > INKED))
            queue[count++] = y * N + x;
        }
    }
  return count;
}

static void
read_colour (MinadoTile *self, Patch patch, Ink glyph)
{
  float total = 0;

  for (int y = 0; y < N; y++)
    for (int x = 0; x < N; x++)
      if (glyph[y][x] > 0.8F)
        {
          total++;
          for (int c = 0; c < 3; c++)
            self->colour[c] += patch[y][x][c];
        }
  for (int c = 0; c < 3; c++)
    self->colour[c] /= MAX (total, 1);
}

void
minado_tile_read (MinadoTile *self, const MinadoImage *image, const MinadoBox *box,
                  const float *ground)
{
  Patch patch;
  Ink ink, glyph;
  int start[2] = { N, N }, end[2] = { 0, 0 }, depths[4] = { 0 };

  *self = (MinadoTile){
    .is_lined = has_border (image, box, MINADO_AXIS_X) && has_border (image, box, MINADO_AXIS_Y),
  };
  resample (image, box, patch);
  read_face (&self->face, patch);
  if (ground)
    memcpy (self->face.ground, ground, sizeof self->face.ground);

  float contrast = find_ink (patch, self->face.ground, ink);
  if (contrast < MIN_CONTRAST)
    return;
  for (int i = 0; i < N * N; i++)
    ink[i / N][i % N] /= contrast;
  wipe_border (ink, depths);
  if (keep_glyph (ink, glyph, start, end) < 10 || end[1] - start[1] < 6)
    return;

  self->has_glyph = TRUE;
  self->contrast = contrast;
  self->height = (float)(end[1] - start[1]) / N;
  for (int axis = 0; axis < 2; axis++)
    self->middle[axis] = (float)(start[axis] + end[axis] - N) / (2 * N);
  read_colour (self, patch, glyph);
  minado_glyph_describe (&self->glyph, glyph, start, end);

  if (self->height > 0.25F && fabsf (self->middle[0]) < 0.2F && fabsf (self->middle[1]) < 0.2F)
    self->digit = minado_glyph_get_digit (&self->glyph);
  /* A line that runs through the cell is a border out of place. */
  if (self->digit == 1 && start[1] <= MAX (depths[2], 1) && end[1] >= N - MAX (depths[3], 1))
    self->digit = 0;
}
