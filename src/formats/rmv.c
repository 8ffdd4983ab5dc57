#include "formats/rmv.h"

#include "base/i18n.h"
#include "formats/binary.h"
#include "formats/refuse.h"
#include "formats/replay-builder.h"

#include <string.h>

typedef enum
{
  SECTION_RESULT,
  SECTION_PROGRAM,
  SECTION_PLAYER,
  SECTION_BOARD,
  SECTION_PREFLAGS,
  SECTION_PROPERTIES,
  SECTION_EXTENSIONS,
  SECTION_EVENTS,
  SECTION_CHECKSUM,
  N_SECTIONS,
} Section;

typedef struct
{
  int version;
  MinadoCursor sections[N_SECTIONS];
  MinadoPointer pointer; /* at the last mouse event */
} File;

enum
{
  EVENT_TIMESTAMP = 0,
  EVENT_MOTION = 1,
  EVENT_LAST_MOUSE = 7,
  EVENT_FIRST_CELL = 9,
  EVENT_LOST = 15,
  EVENT_ABANDONED = 17,
  EVENT_LAST_CELL = 27,
  EVENT_SHORT_MOTION = 28,
};

static gboolean
split_sections (GBytes *bytes, File *file, GError **error)
{
  static const gsize length_sizes[2][N_SECTIONS] = {
    { 2, 2, 2, 2, 2, 2, 0, 4, 2 },
    { 0, 2, 2, 2, 2, 2, 2, 4, 2 },
  };
  MinadoCursor cursor = minado_cursor_new (bytes);
  MinadoCursor magic = minado_cursor_take (&cursor, strlen (MINADO_RMV_MAGIC));
  gsize lengths[N_SECTIONS];

  file->version = minado_cursor_u16 (&cursor);
  if (!minado_cursor_check (&cursor, error))
    return FALSE;
  if (memcmp (magic.data, MINADO_RMV_MAGIC, magic.left) != 0)
    return minado_refuse (error, _ ("The file does not begin as that format does"));
  if (file->version != 1 && file->version != 2)
    return minado_refuse_version (file->version, error);

  /* Version 2's program id, and the file's size, which real files misstate. */
  minado_cursor_take (&cursor, file->version == 2 ? 6 : 4);
  for (int i = 0; i < N_SECTIONS; i++)
    lengths[i] = minado_cursor_uint (&cursor, length_sizes[file->version - 1][i]);
  for (int i = 0; i < N_SECTIONS; i++)
    file->sections[i] = minado_cursor_take (&cursor, lengths[i]);
  return minado_cursor_check (&cursor, error);
}

/* The name, or else the nickname. */
static void
read_player (File *file, MinadoReplayBuilder *builder)
{
  const MinadoCursor *properties = &file->sections[SECTION_PROPERTIES];
  const gsize utf8_flag = 4;
  gboolean is_utf8 =
      file->version == 2 || (properties->left > utf8_flag && properties->data[utf8_flag] != 0);
  MinadoCursor *section = &file->sections[SECTION_PLAYER];
  int n_fields = minado_cursor_u16 (section);

  for (int i = 0; i < MIN (n_fields, 2) && minado_game_get_notes (builder->game)->player == NULL;
       i++)
    {
      MinadoCursor name = minado_cursor_take (section, (gsize)minado_cursor_u8 (section));
      minado_replay_builder_set_player (builder, name.data, name.left, is_utf8 ? "UTF-8" : NULL);
    }
}

static gboolean
read_properties (File *file, MinadoReplayBuilder *builder, GError **error)
{
  const MinadoCursor *section = &file->sections[SECTION_PROPERTIES];
  const gsize question_marks = 0;
  const gsize mode = 2;
  const gsize cell_size = 6;

  builder->question_marks = section->left > question_marks && section->data[question_marks] != 0;
  if (file->version == 2 && section->left > cell_size)
    builder->cell_size = section->data[cell_size];
  if (builder->cell_size == 0)
    return minado_refuse (error, _ ("The file is damaged: its cells are %d pixels wide"), 0);
  return section->left <= mode
         || minado_replay_builder_set_mode (builder, section->data[mode], error);
}

