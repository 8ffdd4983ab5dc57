#include "typed/grids.h"

#include "base/i18n.h"
#include "formats/refuse.h"
#include "formats/text-grid.h"
#include "typed/symbols.h"

#include <string.h>

/* How odd it is that a row which could be cells is none. */
#define A_ROW_IS_LEFT_OUT 2

typedef struct
{
  const MinadoRows *source;
  guint first; /* the source's first row that is not a header */
  MinadoShape header;
  GPtrArray *grids;
  GError *error; /* of the likeliest way that failed */
} Cutter;

/* One row's cells. */
typedef struct
{
  GArray *cells; /* of gunichar */
  gint64 line;
  gboolean is_solid; /* it has an unbroken run of dashes */
} Cells;

static void
cells_clear (gpointer row)
{
  g_array_unref (((Cells *)row)->cells);
}

static GArray *
table_new (void)
{
  GArray *table = g_array_new (FALSE, FALSE, sizeof (Cells));

  g_array_set_clear_func (table, cells_clear);
  return table;
}

static GArray *
add_row (GArray *table, const MinadoRow *source)
{
  Cells row = { g_array_new (FALSE, FALSE, sizeof (gunichar)), source->line,
                strstr (source->text, "--") || strstr (source->text, "==") };

  g_array_append_val (table, row);
  return row.cells;
}

static GArray *
cells_of (const GArray *table, guint row)
{
  return g_array_index (table, Cells, row).cells;
}

static gboolean
is_separator (gunichar character)
{
  return character < 0x80 && strchr (MINADO_TYPED_SEPARATORS, (int)character) != NULL;
}

static gboolean
is_blank (const char *text)
{
  return text[strspn (text, " ")] == '\0';
}

/* Whether each cell of a row is one of @symbols. */
static gboolean
has_only (const GArray *cells, const char *symbols)
{
  for (guint i = 0; i < cells->len; i++)
    if (!g_utf8_strchr (symbols, -1, g_array_index (cells, gunichar, i)))
      return FALSE;
  return TRUE;
}

static gboolean
may_be_covered (gunichar symbol)
{
  const int *oddness = minado_symbol_oddness (symbol);
  return symbol != MINADO_BLANK && oddness && oddness[MINADO_MEANS_COVERED] < MINADO_NEVER;
}

/* Whether a row other than @except has a symbol; with @symbol 0, any for a covered cell. */
static gboolean
uses (const GArray *table, gunichar symbol, guint except)
{
  for (guint row = 0; row < table->len; row++)
    for (guint i = 0; row != except && i < cells_of (table, row)->len; i++)
      {
        gunichar other = g_array_index (cells_of (table, row), gunichar, i);

        if (symbol ? other == symbol && !has_only (cells_of (table, row), "-= ")
                   : may_be_covered (other))
          return TRUE;
      }
  return FALSE;
}

static guint
usual_width (const GArray *table)
{
  guint best = 0, most = 0;

  for (guint i = 0; i < table->len; i++)
    {
      guint count = 0;

      for (guint j = 0; j < table->len; j++)
        count += cells_of (table, j)->len == cells_of (table, i)->len;
      if (count > most)
        {
          most = count;
          best = cells_of (table, i)->len;
        }
    }
  return best;
}

/* Whether it is a line drawn across the board. Rows of cells have gaps, or come several at once. */
static gboolean
is_rule (const GArray *table, guint row)
{
  const GArray *cells = cells_of (table, row);
  const char *dash = has_only (cells, "-") ? "-" : "=";

  return has_only (cells, dash) && !uses (table, (gunichar)*dash, row)
         && (g_array_index (table, Cells, row).is_solid || cells->len > usual_width (table) + 1)
         && (row == 0 || !has_only (cells_of (table, row - 1), dash))
         && (row + 1 == table->len || !has_only (cells_of (table, row + 1), dash));
}

