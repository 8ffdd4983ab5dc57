#include "pictures/glyph.h"

#include <math.h>

/* A glyph is stretched to fill this many points a side, with a margin around them. */
#define SIDE 16
#define MARGIN 2
#define FRAME (SIDE + 2 * MARGIN)
#define PARTS 5
#define WAYS 8
#define LANES 8

/* The usual ways to write each shape, as the paths of a pen in a box 60 wide and 100 high. A comma
 * lifts the pen. */
static const struct
{
  MinadoCell shape;
  const char *path;
} letterforms[] = {
  { 1, "30 0 30 100" },
  { 1, "8 22 38 0 38 100" },
  { 1, "12 10 38 0 38 100" },
  { 1, "5 10 32 0 32 100, 3 100 60 100" },
  { 1, "5 26 32 0 32 100, 3 100 60 100" },
  { 1, "5 0 30 0 30 100, 0 100 60 100" },
  { 2, "2 24 8 8 20 0 38 0 52 8 57 24 52 42 30 66 2 98 2 100 60 100" },
  { 2, "2 8 18 0 36 0 50 8 55 24 48 44 2 98 2 100 60 100" },
  { 2, "0 20 2 6 14 0 46 0 58 8 60 26 50 42 14 64 2 78 0 100 60 100" },
  { 2, "0 0 60 0 60 50 0 50 0 100 60 100" },
  { 3, "3 18 12 4 28 0 44 3 54 14 54 32 42 45 22 48 44 52 58 64 59 82 48 96 28 100 10 96 0 80" },
  { 3, "4 6 28 0 44 3 54 14 54 32 42 45 18 48 44 52 58 64 59 82 48 96 26 100 0 93" },
  { 3, "4 0 56 0 24 42 44 46 58 60 59 80 48 95 28 100 10 96 0 86" },
  { 3, "0 0 48 0 60 10 60 38 48 50 22 50 48 50 60 62 60 90 48 100 0 100" },
  { 4, "46 100 46 0 42 0 0 70 0 72 64 72" },
  { 4, "32 0 0 70 0 72 62 72, 46 40 46 100" },
  { 4, "16 0 2 48 60 48, 48 0 48 100" },
  { 4, "0 0 0 56 60 56, 58 0 58 100" },
  { 5, "54 0 10 0 5 46 18 38 36 37 52 45 59 62 57 82 46 96 28 100 10 96 0 82" },
  { 5, "54 0 6 0 6 42 30 38 50 44 59 62 57 82 46 96 26 100 0 94" },
  { 5, "60 0 0 0 0 46 48 46 60 56 60 90 48 100 0 100" },
  { 6,
    "56 14 46 2 30 0 14 8 3 28 0 56 3 82 14 97 32 100 50 94 60 76 58 56 48 43 32 39 14 45 2 62" },
  { 6, "52 3 32 0 14 10 3 30 0 56 3 82 14 97 32 100 50 94 60 76 58 56 48 43 32 39 14 44 2 56" },
  { 6, "38 0 6 50 0 70 6 90 20 100 40 100 54 90 60 70 54 50 40 41 22 41 6 52" },
  { 6, "52 0 12 0 0 10 0 90 12 100 48 100 60 90 60 56 48 46 0 46" },
  { 7, "0 0 60 0 60 4 20 100" },
  { 7, "0 18 0 0 60 0 58 10 36 48 24 100" },
  { 7, "0 0 60 0 60 30 32 76 30 100" },
  { 7, "0 0 60 0 60 100" },
  { 8, "30 47 10 40 4 24 10 6 30 0 50 6 56 24 50 40 30 47 8 56 0 74 8 94 30 100 52 94 60 74 52 56 "
       "30 47" },
  { 8, "12 49 0 38 0 10 12 0 48 0 60 10 60 38 48 49 12 49 0 60 0 90 12 100 48 100 60 90 60 60 48 "
       "49" },
  { MINADO_CELL_QUESTION, "4 20 12 5 30 0 48 5 56 20 50 36 30 52 30 62, 30 98 30 100" },
  { MINADO_CELL_FLAGGED, "0 100 0 0 62 26 0 52, 8 14 42 26 8 38 8 26 30 26" },
  { MINADO_CELL_FLAGGED, "8 100 8 0 66 26 8 52, 16 14 46 26 16 38 16 26 36 26, -4 100 22 100" },
  { MINADO_CELL_FLAGGED, "0 100 0 0 66 4 66 52 0 50, 0 16 66 16 66 28 0 28 0 40 66 40" },
  { MINADO_CELL_FLAGGED, "38 90 38 0 -2 24 38 46, 30 14 14 24 30 34, 14 88 52 88, -4 100 68 100" },
  { MINADO_CELL_FLAGGED, "24 90 24 0 66 24 24 46, 32 14 48 24 32 34, 10 88 46 88, -4 100 64 100" },
  { MINADO_CELL_MINE, NULL },
  { MINADO_CELL_MINE, "75 50 69 72 52 89 30 95 8 89 -9 72 -15 50 -9 28 8 11 30 5 52 11 69 28 75 50 "
                      "0 35 60 25 10 20 60 45 -5 50 60 62 0 65 50 80 10 78" },
};

