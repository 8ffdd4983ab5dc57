/* The board on screen: the one widget that play, puzzles, the editor and replays all use. It shows
 * a MinadoTabuleiro and reports what the player does; it never changes the board itself.
 *
 * Signals:
 *   "clicked" (MinadoClick click, int cell)       when playing; the cell may be MINADO_NO_CELL
 *   "stroke-began" (int cell, gboolean secondary) when painting; secondary is right click or F
 *   "stroke-moved" (int cell), "stroke-ended" ()
 * Actions, on the widget: board.zoom-in, board.zoom-out, board.zoom-fit. Their keys (Ctrl with +,
 * - and 0) work anywhere in its window. */
#pragma once

#include "app/board/cell-button.h"
#include "core/mouse.h"

#define MINADO_TYPE_BOARD_VIEW (minado_board_view_get_type ())
G_DECLARE_FINAL_TYPE (MinadoBoardView, minado_board_view, MINADO, BOARD_VIEW, GtkWidget)

typedef enum
{
  MINADO_BOARD_PLAYING,
  MINADO_BOARD_PAINTING,
  MINADO_BOARD_WATCHING, /* only the cursor, zoom and pan answer */
} MinadoBoardMode;

/* Adds to, or replaces, the look that the board itself gives a cell. */
typedef void (*MinadoDecorateFunc) (int cell, MinadoCellLook *look, gpointer data);

/* Zoom, scrolling and the cursor stay when the new board is the same size. */
void minado_board_view_set_board (MinadoBoardView *self, MinadoTabuleiro *board);
MinadoTabuleiro *minado_board_view_get_board (MinadoBoardView *self);

void minado_board_view_set_mode (MinadoBoardView *self, MinadoBoardMode mode);
void minado_board_view_set_dims_finished (MinadoBoardView *self, gboolean dims_finished);
void minado_board_view_set_decorator (MinadoBoardView *self, MinadoDecorateFunc decorate,
                                      gpointer data);

/* Call it when the decorator would answer differently. It is cheap, and calls are merged. */
void minado_board_view_refresh (MinadoBoardView *self);

void minado_board_view_scroll_to (MinadoBoardView *self, int cell);
int minado_board_view_get_cursor (MinadoBoardView *self);
void minado_board_view_set_cursor (MinadoBoardView *self, int cell);

/* NULL if the cell is out of sight. */
MinadoCellButton *minado_board_view_get_button (MinadoBoardView *self, int cell);

/* Has a screen reader say @text; NULL withdraws it. GTK 4.8 has no call for that, so the text joins
 * the name of the cursor's cell, and is heard if the board has the focus. */
void minado_board_view_announce (MinadoBoardView *self, const char *text);
