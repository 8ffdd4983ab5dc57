#include "typed/pasted.h"

#include "base/i18n.h"
#include "formats/refuse.h"
#include "formats/text-grid.h"
#include "typed/symbols.h"

#include <string.h>

#define MINE '*'

/* The layout that @cells draws with digits and MINE, or NULL if a digit is wrong. */
static MinadoLayout *
layout_of (const char *cells, int rows, int cols)
{
  if (!minado_shape_check_stored (&(MinadoShape){ rows, cols, 0 }, NULL))
    return NULL;

  g_autoptr (MinadoLayout) layout = minado_layout_new (rows, cols);
  for (int cell = 0; cell < rows * cols; cell++)
    if (cells[cell] == MINE)
      minado_layout_set_mine (layout, cell, TRUE);
  for (int cell = 0; cell < rows * cols; cell++)
    if (cells[cell] != MINE && cells[cell] - '0' != minado_layout_number (layout, cell))
      return NULL;
  return layout->shape.mines < rows * cols ? g_steal_pointer (&layout) : NULL;
}

/* @cells has digits, F for a flag, ? for a question mark, and anything else for a covered cell. */
static MinadoPosition *
position_of (const char *cells, const MinadoShape *shape)
{
  MinadoPosition *position = minado_position_new (shape, MINADO_FIRST_MOVE_SAFE);

  for (int cell = 0; cell < minado_shape_cells (shape); cell++)
    if (minado_symbol_is_number (cells[cell]))
      position->cells[cell] = (guint8)(cells[cell] - '0');
    else if (cells[cell] == 'F' || cells[cell] == '?')
      position->cells[cell] = cells[cell] == 'F' ? MINADO_CELL_FLAGGED : MINADO_CELL_QUESTION;
  return position;
}

static MinadoSetup *
refuse_numbers (GError **error)
{
  g_set_error_literal (error, MINADO_ERROR, MINADO_ERROR_CONFLICT,
                       _ ("The board’s numbers do not agree with its mines; copy all of it again"));
  return NULL;
}

/* Metasweeper */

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

/* The cell that a symbol stands for, as layout_of() and position_of() take it, or 0. */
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

static GStrv
normalize_lines (const char *text)
{
  GStrv lines = g_strsplit (text, "\n", -1);

  for (char **line = lines; *line; line++)
    {
      g_autofree char *typed = *line;

      *line = g_strstrip (minado_symbols_normalize (typed));
    }
  return lines;
}

MinadoSetup *
minado_metasweeper_read (const char *text, GError **error)
{
  const char *start = strstr (text, "# MINESWEEPER-BOARD");
  g_auto (GStrv) lines = start ? normalize_lines (start) : NULL;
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
    return minado_setup_new (position_of (view->str, &shape), NULL);

  g_autoptr (MinadoLayout) layout = layout_of (real->str, shape.rows, shape.cols);
  if (!layout || layout->shape.mines != shape.mines)
    return refuse_numbers (error);
  for (gsize cell = 0; cell < view->len; cell++)
    if (minado_symbol_is_number (view->str[cell]) && view->str[cell] != real->str[cell])
      return refuse_numbers (error);
  return minado_setup_new (view->len > 0 ? position_of (view->str, &shape) : NULL,
                           g_steal_pointer (&layout));
}

/* Spoilers */

#define SYMBOL "(?:<a?:\\w+:\\d+>|:\\w+:|[^\\s|[:alpha:]])"
#define HIDDEN "\\|\\|(?| *(" SYMBOL "|\\w) *|( )+)\\|\\|"
#define SPOILERS_ROW "^(?:\\s*+(?>" HIDDEN "|" SYMBOL "))++$"
/* Bots draw mines and zeros with any picture, so the numbers must tell which is the mine. */
#define MAX_PICTURES 8

/* Appends a row to @symbols, and for each cell an H to @shown if it is hidden, or else a 0. */
static void
add_spoilers (const GRegex *cell, const char *line, GPtrArray *symbols, GString *shown)
{
  g_autoptr (GMatchInfo) info = NULL;

  for (g_regex_match (cell, line, 0, &info); g_match_info_matches (info);
       g_match_info_next (info, NULL))
    {
      gboolean is_hidden = g_match_info_get_match_count (info) > 1;

      g_ptr_array_add (symbols, g_match_info_fetch (info, is_hidden ? 1 : 0));
      g_string_append_c (shown, is_hidden ? 'H' : '0');
    }
}

