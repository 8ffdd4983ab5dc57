#include "boards.h"

#include <string.h>

MinadoPosition *
test_position (const char *rows, int mines)
{
  g_auto (GStrv) lines = g_strsplit_set (rows, "/\n", -1);
  MinadoShape shape = { 0, (int)strlen (lines[0]), mines };

  while (lines[shape.rows] != NULL && lines[shape.rows][0] != '\0')
    shape.rows++;

  MinadoPosition *position = minado_position_new (&shape, MINADO_FIRST_MOVE_SAFE);
  for (int row = 0; row < shape.rows; row++)
    {
      g_assert_cmpuint (strlen (lines[row]), ==, shape.cols);
      for (int col = 0; col < shape.cols; col++)
        if (g_ascii_isdigit (lines[row][col]))
          position->cells[row * shape.cols + col] = lines[row][col] - '0';
        else if (g_ascii_toupper (lines[row][col]) == 'F')
          position->cells[row * shape.cols + col] = MINADO_CELL_FLAGGED;
    }
  return position;
}

MinadoSetup *
test_setup (const char *rows)
{
  MinadoPosition *position = test_position (rows, 0);
  const MinadoShape *shape = &position->shape;
  MinadoLayout *layout = minado_layout_new (shape->rows, shape->cols);

  for (int cell = 0; cell < minado_shape_cells (shape); cell++)
    minado_layout_set_mine (layout, cell, strchr ("*F", rows[cell + cell / shape->cols]) != NULL);
  for (int cell = 0; cell < minado_shape_cells (shape); cell++)
    if (!minado_position_is_covered (position, cell))
      g_assert_cmpint (position->cells[cell], ==, minado_layout_number (layout, cell));
  position->shape.mines = layout->shape.mines;
  return minado_setup_new (position, layout);
}
