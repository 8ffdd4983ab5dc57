#include "formats/history-line.h"

#include "core/tabuleiro.h"
#include "formats/binary.h"
#include "formats/bounds.h"
#include "formats/record-file.h"

#include <string.h>

#define VERSION 1
#define MAX_NAME_CHARACTERS 60
#define NO_NAME "-"

/* The numbers that a line begins with. The name, the checksum and the replay follow. */
typedef enum
{
  FIELD_VERSION,
  FIELD_DATE,
  FIELD_ROWS,
  FIELD_COLS,
  FIELD_MINES,
  FIELD_FIRST_MOVE,
  FIELD_OUTCOME,
  FIELD_ASSISTS,
  FIELD_TIME_MS,
  FIELD_BBBV,
  FIELD_SOLVED_BBBV,
  FIELD_OPENINGS,
  FIELD_ISLANDS,
  FIELD_LEFT,
  FIELD_RIGHT,
  FIELD_CHORD,
  FIELD_REPLAY_LENGTH,
  FIELD_REPLAY_CHECK,
  N_FIELDS,
} Field;

static MinadoOutcome
outcome_of (const MinadoMeasures *measures)
{
  if (measures->won)
    return MINADO_OUTCOME_WON;
  return measures->lost ? MINADO_OUTCOME_LOST : MINADO_OUTCOME_ABANDONED;
}

static char *
encode_name (const char *player)
{
  if (player == NULL || *player == '\0')
    return g_strdup (NO_NAME);

  const char *end =
      g_utf8_offset_to_pointer (player, MIN (g_utf8_strlen (player, -1), MAX_NAME_CHARACTERS));
  return g_base64_encode ((const guchar *)player, (gsize)(end - player));
}

static gboolean
has_begun (const MinadoRecord *record)
{
  g_autoptr (MinadoTabuleiro) board = minado_record_new_board (record, 0);

  for (guint i = 0; i < record->moves->len && minado_tabuleiro_num_jogadas (board) == 0; i++)
    minado_tabuleiro_apply (board, minado_record_move (record, i)->kind,
                            minado_record_move (record, i)->cell);
  return minado_tabuleiro_num_jogadas (board) > 0;
}

char *
minado_history_line_write (const MinadoRecord *record)
{
  if (record->layout == NULL || !has_begun (record))
    return NULL;

  MinadoMeasures measures = minado_record_measure (record);
  g_autoptr (GBytes) file = minado_record_file_write (record);
  gsize size = 0;
  const guchar *data = g_bytes_get_data (file, &size);
  g_autofree char *replay = g_base64_encode (data, size);
  g_autofree char *name = encode_name (record->player);
  const gint64 fields[N_FIELDS] = {
    [FIELD_VERSION] = VERSION,
    [FIELD_DATE] = CLAMP (record->started_at, 0, MINADO_MAX_DATE),
    [FIELD_ROWS] = record->shape.rows,
    [FIELD_COLS] = record->shape.cols,
    [FIELD_MINES] = record->shape.mines,
    [FIELD_FIRST_MOVE] = record->first_move,
    [FIELD_OUTCOME] = outcome_of (&measures),
    [FIELD_ASSISTS] = record->assists,
    [FIELD_TIME_MS] = measures.time_ms,
    [FIELD_BBBV] = measures.bbbv,
    [FIELD_SOLVED_BBBV] = measures.solved_bbbv,
    [FIELD_OPENINGS] = measures.openings,
    [FIELD_ISLANDS] = measures.islands,
    [FIELD_LEFT] = measures.left,
    [FIELD_RIGHT] = measures.right,
    [FIELD_CHORD] = measures.chord,
    [FIELD_REPLAY_LENGTH] = (gint64)strlen (replay),
    [FIELD_REPLAY_CHECK] = minado_check_of (data, size),
  };
  GString *line = g_string_new (NULL);

  for (Field field = 0; field < N_FIELDS; field++)
    g_string_append_printf (line, "%" G_GINT64_FORMAT " ", fields[field]);
  g_string_append_printf (line, "%s ", name);
  g_string_append_printf (line, "%u ", minado_check_of (line->str, line->len));
  return g_string_free (g_string_append (line, replay), FALSE);
}

