#include "velha/rules.h"

#include <string.h>

/* In octal, each digit is a row. */
const MinadoVelhaSet minado_velha_lines[MINADO_VELHA_LINES] = { 0007, 0070, 0700, 0111,
                                                                0222, 0444, 0421, 0124 };

static gboolean
is_mark (char character)
{
  return character == 'O' || character == 'X';
}

MinadoVelhaSet
minado_velha_cells_of (char m[3][3], char gamer)
{
  MinadoVelhaSet set = 0;

  for (int cell = 0; cell < MINADO_VELHA_CELLS; cell++)
    if (m[cell / 3][cell % 3] == gamer)
      set |= 1U << cell;
  return set;
}

MinadoVelhaSet
minado_velha_lines_in (MinadoVelhaSet marks)
{
  MinadoVelhaSet whole = 0;

  for (int i = 0; i < MINADO_VELHA_LINES; i++)
    if ((marks & minado_velha_lines[i]) == minado_velha_lines[i])
      whole |= minado_velha_lines[i];
  return whole;
}

void
minado_velha_initialize (char m[3][3])
{
  g_return_if_fail (m != NULL);

  memset (m, MINADO_VELHA_FREE, MINADO_VELHA_CELLS);
}

gboolean
minado_velha_step (char m[3][3], int lin, int col, char gamer)
{
  g_return_val_if_fail (m != NULL, FALSE);

  if (lin < 0 || lin > 2 || col < 0 || col > 2 || !is_mark (gamer) || is_mark (m[lin][col]))
    return FALSE;
  m[lin][col] = gamer;
  return TRUE;
}

MinadoVelhaStatus
minado_velha_status (char m[3][3])
{
  g_return_val_if_fail (m != NULL, MINADO_VELHA_PLAYING);

  MinadoVelhaSet noughts = minado_velha_cells_of (m, 'O');
  MinadoVelhaSet crosses = minado_velha_cells_of (m, 'X');

  if (minado_velha_lines_in (noughts) != 0)
    return MINADO_VELHA_O_WON;
  if (minado_velha_lines_in (crosses) != 0)
    return MINADO_VELHA_X_WON;
  return (noughts | crosses) == MINADO_VELHA_ALL ? MINADO_VELHA_DRAW : MINADO_VELHA_PLAYING;
}
