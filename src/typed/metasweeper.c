#include "typed/pasted.h"

#include "base/i18n.h"
#include "formats/refuse.h"
#include "formats/text-grid.h"
#include "typed/drawn.h"
#include "typed/symbols.h"

#include <string.h>

static gboolean
read_field (char *const *lines, const char *key, int *value, GError **error)
{
  for (; *lines; lines++)
    if (g_str_has_prefix (*lines, key) && (*lines)[strlen (key)] == ':')
      {
        gboolean crossed = FALSE;

        if (minado_text_grid_scan_numbers (*lines + strlen (key) + 1, value, 1, &crossed) == 1)
          return TRUE;
      }
  return minado_refuse (error, _ ("“%s” must be a whole number"), key);
}

/* The cell that a symbol stands for, as typed/drawn.h spells it, or 0. */
static char
metasweeper_cell (gunichar symbol)
{
  static const char *const kinds[] = { "U⬜", "F🚩#❌", "?❓", "*💣X💥@" };

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (g_utf8_strchr (kinds[i], -1, symbol))
      return kinds[i][0];
  return minado_symbol_is_number (symbol) ? (char)symbol : '\0';
}

/* Appends the cells of the part named @name, if it is there. */
static gboolean
read_part (char *const *lines, const char *name, const MinadoShape *shape, GString *cells,
           GError **error)
{
  while (*lines && !g_str_equal (*lines, name))
    lines++;
  if (!*lines)
    return TRUE;

  for (int row = 1; row <= shape->rows; row++)
    {
      if (!lines[row] || lines[row][0] == '\0' || lines[row][0] == '[')
        return minado_refuse (
            error, _ ("A row is missing: the header gives %d, and the board ends after %d"),
            shape->rows, row - 1);

      int width = 0;
      for (const char *p = lines[row]; *p != '\0'; p = g_utf8_next_char (p))
        {
          char cell = metasweeper_cell (g_utf8_get_char (p));

          width++;
          if (cell == '\0')
            return minado_refuse (
                error, _ ("Row %d, column %d has a symbol that stands for no cell"), row, width);
          g_string_append_c (cells, cell);
        }
      if (width != shape->cols)
        return minado_refuse (error,
                              minado_ngettext ("Row %d has %d cell, but the header gives %d",
                                               "Row %d has %d cells, but the header gives %d",
                                               width),
                              row, width, shape->cols);
    }

  const char *after = lines[shape->rows + 1];
  return !after || g_utf8_strlen (after, -1) != shape->cols
         || !metasweeper_cell (g_utf8_get_char (after))
         || minado_refuse (error, _ ("There are more rows than the %d that the header gives"),
                           shape->rows);
}

MinadoSetup *
minado_metasweeper_read (const char *text, GError **error)
{
  const char *start = strstr (text, "# MINESWEEPER-BOARD");
  g_auto (GStrv) lines = start ? minado_symbols_normalize_lines (start) : NULL;
  g_autoptr (GString) real = g_string_new (NULL);
  g_autoptr (GString) view = g_string_new (NULL);
  MinadoShape shape = { 0 };

  if (!lines || !read_field (lines, "rows", &shape.rows, error)
      || !read_field (lines, "columns", &shape.cols, error)
      || !read_field (lines, "mines", &shape.mines, error)
      || !minado_shape_check_stored (&shape, error)
      || !read_part (lines, "[real]", &shape, real, error)
      || !read_part (lines, "[view]", &shape, view, error) || real->len + view->len == 0)
    return NULL;
  if (real->len == 0)
    return minado_setup_new (minado_drawn_position (view->str, &shape), NULL);

  g_autoptr (MinadoLayout) layout = minado_drawn_layout (real->str, shape.rows, shape.cols);
  if (!layout || layout->shape.mines != shape.mines)
    return minado_drawn_refuse (error);
  for (gsize cell = 0; cell < view->len; cell++)
    if (minado_symbol_is_number (view->str[cell]) && view->str[cell] != real->str[cell])
      return minado_drawn_refuse (error);
  return minado_setup_new (view->len > 0 ? minado_drawn_position (view->str, &shape) : NULL,
                           g_steal_pointer (&layout));
}
