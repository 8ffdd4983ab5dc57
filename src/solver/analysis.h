/* All that a position tells about its covered cells. Hints, the overlay and the automatic player
 * share this one computation, so they cannot disagree. Flags count as covered cells. */
#pragma once

#include "core/position.h"

#include <gio/gio.h>

typedef enum
{
  MINADO_CERTAINTY_NONE, /* uncertain, or revealed */
  MINADO_CERTAINTY_SAFE,
  MINADO_CERTAINTY_MINE,
} MinadoCertainty;

typedef struct
{
  MinadoShape shape;
  /* FALSE if the work limit forced an estimate. Its certain cells are still certain, but there
   * may be more. */
  gboolean exact;
  /* Of a mine, for each cell: 0 where revealed, and exactly 0 or 1 only where certain. */
  double *probability;
  guint8 *certainty; /* MinadoCertainty for each cell */
} MinadoAnalysis;

/* Fails with MINADO_ERROR_CONFLICT, naming a number or the mine total, if no layout fits; or with
 * G_IO_ERROR_CANCELLED. */
MinadoAnalysis *minado_analysis_new (const MinadoPosition *position, GCancellable *cancellable,
                                     GError **error);
void minado_analysis_free (MinadoAnalysis *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MinadoAnalysis, minado_analysis_free)
