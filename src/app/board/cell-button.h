/* One button of the board's grid. It is lent to whichever cell scrolls under it, takes the focus
 * and answers a screen reader there; the cell grid draws it. */
#pragma once

#include "app/board/cell-look.h"

#include <gtk/gtk.h>

#define MINADO_TYPE_CELL_BUTTON (minado_cell_button_get_type ())
G_DECLARE_FINAL_TYPE (MinadoCellButton, minado_cell_button, MINADO, CELL_BUTTON, GtkButton)

/* Renames the button, if its name has changed. */
void minado_cell_button_show (MinadoCellButton *self, int row, int col, const MinadoCellLook *look);

int minado_cell_button_get_row (MinadoCellButton *self);
int minado_cell_button_get_col (MinadoCellButton *self);
