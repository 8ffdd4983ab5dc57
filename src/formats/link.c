#include "formats/link.h"

#include "base/i18n.h"

#include <string.h>

#define PARAMETER(name, value) "(?:^|[\\s?&;])" name "=(" value ")"
#define CELLS_IN_DIGIT 5

static const char base32[] = "0123456789abcdefghijklmnopqrstuv";
static const char base62[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/* What a B of 1, 2 and 3 stands for. */
static const MinadoShape sizes[] = { { 9, 9, 0 }, { 16, 16, 0 }, { 16, 30, 0 } };

/* The first value that @pattern finds, or NULL. Adds how many there are to @count. */
static char *
find_value (const char *text, const char *pattern, int *count)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autoptr (GMatchInfo) info = NULL;
  char *value = g_regex_match (regex, text, 0, &info) ? g_match_info_fetch (info, 1) : NULL;

  /* Markdown often has a link twice, as its own text. */
  for (*count += value != NULL; value != NULL && g_match_info_next (info, NULL);)
    {
      g_autofree char *other = g_match_info_fetch (info, 1);
      *count += !g_str_equal (other, value);
    }
  return value;
}

static int
number_in (const char *alphabet, const char *digits, gsize length)
{
  int number = 0;

  for (gsize i = 0; i < length; i++)
    number = number * (int)strlen (alphabet) + (int)(strchr (alphabet, digits[i]) - alphabet);
  return number;
}

static MinadoSetup *
refuse_damage (GError **error)
{
  g_set_error_literal (error, MINADO_ERROR, MINADO_ERROR_INVALID,
                       _ ("The link is mistyped or cut short; copy all of it again"));
  return NULL;
}

static MinadoSetup *
read_layout (const char *size, const char *mines, GError **error)
{
  gsize length = strlen (size), half = length / 2;
  MinadoShape shape = { 0 };

  if (length == 1 && *size >= '1' && *size <= '3')
    shape = sizes[*size - '1'];
  else if (length > 1 && length <= 8)
    shape = (MinadoShape){ number_in ("0123456789", size + half, length - half),
                           number_in ("0123456789", size, half), 0 };
  else
    return refuse_damage (error);
  if (!minado_shape_check_stored (&shape, error))
    return NULL;

  int n_cells = minado_shape_cells (&shape);
  gsize n_digits = (gsize)(n_cells + CELLS_IN_DIGIT - 1) / CELLS_IN_DIGIT;
  if (strlen (mines) != n_digits || strspn (mines, base32) != n_digits)
    return refuse_damage (error);

  g_autoptr (MinadoLayout) layout = minado_layout_new (shape.rows, shape.cols);
  for (int cell = 0; cell < n_cells; cell++)
    if (number_in (base32, mines + cell / CELLS_IN_DIGIT, 1) & (0x10 >> cell % CELLS_IN_DIGIT))
      minado_layout_set_mine (layout, cell, TRUE);
  return minado_shape_check_stored (&layout->shape, error)
             ? minado_setup_new (NULL, g_steal_pointer (&layout))
             : NULL;
}

/* Spells out runs of like cells. FALSE unless they make exactly @n_cells. */
static gboolean
expand_runs (const char *runs, gsize n_cells, GString *cells)
{
  /* The kind of cell that each digit of base 62 counts. */
  static const char kinds[] = "00000000001111111222223333344445556667"
                              "8IIIIHHHHHHHHHHFFFFFFFFO";

  while (*runs != '\0' && cells->len <= n_cells)
    {
      char kind = kinds[number_in (base62, runs, 1)];
      int first = (int)(strchr (kinds, kind) - kinds);
      int base = (int)(strrchr (kinds, kind) - kinds) - first + 1;
      gsize length = 0;

      for (; *runs != '\0' && kinds[number_in (base62, runs, 1)] == kind; runs++)
        {
          gsize digit = base > 1 ? (gsize)(number_in (base62, runs, 1) - first) : 1;
          length = MIN (length * (gsize)base + digit, n_cells + 1);
        }
      for (gsize i = 0; i < length; i++)
        g_string_append_c (cells, kind);
    }
  return cells->len == n_cells;
}

