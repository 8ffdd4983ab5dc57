#include "terminal/screen.h"

#include "coach/explanation.h"

#include <sys/ioctl.h>
#include <unistd.h>

/* The frame, and the lines of dialogue below it. */
#define SPARE_ROWS 8

/* The rows or the columns that show. */
typedef struct
{
  int first;
  int last;
} Span;

typedef struct
{
  const MinadoShape *shape;
  Span rows;
  Span cols;
  int margin; /* the width of a row's number */
  int width;  /* of a column */
} Frame;

static int
count_digits (int number)
{
  return g_snprintf (NULL, 0, "%d", number);
}

static Span
span_around (int centre, int room, int total)
{
  int length = CLAMP (room, 1, total);
  int first = CLAMP (centre - length / 2, 1, total - length + 1);

  return (Span){ first, first + length - 1 };
}

static Frame
fit_frame (const MinadoScreen *screen, const MinadoShape *shape, int focus)
{
  Frame frame = { .shape = shape,
                  .margin = count_digits (shape->rows),
                  .width = count_digits (shape->cols) };
  int room = screen->cols - 2 * frame.margin - 6;

  if (shape->cols * (frame.width + 1) > room)
    frame.width = 1;
  frame.cols = span_around (minado_shape_col (shape, focus), room / (frame.width + 1), shape->cols);
  /* The levels are never cut short: scrolling back a little is better than not seeing a row. */
  frame.rows = span_around (minado_shape_row (shape, focus), MAX (screen->rows - SPARE_ROWS, 16),
                            shape->rows);
  return frame;
}

/* Numbers that are wider than their columns are written downwards. */
static void
append_column_numbers (GString *text, const Frame *frame)
{
  int digits = MAX (count_digits (frame->cols.last), frame->width);

  for (int digit = 0; digit < digits; digit += frame->width)
    {
      g_string_append_printf (text, "%*s  ", frame->margin, "");
      for (int col = frame->cols.first; col <= frame->cols.last; col++)
        {
          char number[16];

          g_snprintf (number, sizeof number, "%*d", digits, col);
          g_string_append_printf (text, " %.*s", frame->width, number + digit);
        }
      g_string_append_c (text, '\n');
    }
}

/* An edge is dotted where the board goes on beyond it. */
static void
append_edge (GString *text, const Frame *frame, const char *corners, gboolean is_end)
{
  int length = (frame->cols.last - frame->cols.first + 1) * (frame->width + 1) + 1;
  g_autofree char *line = g_strnfill ((gsize)length, is_end ? '-' : '.');

  g_string_append_printf (text, "%*s %c%s%c\n", frame->margin, "", corners[0], line, corners[1]);
}

/* The parameters of an ANSI "select graphic rendition". */
static const char *
style_of (MinadoCell shown, int cell, const GArray *lights)
{
  static const char *const cell_styles[] = {
    "2",
    "1;94",
    "1;32",
    "1;91",
    "1;35",
    "1;31",
    "1;36",
    "1",
    "1",
    [MINADO_CELL_COVERED] = "0",
    [MINADO_CELL_FLAGGED] = "1;33",
    [MINADO_CELL_QUESTION] = "1",
    [MINADO_CELL_MINE] = "1",
    [MINADO_CELL_EXPLODED] = "1;97;41",
    [MINADO_CELL_WRONG_FLAG] = "1;9;31",
  };
  static const char *const light_styles[] = {
    [MINADO_LIGHT_AREA] = "7",       [MINADO_LIGHT_CLUE] = "1;7",
    [MINADO_LIGHT_MINE] = "1;97;41", [MINADO_LIGHT_SAFE] = "30;42",
    [MINADO_LIGHT_GUESS] = "30;43",  [MINADO_LIGHT_WRONG_FLAG] = "1;97;45",
  };

  for (guint i = 0; lights != NULL && i < lights->len; i++)
    if (g_array_index (lights, MinadoLight, i).cell == cell)
      return light_styles[g_array_index (lights, MinadoLight, i).kind];
  return cell_styles[shown];
}

