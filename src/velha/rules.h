/* The rules of tic-tac-toe on sets of cells, which is how the computer thinks of a board. */
#pragma once

#include "minado-velha.h"

#define MINADO_VELHA_CELLS 9
#define MINADO_VELHA_FREE ' '

/* Bit 3 × row + column stands for a cell. */
typedef guint MinadoVelhaSet;

#define MINADO_VELHA_ALL ((MinadoVelhaSet)0777)

static inline gboolean
minado_velha_set_has (MinadoVelhaSet set, int cell)
{
  return (set >> cell & 1) != 0;
}

static inline char
minado_velha_opponent (char gamer)
{
  return gamer == 'O' ? 'X' : 'O';
}

MinadoVelhaSet minado_velha_cells_of (char m[3][3], char gamer);

/* The rows, columns and diagonals. */
#define MINADO_VELHA_LINES 8
extern const MinadoVelhaSet minado_velha_lines[MINADO_VELHA_LINES];

/* The cells of every whole line in @marks: the last move can complete two at once. */
MinadoVelhaSet minado_velha_lines_in (MinadoVelhaSet marks);
