#include "chain.h"

#define PITCH 6 /* a wall and its corridor */
#define DOOR 5

MinadoSetup *
test_chain_puzzle (int rows, int cols)
{
  MinadoSetup *puzzle = minado_setup_new (NULL, minado_layout_new (rows, cols));

  for (int row = PITCH - 1; row < rows - 3; row += PITCH)
    {
      int first = row / PITCH % 2 == 0 ? 0 : DOOR;

      for (int col = first; col < first + cols - DOOR; col++)
        minado_layout_set_mine (puzzle->layout, row * cols + col, TRUE);
    }
  puzzle->position->shape = puzzle->layout->shape;
  puzzle->position->cells[rows * cols - 1] = 0;
  return puzzle;
}
