#include "formats/evf.h"

#include "core/i18n.h"
#include "core/measures.h"
#include "core/tabuleiro.h"
#include "formats/binary.h"
#include "formats/refuse.h"
#include "formats/replay-builder.h"

#include <string.h>

#define NEWEST_VERSION 4
#define WRITTEN_VERSION 3
#define WRITTEN_CELL_SIZE 16
#define SMALLEST_CELL_SIZE 5
#define MAX_TIME_MS 0xFFFFFF

enum
{
  SUMMARY_WON = 0x80,
  SUMMARY_NO_FLAGS = 0x10,
  SUMMARY_CONVERTED = 0x08,
  SETTINGS_NO_QUESTION_MARKS = 0x80,
};

enum
{
  CODE_END = 0, /* before version 4, a checksum follows */
  CODE_MOTION,
  CODE_LEFT_PRESS,
  CODE_LEFT_RELEASE,
  CODE_RIGHT_PRESS,
  CODE_RIGHT_RELEASE,
  CODE_MIDDLE_PRESS,
  CODE_MIDDLE_RELEASE,
  CODE_PREFLAG,
  CODE_SECOND_PRESS,
  CODE_LEFT_TOGGLE,
  CODE_RIGHT_TOGGLE,
  CODE_MIDDLE_TOGGLE,
  CODE_END_UNCHECKED = 255, /* before version 4 */
  CODE_PAUSE = 255,         /* in version 4 */
};

typedef struct
{
  int version;
  int summary;
  MinadoShape shape;
  int cell_size;
  MinadoCursor player;
  gint64 date;
} Header;

static void
skip_strings (MinadoCursor *cursor, int count)
{
  for (int i = 0; i < count; i++)
    minado_cursor_take_string (cursor);
}

static void
read_early_details (MinadoCursor *cursor, Header *header)
{
  minado_cursor_take (cursor, 3); /* the time */
  skip_strings (cursor, 1);       /* the program */
  header->player = minado_cursor_take_string (cursor);
  skip_strings (cursor, 2); /* the competition and the unique id */

  MinadoCursor start = minado_cursor_take_string (cursor);
  g_autofree char *microseconds = g_strndup ((const char *)start.data, start.left);
  header->date = g_ascii_strtoll (microseconds, NULL, 10) / G_USEC_PER_SEC;
  skip_strings (cursor, header->version >= 2 ? 3 : 2); /* the end, the country and the device */
}

static void
read_v4_details (MinadoCursor *cursor, Header *header)
{
  minado_cursor_take (cursor, 4 + 2); /* the time and the country */

  guint64 microseconds = (guint64)minado_cursor_uint (cursor, 4) << 32;
  header->date = (gint64)((microseconds | minado_cursor_uint (cursor, 4)) / G_USEC_PER_SEC);
  minado_cursor_take (cursor, 8);                                     /* the end */
  skip_strings (cursor, header->summary & SUMMARY_CONVERTED ? 3 : 1); /* programs */
  header->player = minado_cursor_take_string (cursor);
  skip_strings (cursor, 2);                                       /* ids */
  minado_cursor_take (cursor, (gsize)minado_cursor_u16 (cursor)); /* the device */
}

static gboolean
read_header (MinadoCursor *cursor, Header *header, GError **error)
{
  header->version = minado_cursor_u8 (cursor);
  if (header->version > NEWEST_VERSION)
    return minado_refuse_version (header->version, error);

  header->summary = minado_cursor_u8 (cursor);
  /* Real files misstate their question marks in the settings, and never have any. */
  minado_cursor_take (cursor, header->version >= 3 ? 1 : 0);
  header->shape.rows = minado_cursor_u8 (cursor);
  header->shape.cols = minado_cursor_u8 (cursor);
  header->shape.mines = minado_cursor_u16 (cursor);
  header->cell_size = minado_cursor_u8 (cursor);

  int mode = minado_cursor_u16 (cursor);
  minado_cursor_take (cursor, 2); /* 3BV */
  if (header->version == 4)
    read_v4_details (cursor, header);
  else
    read_early_details (cursor, header);

  if (!minado_cursor_check (cursor, error))
    return FALSE;
  if (header->cell_size < SMALLEST_CELL_SIZE)
    return minado_refuse (error, _ ("The file is damaged: its cells are %d pixels wide"),
                          header->cell_size);
  return minado_replay_check_mode (mode, error);
}

