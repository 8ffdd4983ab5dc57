#include "formats/board-reader.h"

#include "base/i18n.h"
#include "formats/contest.h"
#include "formats/mine.h"
#include "formats/refuse.h"

#include <string.h>

/* So that a large file of some other kind is refused quickly. */
#define MAX_TITLE_LINES 10000

struct _MinadoBoardReader
{
  MinadoTextGrid grid;
  MinadoSyntax syntax;
  gboolean is_contest; /* of the last header */
  gboolean ended;
  gboolean reads_blocks;
  gint64 n_cases;
  gint64 header_line;
};

MinadoSyntax
minado_syntax_for_name (const char *name)
{
  const char *dot = name != NULL ? strrchr (name, '.') : NULL;
  return dot != NULL && g_ascii_strcasecmp (dot, ".mine") == 0 ? MINADO_SYNTAX_MINE
                                                               : MINADO_SYNTAX_EITHER;
}

MinadoBoardReader *
minado_board_reader_new (GInputStream *stream, MinadoSyntax syntax)
{
  MinadoBoardReader *self = g_new0 (MinadoBoardReader, 1);

  self->reads_blocks = stream == NULL;
  self->grid.text = stream != NULL ? minado_text_reader_new (stream) : NULL;
  self->syntax = syntax;
  return self;
}

void
minado_board_reader_free (MinadoBoardReader *self)
{
  minado_text_grid_clear (&self->grid);
  g_free (self);
}

static void
prefix_place (GError **error, gint64 case_number, gint64 line)
{
  minado_error_locate (error, _ ("Case %lld, line %lld"), (long long)MAX (case_number, 1),
                       (long long)line);
}

void
minado_board_reader_locate (const MinadoBoardReader *self, GError **error)
{
  prefix_place (error, self->n_cases, self->header_line);
}

/* A line between boards is a title, unless it is plainly a piece of a board. @width is its number
 * of cells, and @previous_width that of the line before it, or -1 right after a board. */
static gboolean
check_title (MinadoBoardReader *self, int width, int previous_width, GError **error)
{
  const MinadoShape *last = &self->grid.shape;
  int numbers[2];
  gboolean crossed = FALSE;
  gboolean is_pair = minado_text_grid_scan_numbers (self->grid.line, numbers, 2, &crossed) == 2;

  if (self->is_contest && is_pair && !crossed)
    return minado_refuse (error, _ ("There are more mines than the %d that the header gives"),
                          last->mines);

  gboolean continues_grid = previous_width < 0 && strpbrk (self->grid.line, "Hh") != NULL;
  if (self->n_cases > 0 && width > 0 && (width == last->cols || continues_grid))
    return minado_refuse (error, _ ("There are more rows than the %d that the header gives"),
                          last->rows);

  if (width > 1 && width == previous_width)
    {
      self->n_cases++;
      return minado_refuse (
          error, _ ("These rows have no header of three numbers above them, such as 8x8x10"));
    }
  return TRUE;
}

static gboolean
take_header (MinadoBoardReader *self, const int numbers[3], gboolean crossed, GError **error)
{
  self->is_contest =
      self->syntax == MINADO_SYNTAX_CONTEST || (self->syntax == MINADO_SYNTAX_EITHER && !crossed);
  if (self->is_contest && numbers[0] == 0 && numbers[1] == 0 && numbers[2] == 0)
    {
      self->ended = TRUE;
      return FALSE;
    }

  self->n_cases++;
  self->header_line = minado_text_reader_line (self->grid.text);
  if (MAX (MAX (numbers[0], numbers[1]), numbers[2]) == G_MAXINT)
    return minado_refuse_as (error, MINADO_ERROR_LIMIT,
                             _ ("The header has a number far past the largest board, %d×%d"),
                             MINADO_MAX_SIDE, MINADO_MAX_SIDE);

  self->grid.shape = self->is_contest ? (MinadoShape){ numbers[0], numbers[1], numbers[2] }
                                      : (MinadoShape){ numbers[1], numbers[0], numbers[2] };
  return minado_shape_check_stored (&self->grid.shape, error);
}

static gboolean
find_header (MinadoBoardReader *self, GError **error)
{
  int previous_width = -1;

  for (int n_titles = 0; minado_text_grid_next_line (&self->grid, error); n_titles++)
    {
      int numbers[3];
      gboolean crossed = FALSE;

      if (minado_text_grid_scan_numbers (self->grid.line, numbers, 3, &crossed) == 3)
        return take_header (self, numbers, crossed, error);
      if (n_titles == MAX_TITLE_LINES)
        return minado_refuse_as (error, MINADO_ERROR_LIMIT,
                                 _ ("There is no board in %d lines of text"), MAX_TITLE_LINES);

      int width = minado_text_grid_count_cells (self->grid.line);
      if (!check_title (self, width, previous_width, error))
        return FALSE;
      previous_width = width;
    }
  return FALSE;
}

static MinadoSetup *
next (MinadoBoardReader *self, gboolean need_layout, GError **error)
{
  MinadoSetup *setup = NULL;
  GError *failure = NULL;

  self->grid.fault_line = 0;
  if (!self->ended && find_header (self, &failure))
    setup = self->is_contest ? minado_contest_read_body (&self->grid, &failure)
                             : minado_mine_read_body (&self->grid, need_layout, &failure);

  if (failure != NULL)
    {
      gint64 line = self->grid.fault_line;

      if (failure->domain == MINADO_ERROR)
        prefix_place (&failure, self->n_cases,
                      line > 0 ? line : minado_text_reader_line (self->grid.text));
      g_propagate_error (error, failure);
    }
  else if (self->n_cases == 0 && !self->ended && !self->reads_blocks)
    g_set_error_literal (
        error, MINADO_ERROR, MINADO_ERROR_INVALID,
        _ ("There is no board here: one begins with a header of three numbers, such as 8x8x10"));
  minado_text_reader_advise (self->grid.text, error);
  self->ended = setup == NULL;
  return setup;
}

MinadoSetup *
minado_board_reader_next (MinadoBoardReader *self, GError **error)
{
  return next (self, FALSE, error);
}

MinadoSetup *
minado_board_reader_next_layout (MinadoBoardReader *self, GError **error)
{
  return next (self, TRUE, error);
}

MinadoSetup *
minado_board_reader_read_block (MinadoBoardReader *self, const char *lines, gint64 first_line,
                                GError **error)
{
  g_clear_pointer (&self->grid.text, minado_text_reader_free);
  self->grid.text = minado_text_reader_new_for_lines (lines, first_line);
  self->ended = FALSE;
  return next (self, FALSE, error);
}

const MinadoTextGrid *
minado_board_reader_peek_grid (const MinadoBoardReader *self)
{
  return &self->grid;
}
