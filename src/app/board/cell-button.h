/* One button of the board's grid. It is lent to whichever cell scrolls under it. */
#pragma once

#include "app/board/art.h"

#define MINADO_TYPE_CELL_BUTTON (minado_cell_button_get_type ())
G_DECLARE_FINAL_TYPE (MinadoCellButton, minado_cell_button, MINADO, CELL_BUTTON, GtkButton)

/* Redraws and renames the button, each only if that has changed. */
void minado_cell_button_show (MinadoCellButton *self, int row, int col, const MinadoCellLook *look,
                              MinadoArt *art);

/* Adds @text to the end of the name; NULL takes it away. */
void minado_cell_button_set_remark (MinadoCellButton *self, const char *text);

int minado_cell_button_get_row (MinadoCellButton *self);
int minado_cell_button_get_col (MinadoCellButton *self);
const MinadoCellLook *minado_cell_button_get_look (MinadoCellButton *self);
