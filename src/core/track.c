#include "core/track.h"

#include <math.h>

int
minado_track_cell (const MinadoTrack *self, const MinadoShape *shape, const MinadoSample *sample)
{
  return minado_shape_cell_at (shape, self->cell_size, sample->x, sample->y);
}

void
minado_track_append (MinadoTrack *self, const MinadoShape *shape, MinadoSample sample)
{
  guint length = self->samples->len;

  if (length == MINADO_MAX_SAMPLES)
    return;
  sample.time_ms =
      MAX (sample.time_ms, length > 0 ? minado_track_sample (self, length - 1)->time_ms : 0);
  sample.path = length > 0 ? minado_track_sample (self, length - 1)->path : 0;

  if (minado_track_cell (self, shape, &sample) == MINADO_NO_CELL)
    {
      sample.x = shape->cols * self->cell_size;
      sample.y = shape->rows * self->cell_size;
    }
  else
    {
      const MinadoSample *from = self->last_on_board >= 0
                                     ? minado_track_sample (self, (guint)self->last_on_board)
                                     : &sample;

      sample.path += hypot (sample.x - from->x, sample.y - from->y) / self->cell_size;
      self->last_on_board = (int)length;
    }
  g_array_append_val (self->samples, sample);
}

guint
minado_track_count_until (const MinadoTrack *self, gint64 time_ms)
{
  guint low = 0;

  for (guint high = self->samples->len; low < high;)
    {
      guint middle = (low + high) / 2;

      if (minado_track_sample (self, middle)->time_ms <= time_ms)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}
