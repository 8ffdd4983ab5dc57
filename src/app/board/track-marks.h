/* A replay's pointer, drawn over the board with its presses and perhaps its trail. */
#pragma once

#include "app/board/sight.h"
#include "core/track.h"

typedef struct
{
  const MinadoTrack *track; /* or NULL */
  gint64 time_ms;
  gboolean with_trail;
} MinadoTrackMarks;

void minado_track_marks_snapshot (const MinadoTrackMarks *self, GtkSnapshot *snapshot,
                                  const MinadoSight *sight);
