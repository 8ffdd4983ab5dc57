/* One direction of the cell grid: how far it is scrolled, and so which cells are in sight. */
#pragma once

#include <gtk/gtk.h>

typedef struct
{
  GtkWidget *owner; /* resized when the adjustment moves */
  GtkAdjustment *adjustment;
  GtkScrollablePolicy policy;
  int n_cells;
  int view;   /* the pixels in sight */
  int origin; /* where the board begins, in the view */
  int first;  /* the first cell that has a button */
  int n_buttons;
} MinadoAxis;

/* NULL lets go of the one that it has. */
void minado_axis_set_adjustment (MinadoAxis *self, GtkAdjustment *adjustment);

/* Sets the origin and the first cell, bringing the cell at @wanted_index into sight unless that is
 * -1. Returns how many buttons the axis needs. */
int minado_axis_place (MinadoAxis *self, int cell_size, int wanted_index);

/* The cell at a place in the view, or -1. */
int minado_axis_index_at (const MinadoAxis *self, int cell_size, double place);

/* Scrolls so that what is at @place stays there when the cells change size. */
void minado_axis_zoom (MinadoAxis *self, double place, int old_size, int size);

/* Returns whether there is anywhere to scroll. */
gboolean minado_axis_pan (const MinadoAxis *self, double distance);