/* Whether a row may be a ruled line, a spreadsheet's padding, or a word such as "Hmm". */
static gboolean
is_stray (const Cutter *self, const GArray *table, guint row)
{
  const GArray *cells = cells_of (table, row);
  gboolean is_outer = row == 0 || row == table->len - 1, is_foreign = FALSE;

  if ((int)table->len == self->header.rows || table->len <= 2)
    return FALSE;
  if (cells->len == 0)
    return TRUE;
  if (has_only (cells, "-") || has_only (cells, "="))
    return is_rule (table, row) && uses (table, 0, row);
  if (has_only (cells, " "))
    return (!uses (table, MINADO_BLANK, row) && uses (table, 0, row))
           || (self->header.rows > 0 && (int)table->len > self->header.rows
               && row == table->len - 1);
  for (guint i = 0; i < cells->len; i++)
    {
      if (minado_symbol_is_number (g_array_index (cells, gunichar, i)))
        return FALSE;
      is_foreign |= !uses (table, g_array_index (cells, gunichar, i), row);
    }
  return is_outer && is_foreign && cells->len != usual_width (table);
}

/* Drops the first or the last column if it is blank where the board has another way to say so. */
static gboolean
drop_blank_column (const Cutter *self, GArray *table, gboolean last)
{
  guint width = usual_width (table);

  if (self->header.cols > 0 ? (int)width <= self->header.cols : !uses (table, 0, G_MAXUINT))
    return FALSE;
  for (guint row = 0; row < table->len; row++)
    {
      const GArray *cells = cells_of (table, row);

      if (cells->len != width || width < 2
          || g_array_index (cells, gunichar, last ? width - 1 : 0) != MINADO_BLANK)
        return FALSE;
    }
  for (guint row = 0; row < table->len; row++)
    g_array_remove_index (cells_of (table, row), last ? width - 1 : 0);
  return TRUE;
}

static gboolean
check_size (const Cutter *self, const GArray *table, GError **error)
{
  const MinadoShape *header = &self->header;
  int rows = (int)table->len, cols = (int)usual_width (table);

  for (guint row = 0; row < table->len; row++)
    if ((int)cells_of (table, row)->len != cols)
      return minado_refuse (error,
                            minado_ngettext ("Line %lld has %d cell, but other rows have %d",
                                             "Line %lld has %d cells, but other rows have %d",
                                             cells_of (table, row)->len),
                            (long long)g_array_index (table, Cells, row).line,
                            (int)cells_of (table, row)->len, cols);
  if (cols > MINADO_MAX_TYPED_SIDE)
    return minado_refuse_as (error, MINADO_ERROR_LIMIT,
                             _ ("A board of more than %d rows or columns must be .mine text"),
                             MINADO_MAX_TYPED_SIDE);
  /* Unless it is a `.mine` header, people give the two sides in either order. */
  if (cols > 0
      && (header->cols == 0 || (cols == header->cols && rows == header->rows)
          || (cols == header->rows && rows == header->cols
              && (header->mines < 0 || self->first > 0))))
    return TRUE;
  return minado_refuse (error,
                        _ ("The header gives a width of %d and a height of %d, but the "
                           "board has a width of %d and a height of %d"),
                        header->cols, header->rows, cols, rows);
}

static gboolean
add_grid (Cutter *self, const GArray *table, int oddness, GError **error)
{
  if (!check_size (self, table, error))
    return FALSE;

  guint cols = cells_of (table, 0)->len;
  MinadoSymbolGrid *grid = g_malloc (sizeof *grid + sizeof (gunichar) * cols * table->len);
  *grid =
      (MinadoSymbolGrid){ (int)table->len, (int)cols,
                          self->first > 0 ? self->header.mines : MINADO_MINES_UNKNOWN, oddness };
  for (guint row = 0; row < table->len; row++)
    memcpy (grid->symbols + (gsize)row * cols, cells_of (table, row)->data,
            sizeof (gunichar) * cols);
  g_ptr_array_add (self->grids, grid);
  return TRUE;
}

/* Takes @table, and keeps it if it is a board: with every row, and also without the stray ones. */
static gboolean
offer (Cutter *self, GArray *table, int oddness)
{
  g_autoptr (GArray) owned = table;
  guint n_rows = table->len;

  while (drop_blank_column (self, table, TRUE) || drop_blank_column (self, table, FALSE))
    continue;

  gboolean is_whole = add_grid (self, table, oddness, NULL);
  for (guint row = table->len; row > 0; row--)
    if (is_stray (self, table, row - 1))
      g_array_remove_index (table, row - 1);
  if (is_whole && table->len < n_rows)
    add_grid (self, table, oddness + A_ROW_IS_LEFT_OUT, NULL);
  return is_whole || add_grid (self, table, oddness, self->error ? NULL : &self->error);
}

