/* The player's SQLite database. A MinadoDatabase is one transaction on a connection of its own, so
 * any thread or running copy may open one. All of it blocks, perhaps for seconds: never call it on
 * the window's thread.
 *
 * After the first failure the calls do nothing, and minado_database_commit() reports it. So run the
 * statements in a row, and check once. */
#pragma once

#include <gio/gio.h>
#include <sqlite3.h>

#define MINADO_DATABASE_FILE_NAME "history.sqlite"

typedef struct _MinadoDatabase MinadoDatabase;

typedef enum
{
  MINADO_DATABASE_READ,
  MINADO_DATABASE_WRITE,
} MinadoDatabaseAccess;

/* Creates the file or brings its schema up to date, then begins. A file that is damaged, locked,
 * newer or another program's is a failure, and is left as it is. Never NULL. */
MinadoDatabase *minado_database_open (MinadoDatabaseAccess access);

gboolean minado_database_commit (MinadoDatabase *self, GError **error);

/* Rolls back what was not committed. */
void minado_database_close (MinadoDatabase *self);

/* Runs statements that have no parameters. */
void minado_database_execute (MinadoDatabase *self, const char *sql);

/* A statement for sqlite3_bind_*() and sqlite3_column_*(), which accept the NULL of a failure. It
 * belongs to @self, and the same @sql gives the same statement again, rewound. */
sqlite3_stmt *minado_database_prepare (MinadoDatabase *self, const char *sql);

/* Runs it, and returns whether there is a row to read. */
gboolean minado_database_step (MinadoDatabase *self, sqlite3_stmt *statement);

/* Runs a statement whose parameters are these numbers. */
void minado_database_run (MinadoDatabase *self, const char *sql, const gint64 *numbers, int count);

/* The first value of a query, or 0 if it has no row. */
gint64 minado_database_query_number (MinadoDatabase *self, const char *sql);

/* Makes the transaction fail for a reason of the caller's. Takes @error. */
void minado_database_fail (MinadoDatabase *self, GError *error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MinadoDatabase, minado_database_close)
