/* What board-view.c shares with the files that handle its pointer and its keys. */
#pragma once

#include "app/board/board-view.h"
#include "app/board/cell-grid.h"

struct _MinadoBoardView
{
  GtkWidget parent_instance;

  GtkWidget *scroller;
  MinadoCellGrid *cells;
  MinadoTabuleiro *board;
  MinadoBoardMode mode;
  gboolean dims_finished;
  MinadoDecorateFunc decorate;
  gpointer decorate_data;

  MinadoMouse mouse;
  graphene_point_t pointer;
  int pointed_cell;
  gboolean cursor_shows; /* the keyboard was used last */
  guint stroke_button;   /* the one that is painting, or 0 */
  graphene_point_t pan_anchor;
  gboolean panning;
  int size_before_pinch;
};

void minado_board_view_emit_click (MinadoBoardView *self, MinadoClick click, int cell);

/* What a key or a tap does: reveals or chords; or, if @secondary, marks. */
void minado_board_view_act (MinadoBoardView *self, int cell, gboolean secondary);

/* Zooms in for @steps above 0 and out below, about a point of the grid. */
void minado_board_view_zoom (MinadoBoardView *self, double steps, double x, double y);

void minado_board_view_listen_to_pointer (MinadoBoardView *self);
void minado_board_view_listen_to_keys (MinadoBoardView *self);