/* The game in which the hidden cells that have @mine are the mines, if its numbers agree. */
static MinadoSetup *
try_mine (const GPtrArray *symbols, const char *shown, int cols, const char *mine)
{
  g_autofree char *cells = g_strdup (shown);
  g_autofree char *view = g_strdup (shown);

  for (guint cell = 0; cell < symbols->len; cell++)
    {
      const char *symbol = symbols->pdata[cell];

      if (minado_symbol_is_number (*symbol))
        cells[cell] = *symbol;
      else
        cells[cell] = shown[cell] == 'H' && g_str_equal (symbol, mine) ? MINE : '0';
      if (shown[cell] != 'H')
        view[cell] = cells[cell];
    }

  MinadoLayout *layout = layout_of (cells, (int)symbols->len / cols, cols);
  return layout ? minado_setup_new (position_of (view, &layout->shape), layout) : NULL;
}

static MinadoSetup *
find_mine (const GPtrArray *symbols, const char *shown, int cols, GError **error)
{
  g_autoptr (GHashTable) tried = g_hash_table_new (g_str_hash, g_str_equal);
  MinadoSetup *setup = NULL;

  for (guint i = 0; !setup && i < symbols->len && g_hash_table_size (tried) < MAX_PICTURES; i++)
    {
      char *symbol = symbols->pdata[i];

      if (!minado_symbol_is_number (*symbol) && g_hash_table_add (tried, symbol))
        setup = try_mine (symbols, shown, cols, symbol);
    }
  return setup ? setup : refuse_numbers (error);
}

/* The first row with a spoiler, or NULL. A table with blank fields has "||" too, but most of its
 * lines have bars that belong to no spoiler. */
static const char *
find_spoilers (const GRegex *row, char *const *lines)
{
  const char *first = NULL;
  int lead = 0;

  for (; *lines; lines++)
    if (strchr (*lines, '|'))
      {
        gboolean is_row = g_regex_match (row, *lines, 0, NULL);

        first = !first && is_row ? *lines : first;
        lead += is_row ? 1 : -1;
      }
  return lead > 0 ? first : NULL;
}

MinadoSetup *
minado_spoilers_read (const char *text, GError **error)
{
  if (!strstr (text, "||"))
    return NULL;

  g_autoptr (GRegex) row = g_regex_new (SPOILERS_ROW, 0, 0, NULL);
  g_autoptr (GRegex) cell = g_regex_new (HIDDEN "|" SYMBOL, 0, 0, NULL);
  g_auto (GStrv) lines = normalize_lines (text);
  const char *model = find_spoilers (row, lines);
  g_autoptr (GPtrArray) symbols = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) shown = g_string_new (NULL);

  if (!model)
    return NULL;
  add_spoilers (cell, model, symbols, shown);

  guint cols = symbols->len, end = 0;
  for (char **line = lines; *line; line++)
    {
      g_ptr_array_set_size (symbols, (int)end);
      g_string_truncate (shown, end);
      if (g_regex_match (row, *line, 0, NULL))
        add_spoilers (cell, *line, symbols, shown);
      if (symbols->len == end + cols)
        end += cols;
      else if (end > 0 && strchr (*line, '|'))
        {
          g_set_error (error, MINADO_ERROR, MINADO_ERROR_INVALID,
                       _ ("Row %u is mistyped or cut short; copy all of the board again"),
                       end / cols + 1);
          return NULL;
        }
    }
  g_ptr_array_set_size (symbols, (int)end);
  return find_mine (symbols, g_string_truncate (shown, end)->str, (int)cols, error);
}

/* Nested lists */

MinadoSetup *
minado_listed_layout_read (const char *text, int mines)
{
  const char *start = strchr (text, '['), *end = strrchr (text, ']');
  g_autofree char *list = start && end > start ? g_strndup (start, end - start) : g_strdup ("");
  g_auto (GStrv) lines = g_strsplit (g_strdelimit (list, "\n", ' '), "]", -1);
  g_autoptr (GString) cells = g_string_new (NULL);
  int rows = 0, cols = 0;

  for (char **line = lines; *line; line++)
    {
      int numbers[MINADO_MAX_SIDE];
      gboolean crossed = FALSE;
      int count = minado_text_grid_scan_numbers (*line, numbers, MINADO_MAX_SIDE, &crossed);

      if (minado_text_grid_is_blank (*line))
        continue;
      if (count < 2 || crossed || (rows++ > 0 && count != cols))
        return NULL;
      cols = count;
      for (int i = 0; i < count; i++)
        g_string_append_c (cells,
                           numbers[i] == -1 ? MINE : (char)('0' + MIN ((guint)numbers[i], 9)));
    }

  /* Where -1 is most of the board, it is the covered cells of a position. */
  g_autoptr (MinadoLayout) layout = layout_of (cells->str, rows, cols);
  if (!layout || layout->shape.mines * 2 >= rows * cols
      || (mines != MINADO_MINES_UNKNOWN && mines != layout->shape.mines))
    return NULL;
  return minado_setup_new (NULL, g_steal_pointer (&layout));
}
