/* What board-view.c shares with the files that handle its pointer, its keys and its answers. */
#pragma once

#include "app/board/board-view.h"
#include "app/board/cell-grid.h"
#include "app/board/motion.h"
#include "app/board/odds.h"
#include "app/board/reason-marks.h"
#include "app/board/track-marks.h"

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

  gboolean concealed;
  int start;
  int last_move;
  MinadoOdds odds;
  MinadoReasonMarks *marks; /* may be NULL */
  MinadoTrackMarks track;

  MinadoMotion motion;
  guint tick;
  int asked_cell; /* of the player's click, until the board changes */
  int n_revealed; /* as the board was when it last changed */
  gboolean was_over;

  MinadoMouse mouse;
  graphene_point_t pointer;
  double surface_x;
  double surface_y;
  int pointed_cell;
  gboolean cursor_shows; /* the keyboard was used last */
  guint stroke_button;   /* the one that is painting, or 0 */
  graphene_point_t pan_anchor;
  gboolean panning;
  int size_before_pinch;
};

/* Whether an open cell has all its flags, and nothing left to open around it. */
gboolean minado_is_finished_number (const MinadoPosition *position, int cell);

/* A MinadoLookFunc, for the view that is @data. */
MinadoCellLook minado_board_view_look_of (int cell, gpointer data);

void minado_board_view_emit_click (MinadoBoardView *self, MinadoClick click, int cell);

/* What a key or a tap does: reveals or chords; or, if @secondary, marks. */
void minado_board_view_act (MinadoBoardView *self, int cell, gboolean secondary);

/* minado_cell_grid_set_cell_size(), which also sets the "zoom" property. */
void minado_board_view_set_cell_size (MinadoBoardView *self, int size, double x, double y);

/* Zooms in for @steps above 0 and out below, about a point of the grid. */
void minado_board_view_zoom (MinadoBoardView *self, double steps, double x, double y);

/* Motion, sound and speech: for a change to the board; and for a click that made none. */
void minado_board_view_answer_change (MinadoBoardView *self, const GArray *cells);
void minado_board_view_answer_idle_click (MinadoBoardView *self, MinadoClick click, int cell);

/* Stops all motion, and takes the board as it is for old news. */
void minado_board_view_settle (MinadoBoardView *self);

/* What the keys for playing by ear do. @direction is 1 or -1. */
void minado_board_view_read_status (MinadoBoardView *self);
void minado_board_view_read_neighbours (MinadoBoardView *self);
void minado_board_view_seek_unfinished (MinadoBoardView *self, int direction);

void minado_board_view_listen_to_pointer (MinadoBoardView *self);
void minado_board_view_listen_to_keys (MinadoBoardView *self);
