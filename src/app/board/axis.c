#include "app/board/axis.h"

#include <math.h>

void
minado_axis_set_adjustment (MinadoAxis *self, GtkAdjustment *adjustment)
{
  if (self->adjustment != NULL)
    g_signal_handlers_disconnect_by_data (self->adjustment, self->owner);
  g_clear_object (&self->adjustment);
  if (adjustment == NULL)
    return;

  self->adjustment = g_object_ref_sink (adjustment);
  g_signal_connect_swapped (adjustment, "value-changed", G_CALLBACK (gtk_widget_queue_resize),
                            self->owner);
}

/* Scrolls as little as shows the cell at @index and its neighbours; after a jump, centres it. */
static double
scrolled_to (const MinadoAxis *self, int cell_size, double value, int index)
{
  double latest = (index - 1.0) * cell_size;
  double earliest = (index + 2.0) * cell_size - self->view;

  if (earliest > latest || value > latest + 2 * cell_size || value < earliest - 2 * cell_size)
    return (earliest + latest) / 2;
  return CLAMP (value, earliest, latest);
}

int
minado_axis_place (MinadoAxis *self, int cell_size, int wanted_index)
{
  int length = self->n_cells * cell_size;
  int offset = 0;

  if (self->adjustment != NULL)
    {
      double value = gtk_adjustment_get_value (self->adjustment);

      if (wanted_index >= 0)
        value = scrolled_to (self, cell_size, value, wanted_index);
      g_signal_handlers_block_by_func (self->adjustment, gtk_widget_queue_resize, self->owner);
      gtk_adjustment_configure (self->adjustment, value, 0, MAX (length, self->view), cell_size,
                                0.9 * self->view, self->view);
      g_signal_handlers_unblock_by_func (self->adjustment, gtk_widget_queue_resize, self->owner);
      offset = (int)gtk_adjustment_get_value (self->adjustment);
    }

  int n_buttons = MIN (self->n_cells, self->view / cell_size + 2);
  self->origin = length < self->view ? (self->view - length) / 2 : -offset;
  self->first = MIN (offset / cell_size, self->n_cells - n_buttons);
  return n_buttons;
}

int
minado_axis_index_at (const MinadoAxis *self, int cell_size, double place)
{
  double index = floor ((place - self->origin) / cell_size);
  return place >= 0 && place < self->view && index >= 0 && index < self->n_cells ? (int)index : -1;
}

void
minado_axis_zoom (MinadoAxis *self, double place, int old_size, int size)
{
  double value = (place - self->origin) * size / old_size - place;
  int length = self->n_cells * size;

  gtk_adjustment_set_upper (self->adjustment, MAX (length, self->view));
  gtk_adjustment_set_value (self->adjustment, value);
  self->origin = -(int)gtk_adjustment_get_value (self->adjustment);
}

gboolean
minado_axis_pan (const MinadoAxis *self, double distance)
{
  gtk_adjustment_set_value (self->adjustment,
                            gtk_adjustment_get_value (self->adjustment) + distance);
  return gtk_adjustment_get_upper (self->adjustment) > self->view;
}
