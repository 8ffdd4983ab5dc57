/* A board view alone in a window, whose clicks are played on its board. */
#pragma once

#include "core/tabuleiro.h"
#include "support/desktop.h"

typedef struct
{
  GtkWindow *window;
  MinadoBoardView *view;
  MinadoTabuleiro *board;
} Board;

/* @rows is a test_setup() text, or NULL for the specification's example. */
void test_board_set_up (Board *self, gconstpointer rows);
void test_board_tear_down (Board *self, gconstpointer rows);
#define test_board_add(path, rows, func)                                                           \
  g_test_add (path, Board, rows, test_board_set_up, func, test_board_tear_down)

/* Takes @board. */
void test_board_show (Board *self, MinadoTabuleiro *board);
const MinadoCellLook *test_board_look (Board *self, int row, int col);
void test_set_animations (gboolean enabled);