char *
minado_screen_draw (const MinadoScreen *self, MinadoTabuleiro *board, int focus,
                    const GArray *lights)
{
  const MinadoShape *shape = minado_tabuleiro_get_shape (board);
  Frame frame = fit_frame (self, shape, MAX (focus, 0));
  GString *text = g_string_new (NULL);
  /* As in the printed board, a loss shows every mine, and a win leaves them as they were. */
  const char *glyphs = minado_tabuleiro_perdeu (board) ? "012345678+*?**F" : "012345678+F?";

  append_column_numbers (text, &frame);
  append_edge (text, &frame, "/\\", frame.rows.first == 1);
  for (int row = frame.rows.first; row <= frame.rows.last; row++)
    {
      g_string_append_printf (text, "%*d %c", frame.margin, row, frame.cols.first == 1 ? '|' : ':');
      for (int col = frame.cols.first; col <= frame.cols.last; col++)
        {
          int cell = minado_shape_cell (shape, row, col);
          MinadoCell shown = minado_tabuleiro_ganhou (board)
                                 ? minado_tabuleiro_peek_position (board)->cells[cell]
                                 : minado_tabuleiro_shown (board, cell);

          g_string_append_printf (text, "%*s", frame.width, "");
          if (self->colour)
            g_string_append_printf (text, "\033[%sm%c\033[0m", style_of (shown, cell, lights),
                                    glyphs[shown]);
          else
            g_string_append_c (text, glyphs[shown]);
        }
      g_string_append_printf (text, " %c %d\n", frame.cols.last == shape->cols ? '|' : ':', row);
    }
  append_edge (text, &frame, "\\/", frame.rows.last == shape->rows);
  return g_string_free (text, FALSE);
}

char *
minado_screen_wrap (const char *text, int cols)
{
  char *wrapped = g_strdup (text);
  char *last_space = NULL;
  glong width = 0;

  for (char *p = wrapped; *p != '\0'; p = g_utf8_next_char (p))
    {
      width = *p == '\n' ? 0 : width + 1;
      if (*p == ' ' || *p == '\n')
        last_space = *p == ' ' ? p : NULL;
      if (width > cols && last_space != NULL)
        {
          *last_space = '\n';
          width = g_utf8_pointer_to_offset (last_space, p);
          last_space = NULL;
        }
    }
  return wrapped;
}

/* All zero unless standard output is a terminal. */
static struct winsize
terminal_size (void)
{
  struct winsize size = { 0 };

  ioctl (STDOUT_FILENO, TIOCGWINSZ, &size);
  return size;
}

void
minado_screen_say (const char *text)
{
  int cols = terminal_size ().ws_col;
  g_autofree char *wrapped = minado_screen_wrap (text, cols > 0 ? cols : G_MAXINT);

  g_print ("%s\n", wrapped);
}

static gboolean
wants_colour (void)
{
  const char *refusal = g_getenv ("NO_COLOR");
  const char *terminal = g_getenv ("TERM");

  return (refusal == NULL || *refusal == '\0') && terminal != NULL
         && !g_str_equal (terminal, "dumb");
}

gboolean
minado_screen_print (MinadoTabuleiro *board, int focus, const GArray *lights)
{
  struct winsize size = terminal_size ();

  if (size.ws_col == 0)
    {
      minado_tabuleiro_imprime_tabuleiro (board);
      return TRUE;
    }

  const MinadoShape *shape = minado_tabuleiro_get_shape (board);
  MinadoScreen screen = { size.ws_row, size.ws_col, wants_colour () };
  Frame corner = fit_frame (&screen, shape, 0);
  g_autofree char *text = minado_screen_draw (&screen, board, focus, lights);

  g_print ("%s", text);
  return corner.rows.last == shape->rows && corner.cols.last == shape->cols;
}
