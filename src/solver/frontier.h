/* Everything that follows from a position, kept up to date as it changes: the grid, the components
 * of its frontier, and their risks. A move changes few components, and only those are counted
 * again. */
#pragma once

#include "minado-analysis.h"
#include "solver/join.h"

/* The work limit. A component may take this many steps and tallies, and all components this many
 * bytes. */
#define MINADO_COMPONENT_WORK_LIMIT 4000000
#define MINADO_FRONTIER_SIZE_LIMIT (160 << 20)

/* A join may cost this many doubles, 128 MB; and this many is little enough for every move. */
#define MINADO_JOIN_LIMIT (16 << 20)
#define MINADO_QUICK_JOIN_LIMIT 200000

typedef struct
{
  MinadoGrid grid;
  MinadoWorkspace workspace;
  MinadoJoin join; /* the whole board, as of the last count */
  gboolean exact;  /* whether that count was */

  gint64 join_limit; /* past this cost, components are weighed by the tilt alone */
  GPtrArray *components;
  MinadoComponent **component_at; /* for each spot */
  GArray *loose;                  /* spots that may have lost their component */
  gsize size;
  int n_spots_in_components;
  int n_uncounted;
  int n_made_since_tilt;
  int n_paired;  /* the pair rule's place in the trail */
  int n_tracked; /* and the components' */
} MinadoFrontier;

void minado_frontier_init (MinadoFrontier *self, const MinadoShape *shape, gint64 join_limit);
void minado_frontier_clear (MinadoFrontier *self);

/* Starts again from a position with the same rows and columns. */
void minado_frontier_load (MinadoFrontier *self, const MinadoPosition *position);

/* Settles what @logic and the simpler kinds prove, trying the simplest first. With @safe_place, a
 * place in the trail, it stops as soon as that can be advanced to a safe cell that is still
 * covered. Fails with MINADO_ERROR_CONFLICT, or with G_IO_ERROR_CANCELLED. */
gboolean minado_frontier_deduce (MinadoFrontier *self, MinadoLogic logic, int *safe_place,
                                 GCancellable *cancellable, GError **error);

/* Brings the join up to date with a propagated grid, and settles the cells that it proves. If
 * there are any, the join still lists them, with a risk of 0 or 1, until the next count. */
gboolean minado_frontier_count (MinadoFrontier *self, GCancellable *cancellable, GError **error);

/* Of an unknown spot, as of the last count. */
double minado_frontier_risk (const MinadoFrontier *self, int spot);