static gboolean
read_preflags (MinadoCursor *section, MinadoReplayBuilder *builder, GError **error)
{
  for (int count = section->left > 0 ? minado_cursor_u16 (section) : 0; count > 0; count--)
    {
      MinadoPointer pointer = { 0 };

      pointer.x = minado_cursor_u8 (section) * builder->cell_size;
      pointer.y = minado_cursor_u8 (section) * builder->cell_size;
      minado_replay_builder_preflag (builder, &pointer);
    }
  return minado_cursor_check (section, error);
}

static void
read_mouse_event (File *file, int code, gboolean is_first, MinadoReplayBuilder *builder)
{
  static const MinadoMouseEvent events[] = {
    [2] = MINADO_MOUSE_LEFT_PRESS,   [3] = MINADO_MOUSE_LEFT_RELEASE,
    [4] = MINADO_MOUSE_RIGHT_PRESS,  [5] = MINADO_MOUSE_RIGHT_RELEASE,
    [6] = MINADO_MOUSE_MIDDLE_PRESS, [7] = MINADO_MOUSE_MIDDLE_RELEASE,
  };
  MinadoCursor *section = &file->sections[SECTION_EVENTS];
  MinadoPointer pointer = { minado_cursor_uint (section, 3), 0, 0 };

  minado_cursor_take (section, 1);
  /* Version 1 measures from the corner of the window, not of the board. */
  pointer.x = file->version == 1 ? minado_cursor_u16 (section) - 12 : minado_cursor_s16 (section);
  pointer.y = file->version == 1 ? minado_cursor_u16 (section) - 56 : minado_cursor_s16 (section);
  file->pointer = pointer;
  if (code == EVENT_MOTION)
    {
      minado_replay_builder_point (builder, &pointer);
      return;
    }

  /* Recording begins after the first press. */
  if (is_first && events[code] == MINADO_MOUSE_LEFT_RELEASE)
    minado_replay_builder_feed (builder, MINADO_MOUSE_LEFT_PRESS, &pointer);
  minado_replay_builder_feed (builder, events[code], &pointer);
}

static void
read_short_motion (File *file, MinadoReplayBuilder *builder)
{
  file->pointer.time_ms += minado_cursor_u8 (&file->sections[SECTION_EVENTS]);

  /* Two signed nibbles. */
  int steps = minado_cursor_u8 (&file->sections[SECTION_EVENTS]);
  file->pointer.x += ((steps >> 4) ^ 8) - 8;
  file->pointer.y += ((steps & 15) ^ 8) - 8;
  minado_replay_builder_point (builder, &file->pointer);
}

static gboolean
read_events (File *file, MinadoReplayBuilder *builder, GError **error)
{
  MinadoCursor *section = &file->sections[SECTION_EVENTS];
  gboolean is_first = TRUE;

  while (section->left > 0)
    {
      int code = minado_cursor_u8 (section);

      if (code >= EVENT_LOST && code <= EVENT_ABANDONED)
        break;
      if (code == EVENT_TIMESTAMP)
        minado_cursor_take (section, 4);
      else if (code <= EVENT_LAST_MOUSE)
        {
          read_mouse_event (file, code, is_first, builder);
          is_first = is_first && code == EVENT_MOTION;
        }
      else if (code == EVENT_SHORT_MOTION)
        read_short_motion (file, builder);
      else if (code >= EVENT_FIRST_CELL && code <= EVENT_LAST_CELL)
        minado_cursor_take (section, 2);
      else
        return minado_refuse_event (code, error);
    }
  return minado_cursor_check (section, error);
}

MinadoGame *
minado_rmv_read (GBytes *bytes, GError **error)
{
  File file = { 0 };

  if (!split_sections (bytes, &file, error))
    return NULL;

  MinadoCursor *board = &file.sections[SECTION_BOARD];
  gint64 date = minado_cursor_uint (board, 4);
  g_autoptr (MinadoLayout) layout =
      minado_cursor_sized_mine_list (board, MINADO_PAIRS_COLUMN_ROW_FROM_0, error);
  if (layout == NULL)
    return NULL;

  g_autoptr (MinadoReplayBuilder) builder = minado_replay_builder_new (layout);
  minado_replay_builder_set_date (builder, date);
  read_player (&file, builder);
  minado_replay_builder_set_program (builder, file.sections[SECTION_PROGRAM].data,
                                     file.sections[SECTION_PROGRAM].left);
  if (!read_properties (&file, builder, error)
      || !read_preflags (&file.sections[SECTION_PREFLAGS], builder, error)
      || !read_events (&file, builder, error))
    return NULL;
  return minado_replay_builder_finish (builder, error);
}
