#include "formats/record-file.h"

#include "core/i18n.h"
#include "formats/binary.h"
#include "formats/bounds.h"
#include "formats/refuse.h"
#include "formats/replay-builder.h"

#include <string.h>

#define VERSION 1
#define KIND_BITS 3
#define MAX_NAME_BYTES 4096

typedef enum
{
  LAYOUT_NONE,
  LAYOUT_KEPT,
  LAYOUT_FOLLOWS,
} LayoutState;

/* Times are stored as differences, which fall in the list of undone moves: the sign goes in the
 * lowest bit. */
static void
add_moves (GByteArray *bytes, const GArray *moves, guint kept)
{
  gint64 previous_ms = 0;

  minado_bytes_add_varint (bytes, kept);
  minado_bytes_add_varint (bytes, moves->len - kept);
  for (guint i = kept; i < moves->len; i++)
    {
      const MinadoMove *move = &g_array_index (moves, MinadoMove, i);
      gint64 step = move->time_ms - previous_ms;

      minado_bytes_add_varint (bytes, (guint64)(move->cell + 1) << KIND_BITS | move->kind);
      minado_bytes_add_varint (bytes, (guint64)ABS (step) << 1 | (step < 0));
      previous_ms = move->time_ms;
    }
}

static void
add_block (GByteArray *bytes, const MinadoRecord *record, const MinadoRecordKept *kept)
{
  LayoutState layout = kept->layout ? LAYOUT_KEPT : LAYOUT_FOLLOWS;
  gsize name_size = record->player != NULL ? strnlen (record->player, MAX_NAME_BYTES) : 0;
  const gint64 fields[] = {
    record->shape.rows,
    record->shape.cols,
    record->shape.mines,
    record->first_move,
    record->start + 1,
    record->assists,
    CLAMP (record->clock_ms, 0, MINADO_MAX_TIME_MS),
    CLAMP (record->started_at, 0, MINADO_MAX_DATE),
    (gint64)name_size,
  };
  guint length_at = bytes->len;

  minado_bytes_add_uint (bytes, 0, 4);
  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    minado_bytes_add_varint (bytes, (guint64)fields[i]);
  g_byte_array_append (bytes, (const guint8 *)record->player, (guint)name_size);
  minado_bytes_add_varint (bytes, record->layout != NULL ? layout : LAYOUT_NONE);
  if (record->layout != NULL && layout == LAYOUT_FOLLOWS)
    minado_bytes_add_bitmap (bytes, record->layout);
  add_moves (bytes, record->moves, kept->moves);
  add_moves (bytes, record->undone, kept->undone);

  guint size = bytes->len - length_at - 4;
  guint32 length = GUINT32_TO_BE (size);
  memcpy (bytes->data + length_at, &length, sizeof length);
  minado_bytes_add_uint (bytes, minado_check_of (bytes->data + length_at + 4, size),
                         MINADO_CHECK_SIZE);
}

GBytes *
minado_record_file_write (const MinadoRecord *record)
{
  GByteArray *bytes = g_byte_array_new ();

  g_byte_array_append (bytes, (const guint8 *)MINADO_RECORD_MAGIC, strlen (MINADO_RECORD_MAGIC));
  minado_bytes_add_uint (bytes, VERSION, 2);
  add_block (bytes, record, &(MinadoRecordKept){ 0 });
  return g_byte_array_free_to_bytes (bytes);
}

GBytes *
minado_record_file_write_change (const MinadoRecord *record, const MinadoRecordKept *kept)
{
  GByteArray *bytes = g_byte_array_new ();

  add_block (bytes, record, kept);
  return g_byte_array_free_to_bytes (bytes);
}

/* A number past @most spoils the block, as running off its end does. */
static gint64
read_number (MinadoCursor *block, gint64 most)
{
  guint64 value = minado_cursor_varint (block);

  if (value <= (guint64)most)
    return (gint64)value;
  block->overrun = TRUE;
  return 0;
}

static gboolean
check_block (const MinadoCursor *block, GError **error)
{
  return !block->overrun
         || minado_refuse (error, _ ("The file is damaged: it holds an impossible value"));
}

/* Reads into @added the moves that follow the @kept first of @before, which may be NULL. */
static gboolean
read_moves (MinadoCursor *block, const GArray *before, int n_cells, GArray *added, guint *kept,
            GError **error)
{
  *kept = (guint)read_number (block, before != NULL ? before->len : 0);

  gint64 count = read_number (block, G_MAXINT);
  gint64 time_ms = 0;

  if (*kept + count > MINADO_MAX_MOVES)
    return minado_refuse_move_count (error);
  for (; count > 0 && !block->overrun; count--)
    {
      gint64 code = read_number (block, ((gint64)(n_cells + 1) << KIND_BITS) - 1);
      gint64 step = read_number (block, 2 * MINADO_MAX_TIME_MS + 1);

      time_ms += step % 2 != 0 ? -(step / 2) : step / 2;

      MinadoMove move = { (MinadoMoveKind)(code % (1 << KIND_BITS)), (int)(code >> KIND_BITS) - 1,
                          time_ms };
      if (move.kind > MINADO_MOVE_UNMARK || time_ms < 0 || time_ms > MINADO_MAX_TIME_MS)
        block->overrun = TRUE;
      g_array_append_val (added, move);
    }
  return check_block (block, error);
}

