#include "formats/avf.h"

#include "base/i18n.h"
#include "formats/binary.h"
#include "formats/replay-builder.h"

#include <string.h>

#define LEVEL_BEGINNER 3
#define LEVEL_CUSTOM 6
#define QUESTION_MARKS_ON 17
#define EVENT_SIZE 8

static MinadoLayout *
read_layout (MinadoCursor *cursor, GError **error)
{
  minado_cursor_take (cursor, 5);

  int level = minado_cursor_u8 (cursor);
  MinadoShape shape =
      minado_level_shape ((MinadoLevel)(level - LEVEL_BEGINNER + MINADO_LEVEL_FACIL));

  if (!cursor->overrun && (level < LEVEL_BEGINNER || level > LEVEL_CUSTOM))
    {
      g_set_error (error, MINADO_ERROR, MINADO_ERROR_INVALID,
                   _ ("The file is damaged: no level has the code %d"), level);
      return NULL;
    }
  if (level == LEVEL_CUSTOM)
    {
      shape.cols = minado_cursor_u8 (cursor) + 1;
      shape.rows = minado_cursor_u8 (cursor) + 1;
      shape.mines = minado_cursor_u16 (cursor);
    }
  return minado_cursor_mine_list (cursor, &shape, MINADO_PAIRS_ROW_COLUMN_FROM_1, error);
}

/* Passes bytes until the three at the cursor satisfy @matches, or there are too few. */
static gboolean
seek (MinadoCursor *cursor, gboolean (*matches) (const guint8 *bytes))
{
  while (cursor->left >= 3 && !matches (cursor->data))
    minado_cursor_take (cursor, 1);
  cursor->overrun = cursor->left < 3;
  return !cursor->overrun;
}

static gboolean
begins_summary (const guint8 *bytes)
{
  return bytes[0] == '[' && bytes[1] >= '0' && bytes[1] <= '3' && bytes[2] == '|';
}

static gboolean
ends_summary (const guint8 *bytes)
{
  return bytes[0] == ']';
}

static gboolean
begins_events (const guint8 *bytes)
{
  return bytes[1] <= 1 && bytes[2] == 1;
}

/* Local time, as day.month.year.hh:mm:ss:fraction. */
static void
read_date (MinadoReplayBuilder *builder, const char *field)
{
  g_auto (GStrv) parts = g_strsplit_set (field, ".:", 7);
  int numbers[6];

  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    {
      guint64 number = 0;

      if (parts[i] == NULL || !g_ascii_string_to_unsigned (parts[i], 10, 0, 9999, &number, NULL))
        return;
      numbers[i] = (int)number;
    }

  g_autoptr (GDateTime) date = g_date_time_new_local (numbers[2], numbers[1], numbers[0],
                                                      numbers[3], numbers[4], numbers[5]);
  if (date != NULL)
    minado_replay_builder_set_date (builder, g_date_time_to_unix (date));
}

static gboolean
read_summary (MinadoCursor *cursor, MinadoReplayBuilder *builder)
{
  if (!seek (cursor, begins_summary))
    return FALSE;

  const guint8 *start = cursor->data;
  builder->question_marks = start[-2] == QUESTION_MARKS_ON; /* the header lies before it */
  if (!seek (cursor, ends_summary))
    return FALSE;

  g_autofree char *text = g_strndup ((const char *)start, (gsize)(cursor->data - start));
  g_auto (GStrv) fields = g_strsplit (text, "|", 4);
  guint date_field = start[1] == '3' ? 2 : 1;

  if (g_strv_length (fields) > date_field)
    read_date (builder, fields[date_field]);
  minado_cursor_take (cursor, 1);
  return TRUE;
}

static gboolean
feed (MinadoReplayBuilder *builder, int code, const MinadoPointer *pointer, GError **error)
{
  static const struct
  {
    int code;
    MinadoMouseEvent event;
  } events[] = {
    { 3, MINADO_MOUSE_LEFT_PRESS },      { 11, MINADO_MOUSE_SHIFT_LEFT_PRESS },
    { 5, MINADO_MOUSE_LEFT_RELEASE },    { 21, MINADO_MOUSE_LEFT_RELEASE },
    { 9, MINADO_MOUSE_RIGHT_PRESS },     { 17, MINADO_MOUSE_RIGHT_RELEASE },
    { 145, MINADO_MOUSE_RIGHT_RELEASE }, { 33, MINADO_MOUSE_MIDDLE_PRESS },
    { 65, MINADO_MOUSE_MIDDLE_RELEASE }, { 193, MINADO_MOUSE_MIDDLE_RELEASE },
  };
  const int motion = 1;

  for (gsize i = 0; i < G_N_ELEMENTS (events); i++)
    if (events[i].code == code)
      {
        minado_replay_builder_feed (builder, events[i].event, pointer);
        return TRUE;
      }
  minado_replay_builder_point (builder, pointer);
  return code == motion || minado_refuse_event (code, error);
}

static gboolean
read_events (MinadoCursor *cursor, MinadoReplayBuilder *builder, GError **error)
{
  for (;;)
    {
      const guint8 *event = minado_cursor_take (cursor, EVENT_SIZE).data;

      if (!minado_cursor_check (cursor, error))
        return FALSE;

      int seconds = event[6] << 8 | event[2];
      if (seconds == 0)
        return TRUE;

      MinadoPointer pointer = { (seconds - 1) * 1000 + event[4] * 10, event[1] << 8 | event[3],
                                event[5] << 8 | event[7] };
      if (!feed (builder, event[0], &pointer, error))
        return FALSE;
    }
}

/* The last line names the program, and the one before it the player. */
static void
read_names (const MinadoCursor *rest, MinadoReplayBuilder *builder)
{
  gsize size = rest->left;

  while (size > 0 && g_ascii_isspace (rest->data[size - 1]))
    size--;

  const guint8 *end = memrchr (rest->data, '\r', size);
  const guint8 *before = end != NULL ? memrchr (rest->data, '\r', (gsize)(end - rest->data)) : NULL;
  if (before == NULL)
    return;
  minado_replay_builder_set_player (builder, before + 1, (gsize)(end - before - 1), NULL);
  minado_replay_builder_set_program (builder, end + 1, size - (gsize)(end + 1 - rest->data));
}

MinadoGame *
minado_avf_read (GBytes *bytes, GError **error)
{
  MinadoCursor cursor = minado_cursor_new (bytes);
  g_autoptr (MinadoLayout) layout = read_layout (&cursor, error);

  if (layout == NULL)
    return NULL;

  g_autoptr (MinadoReplayBuilder) builder = minado_replay_builder_new (layout);
  if (read_summary (&cursor, builder))
    seek (&cursor, begins_events);
  if (!read_events (&cursor, builder, error))
    return NULL;
  read_names (&cursor, builder);
  return minado_replay_builder_finish (builder, error);
}
