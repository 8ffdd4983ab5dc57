#include "pictures/clusters.h"

#include <math.h>

float
minado_tile_distance (const MinadoTile *self, const MinadoTile *other)
{
  if (self->has_glyph != other->has_glyph)
    return G_MAXFLOAT;
  if (!self->has_glyph)
    return minado_face_distance (&self->face, &other->face) / 9;

  /* Compression and scaling wash out the colour of a thin stroke, so shape counts for more. */
  float shape = (1 - minado_glyph_likeness (&self->glyph, &other->glyph)) / 0.05F;
  float colour = minado_colour_distance (self->colour, other->colour) / 60;
  float ground = minado_colour_distance (self->face.ground, other->face.ground) / 30;
  return fmaxf (shape, fmaxf (colour, ground));
}

static void
approach (float *mean, const float *values, gsize count, float share)
{
  for (gsize i = 0; i < count; i++)
    mean[i] += (values[i] - mean[i]) * share;
}

static void
add_tile (MinadoCluster *self, const MinadoTile *tile)
{
  MinadoTile *look = &self->look;
  float share = 1.0F / (float)++self->n_cells;

  look->has_glyph = tile->has_glyph;
  approach (look->face.ground, tile->face.ground, 3, share);
  for (gsize i = 0; i < G_N_ELEMENTS (tile->face.rims); i++)
    approach (look->face.rims[i], tile->face.rims[i], 3, share);
  if (!tile->has_glyph)
    return;
  approach (look->colour, tile->colour, 3, share);
  approach (&look->contrast, &tile->contrast, 1, share);
  approach (look->middle, tile->middle, 2, share);
  approach (&look->height, &tile->height, 1, share);
  approach (look->glyph.outline, tile->glyph.outline, G_N_ELEMENTS (tile->glyph.outline), share);
  minado_glyph_normalize (&look->glyph);
}

MinadoClusters *
minado_clusters_new (const MinadoTiling *tiling)
{
  g_autoptr (MinadoClusters) self = g_new0 (MinadoClusters, 1);

  self->shape = (MinadoShape){ tiling->size[1], tiling->size[0], MINADO_MINES_UNKNOWN };
  self->all = g_new0 (MinadoCluster, MINADO_MAX_CLUSTERS);
  self->of_cell = g_new (int, minado_shape_cells (&self->shape));
  for (int cell = 0; cell < minado_shape_cells (&self->shape); cell++)
    {
      int nearest = self->count;
      float least = 1;

      for (int i = 0; i < self->count; i++)
        {
          float distance = minado_tile_distance (&self->all[i].look, &tiling->tiles[cell]);

          if (distance < least)
            {
              least = distance;
              nearest = i;
            }
        }
      if (nearest == MINADO_MAX_CLUSTERS)
        return NULL;
      self->count = MAX (self->count, nearest + 1);
      self->of_cell[cell] = nearest;
      self->all[nearest].meaning = MINADO_CELL_COVERED;
      add_tile (&self->all[nearest], &tiling->tiles[cell]);
    }
  return g_steal_pointer (&self);
}

void
minado_clusters_free (MinadoClusters *self)
{
  if (!self)
    return;
  g_free (self->all);
  g_free (self->of_cell);
  g_free (self);
}

MinadoPosition *
minado_clusters_to_position (const MinadoClusters *self)
{
  MinadoPosition *position = minado_position_new (&self->shape, MINADO_FIRST_MOVE_SAFE);

  for (int cell = 0; cell < minado_shape_cells (&self->shape); cell++)
    position->cells[cell] = MIN (minado_clusters_at (self, cell)->meaning, MINADO_CELL_QUESTION);
  return position;
}
