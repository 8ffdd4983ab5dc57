#include "formats/contest.h"

#include "base/i18n.h"
#include "formats/binary.h"
#include "formats/refuse.h"

#include <string.h>

static gboolean
add_mine (const MinadoTextGrid *grid, MinadoLayout *layout, int row, int col, GError **error)
{
  if (layout->shape.mines == grid->shape.mines)
    return minado_refuse (error, _ ("There are more mines than the %d that the header gives"),
                          grid->shape.mines);
  if (!minado_layout_add_listed (layout, row, col, error))
    return FALSE;
  if (g_ascii_isdigit (grid->cells[minado_shape_cell (&grid->shape, row, col)]))
    return minado_refuse (error, _ ("The mine at row %d, column %d is under a clue"), row, col);
  return TRUE;
}

static gboolean
refuse_missing_mines (const MinadoTextGrid *grid, const MinadoLayout *layout, GError **error)
{
  return minado_refuse (error,
                        _ ("A mine is missing: the header gives %d, and the list ends after %d"),
                        grid->shape.mines, layout->shape.mines);
}

/* The contest's judge reads numbers and not lines, so several mines may share a line. */
static gboolean
read_mine_line (const MinadoTextGrid *grid, MinadoLayout *layout, GError **error)
{
  int room = (int)strlen (grid->line) / 2 + 1;
  g_autofree int *numbers = g_new (int, (gsize)room);
  gboolean crossed = FALSE;
  int count = minado_text_grid_scan_numbers (grid->line, numbers, room, &crossed);

  if (count == 3)
    return refuse_missing_mines (grid, layout, error);
  if (count < 2 && minado_text_grid_count_cells (grid->line) == grid->shape.cols)
    return minado_refuse (error, _ ("There are more rows than the %d that the header gives"),
                          grid->shape.rows);
  if (count == 0 || count % 2 != 0)
    return minado_refuse (error, _ ("A mine is given as two numbers, its row and its column"));

  for (int i = 0; i < count; i += 2)
    if (!add_mine (grid, layout, numbers[i], numbers[i + 1], error))
      return FALSE;
  return TRUE;
}

static gboolean
read_mines (MinadoTextGrid *grid, MinadoLayout *layout, GError **error)
{
  GError *failure = NULL;

  while (layout->shape.mines < grid->shape.mines && minado_text_grid_next_line (grid, &failure))
    if (!read_mine_line (grid, layout, error))
      return FALSE;

  if (failure != NULL)
    {
      g_propagate_error (error, failure);
      return FALSE;
    }
  return layout->shape.mines == grid->shape.mines || refuse_missing_mines (grid, layout, error);
}

MinadoSetup *
minado_contest_read_body (MinadoTextGrid *grid, GError **error)
{
  if (!minado_text_grid_read_rows (grid, "012345678.+", error))
    return NULL;

  g_autoptr (MinadoLayout) layout = minado_layout_new (grid->shape.rows, grid->shape.cols);
  if (!read_mines (grid, layout, error) || !minado_text_grid_check_clues (grid, layout, error))
    return NULL;
  return minado_setup_new (minado_text_grid_dup_position (grid), g_steal_pointer (&layout));
}

static char
spell_covered (const MinadoSetup *setup, int cell)
{
  return '.';
}

char *
minado_contest_write (const MinadoSetup *setup)
{
  g_return_val_if_fail (setup->layout != NULL, NULL);

  const MinadoShape *shape = &setup->layout->shape;
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%d %d %d\n", shape->rows, shape->cols, shape->mines);
  minado_text_grid_write (text, setup, spell_covered);
  for (int cell = 0; cell < minado_shape_cells (shape); cell++)
    if (minado_layout_is_mine (setup->layout, cell))
      g_string_append_printf (text, "%d %d\n", minado_shape_row (shape, cell),
                              minado_shape_col (shape, cell));
  return g_string_free (text, FALSE);
}
