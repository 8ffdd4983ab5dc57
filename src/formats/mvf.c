#include "formats/mvf.h"

#include "base/i18n.h"
#include "formats/binary.h"
#include "formats/refuse.h"
#include "formats/replay-builder.h"

#include <math.h>
#include <string.h>

#define PROGRAM "Minesweeper Clone"
#define VERSION_AT 27
#define MAX_SAMPLE_BITS 48
#define OLD_SAMPLE_SIZE 8
#define OLD_NAME_SIZE 100

typedef enum
{
  MODE_STANDARD = 1,
  MODE_DENSITY,
  MODE_REPLAYED,
} Mode;

/* A sample holds the state of the buttons; the events are its differences from the one before. */
typedef struct
{
  MinadoPointer pointer;
  MinadoButtons buttons;
} State;

static void
feed (MinadoReplayBuilder *builder, State *before, const State *now)
{
  static const struct
  {
    MinadoButtons button;
    MinadoMouseEvent press, release;
  } buttons[] = {
    { MINADO_BUTTON_LEFT, MINADO_MOUSE_LEFT_PRESS, MINADO_MOUSE_LEFT_RELEASE },
    { MINADO_BUTTON_RIGHT, MINADO_MOUSE_RIGHT_PRESS, MINADO_MOUSE_RIGHT_RELEASE },
    { MINADO_BUTTON_MIDDLE, MINADO_MOUSE_MIDDLE_PRESS, MINADO_MOUSE_MIDDLE_RELEASE },
  };

  if (now->buttons == before->buttons)
    minado_replay_builder_point (builder, &now->pointer);
  for (gsize i = 0; i < G_N_ELEMENTS (buttons); i++)
    if ((now->buttons & ~before->buttons & buttons[i].button) != 0)
      minado_replay_builder_feed (builder, buttons[i].press, &now->pointer);
  for (gsize i = 0; i < G_N_ELEMENTS (buttons); i++)
    if ((before->buttons & ~now->buttons & buttons[i].button) != 0)
      minado_replay_builder_feed (builder, buttons[i].release, &now->pointer);
  *before = *now;
}

/* Fills in where each plain bit is stored. The key gives a digit for each place in a sample, and
 * the bits go to the places in the order of those digits. */
static void
find_places (int key, int n_bits, int places[MAX_SAMPLE_BITS])
{
  double a = sqrt (key);
  double b = sqrt (key + 1000);
  double c = sqrt (a + 1000);
  double d = sqrt (b + 1000);
  const double sources[] = { cos (c + 1000),        sin (sqrt (b)), cos (c),
                             sin (sqrt (a) + 1000), cos (d),        sin (d) };
  char digits[MAX_SAMPLE_BITS + 1];
  int n_placed = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (sources); i++)
    g_snprintf (digits + 8 * i, 9, "%08ld", lrint (fabs (sources[i]) * 1e8) % 100000000);
  for (int digit = '0'; digit <= '9'; digit++)
    for (int place = 0; place < n_bits; place++)
      if (digits[place] == digit)
        places[n_placed++] = place;
}

static gint64
take_bits (guint64 *bits, int count)
{
  guint64 value = *bits & ((G_GUINT64_CONSTANT (1) << count) - 1);

  *bits >>= count;
  return (gint64)value;
}

static State
unscramble (const guint8 *sample, const int *places, gboolean is_097)
{
  guint64 bits = 0;
  State state = { 0 };

  for (int i = 0; i < (is_097 ? 40 : MAX_SAMPLE_BITS); i++)
    bits |= (guint64)(sample[places[i] / 8] >> places[i] % 8 & 1) << i;

  state.buttons |= take_bits (&bits, 1) ? MINADO_BUTTON_RIGHT : 0;
  state.buttons |= take_bits (&bits, 1) ? MINADO_BUTTON_MIDDLE : 0;
  state.buttons |= take_bits (&bits, 1) ? MINADO_BUTTON_LEFT : 0;
  state.pointer.y = is_097 ? take_bits (&bits, 9) : take_bits (&bits, 11) - 32;
  state.pointer.x = is_097 ? take_bits (&bits, 9) : take_bits (&bits, 11) - 32;
  state.pointer.time_ms = is_097 ? 10 * take_bits (&bits, 7) : take_bits (&bits, 22);
  state.pointer.time_ms += is_097 ? 1000 * take_bits (&bits, 10) : 0;
  return state;
}

/* In local time. Some files give a day of 0. */
static gint64
read_date (MinadoCursor *cursor)
{
  int month = minado_cursor_u8 (cursor);
  int day = minado_cursor_u8 (cursor);
  int year = minado_cursor_u16 (cursor);
  int hour = minado_cursor_u8 (cursor);
  int minute = minado_cursor_u8 (cursor);
  g_autoptr (GDateTime) date =
      g_date_time_new_local (year, month, MAX (day, 1), hour, minute, minado_cursor_u8 (cursor));

  return date != NULL ? g_date_time_to_unix (date) : 0;
}

