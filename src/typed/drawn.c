#include "typed/drawn.h"

#include "base/i18n.h"
#include "typed/symbols.h"

MinadoLayout *
minado_drawn_layout (const char *cells, int rows, int cols)
{
  if (!minado_shape_check_stored (&(MinadoShape){ rows, cols, 0 }, NULL))
    return NULL;

  g_autoptr (MinadoLayout) layout = minado_layout_new (rows, cols);
  for (int cell = 0; cell < rows * cols; cell++)
    if (cells[cell] == MINADO_DRAWN_MINE)
      minado_layout_set_mine (layout, cell, TRUE);
  for (int cell = 0; cell < rows * cols; cell++)
    if (cells[cell] != MINADO_DRAWN_MINE
        && cells[cell] - '0' != minado_layout_number (layout, cell))
      return NULL;
  return layout->shape.mines < rows * cols ? g_steal_pointer (&layout) : NULL;
}

MinadoPosition *
minado_drawn_position (const char *cells, const MinadoShape *shape)
{
  MinadoPosition *position = minado_position_new (shape, MINADO_FIRST_MOVE_SAFE);

  for (int cell = 0; cell < minado_shape_cells (shape); cell++)
    if (minado_symbol_is_number (cells[cell]))
      position->cells[cell] = (guint8)(cells[cell] - '0');
    else if (cells[cell] == 'F' || cells[cell] == '?')
      position->cells[cell] = cells[cell] == 'F' ? MINADO_CELL_FLAGGED : MINADO_CELL_QUESTION;
  return position;
}

MinadoSetup *
minado_drawn_refuse (GError **error)
{
  g_set_error_literal (error, MINADO_ERROR, MINADO_ERROR_CONFLICT,
                       _ ("The board’s numbers do not agree with its mines; copy all of it again"));
  return NULL;
}