/* A number is written less the F and I cells around it. */
static int
number_at (const MinadoShape *shape, const char *cells, int cell)
{
  int around[8], number = cells[cell] - '0';

  for (int i = minado_shape_neighbours (shape, cell, around) - 1; i >= 0; i--)
    number += cells[around[i]] == 'F' || cells[around[i]] == 'I';
  return number;
}

static MinadoSetup *
read_position (const char *digits, GError **error)
{
  if (strlen (digits) < 8)
    return refuse_damage (error);

  MinadoShape shape = { number_in (base62, digits + 2, 2), number_in (base62, digits, 2),
                        number_in (base62, digits + 4, 4) };
  g_autoptr (GString) cells = g_string_new (NULL);

  if (!minado_shape_check_stored (&shape, error))
    return NULL;
  if (!expand_runs (digits + 8, (gsize)minado_shape_cells (&shape), cells))
    return refuse_damage (error);

  g_autoptr (MinadoPosition) position = minado_position_new (&shape, MINADO_FIRST_MOVE_SAFE);
  for (int cell = 0; cell < minado_shape_cells (&shape); cell++)
    if (cells->str[cell] == 'F' || cells->str[cell] == 'O')
      position->cells[cell] = MINADO_CELL_FLAGGED;
    else if (g_ascii_isdigit (cells->str[cell]))
      {
        int number = number_at (&shape, cells->str, cell);

        if (number > 8)
          return refuse_damage (error);
        position->cells[cell] = (guint8)number;
      }
  return minado_setup_new (g_steal_pointer (&position), NULL);
}

MinadoSetup *
minado_link_read (const char *text, GError **error)
{
  int n_sizes = 0, n_boards = 0;
  g_autofree char *size = find_value (text, PARAMETER ("b", "[0-9]+"), &n_sizes);
  g_autofree char *mines =
      size != NULL ? find_value (text, PARAMETER ("m", "[0-9a-zA-Z]*"), &n_boards) : NULL;
  g_autofree char *analysis = find_value (text, PARAMETER ("analysis", "[0-9a-zA-Z]*"), &n_boards);

  if (n_sizes > 1 || n_boards > 1)
    {
      g_set_error_literal (error, MINADO_ERROR, MINADO_ERROR_INVALID,
                           _ ("The text holds links to several boards; give one at a time"));
      return NULL;
    }
  if (analysis != NULL)
    return read_position (analysis, error);
  return size != NULL ? read_layout (size, mines != NULL ? mines : "", error) : NULL;
}

static char *
write_size (const MinadoShape *shape)
{
  for (int i = 0; i < (int)G_N_ELEMENTS (sizes); i++)
    if (shape->rows == sizes[i].rows && shape->cols == sizes[i].cols)
      return g_strdup_printf ("%d", i + 1);

  int half = g_snprintf (NULL, 0, "%d", MAX (shape->rows, shape->cols));
  return g_strdup_printf ("%0*d%0*d", half, shape->cols, half, shape->rows);
}

char *
minado_link_write (const MinadoLayout *layout)
{
  g_autofree char *size = write_size (&layout->shape);
  GString *link = g_string_new (NULL);
  int n_cells = minado_shape_cells (&layout->shape);

  g_string_printf (link, "?b=%s&m=", size);
  for (int start = 0; start < n_cells; start += CELLS_IN_DIGIT)
    {
      int digit = 0;

      for (int cell = start; cell < start + CELLS_IN_DIGIT; cell++)
        digit = digit * 2 + (cell < n_cells && minado_layout_is_mine (layout, cell));
      g_string_append_c (link, base32[digit]);
    }
  return g_string_free (link, FALSE);
}
