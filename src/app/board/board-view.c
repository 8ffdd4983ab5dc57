#include "app/board/board-view-private.h"
#include "core/tabuleiro.h"

#include <math.h>

G_DEFINE_FINAL_TYPE (MinadoBoardView, minado_board_view, GTK_TYPE_WIDGET)

static guint clicked_signal;

static gboolean
takes_moves (MinadoBoardView *self)
{
  return self->mode == MINADO_BOARD_PLAYING && self->board != NULL
         && !minado_tabuleiro_fim (self->board);
}

static gboolean
is_finished (const MinadoPosition *position, int cell)
{
  int neighbours[8];
  int count = minado_shape_neighbours (&position->shape, cell, neighbours);

  for (int i = 0; i < count; i++)
    if (minado_position_can_open (position, neighbours[i]))
      return FALSE;
  return minado_position_flags_around (position, cell) == position->cells[cell];
}

/* Derived from the buttons that are down, so that no order of them can leave a cell pressed. */
static gboolean
is_pressed (MinadoBoardView *self, const MinadoPosition *position, int cell)
{
  if (self->pointed_cell == MINADO_NO_CELL || self->panning
      || !minado_position_can_open (position, cell))
    return FALSE;

  const MinadoShape *shape = &position->shape;
  MinadoClick pending = minado_mouse_pending (&self->mouse, position, self->pointed_cell);

  if (pending != MINADO_CLICK_CHORD)
    return pending == MINADO_CLICK_REVEAL && cell == self->pointed_cell;
  return ABS (minado_shape_row (shape, cell) - minado_shape_row (shape, self->pointed_cell)) <= 1
         && ABS (minado_shape_col (shape, cell) - minado_shape_col (shape, self->pointed_cell))
                <= 1;
}

static MinadoCellLook
look_of (int cell, gpointer data)
{
  MinadoBoardView *self = data;

  if (self->board == NULL)
    return minado_cell_look_plain (MINADO_CELL_COVERED);

  const MinadoPosition *position = minado_tabuleiro_peek_position (self->board);
  MinadoCellLook look = minado_cell_look_plain (minado_tabuleiro_shown (self->board, cell));
  gboolean focused =
      (gtk_widget_get_state_flags (GTK_WIDGET (self)) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0;

  look.dimmed = self->dims_finished && !minado_position_is_covered (position, cell)
                && is_finished (position, cell);
  look.pressed = takes_moves (self) && is_pressed (self, position, cell);
  look.hovered =
      cell == self->pointed_cell && (takes_moves (self) || self->mode == MINADO_BOARD_PAINTING);
  look.has_cursor =
      focused && self->cursor_shows && cell == minado_cell_grid_get_cursor (self->cells);
  if (self->decorate != NULL)
    self->decorate (cell, &look, self->decorate_data);
  return look;
}

void
minado_board_view_emit_click (MinadoBoardView *self, MinadoClick click, int cell)
{
  if (click != MINADO_CLICK_NONE && takes_moves (self))
    g_signal_emit (self, clicked_signal, 0, click, cell);
}

void
minado_board_view_act (MinadoBoardView *self, int cell, gboolean secondary)
{
  if (self->board == NULL || cell == MINADO_NO_CELL)
    return;

  if (self->mode == MINADO_BOARD_PAINTING)
    {
      if (self->stroke_button != 0)
        return;
      g_signal_emit_by_name (self, "stroke-began", cell, secondary);
      g_signal_emit_by_name (self, "stroke-ended");
    }
  else if (minado_position_is_covered (minado_tabuleiro_peek_position (self->board), cell))
    minado_board_view_emit_click (self, secondary ? MINADO_CLICK_MARK : MINADO_CLICK_REVEAL, cell);
  else if (!secondary)
    minado_board_view_emit_click (self, MINADO_CLICK_CHORD, cell);
}

void
minado_board_view_zoom (MinadoBoardView *self, double steps, double x, double y)
{
  int size = minado_cell_grid_get_cell_size (self->cells);
  double zoomed = size * pow (1.2, CLAMP (steps, -4, 4));

  minado_cell_grid_set_cell_size (self->cells, (int)(steps > 0 ? ceil (zoomed) : floor (zoomed)), x,
                                  y);
}

static void
zoom_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MinadoBoardView *self = MINADO_BOARD_VIEW (widget);
  double x = gtk_widget_get_width (GTK_WIDGET (self->cells)) / 2.0;
  double y = gtk_widget_get_height (GTK_WIDGET (self->cells)) / 2.0;

  if (g_str_equal (action, "board.zoom-fit"))
    minado_cell_grid_set_cell_size (self->cells, 0, x, y);
  else
    minado_board_view_zoom (self, g_str_equal (action, "board.zoom-in") ? 1 : -1, x, y);
}

static void
cell_activated_cb (MinadoBoardView *self, int cell)
{
  minado_cell_grid_set_cursor (self->cells, cell);
  minado_board_view_act (self, cell, FALSE);
}