static MinadoRecord *
read_details (MinadoCursor *block, const MinadoRecord *before, GError **error)
{
  MinadoShape shape;

  shape.rows = (int)read_number (block, G_MAXINT);
  shape.cols = (int)read_number (block, G_MAXINT);
  shape.mines = (int)read_number (block, G_MAXINT);
  if (before != NULL && !minado_shape_equal (&shape, &before->shape))
    block->overrun = TRUE;
  if (!check_block (block, error) || !minado_shape_check_stored (&shape, error))
    return NULL;

  MinadoRecord *record =
      minado_record_new (&shape, (MinadoFirstMove)read_number (block, MINADO_FIRST_MOVE_NO_GUESS));
  record->start = (int)read_number (block, minado_shape_cells (&shape)) - 1;
  record->assists = (MinadoAssists)read_number (block, G_MAXINT);
  record->clock_ms = read_number (block, MINADO_MAX_TIME_MS);
  record->started_at = read_number (block, MINADO_MAX_DATE);

  MinadoCursor name = minado_cursor_take (block, (gsize)read_number (block, MAX_NAME_BYTES));
  if (name.left > 0)
    record->player = g_utf8_make_valid ((const char *)name.data, (gssize)name.left);
  return record;
}

static gboolean
read_layout (MinadoCursor *block, const MinadoRecord *before, MinadoRecord *record, GError **error)
{
  LayoutState state = (LayoutState)read_number (block, LAYOUT_FOLLOWS);

  if (state == LAYOUT_KEPT && before != NULL && before->layout != NULL)
    record->layout = minado_layout_ref (before->layout);
  else if (state == LAYOUT_KEPT)
    block->overrun = TRUE;
  if (!check_block (block, error))
    return FALSE;
  if (state == LAYOUT_FOLLOWS)
    record->layout = minado_cursor_bitmap (block, &record->shape, error);
  return state == LAYOUT_NONE || record->layout != NULL;
}

/* Puts the @kept first moves of @earlier before those of @list, at the cost of the latter alone. */
static void
continue_list (GArray **earlier, GArray **list, guint kept)
{
  GArray *added = *list;

  *list = g_array_append_vals (g_array_set_size (*earlier, kept), added->data, added->len);
  *earlier = added;
}

void
minado_record_apply_change (MinadoRecord **record, MinadoRecord *change,
                            const MinadoRecordKept *kept)
{
  if (*record != NULL)
    {
      continue_list (&(*record)->moves, &change->moves, kept->moves);
      continue_list (&(*record)->undone, &change->undone, kept->undone);
      minado_record_free (*record);
    }
  *record = change;
}

/* Changes @record, which is NULL before the first block, only if the whole block is sound. */
static gboolean
read_block (MinadoCursor *cursor, MinadoRecord **record, GError **error)
{
  MinadoCursor block = minado_cursor_take (cursor, minado_cursor_uint (cursor, 4));
  guint32 check = minado_cursor_uint (cursor, MINADO_CHECK_SIZE);

  if (!minado_cursor_check (cursor, error))
    return FALSE;
  if (check != minado_check_of (block.data, block.left))
    return minado_refuse (error, _ ("The file is damaged: its checksum does not match"));

  const MinadoRecord *before = *record;
  g_autoptr (MinadoRecord) change = read_details (&block, before, error);
  MinadoRecordKept kept = { 0 };

  if (change == NULL || !read_layout (&block, before, change, error))
    return FALSE;

  int n_cells = minado_shape_cells (&change->shape);
  if (!read_moves (&block, before != NULL ? before->moves : NULL, n_cells, change->moves,
                   &kept.moves, error)
      || !read_moves (&block, before != NULL ? before->undone : NULL, n_cells, change->undone,
                      &kept.undone, error))
    return FALSE;
  minado_record_apply_change (record, g_steal_pointer (&change), &kept);
  return TRUE;
}

static gboolean
read_preamble (MinadoCursor *cursor, GError **error)
{
  MinadoCursor magic = minado_cursor_take (cursor, strlen (MINADO_RECORD_MAGIC));
  int version = minado_cursor_u16 (cursor);

  if (!minado_cursor_check (cursor, error))
    return FALSE;
  if (memcmp (magic.data, MINADO_RECORD_MAGIC, magic.left) != 0)
    return minado_refuse (error, _ ("The file does not begin as that format does"));
  return version == VERSION || minado_refuse_version (version, error);
}

/* Whatever the file says, a record's times never decrease. */
static void
keep_times_rising (GArray *moves)
{
  for (guint i = 1; i < moves->len; i++)
    {
      MinadoMove *move = &g_array_index (moves, MinadoMove, i);
      move->time_ms = MAX (move->time_ms, move[-1].time_ms);
    }
}

MinadoRecord *
minado_record_file_salvage (GBytes *bytes, GError **error)
{
  MinadoCursor cursor = minado_cursor_new (bytes);
  MinadoRecord *record = NULL;
  gboolean sound = read_preamble (&cursor, error);

  while (sound && (record == NULL || cursor.left > 0))
    sound = read_block (&cursor, &record, error);

  if (record != NULL)
    keep_times_rising (record->moves);
  return record;
}

MinadoRecord *
minado_record_file_read (GBytes *bytes, GError **error)
{
  GError *failure = NULL;
  g_autoptr (MinadoRecord) record = minado_record_file_salvage (bytes, &failure);

  if (failure == NULL)
    return g_steal_pointer (&record);
  g_propagate_error (error, failure);
  return NULL;
}

gboolean
minado_record_check_begun (const MinadoRecord *record, GError **error)
{
  return record->layout != NULL
         || minado_refuse (error, _ ("The game has not begun, so it has no mines yet"));
}