/* Reads a number and the space after it, or makes @text NULL. */
static gint64
scan_number (const char **text, gint64 most)
{
  char *end = NULL;

  if (*text == NULL || !g_ascii_isdigit (**text))
    {
      *text = NULL;
      return 0;
    }

  gint64 number = g_ascii_strtoll (*text, &end, 10);
  *text = *end == ' ' && number <= most ? end + 1 : NULL;
  return number;
}

static const char *
decode_name (const char *start, const char *end, GStringChunk *names)
{
  g_autofree char *encoded = g_strndup (start, (gsize)(end - start));
  gsize size = 0;
  g_autofree guchar *decoded = g_base64_decode (encoded, &size);
  g_autofree char *name = g_utf8_make_valid ((const char *)decoded, (gssize)size);

  return g_string_chunk_insert_const (names, name);
}

static void
fill_summary (MinadoGameSummary *summary, const gint64 fields[N_FIELDS])
{
  summary->shape =
      (MinadoShape){ (int)fields[FIELD_ROWS], (int)fields[FIELD_COLS], (int)fields[FIELD_MINES] };
  summary->first_move = (MinadoFirstMove)fields[FIELD_FIRST_MOVE];
  summary->outcome = (MinadoOutcome)fields[FIELD_OUTCOME];
  summary->assists = (MinadoAssists)fields[FIELD_ASSISTS];
  summary->date = fields[FIELD_DATE];
  summary->measures = (MinadoMeasures){
    .bbbv = (int)fields[FIELD_BBBV],
    .solved_bbbv = (int)fields[FIELD_SOLVED_BBBV],
    .openings = (int)fields[FIELD_OPENINGS],
    .islands = (int)fields[FIELD_ISLANDS],
    .won = summary->outcome == MINADO_OUTCOME_WON,
    .lost = summary->outcome == MINADO_OUTCOME_LOST,
    .time_ms = fields[FIELD_TIME_MS],
    .left = (int)fields[FIELD_LEFT],
    .right = (int)fields[FIELD_RIGHT],
    .chord = (int)fields[FIELD_CHORD],
  };
}

MinadoLineState
minado_history_line_read_summary (const char *head, gsize length, GStringChunk *names,
                                  MinadoGameSummary *summary)
{
  /* The other fields are counts, which no game takes past its number of moves. */
  static const gint64 limits[N_FIELDS] = {
    [FIELD_DATE] = MINADO_MAX_DATE,
    [FIELD_FIRST_MOVE] = MINADO_FIRST_MOVE_NO_GUESS,
    [FIELD_OUTCOME] = MINADO_OUTCOME_ABANDONED,
    [FIELD_TIME_MS] = MINADO_MAX_TIME_MS,
    [FIELD_REPLAY_LENGTH] = G_MAXINT,
    [FIELD_REPLAY_CHECK] = G_MAXUINT32,
  };
  gint64 fields[N_FIELDS];
  const char *name = head;

  for (Field field = 0; field < N_FIELDS; field++)
    {
      fields[field] = scan_number (&name, limits[field] > 0 ? limits[field] : MINADO_MAX_MOVES);
      if (field == FIELD_VERSION && name != NULL && fields[field] > VERSION)
        return MINADO_LINE_NEWER;
    }

  const char *name_end = name != NULL ? strchr (name, ' ') : NULL;
  const char *replay = name_end != NULL ? name_end + 1 : NULL;

  summary->check = (guint32)scan_number (&replay, G_MAXUINT32);
  if (replay == NULL || summary->check != minado_check_of (head, (gsize)(name_end + 1 - head))
      || (replay - head) + fields[FIELD_REPLAY_LENGTH] != (gint64)length)
    return MINADO_LINE_DAMAGED;

  fill_summary (summary, fields);
  summary->player = decode_name (name, name_end, names);
  return minado_shape_check_stored (&summary->shape, NULL) ? MINADO_LINE_SOUND
                                                           : MINADO_LINE_DAMAGED;
}

MinadoRecord *
minado_history_line_read_record (const char *line, GError **error)
{
  const char *space = strrchr (line, ' ');
  gsize size = 0;
  guchar *data = g_base64_decode (space != NULL ? space + 1 : "", &size);
  g_autoptr (GBytes) bytes = g_bytes_new_take (data, size);
  g_autoptr (MinadoRecord) record = minado_record_file_read (bytes, error);

  return record != NULL && minado_record_check_begun (record, error) ? g_steal_pointer (&record)
                                                                     : NULL;
}