/* A row of a table, where a field may be empty. FALSE if one holds several symbols. */
static gboolean
cut_fields (GArray *cells, const char *text, char delimiter)
{
  g_autofree char *line = g_strdup (text);
  gunichar field = MINADO_BLANK;

  /* A list in a program ends in a comma that opens no field. */
  char *end = strpbrk (line, "])}");
  if (end && end[strspn (end, MINADO_TYPED_SEPARATORS)] == '\0')
    *end = '\0';
  for (const char *p = line;; p = g_utf8_next_char (p))
    if (*p == delimiter || *p == '\0')
      {
        g_array_append_val (cells, field);
        field = MINADO_BLANK;
        if (*p == '\0')
          return TRUE;
      }
    else if (!is_separator (g_utf8_get_char (p)))
      {
        if (field != MINADO_BLANK)
          return FALSE;
        field = g_utf8_get_char (p);
      }
}

static void
add_symbols (GArray *cells, const char *text)
{
  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      gunichar symbol = g_utf8_get_char (text);

      if (!is_separator (symbol))
        g_array_append_val (cells, symbol);
    }
}

/* Whether every row starts with a bar, or ends with one. */
static gboolean
is_framed (const Cutter *self, gboolean at_end)
{
  for (guint i = self->first; i < self->source->rows->len; i++)
    {
      g_autofree char *text = g_strstrip (g_strdup (minado_rows_at (self->source, i)->text));

      if (*text != '\0' && text[at_end ? strlen (text) - 1 : 0] != '|')
        return FALSE;
    }
  return TRUE;
}

static gboolean
cut_at_delimiter (Cutter *self, char delimiter)
{
  g_autoptr (GArray) table = table_new ();
  gboolean opens = delimiter == '|' && is_framed (self, FALSE);
  gboolean closes = delimiter == '|' && is_framed (self, TRUE);
  guint n_undelimited = 0; /* such as a ruled line or a word, which must not spoil the table */

  for (guint i = self->first; i < self->source->rows->len; i++)
    {
      const MinadoRow *row = minado_rows_at (self->source, i);

      if (is_blank (row->text))
        continue;

      GArray *cells = add_row (table, row);
      if (!strchr (row->text, delimiter))
        {
          add_symbols (cells, row->text);
          n_undelimited++;
          continue;
        }
      if (!cut_fields (cells, row->text, delimiter))
        return FALSE;
      g_array_set_size (cells, cells->len - closes);
      if (opens && cells->len > 0)
        g_array_remove_index (cells, 0);
    }
  return 2 * n_undelimited < table->len && usual_width (table) > 1
         && offer (self, g_steal_pointer (&table), 0);
}

/* Each symbol is a cell, whatever stands between them. Returns whether that is the only way. */
static gboolean
cut_at_symbols (Cutter *self)
{
  GArray *table = table_new ();
  int start = -1, pitch = -1;
  gboolean is_even = TRUE;

  for (guint i = self->first; i < self->source->rows->len; i++)
    {
      const MinadoRow *row = minado_rows_at (self->source, i);
      int place = 0;

      if (is_blank (row->text))
        continue;

      GArray *cells = add_row (table, row);
      for (const char *p = row->text; *p != '\0'; p = g_utf8_next_char (p), place++)
        {
          gunichar symbol = g_utf8_get_char (p);

          if (is_separator (symbol))
            continue;
          start = start < 0 ? place : start;
          pitch = pitch < 0 && cells->len == 1 ? place - start : pitch;
          is_even &= place == start + (int)cells->len * pitch;
          g_array_append_val (cells, symbol);
        }
    }

  /* With no symbol for a covered cell, spaces may be it. */
  is_even &= uses (table, 0, G_MAXUINT);
  return offer (self, table, is_even ? 0 : 1) && is_even;
}

/* Where the symbols of the rows stand, in characters. */
typedef struct
{
  int first, last, pitch;
} Columns;

static int
common_divisor (int a, int b)
{
  return b == 0 ? a : common_divisor (b, a % b);
}

