/* What each cluster of tiles means. Shapes suggest, and the rules choose: a wrong digit almost
 * always makes the position impossible. */
#pragma once

#include "pictures/clusters.h"

/* Sets every meaning and doubt. Fails with MINADO_ERROR_CONFLICT if no likely reading has a layout
 * of mines, or with G_IO_ERROR_CANCELLED. */
gboolean minado_clusters_judge (MinadoClusters *self, GCancellable *cancellable, GError **error);