static void
feed (MinadoReplayBuilder *builder, int code, const MinadoPointer *pointer)
{
  const MinadoMouse *mouse = &builder->mouse;
  const MinadoMouseEvent events[] = {
    [CODE_LEFT_PRESS] = MINADO_MOUSE_LEFT_PRESS,
    [CODE_LEFT_RELEASE] = MINADO_MOUSE_LEFT_RELEASE,
    [CODE_RIGHT_PRESS] = MINADO_MOUSE_RIGHT_PRESS,
    [CODE_RIGHT_RELEASE] = MINADO_MOUSE_RIGHT_RELEASE,
    [CODE_MIDDLE_PRESS] = MINADO_MOUSE_MIDDLE_PRESS,
    [CODE_MIDDLE_RELEASE] = MINADO_MOUSE_MIDDLE_RELEASE,
    [CODE_SECOND_PRESS] = MINADO_MOUSE_SECOND_PRESS,
    [CODE_LEFT_TOGGLE] = mouse->left ? MINADO_MOUSE_LEFT_RELEASE : MINADO_MOUSE_LEFT_PRESS,
    [CODE_RIGHT_TOGGLE] = mouse->right ? MINADO_MOUSE_RIGHT_RELEASE : MINADO_MOUSE_RIGHT_PRESS,
    [CODE_MIDDLE_TOGGLE] = mouse->middle ? MINADO_MOUSE_MIDDLE_RELEASE : MINADO_MOUSE_MIDDLE_PRESS,
  };

  if (code == CODE_PREFLAG)
    minado_replay_builder_preflag (builder, pointer);
  else if (code != CODE_MOTION)
    minado_replay_builder_feed (builder, events[code], pointer);
}

static gboolean
read_early_events (MinadoCursor *cursor, MinadoReplayBuilder *builder, GError **error)
{
  int code = 0;

  while ((code = minado_cursor_u8 (cursor)) != CODE_END && code != CODE_END_UNCHECKED)
    {
      MinadoPointer pointer;

      if (code > CODE_MIDDLE_TOGGLE)
        return minado_refuse_event (code, error);
      pointer.time_ms = minado_cursor_uint (cursor, 3);
      pointer.x = minado_cursor_u16 (cursor);
      pointer.y = minado_cursor_u16 (cursor);
      feed (builder, code, &pointer);
    }
  minado_cursor_take (cursor, code == CODE_END ? 32 : 0);
  return minado_cursor_check (cursor, error);
}

/* Passes what follows the time of a record that is no mouse event. */
static gboolean
skip_v4_record (MinadoCursor *cursor, int code, GError **error)
{
  gboolean is_state = (code >= 81 && code <= 83) || code == 99;
  gboolean is_cell_change = code >= 100 && code <= 121;
  const int number_metric = 200;
  const int text_metric = 201;

  if (is_cell_change || code == number_metric || code == text_metric)
    minado_cursor_take (cursor, code == number_metric ? 2 + 8 : 2);
  else if (!is_state && code != CODE_PAUSE)
    return minado_refuse_event (code, error);
  skip_strings (cursor, code == text_metric ? 1 : 0);
  return TRUE;
}

static gboolean
read_v4_events (MinadoCursor *cursor, MinadoReplayBuilder *builder, GError **error)
{
  MinadoPointer pointer = { 0 };
  int code = 0;

  skip_strings (cursor, minado_cursor_u16 (cursor)); /* the names of metrics */
  while ((code = minado_cursor_u8 (cursor)) != CODE_END)
    {
      pointer.time_ms += minado_cursor_uint (cursor, code == CODE_PAUSE ? 2 : 1);
      if (code <= CODE_MIDDLE_TOGGLE)
        {
          pointer.x += minado_cursor_s16 (cursor);
          pointer.y += minado_cursor_s16 (cursor);
          feed (builder, code, &pointer);
        }
      else if (!skip_v4_record (cursor, code, error))
        return FALSE;
    }
  minado_cursor_take (cursor, (gsize)minado_cursor_u16 (cursor)); /* the checksum */
  return minado_cursor_check (cursor, error);
}

MinadoGame *
minado_evf_read (GBytes *bytes, GError **error)
{
  MinadoCursor cursor = minado_cursor_new (bytes);
  Header header = { 0 };

  if (!read_header (&cursor, &header, error))
    return NULL;

  g_autoptr (MinadoLayout) layout = minado_cursor_bitmap (&cursor, &header.shape, error);
  if (layout == NULL)
    return NULL;

  g_autoptr (MinadoReplayBuilder) builder = minado_replay_builder_new (layout);
  builder->cell_size = header.cell_size;
  minado_replay_builder_set_player (builder, header.player.data, header.player.left);
  minado_replay_builder_set_date (builder, header.date);
  if (!(header.version == 4 ? read_v4_events : read_early_events) (&cursor, builder, error))
    return NULL;
  return minado_replay_builder_finish (builder, error);
}

