#include "store/database.h"

#include "base/i18n.h"
#include "store/folder.h"
#include "store/schema.h"

#include <errno.h>
#include <glib/gstdio.h>

#define APPLICATION_ID 0x4D494E41 /* "MINA" */
#define LOCK_WAIT_MS 5000

struct _MinadoDatabase
{
  sqlite3 *connection;
  GHashTable *statements; /* by their SQL */
  GError *error;
};

void
minado_database_fail (MinadoDatabase *self, GError *error)
{
  if (self->error == NULL)
    self->error = error;
  else
    g_error_free (error);
}

static GError *
describe (sqlite3 *connection, int result)
{
  int cause = result == SQLITE_FULL ? ENOSPC : sqlite3_system_errno (connection);

  if (result == SQLITE_CORRUPT || result == SQLITE_NOTADB)
    return g_error_new (MINADO_ERROR, MINADO_ERROR_INVALID,
                        _ ("%s is damaged, and is left untouched. Move it out of Minado’s folder "
                           "to begin another"),
                        MINADO_DATABASE_FILE_NAME);
  if (result == SQLITE_BUSY)
    return g_error_new (G_IO_ERROR, G_IO_ERROR_BUSY, _ ("%s is locked by another program"),
                        MINADO_DATABASE_FILE_NAME);
  if (result == SQLITE_READONLY)
    cause = EACCES;
  else if (result != SQLITE_FULL && result != SQLITE_IOERR && result != SQLITE_CANTOPEN)
    cause = 0;
  return g_error_new (G_IO_ERROR, cause != 0 ? g_io_error_from_errno (cause) : G_IO_ERROR_FAILED,
                      "%s: %s", MINADO_DATABASE_FILE_NAME,
                      cause != 0 ? g_strerror (cause) : sqlite3_errmsg (connection));
}

static int
check (MinadoDatabase *self, int result)
{
  if (result != SQLITE_OK && result != SQLITE_ROW && result != SQLITE_DONE)
    minado_database_fail (self, describe (self->connection, result));
  return result;
}

void
minado_database_execute (MinadoDatabase *self, const char *sql)
{
  if (self->error == NULL)
    check (self, sqlite3_exec (self->connection, sql, NULL, NULL, NULL));
}

sqlite3_stmt *
minado_database_prepare (MinadoDatabase *self, const char *sql)
{
  sqlite3_stmt *statement = g_hash_table_lookup (self->statements, sql);

  if (statement != NULL)
    sqlite3_reset (statement);
  else if (self->error == NULL
           && check (self, sqlite3_prepare_v2 (self->connection, sql, -1, &statement, NULL))
                  == SQLITE_OK)
    g_hash_table_insert (self->statements, g_strdup (sql), statement);
  return statement;
}

gboolean
minado_database_step (MinadoDatabase *self, sqlite3_stmt *statement)
{
  return self->error == NULL && check (self, sqlite3_step (statement)) == SQLITE_ROW;
}

void
minado_database_run (MinadoDatabase *self, const char *sql, const gint64 *numbers, int count)
{
  sqlite3_stmt *statement = minado_database_prepare (self, sql);

  for (int i = 0; i < count; i++)
    sqlite3_bind_int64 (statement, i + 1, numbers[i]);
  minado_database_step (self, statement);
}

gint64
minado_database_query_number (MinadoDatabase *self, const char *sql)
{
  sqlite3_stmt *query = minado_database_prepare (self, sql);
  gint64 number = minado_database_step (self, query) ? sqlite3_column_int64 (query, 0) : 0;

  sqlite3_reset (query);
  return number;
}

gboolean
minado_database_commit (MinadoDatabase *self, GError **error)
{
  g_hash_table_remove_all (self->statements);
  minado_database_execute (self, "COMMIT");
  if (self->error != NULL)
    g_propagate_error (error, g_error_copy (self->error));
  return self->error == NULL;
}

/* Begins a transaction, and returns the schema's version: 0 in an empty file. */
static gint64
begin (MinadoDatabase *self, MinadoDatabaseAccess access)
{
  minado_database_execute (self, access == MINADO_DATABASE_WRITE ? "BEGIN IMMEDIATE" : "BEGIN");

  gint64 version = minado_database_query_number (self, "PRAGMA user_version");
  gboolean is_ours = minado_database_query_number (self, "PRAGMA application_id") == APPLICATION_ID;

  if (is_ours ? version < 1 : minado_database_query_number (self, "PRAGMA schema_version") != 0)
    check (self, SQLITE_NOTADB);
  else if (version > minado_schema_version ())
    minado_database_fail (
        self, g_error_new (MINADO_ERROR, MINADO_ERROR_UNSUPPORTED,
                           _ ("%s is from a newer version of Minado, and is left untouched"),
                           MINADO_DATABASE_FILE_NAME));
  return is_ours ? version : 0;
}

/* In one transaction, so that a kill leaves the old version whole. */
static void
upgrade (MinadoDatabase *self)
{
  g_autofree char *stamp = g_strdup_printf ("PRAGMA application_id = %d; PRAGMA user_version = %d",
                                            APPLICATION_ID, minado_schema_version ());
  gint64 version = begin (self, MINADO_DATABASE_WRITE); /* another copy may have come first */

  if (self->error == NULL)
    minado_schema_upgrade (self, (int)version);
  minado_database_execute (self, stamp);
  minado_database_commit (self, NULL);
}

static void
finalize_statement (gpointer statement)
{
  sqlite3_finalize (statement);
}

MinadoDatabase *
minado_database_open (MinadoDatabaseAccess access)
{
  /* This program's other threads wait for an upgrade, however long it takes. */
  static GMutex opening;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&opening);
  g_autofree char *path = minado_folder_path (MINADO_DATABASE_FILE_NAME);
  MinadoDatabase *self = g_new0 (MinadoDatabase, 1);
  GStatBuf status;

  self->statements = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, finalize_statement);
  if (!minado_folder_make (&self->error))
    return self;

  /* SQLite would take a file of one byte for an empty one. */
  if (g_stat (path, &status) == 0 && status.st_size == 1)
    check (self, SQLITE_NOTADB);
  check (self,
         sqlite3_open_v2 (path, &self->connection,
                          SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, NULL));
  sqlite3_busy_timeout (self->connection, LOCK_WAIT_MS);
  minado_database_execute (self, "PRAGMA foreign_keys = ON");
  if (begin (self, access) < minado_schema_version ())
    {
      minado_database_execute (self, "ROLLBACK");
      upgrade (self);
      begin (self, access);
    }
  return self;
}

void
minado_database_close (MinadoDatabase *self)
{
  g_hash_table_unref (self->statements);
  sqlite3_close (self->connection);
  g_clear_error (&self->error);
  g_free (self);
}