static MinadoGame *
read_new (MinadoCursor *cursor, gboolean is_097, gboolean is_replayed, GError **error)
{
  gint64 date = read_date (cursor);

  minado_cursor_take (cursor, 1); /* the level */

  Mode mode = (Mode)minado_cursor_u8 (cursor);
  minado_cursor_take (cursor, is_097 ? 3 + 10 : 3); /* the time and the counts */

  gboolean question_marks = minado_cursor_u8 (cursor) != 0;
  g_autoptr (MinadoLayout) layout =
      minado_cursor_sized_mine_list (cursor, MINADO_PAIRS_COLUMN_ROW_FROM_1, error);
  if (layout == NULL)
    return NULL;

  g_autoptr (MinadoReplayBuilder) builder = minado_replay_builder_new (layout);
  minado_game_set_program (builder->game, PROGRAM);
  MinadoCursor name = minado_cursor_take (cursor, (gsize)minado_cursor_u8 (cursor));
  gsize sample_size = is_097 ? 5 : 6;
  int places[MAX_SAMPLE_BITS] = { 0 };
  State state = { 0 };

  builder->question_marks = question_marks;
  if (mode < MODE_STANDARD || mode > MODE_REPLAYED)
    minado_replay_builder_set_mode (builder, MINADO_MODE_CHEAT, NULL);
  else if (mode == MODE_REPLAYED || is_replayed)
    minado_replay_builder_set_mode (builder, MINADO_MODE_REPLAYED, NULL);
  minado_replay_builder_set_date (builder, date);
  minado_replay_builder_set_player (builder, name.data, name.left, NULL);
  find_places (minado_cursor_u16 (cursor), 8 * (int)sample_size, places);

  MinadoCursor samples = minado_cursor_take (cursor, sample_size * minado_cursor_uint (cursor, 3));
  if (!minado_cursor_check (cursor, error))
    return NULL;
  while (samples.left > 0)
    {
      State next = unscramble (minado_cursor_take (&samples, sample_size).data, places, is_097);
      feed (builder, &state, &next);
    }
  return minado_replay_builder_finish (builder, error);
}

/* Takes the trailer, which begins with the time and then has the name, off the end. */
static MinadoCursor
take_old_trailer (MinadoCursor *cursor)
{
  const guint8 *end = cursor->data + cursor->left;
  gsize size = 3 + OLD_NAME_SIZE + 22;

  /* Before 0.96 a file ends in ten digits, and may have no name. */
  if (cursor->left >= 13 && end[-1] != 0)
    size = memcmp (end - 13, "   ", 3) == 0 ? 3 + OLD_NAME_SIZE + 10 : 3 + 10;

  MinadoCursor trailer = *cursor;
  *cursor = minado_cursor_take (&trailer, trailer.left >= size ? trailer.left - size : G_MAXSIZE);
  cursor->overrun = trailer.overrun;
  return trailer;
}

static MinadoGame *
read_old (MinadoCursor *cursor, GError **error)
{
  g_autoptr (MinadoLayout) layout =
      minado_cursor_sized_mine_list (cursor, MINADO_PAIRS_COLUMN_ROW_FROM_0, error);

  if (layout == NULL)
    return NULL;
  if (minado_level_of_shape (&layout->shape) == MINADO_LEVEL_CUSTOM)
    {
      g_set_error_literal (error, MINADO_ERROR, MINADO_ERROR_INVALID,
                           _ ("The file does not begin as that format does"));
      return NULL;
    }

  g_autoptr (MinadoReplayBuilder) builder = minado_replay_builder_new (layout);
  minado_game_set_program (builder->game, PROGRAM);
  builder->question_marks = minado_cursor_take (cursor, 2).left == 2 && cursor->data[-2] != 0;

  MinadoCursor trailer = take_old_trailer (cursor);
  if (!minado_cursor_check (cursor, error))
    return NULL;

  gint64 total_ms = 1000 * minado_cursor_u16 (&trailer);
  State state = { 0 };

  total_ms += 10 * minado_cursor_u8 (&trailer);
  if (trailer.left > OLD_NAME_SIZE)
    minado_replay_builder_set_player (builder, trailer.data, OLD_NAME_SIZE, NULL);
  while (cursor->left >= OLD_SAMPLE_SIZE)
    {
      const guint8 *sample = minado_cursor_take (cursor, OLD_SAMPLE_SIZE).data;
      State next = { { 1000 * sample[0] + 10 * sample[1], sample[3] << 8 | sample[4],
                       sample[5] << 8 | sample[6] },
                     (sample[2] & 1 ? MINADO_BUTTON_LEFT : 0)
                         | (sample[2] & 2 ? MINADO_BUTTON_MIDDLE : 0)
                         | (sample[2] & 4 ? MINADO_BUTTON_RIGHT : 0) };

      if (next.pointer.time_ms < state.pointer.time_ms || next.pointer.time_ms > total_ms)
        break;
      feed (builder, &state, &next);
    }
  feed (builder, &state, &(State){ state.pointer, MINADO_BUTTON_NONE });
  return minado_replay_builder_finish (builder, error);
}

MinadoGame *
minado_mvf_read (GBytes *bytes, GError **error)
{
  MinadoCursor cursor = minado_cursor_new (bytes);
  MinadoCursor head = cursor;
  int mark = minado_cursor_u16 (&head);

  if (mark != 0 && mark != 0x114D)
    return read_old (&cursor, error);

  minado_cursor_take (&head, VERSION_AT - 2);

  int version = mark == 0 ? '5' : minado_cursor_u8 (&head);
  gboolean is_097 = version == '5' || version == '8';

  if (!minado_cursor_check (&head, error))
    return NULL;
  if (version < '5' || version > '8')
    {
      minado_refuse_version (version - '0', error);
      return NULL;
    }
  minado_cursor_take (&cursor, mark == 0 ? 7 : (is_097 ? 74 : 71));
  return read_new (&cursor, is_097, version == '8', error);
}
