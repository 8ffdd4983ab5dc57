#include "formats/rawvf.h"

#include "base/i18n.h"
#include "formats/refuse.h"
#include "formats/replay-builder.h"
#include "formats/text-reader.h"

#include <string.h>

#define NOT_GIVEN (-1)
#define MAX_SECONDS 999999999

typedef struct
{
  MinadoShape shape;
  int cell_size;
  MinadoReplayMode mode;
  gboolean question_marks;
  gboolean left_chords;
  char *player; /* in the bytes of the file */
  char *program;
  gint64 date;
} Header;

static const Header no_header = { { NOT_GIVEN, NOT_GIVEN, NOT_GIVEN }, .cell_size = 16 };

static void
clear_header (Header *header)
{
  g_free (header->player);
  g_free (header->program);
  *header = no_header;
}

static gboolean
same_word (const char *word, const char *other)
{
  return g_ascii_strcasecmp (word, other) == 0;
}

/* What follows "KEY:" in @line, or NULL if it has another key. */
static const char *
value_of (const char *line, const char *key)
{
  if (g_ascii_strncasecmp (line, key, strlen (key)) != 0)
    return NULL;

  const char *colon = line + strlen (key);
  colon += strspn (colon, " \t");
  return *colon == ':' ? colon + 1 + strspn (colon + 1, " \t") : NULL;
}

gboolean
minado_rawvf_detect (GBytes *bytes)
{
  g_autoptr (MinadoTextReader) reader = minado_text_reader_new_for_bytes (bytes);
  gboolean has_width = FALSE;
  const char *line = NULL;

  while ((line = minado_text_reader_next (reader, NULL)) != NULL)
    {
      if (value_of (line, "Board") != NULL)
        return has_width;
      has_width = has_width || value_of (line, "Width") != NULL;
    }
  return FALSE;
}

static gboolean
read_size (const char *line, const char *key, int *size, GError **error)
{
  const char *value = value_of (line, key);
  guint64 number = 0;

  if (value == NULL)
    return TRUE;
  if (!g_ascii_string_to_unsigned (value, 10, 0, G_MAXINT, &number, NULL))
    return minado_refuse (error, _ ("“%s” must be a whole number"), key);
  *size = (int)number;
  return TRUE;
}

static gboolean
check_rules (const char *line, const char *key, const char *refused, GError **error)
{
  const char *value = value_of (line, key);

  return value == NULL || !same_word (value, refused)
         || minado_refuse_as (error, MINADO_ERROR_UNSUPPORTED,
                              _ ("“%s: %s” is played by other rules than Minado’s"), key, refused);
}

/* Such as "Classic NG", "Upk" or "Cheat (hinted)". */
static MinadoReplayMode
mode_named (const char *name)
{
  const GRegexCompileFlags flags = G_REGEX_CASELESS;

  if (g_regex_match_simple ("cheat|hint|lucky", name, flags, 0))
    return MINADO_MODE_CHEAT;
  if (g_regex_match_simple ("upk|replay", name, flags, 0))
    return MINADO_MODE_REPLAYED;
  return g_regex_match_simple ("\\bng\\b|no.?guess", name, flags, 0) ? MINADO_MODE_NO_GUESS
                                                                     : MINADO_MODE_STANDARD;
}

/* Unix seconds, as from RMV; "17.4.2018.19:45:57:5503", as from AVF; or ISO 8601. Otherwise 0. */
static gint64
parse_date (const char *text)
{
  g_autoptr (GTimeZone) zone = g_time_zone_new_local ();
  g_autoptr (GDateTime) date = NULL;
  g_auto (GStrv) parts = g_strsplit_set (text, ".:", 7);
  gint64 numbers[6] = { 0 };
  gsize count = 0;

  while (count < G_N_ELEMENTS (numbers) && parts[count] != NULL
         && g_ascii_string_to_signed (parts[count], 10, 0, G_MAXINT64, &numbers[count], NULL))
    count++;
  if (count == 1 && parts[1] == NULL)
    return numbers[0];
  if (count == G_N_ELEMENTS (numbers))
    date = g_date_time_new (zone, (int)numbers[2], (int)numbers[1], (int)numbers[0],
                            (int)numbers[3], (int)numbers[4], (double)numbers[5]);
  else
    date = g_date_time_new_from_iso8601 (text, zone);
  return date != NULL ? g_date_time_to_unix (date) : 0;
}

