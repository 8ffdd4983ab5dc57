#include "typed/pasted.h"

#include "base/i18n.h"
#include "typed/drawn.h"
#include "typed/symbols.h"

#include <string.h>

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
        cells[cell] = shown[cell] == 'H' && g_str_equal (symbol, mine) ? MINADO_DRAWN_MINE : '0';
      if (shown[cell] != 'H')
        view[cell] = cells[cell];
    }

  MinadoLayout *layout = minado_drawn_layout (cells, (int)symbols->len / cols, cols);
  return layout ? minado_setup_new (minado_drawn_position (view, &layout->shape), layout) : NULL;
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
  return setup ? setup : minado_drawn_refuse (error);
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
  g_auto (GStrv) lines = minado_symbols_normalize_lines (text);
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