static void
minado_board_view_state_flags_changed (GtkWidget *widget, GtkStateFlags previous)
{
  MinadoBoardView *self = MINADO_BOARD_VIEW (widget);

  if (((gtk_widget_get_state_flags (widget) ^ previous) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0)
    minado_board_view_refresh (self);
  GTK_WIDGET_CLASS (minado_board_view_parent_class)->state_flags_changed (widget, previous);
}

static gboolean
minado_board_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MINADO_BOARD_VIEW (widget)->cells));
}

static gboolean
minado_board_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  MinadoBoardView *self = MINADO_BOARD_VIEW (widget);

  if (!gtk_widget_child_focus (GTK_WIDGET (self->cells), direction))
    return FALSE;
  self->cursor_shows = gtk_widget_get_mapped (widget);
  return TRUE;
}

static void
minado_board_view_dispose (GObject *object)
{
  MinadoBoardView *self = MINADO_BOARD_VIEW (object);

  if (self->board != NULL)
    g_signal_handlers_disconnect_by_data (self->board, self);
  self->cells = NULL;
  g_clear_pointer (&self->scroller, gtk_widget_unparent);
  g_clear_object (&self->board);
  G_OBJECT_CLASS (minado_board_view_parent_class)->dispose (object);
}

static void
minado_board_view_class_init (MinadoBoardViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GType type = MINADO_TYPE_BOARD_VIEW;

  G_OBJECT_CLASS (klass)->dispose = minado_board_view_dispose;
  widget_class->state_flags_changed = minado_board_view_state_flags_changed;
  widget_class->grab_focus = minado_board_view_grab_focus;
  widget_class->focus = minado_board_view_focus;
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "minadoboard");
  gtk_widget_class_install_action (widget_class, "board.zoom-in", NULL, zoom_cb);
  gtk_widget_class_install_action (widget_class, "board.zoom-out", NULL, zoom_cb);
  gtk_widget_class_install_action (widget_class, "board.zoom-fit", NULL, zoom_cb);

  clicked_signal = g_signal_new ("clicked", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
  g_signal_new ("stroke-began", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                G_TYPE_INT, G_TYPE_BOOLEAN);
  g_signal_new ("stroke-moved", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_INT);
  g_signal_new ("stroke-ended", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
minado_board_view_init (MinadoBoardView *self)
{
  self->mouse.left_chords = TRUE;
  self->pointed_cell = MINADO_NO_CELL;
  self->cells = minado_cell_grid_new (look_of, self);
  g_signal_connect_swapped (self->cells, "cell-activated", G_CALLBACK (cell_activated_cb), self);

  /* An overlay scrollbar covers cells, and its fading redraws the whole board for a second. */
  self->scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->cells,
                                 "overlay-scrolling", FALSE, "focusable", FALSE, NULL);
  gtk_widget_set_parent (self->scroller, GTK_WIDGET (self));
  gtk_widget_set_hexpand (GTK_WIDGET (self), TRUE);
  gtk_widget_set_vexpand (GTK_WIDGET (self), TRUE);

  minado_board_view_listen_to_pointer (self);
  minado_board_view_listen_to_keys (self);
}

void
minado_board_view_set_board (MinadoBoardView *self, MinadoTabuleiro *board)
{
  const MinadoShape *shape = minado_tabuleiro_get_shape (board);

  if (self->board != NULL)
    g_signal_handlers_disconnect_by_data (self->board, self);
  g_set_object (&self->board, board);
  g_signal_connect_swapped (board, "cells-changed", G_CALLBACK (minado_board_view_refresh), self);
  if (self->pointed_cell >= minado_shape_cells (shape))
    self->pointed_cell = MINADO_NO_CELL;
  minado_cell_grid_set_shape (self->cells, shape);
}

MinadoTabuleiro *
minado_board_view_get_board (MinadoBoardView *self)
{
  return self->board;
}

void
minado_board_view_set_mode (MinadoBoardView *self, MinadoBoardMode mode)
{
  self->mode = mode;
  minado_board_view_refresh (self);
}

void
minado_board_view_set_dims_finished (MinadoBoardView *self, gboolean dims_finished)
{
  self->dims_finished = dims_finished;
  minado_board_view_refresh (self);
}

void
minado_board_view_set_decorator (MinadoBoardView *self, MinadoDecorateFunc decorate, gpointer data)
{
  self->decorate = decorate;
  self->decorate_data = data;
  minado_board_view_refresh (self);
}

void
minado_board_view_refresh (MinadoBoardView *self)
{
  if (self->cells != NULL)
    minado_cell_grid_refresh (self->cells);
}

void
minado_board_view_scroll_to (MinadoBoardView *self, int cell)
{
  minado_cell_grid_scroll_to (self->cells, cell);
}

int
minado_board_view_get_cursor (MinadoBoardView *self)
{
  return minado_cell_grid_get_cursor (self->cells);
}

void
minado_board_view_set_cursor (MinadoBoardView *self, int cell)
{
  minado_cell_grid_set_cursor (self->cells, cell);
  minado_cell_grid_scroll_to (self->cells, cell);
}

MinadoCellButton *
minado_board_view_get_button (MinadoBoardView *self, int cell)
{
  return minado_cell_grid_get_button (self->cells, cell);
}

void
minado_board_view_announce (MinadoBoardView *self, const char *text)
{
  minado_cell_grid_set_remark (self->cells, text);
}
