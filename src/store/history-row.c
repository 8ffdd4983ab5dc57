#include "store/history-row.h"

#include "formats/bounds.h"

#define NUMBER_PARAMETERS "?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?"

/* MINADO_HISTORY_COLUMNS, in order. */
typedef enum
{
  DATE,
  ROWS,
  COLS,
  MINES,
  FIRST_MOVE,
  OUTCOME,
  ASSISTS,
  TIME_MS,
  BBBV,
  SOLVED_BBBV,
  OPENINGS,
  ISLANDS,
  LEFT,
  RIGHT,
  CHORD,
  PLAYER,
  ID,
} Column;

gboolean
minado_history_row_parse (const gint64 numbers[MINADO_HISTORY_N_NUMBERS],
                          MinadoGameSummary *summary)
{
  static const gint64 limits[MINADO_HISTORY_N_NUMBERS] = {
    [DATE] = MINADO_MAX_DATE,
    [FIRST_MOVE] = MINADO_LAST_FIRST_MOVE,
    [OUTCOME] = MINADO_OUTCOME_ABANDONED,
    [TIME_MS] = MINADO_MAX_TIME_MS,
  };

  for (int i = 0; i < MINADO_HISTORY_N_NUMBERS; i++)
    if (numbers[i] < 0 || numbers[i] > (limits[i] > 0 ? limits[i] : G_MAXINT / 4))
      return FALSE;

  summary->date = numbers[DATE];
  summary->shape = (MinadoShape){ (int)numbers[ROWS], (int)numbers[COLS], (int)numbers[MINES] };
  summary->first_move = (MinadoFirstMove)numbers[FIRST_MOVE];
  summary->outcome = (MinadoOutcome)numbers[OUTCOME];
  summary->assists = (MinadoAssists)numbers[ASSISTS];
  summary->measures = (MinadoMeasures){
    .bbbv = (int)numbers[BBBV],
    .solved_bbbv = (int)numbers[SOLVED_BBBV],
    .openings = (int)numbers[OPENINGS],
    .islands = (int)numbers[ISLANDS],
    .won = summary->outcome == MINADO_OUTCOME_WON,
    .lost = summary->outcome == MINADO_OUTCOME_LOST,
    .time_ms = numbers[TIME_MS],
    .left = (int)numbers[LEFT],
    .right = (int)numbers[RIGHT],
    .chord = (int)numbers[CHORD],
  };
  return minado_shape_check_stored (&summary->shape, NULL);
}

gboolean
minado_history_row_read (sqlite3_stmt *query, GStringChunk *names, MinadoHistoryEntry *entry)
{
  gint64 numbers[MINADO_HISTORY_N_NUMBERS];
  const char *player = (const char *)sqlite3_column_text (query, PLAYER);

  for (int i = 0; i < MINADO_HISTORY_N_NUMBERS; i++)
    numbers[i] = sqlite3_column_int64 (query, i);
  if (player == NULL || !g_utf8_validate (player, -1, NULL))
    return FALSE;
  entry->id = sqlite3_column_int64 (query, ID);
  entry->summary.player = g_string_chunk_insert_const (names, player);
  return minado_history_row_parse (numbers, &entry->summary);
}

/* Binds the numbers to the first parameters of @sql. */
static sqlite3_stmt *
prepare_with (MinadoDatabase *database, const char *sql, const MinadoGameSummary *game)
{
  const MinadoMeasures *measures = &game->measures;
  const gint64 numbers[MINADO_HISTORY_N_NUMBERS] = {
    game->date,       game->shape.rows,      game->shape.cols,   game->shape.mines,
    game->first_move, game->outcome,         game->assists,      measures->time_ms,
    measures->bbbv,   measures->solved_bbbv, measures->openings, measures->islands,
    measures->left,   measures->right,       measures->chord,
  };
  sqlite3_stmt *statement = minado_database_prepare (database, sql);

  for (int i = 0; i < MINADO_HISTORY_N_NUMBERS; i++)
    sqlite3_bind_int64 (statement, i + 1, numbers[i]);
  return statement;
}

gboolean
minado_history_row_exists (MinadoDatabase *database, const MinadoGameSummary *summary)
{
  static const char sql[] =
      "SELECT 1 FROM games WHERE (" MINADO_HISTORY_NUMBERS ") = (" NUMBER_PARAMETERS ")";

  return minado_database_step (database, prepare_with (database, sql, summary));
}

void
minado_history_row_insert (MinadoDatabase *database, const MinadoHistoryEntry *entry,
                           GBytes *replay)
{
  static const char sql[] = "INSERT INTO games (" MINADO_HISTORY_COLUMNS ") "
                            "VALUES (" NUMBER_PARAMETERS ", ?, nullif (?, 0))";
  sqlite3_stmt *game = prepare_with (database, sql, &entry->summary);
  sqlite3_stmt *file =
      minado_database_prepare (database, "INSERT INTO replays VALUES (last_insert_rowid (), ?)");
  gsize size = 0;
  gconstpointer data = g_bytes_get_data (replay, &size);

  sqlite3_bind_text (game, PLAYER + 1, entry->summary.player, -1, SQLITE_STATIC);
  sqlite3_bind_int64 (game, ID + 1, entry->id);
  sqlite3_bind_blob64 (file, 1, size > 0 ? data : "", size, SQLITE_STATIC);
  minado_database_step (database, game);
  minado_database_step (database, file);
}
