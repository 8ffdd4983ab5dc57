/* A still picture of a board, in the game's own art: for previews and illustrations. It fills the
 * room that it is given, and has no buttons. */
#pragma once

#include "app/board/board-view.h"
#include "app/board/palette.h"

#define MINADO_TYPE_BOARD_PICTURE (minado_board_picture_get_type ())
G_DECLARE_FINAL_TYPE (MinadoBoardPicture, minado_board_picture, MINADO, BOARD_PICTURE, GtkWidget)

/* Asks for @cell_size pixels a cell, and shrinks if it must. @decorate may be NULL, and is called
 * only during this call. */
GtkWidget *minado_board_picture_new (const MinadoPosition *position, int cell_size,
                                     MinadoDecorateFunc decorate, gpointer data);

/* Keeps to @style, whichever look the player has chosen. */
void minado_board_picture_set_style (MinadoBoardPicture *self, MinadoStyle style);

/* The same to give to other programs, as the window of @widget would draw it. */
GdkTexture *minado_board_picture_render (GtkWidget *widget, const MinadoPosition *position);
