/* The tiles of a board, gathered by how they look. All of a cluster mean the same. */
#pragma once

#include "core/position.h"
#include "pictures/tiling.h"

typedef struct
{
  MinadoTile look; /* the mean of its tiles */
  int n_cells;
  float cost[MINADO_N_SHAPES]; /* of each meaning, by the look alone: 0 is perfect, 1 is far off */
  MinadoCell meaning;
  gboolean is_doubtful;
} MinadoCluster;

typedef struct
{
  MinadoShape shape;
  int count;
  MinadoCluster *all;
  int *of_cell;
} MinadoClusters;

/* Past this many looks, a grid is no board. */
#define MINADO_MAX_CLUSTERS 160

/* NULL past MINADO_MAX_CLUSTERS. Each means a covered cell at first. */
MinadoClusters *minado_clusters_new (const MinadoTiling *tiling);
void minado_clusters_free (MinadoClusters *self);

/* Below 1 for tiles that look the same. */
float minado_tile_distance (const MinadoTile *self, const MinadoTile *other);

/* The position that the meanings make, with no mine total. */
MinadoPosition *minado_clusters_to_position (const MinadoClusters *self);

static inline MinadoCluster *
minado_clusters_at (const MinadoClusters *self, int cell)
{
  return &self->all[self->of_cell[cell]];
}

static inline gboolean
minado_cluster_is_number (const MinadoCluster *self)
{
  return self->meaning > MINADO_CELL_EMPTY && self->meaning < MINADO_CELL_COVERED;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MinadoClusters, minado_clusters_free)
