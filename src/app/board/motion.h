/* What is moving on the board. It only decorates looks: the game has already moved on. */
#pragma once

#include "app/board/cell-look.h"
#include "app/board/sight.h"

/* Start from { 0 }. Times are monotonic microseconds. */
typedef struct
{
  gint64 now;
  gint64 end;
  GHashTable *cells; /* those with an effect of their own */
  MinadoEffect wave;
  int wave_origin;
  gint64 wave_start;
  double wave_pace; /* the time from one cell to the next */
} MinadoMotion;

/* Uncovers @cells, an array of int, the nearest to @origin first. Those nearer than @spared open
 * at once. */
void minado_motion_reveal (MinadoMotion *self, const MinadoSight *sight, const GArray *cells,
                           int origin, double spared);
void minado_motion_drop_flag (MinadoMotion *self, int cell);

/* Sends MINADO_EFFECT_BLAST, _CHEER or _RECORD across the board. The last two throw confetti. */
void minado_motion_send_wave (MinadoMotion *self, const MinadoSight *sight, MinadoEffect wave,
                              int origin);

/* Returns FALSE, having stopped, once nothing moves any more. */
gboolean minado_motion_advance (MinadoMotion *self, gint64 now);
void minado_motion_stop (MinadoMotion *self);

void minado_motion_decorate (const MinadoMotion *self, const MinadoShape *shape, int cell,
                             MinadoCellLook *look);
void minado_motion_snapshot (const MinadoMotion *self, GtkSnapshot *snapshot,
                             const MinadoSight *sight);