static void
add_click (GByteArray *events, const MinadoShape *shape, const MinadoMove *move)
{
  static const guint8 reveal[] = { CODE_LEFT_PRESS, CODE_LEFT_RELEASE, CODE_END };
  static const guint8 mark[] = { CODE_RIGHT_PRESS, CODE_RIGHT_RELEASE, CODE_END };
  static const guint8 chord[] = { CODE_LEFT_PRESS, CODE_RIGHT_PRESS, CODE_LEFT_RELEASE,
                                  CODE_RIGHT_RELEASE, CODE_END };
  const guint8 *code = mark;
  int x = shape->cols * WRITTEN_CELL_SIZE;
  int y = shape->rows * WRITTEN_CELL_SIZE;

  if (minado_move_opens (move->kind))
    code = move->kind == MINADO_MOVE_REVEAL ? reveal : chord;
  if (move->cell != MINADO_NO_CELL)
    {
      x = move->cell % shape->cols * WRITTEN_CELL_SIZE + WRITTEN_CELL_SIZE / 2;
      y = move->cell / shape->cols * WRITTEN_CELL_SIZE + WRITTEN_CELL_SIZE / 2;
    }
  for (; *code != CODE_END; code++)
    {
      minado_bytes_add_uint (events, *code, 1);
      minado_bytes_add_uint (events, (guint32)move->time_ms, 3);
      minado_bytes_add_uint (events, (guint32)x, 2);
      minado_bytes_add_uint (events, (guint32)y, 2);
    }
}

/* Returns whether a flag was ever placed. */
static gboolean
add_events (GByteArray *events, MinadoGame *played)
{
  g_autoptr (MinadoGame) game = minado_game_copy (played);
  const MinadoPosition *position =
      minado_tabuleiro_peek_position (minado_game_get_tabuleiro (game));
  gboolean flagged = FALSE;

  minado_game_seek (game, 0);
  for (guint i = 0; i < minado_game_get_n_moves (game) && !minado_game_is_over (game); i++)
    {
      const MinadoMove *move = minado_game_move_at (game, i);
      gboolean marks = !minado_move_opens (move->kind) && move->cell != MINADO_NO_CELL
                       && minado_position_is_covered (position, move->cell);

      /* In EVF a right click toggles the flag, so a mark that keeps it as it is must go. */
      if (!marks
          || minado_position_is_flagged (position, move->cell) != (move->kind == MINADO_MOVE_FLAG))
        add_click (events, minado_game_get_shape (game), move);
      flagged = flagged || (marks && move->kind == MINADO_MOVE_FLAG);
      minado_game_seek (game, i + 1);
    }
  return flagged;
}

static void
add_strings (GByteArray *bytes, MinadoGame *game, gint64 time_ms)
{
  gint64 microseconds = minado_game_get_notes (game)->date * G_USEC_PER_SEC;
  g_autofree char *start = g_strdup_printf ("%" G_GINT64_FORMAT, microseconds);
  g_autofree char *end = g_strdup_printf ("%" G_GINT64_FORMAT, microseconds + time_ms * 1000);
  const char *program = "Minado " PACKAGE_VERSION;
  const char *strings[] = {
    program,
    minado_game_get_notes (game)->player != NULL ? minado_game_get_notes (game)->player : "",
    "",
    "",
    start,
    end,
    "XX",
    ""
  };

  for (gsize i = 0; i < G_N_ELEMENTS (strings); i++)
    g_byte_array_append (bytes, (const guint8 *)strings[i], (guint)strlen (strings[i]) + 1);
}

GBytes *
minado_evf_write (MinadoGame *game, GError **error)
{
  if (!minado_shape_check_byte_sides (minado_game_get_shape (game), "EVF", error))
    return NULL;

  MinadoMeasures measures = *minado_game_get_measures (game);
  if (measures.time_ms > MAX_TIME_MS)
    {
      g_set_error_literal (
          error, MINADO_ERROR, MINADO_ERROR_LIMIT,
          _ ("EVF holds games of up to 4 hours and 39 minutes, and this one is longer"));
      return NULL;
    }

  g_autoptr (GByteArray) events = g_byte_array_new ();
  gboolean flagged = add_events (events, game);
  GByteArray *bytes = g_byte_array_new ();

  minado_bytes_add_uint (bytes, WRITTEN_VERSION, 1);
  minado_bytes_add_uint (bytes, (measures.won ? SUMMARY_WON : 0) | (flagged ? 0 : SUMMARY_NO_FLAGS),
                         1);
  minado_bytes_add_uint (bytes, SETTINGS_NO_QUESTION_MARKS, 1);
  minado_bytes_add_uint (bytes, (guint32)minado_game_get_shape (game)->rows, 1);
  minado_bytes_add_uint (bytes, (guint32)minado_game_get_shape (game)->cols, 1);
  minado_bytes_add_uint (bytes, (guint32)minado_game_get_shape (game)->mines, 2);
  minado_bytes_add_uint (bytes, WRITTEN_CELL_SIZE, 1);
  minado_bytes_add_uint (bytes, 0, 2); /* the standard mode */
  minado_bytes_add_uint (bytes, (guint32)measures.bbbv, 2);
  minado_bytes_add_uint (bytes, (guint32)measures.time_ms, 3);
  add_strings (bytes, game, measures.time_ms);
  minado_bytes_add_bitmap (bytes, minado_game_get_layout (game));
  g_byte_array_append (bytes, events->data, events->len);
  minado_bytes_add_uint (bytes, CODE_END_UNCHECKED, 1);
  return g_byte_array_free_to_bytes (bytes);
}