/* Half the width of the pen, in the same units: light, bold and black. */
static const float weights[] = { 5, 10, 16 };

/* Upright and italic. */
static const float slants[] = { 0, 0.24F };

#define N_STYLES (G_N_ELEMENTS (weights) * G_N_ELEMENTS (slants))

static MinadoGlyph models[G_N_ELEMENTS (letterforms)][N_STYLES];

static float
ink_at (const float ink[MINADO_PATCH][MINADO_PATCH], int x, int y)
{
  return x >= 0 && x < MINADO_PATCH && y >= 0 && y < MINADO_PATCH ? ink[y][x] : 0;
}

static void
stretch (const float ink[MINADO_PATCH][MINADO_PATCH], const int start[2], const int end[2],
         float frame[FRAME][FRAME])
{
  float height = (float)(end[1] - start[1]);
  /* A bare stroke stays narrow, which is what makes it a 1. */
  float width = MAX ((float)(end[0] - start[0]), 0.6F * height);

  for (int row = 0; row < FRAME; row++)
    for (int col = 0; col < FRAME; col++)
      {
        float x =
            ((float)(start[0] + end[0] - 1) + (float)(2 * col + 1 - FRAME) * width / SIDE) / 2;
        float y =
            ((float)(start[1] + end[1] - 1) + (float)(2 * row + 1 - FRAME) * height / SIDE) / 2;
        int left = (int)floorf (x), top = (int)floorf (y);
        float right = x - (float)left, down = y - (float)top;

        frame[row][col] =
            (1 - down)
                * ((1 - right) * ink_at (ink, left, top) + right * ink_at (ink, left + 1, top))
            + down
                  * ((1 - right) * ink_at (ink, left, top + 1)
                     + right * ink_at (ink, left + 1, top + 1));
      }
}

/* Shares a piece of outline among the four parts nearest to it. */
static void
spread (MinadoGlyph *self, int col, int row, int way, float amount)
{
  float x = (float)(col - 1) * (PARTS - 1.001F) / (FRAME - 3);
  float y = (float)(row - 1) * (PARTS - 1.001F) / (FRAME - 3);
  float right = x - floorf (x), down = y - floorf (y);
  float *part = self->outline + (gsize)(way * PARTS + (int)y) * PARTS + (int)x;

  part[0] += amount * (1 - right) * (1 - down);
  part[1] += amount * right * (1 - down);
  part[PARTS] += amount * (1 - right) * down;
  part[PARTS + 1] += amount * right * down;
}

void
minado_glyph_describe (MinadoGlyph *self, const float ink[MINADO_PATCH][MINADO_PATCH],
                       const int start[2], const int end[2])
{
  float f[FRAME][FRAME];

  stretch (ink, start, end, f);
  *self = (MinadoGlyph){ 0 };
  for (int y = 1; y < FRAME - 1; y++)
    for (int x = 1; x < FRAME - 1; x++)
      {
        float dx = f[y - 1][x + 1] + 2 * f[y][x + 1] + f[y + 1][x + 1] - f[y - 1][x - 1]
                   - 2 * f[y][x - 1] - f[y + 1][x - 1];
        float dy = f[y + 1][x - 1] + 2 * f[y + 1][x] + f[y + 1][x + 1] - f[y - 1][x - 1]
                   - 2 * f[y - 1][x] - f[y - 1][x + 1];
        float across = fabsf (dx), down = fabsf (dy);

        /* A slope is the sum of a step along an axis and one along a diagonal. */
        spread (self, x, y, across > down ? dx > 0 : 2 + (dy > 0), fabsf (across - down));
        spread (self, x, y, 4 + 2 * (dx > 0) + (dy > 0), (float)G_SQRT2 * MIN (across, down));
      }
  for (gsize i = 0; i < G_N_ELEMENTS (self->outline); i++)
    self->outline[i] = powf (self->outline[i], 0.7F);
  minado_glyph_normalize (self);
}

float
minado_glyph_likeness (const MinadoGlyph *self, const MinadoGlyph *other)
{
  float sums[LANES] = { 0 }, sum = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (self->outline); i += LANES)
    for (int lane = 0; lane < LANES; lane++)
      sums[lane] += self->outline[i + lane] * other->outline[i + lane];
  for (int lane = 0; lane < LANES; lane++)
    sum += sums[lane];
  return sum;
}

void
minado_glyph_normalize (MinadoGlyph *self)
{
  float length = sqrtf (minado_glyph_likeness (self, self)) + 1e-9F;

  for (gsize i = 0; i < G_N_ELEMENTS (self->outline); i++)
    self->outline[i] /= length;
}