static gboolean
read_header_line (Header *header, const MinadoTextReader *reader, const char *line, GError **error)
{
  const char *value = NULL;

  if ((value = value_of (line, "Marks")) != NULL
      || (value = value_of (line, "QuestionMarks")) != NULL)
    header->question_marks = same_word (value, "on");
  else if ((value = value_of (line, "SuperClick")) != NULL)
    header->left_chords = same_word (value, "on");
  else if ((value = value_of (line, "Mode")) != NULL)
    header->mode = mode_named (value);
  else if (value_of (line, "Player") != NULL)
    {
      g_free (header->player);
      header->player = g_strdup (strchr (minado_text_reader_get_bytes (reader), ':') + 1);
    }
  else if ((value = value_of (line, "Timestamp")) != NULL)
    header->date = parse_date (value);
  else if ((value = value_of (line, "Program")) != NULL)
    {
      g_free (header->program);
      header->program = g_strdup (value);
    }
  return read_size (line, "Width", &header->shape.cols, error)
         && read_size (line, "Height", &header->shape.rows, error)
         && read_size (line, "Mines", &header->shape.mines, error)
         && read_size (line, "SquareSize", &header->cell_size, error)
         && check_rules (line, "Level", "Marathon", error)
         && check_rules (line, "Mode", "Cheat", error);
}

/* A line that must be there. */
static const char *
need_line (MinadoTextReader *reader, GError **error)
{
  GError *failure = NULL;
  const char *line = minado_text_reader_next (reader, &failure);

  if (failure != NULL)
    g_propagate_error (error, failure);
  else if (line == NULL)
    g_set_error_literal (error, MINADO_ERROR, MINADO_ERROR_INVALID, _ ("The file is cut short"));
  return line;
}

static gboolean
check_header (const Header *header, GError **error)
{
  MinadoShape shape = { header->shape.rows, header->shape.cols, MAX (header->shape.mines, 0) };

  if (shape.cols == NOT_GIVEN || shape.rows == NOT_GIVEN)
    return minado_refuse (error, _ ("“Width” and “Height” must come before “Board”"));
  if (header->cell_size < 1 || header->cell_size > MINADO_MAX_CELL_SIZE)
    return minado_refuse (error, _ ("The file is damaged: its cells are %d pixels wide"),
                          header->cell_size);
  return minado_shape_check_stored (&shape, error);
}

static gboolean
read_row (const char *line, int row, MinadoLayout *layout, GError **error)
{
  int width = 0;

  for (const char *p = line; *p != '\0'; p = g_utf8_next_char (p))
    {
      width += !g_ascii_isspace (*p);
      if (*p == '*' && width <= layout->shape.cols)
        minado_layout_set_mine (layout, minado_shape_cell (&layout->shape, row, width), TRUE);
    }
  return width == layout->shape.cols
         || minado_refuse (error,
                           minado_ngettext ("Row %d has %d cell, but the header gives %d",
                                            "Row %d has %d cells, but the header gives %d", width),
                           row, width, layout->shape.cols);
}

static gboolean
read_board (MinadoTextReader *reader, MinadoLayout *layout, int mines, GError **error)
{
  for (int row = 1; row <= layout->shape.rows; row++)
    {
      const char *line = need_line (reader, error);

      if (line == NULL || !read_row (line, row, layout, error))
        return FALSE;
    }
  return mines == NOT_GIVEN || layout->shape.mines == mines
         || minado_refuse (error, _ ("The header gives a mine total of %d, and the grid marks %d"),
                           mines, layout->shape.mines);
}

/* Decimal seconds, converted digit by digit: floating point would lose a millisecond. */
static const char *
scan_time (const char *text, gint64 *time_ms)
{
  const char *p = text + (*text == '-');
  gint64 seconds = 0;

  for (; g_ascii_isdigit (*p); p++)
    seconds = MIN (seconds * 10 + (*p - '0'), MAX_SECONDS);
  *time_ms = seconds * 1000;
  if (*p == '.' || *p == ',')
    for (int worth = 100; g_ascii_isdigit (*++p); worth /= 10)
      *time_ms += (*p - '0') * worth;
  if (*text == '-')
    *time_ms = -*time_ms;
  return p;
}

static gboolean
scan_pixels (const char *text, MinadoPointer *pointer)
{
  char *after_x = NULL;
  char *after_y = NULL;

  pointer->x = g_ascii_strtoll (text, &after_x, 10);

  const char *y = after_x + strspn (after_x, " \t,");
  pointer->y = g_ascii_strtoll (y, &after_y, 10);
  return after_x != text && after_y != y && after_y[strspn (after_y, " \t")] == ')';
}