static Columns
find_columns (const Cutter *self)
{
  Columns columns = { G_MAXINT, 0, 0 };
  int some = -1, bars[2] = { -1, -1 };

  for (guint i = self->first; i < self->source->rows->len; i++)
    {
      int place = 0;

      for (const char *p = minado_rows_at (self->source, i)->text; *p != '\0';
           p = g_utf8_next_char (p), place++)
        if (*p == '|')
          bars[bars[0] >= 0 && place > bars[0]] = place;
        else if (!is_separator (g_utf8_get_char (p)))
          {
            some = some < 0 ? place : some;
            columns = (Columns){ MIN (columns.first, place), MAX (columns.last, place),
                                 common_divisor (columns.pitch, ABS (place - some)) };
          }
    }
  if (columns.pitch == 0)
    return columns;

  /* Columns of nothing but blanks show only by a frame, or by the header. */
  while (bars[0] >= 0 && columns.first - columns.pitch > bars[0] + (columns.pitch > 1))
    columns.first -= columns.pitch;
  while (columns.last + columns.pitch < bars[1] - (columns.pitch > 1))
    columns.last += columns.pitch;
  while ((columns.last - columns.first) / columns.pitch + 1
         < MIN (self->header.cols, MINADO_MAX_TYPED_SIDE))
    if (columns.first >= columns.pitch)
      columns.first -= columns.pitch;
    else
      columns.last += columns.pitch;
  return columns;
}

/* Each cell has its place in the line, and a space there is a cell too. */
static void
cut_at_columns (Cutter *self)
{
  const GArray *rows = self->source->rows;
  Columns columns = find_columns (self);
  guint first = self->first, end = rows->len;
  gboolean has_gaps = FALSE, is_double_spaced = self->header.rows != (int)(end - first);
  g_autoptr (GArray) table = table_new ();

  while (end > first && is_blank (minado_rows_at (self->source, end - 1)->text)
         && (int)(end - first) > self->header.rows)
    end--;
  while (first < end && is_blank (minado_rows_at (self->source, first)->text)
         && (int)(end - first) > self->header.rows)
    first++;
  for (guint i = first + 1; i < end; i += 2)
    is_double_spaced &= is_blank (minado_rows_at (self->source, i)->text);
  for (guint i = first; i < end && columns.pitch > 0; i += is_double_spaced ? 2 : 1)
    {
      glong length = 0;
      g_autofree gunichar *text =
          g_utf8_to_ucs4_fast (minado_rows_at (self->source, i)->text, -1, &length);
      GArray *cells = add_row (table, minado_rows_at (self->source, i));

      for (int place = columns.first; place <= columns.last; place += columns.pitch)
        {
          gunichar symbol =
              place < length && !is_separator (text[place]) ? text[place] : MINADO_BLANK;

          has_gaps |= symbol == MINADO_BLANK && place < length;
          g_array_append_val (cells, symbol);
        }
    }
  /* Rows that are merely short have no blank cells, and where zeros are written, nor have any. */
  if (has_gaps && !(uses (table, '0', G_MAXUINT) && uses (table, 0, G_MAXUINT)))
    offer (self, g_steal_pointer (&table), 1);
}

static void
cut (Cutter *self)
{
  for (const char *delimiter = "|\t;,"; *delimiter != '\0'; delimiter++)
    if (cut_at_delimiter (self, *delimiter))
      return;
  if (!cut_at_symbols (self))
    cut_at_columns (self);
}

GPtrArray *
minado_rows_cut (const MinadoRows *rows, GError **error)
{
  g_autoptr (GPtrArray) grids = g_ptr_array_new_with_free_func (g_free);
  Cutter cutter = { rows, 0, rows->header, grids, NULL };
  guint first = 0;
  int numbers[3] = { 0, 0, MINADO_MINES_UNKNOWN };
  gboolean crossed = FALSE;

  cut (&cutter);

  /* Two or three bare numbers may be a header as well as a row. */
  while (first + 1 < rows->rows->len && is_blank (minado_rows_at (rows, first)->text))
    first++;
  if (rows->header.cols == 0 && first + 1 < rows->rows->len
      && minado_text_grid_scan_numbers (minado_rows_at (rows, first)->text, numbers, 3, &crossed)
             >= 2
      && numbers[0] > 0 && numbers[1] > 0 && numbers[2] >= MINADO_MINES_UNKNOWN)
    {
      cutter.first = first + 1;
      cutter.header = (MinadoShape){ numbers[1], numbers[0], numbers[2] };
      cut (&cutter);
    }

  if (grids->len == 0)
    {
      g_propagate_error (error, cutter.error);
      return NULL;
    }
  g_clear_error (&cutter.error);
  return g_steal_pointer (&grids);
}