/* Lowers each point's squared distance from the pen to that from one straight stroke. */
static void
stroke (float distance[MINADO_PATCH][MINADO_PATCH], const float from[2], const float to[2])
{
  float dx = to[0] - from[0], dy = to[1] - from[1];

  for (int row = 0; row < MINADO_PATCH; row++)
    for (int col = 0; col < MINADO_PATCH; col++)
      {
        float x = 30 + (float)(2 * col + 1 - MINADO_PATCH) * 2.25F - from[0];
        float y = 50 + (float)(2 * row + 1 - MINADO_PATCH) * 2.25F - from[1];
        float along = (x * dx + y * dy) / (dx * dx + dy * dy + 1e-6F);

        along = CLAMP (along, 0, 1);
        x -= along * dx;
        y -= along * dy;
        distance[row][col] = MIN (distance[row][col], x * x + y * y);
      }
}

static void
trace (float distance[MINADO_PATCH][MINADO_PATCH], const char *path, float slant)
{
  float from[2] = { 0 };

  for (gboolean is_down = FALSE; *path != '\0';)
    {
      char *rest = NULL;
      float x = (float)g_ascii_strtoll (path, &rest, 10);
      float y = (float)g_ascii_strtoll (rest, &rest, 10);
      float to[2] = { x + slant * (50 - y), y };

      if (is_down)
        stroke (distance, from, to);
      from[0] = to[0];
      from[1] = to[1];
      is_down = *rest != ',';
      path = rest + !is_down;
    }
}

/* A ball, whose spikes a heavier pen swallows. */
static void
trace_mine (float distance[MINADO_PATCH][MINADO_PATCH])
{
  for (int spoke = 0; spoke < 24; spoke++)
    {
      float length = spoke % 3 == 0 ? 48 : 34, angle = (float)(spoke * G_PI / 12);

      stroke (distance, (const float[]){ 30, 50 },
              (const float[]){ 30 + length * cosf (angle), 50 + length * sinf (angle) });
    }
}

static void
make_model (MinadoGlyph *model, float distance[MINADO_PATCH][MINADO_PATCH], float weight)
{
  float ink[MINADO_PATCH][MINADO_PATCH];
  int start[2] = { MINADO_PATCH, MINADO_PATCH }, end[2] = { 0, 0 };

  for (int y = 0; y < MINADO_PATCH; y++)
    for (int x = 0; x < MINADO_PATCH; x++)
      {
        float cover = 0.5F + (weight - sqrtf (distance[y][x])) / 7;

        ink[y][x] = CLAMP (cover, 0, 1);
        if (cover < 0.4F)
          continue;
        start[0] = MIN (start[0], x);
        start[1] = MIN (start[1], y);
        end[0] = MAX (end[0], x + 1);
        end[1] = MAX (end[1], y + 1);
      }
  minado_glyph_describe (model, ink, start, end);
}

static gpointer
make_models (gpointer unused)
{
  for (gsize form = 0; form < G_N_ELEMENTS (letterforms); form++)
    for (gsize slant = 0; slant < G_N_ELEMENTS (slants); slant++)
      {
        float distance[MINADO_PATCH][MINADO_PATCH];

        for (int i = 0; i < MINADO_PATCH * MINADO_PATCH; i++)
          distance[i / MINADO_PATCH][i % MINADO_PATCH] = G_MAXFLOAT;
        if (letterforms[form].path)
          trace (distance, letterforms[form].path, slants[slant]);
        else
          trace_mine (distance);
        for (gsize i = 0; i < G_N_ELEMENTS (weights); i++)
          make_model (&models[form][slant * G_N_ELEMENTS (weights) + i], distance, weights[i]);
      }
  return NULL;
}

void
minado_glyph_compare (const MinadoGlyph *self, float likeness[MINADO_N_SHAPES])
{
  static GOnce once = G_ONCE_INIT;

  g_once (&once, make_models, NULL);
  for (int shape = 0; shape < MINADO_N_SHAPES; shape++)
    likeness[shape] = 0;
  for (gsize form = 0; form < G_N_ELEMENTS (letterforms); form++)
    for (gsize i = 0; i < N_STYLES; i++)
      {
        float *best = &likeness[letterforms[form].shape];

        *best = fmaxf (*best, minado_glyph_likeness (self, &models[form][i]));
      }
}

int
minado_glyph_get_digit (const MinadoGlyph *self)
{
  float likeness[MINADO_N_SHAPES];
  int best = 1;

  minado_glyph_compare (self, likeness);
  for (int shape = 2; shape < MINADO_N_SHAPES; shape++)
    if (likeness[shape] > likeness[best])
      best = shape;
  return best <= 8 && likeness[best] > 0.85F ? best : 0;
}
