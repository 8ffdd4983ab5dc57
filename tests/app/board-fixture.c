#include "board-fixture.h"

#include "support/boards.h"

static void
clicked_cb (Board *self, MinadoClick click, int cell)
{
  if (click == MINADO_CLICK_MARK)
    minado_tabuleiro_apply (
        self->board, minado_move_next_mark (minado_tabuleiro_shown (self->board, cell), FALSE),
        cell);
  else if (click != MINADO_CLICK_IDLE)
    minado_tabuleiro_apply (
        self->board, click == MINADO_CLICK_CHORD ? MINADO_MOVE_CHORD : MINADO_MOVE_REVEAL, cell);
}

void
test_board_show (Board *self, MinadoTabuleiro *board)
{
  minado_board_view_set_board (self->view, board);
  g_clear_object (&self->board);
  self->board = board;
}

void
test_board_set_up (Board *self, gconstpointer rows)
{
  g_autoptr (MinadoSetup) setup = test_setup (rows != NULL ? rows : TEST_SPEC_BOARD);

  *self = (Board){ .view = g_object_new (MINADO_TYPE_BOARD_VIEW, NULL) };
  self->window = g_object_new (GTK_TYPE_WINDOW, "child", self->view, NULL);
  g_signal_connect_swapped (self->view, "clicked", G_CALLBACK (clicked_cb), self);
  test_board_show (self, minado_tabuleiro_new_from_setup (setup, MINADO_MINES_FIXED));
  test_present (self->window);
}

void
test_board_tear_down (Board *self, gconstpointer rows)
{
  test_set_animations (FALSE);
  test_desktop_reset ();
  g_object_unref (self->board);
}

const MinadoCellLook *
test_board_look (Board *self, int row, int col)
{
  return test_look_of (test_cell (self->view, row, col));
}

void
test_set_animations (gboolean enabled)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", enabled, NULL);
}