static gboolean
read_event (const char *line, MinadoReplayBuilder *builder, GError **error)
{
  static const char *const names[] = {
    [MINADO_MOUSE_LEFT_PRESS] = "lc",     [MINADO_MOUSE_SHIFT_LEFT_PRESS] = "sc",
    [MINADO_MOUSE_LEFT_RELEASE] = "lr",   [MINADO_MOUSE_RIGHT_PRESS] = "rc",
    [MINADO_MOUSE_RIGHT_RELEASE] = "rr",  [MINADO_MOUSE_MIDDLE_PRESS] = "mc",
    [MINADO_MOUSE_MIDDLE_RELEASE] = "mr",
  };
  MinadoPointer pointer = { 0 };
  const char *rest = scan_time (line, &pointer.time_ms);

  rest += strspn (rest, " \t");
  g_autofree char *name = g_strndup (rest, strcspn (rest, " \t("));
  const char *pixels = strchr (rest, '(');

  if (same_word (name, "mt"))
    builder->question_marks = !builder->question_marks;
  if (same_word (name, "mv") && pixels != NULL && scan_pixels (pixels + 1, &pointer))
    minado_replay_builder_point (builder, &pointer);
  for (gsize event = 0; event < G_N_ELEMENTS (names) && pixels != NULL; event++)
    if (same_word (name, names[event]))
      {
        if (!scan_pixels (pixels + 1, &pointer))
          return minado_refuse (error,
                                _ ("An event ends with its place in pixels, such as (24 40)"));
        minado_replay_builder_feed (builder, (MinadoMouseEvent)event, &pointer);
      }
  return TRUE;
}

/* Reads the board that @header leads to, and leaves it empty for the next game. */
static MinadoReplayBuilder *
begin_game (MinadoTextReader *reader, Header *header, GError **error)
{
  if (!check_header (header, error))
    return NULL;

  g_autoptr (MinadoLayout) layout = minado_layout_new (header->shape.rows, header->shape.cols);
  if (!read_board (reader, layout, header->shape.mines, error))
    return NULL;

  MinadoReplayBuilder *builder = minado_replay_builder_new (layout);
  builder->cell_size = header->cell_size;
  builder->question_marks = header->question_marks;
  builder->mouse.left_chords = header->left_chords;
  minado_replay_builder_set_mode (builder, header->mode, NULL);
  minado_replay_builder_set_date (builder, header->date);
  if (header->player != NULL)
    minado_replay_builder_set_player (builder, header->player, strlen (header->player), NULL);
  if (header->program != NULL)
    minado_replay_builder_set_program (builder, header->program, strlen (header->program));
  clear_header (header);
  return builder;
}

static gboolean
end_game (MinadoReplayBuilder **builder, GPtrArray *games, GError **error)
{
  g_autoptr (MinadoReplayBuilder) ended = g_steal_pointer (builder);

  return ended == NULL
         || minado_replay_list_add (games, minado_replay_builder_finish (ended, error), error);
}

/* The lines among a game's events that are no events may be the header of the next. */
static gboolean
read_games (MinadoTextReader *reader, Header *header, GPtrArray *games, GError **error)
{
  g_autoptr (MinadoReplayBuilder) builder = NULL;
  GError *failure = NULL;
  const char *line = need_line (reader, &failure);

  while (line != NULL)
    {
      if (builder != NULL && (g_ascii_isdigit (*line) || *line == '-'))
        read_event (line, builder, &failure);
      else if (value_of (line, "Board") == NULL)
        read_header_line (header, reader, line, &failure);
      else if (end_game (&builder, games, &failure))
        builder = begin_game (reader, header, &failure);

      if (failure != NULL || (builder != NULL && builder->too_long))
        break;
      line = (builder != NULL ? minado_text_reader_next : need_line) (reader, &failure);
    }
  if (failure == NULL)
    return end_game (&builder, games, error);
  g_propagate_error (error, failure);
  return FALSE;
}

gboolean
minado_rawvf_read (GBytes *bytes, GPtrArray *games, GError **error)
{
  g_autoptr (MinadoTextReader) reader = minado_text_reader_new_for_bytes (bytes);
  Header header = no_header;
  gboolean read = read_games (reader, &header, games, error);

  clear_header (&header);
  if (!read)
    minado_error_locate (error, _ ("Line %lld"),
                         (long long)MAX (minado_text_reader_line (reader), 1));
  minado_text_reader_advise (reader, error);
  return read;
}
