/* Every finished game with its replay, a line each in one file. Adding appends without reading, and
 * deleting blanks a line in place, so a game's place in the file never changes. These block, and
 * are safe on any thread and beside other running copies. */
#pragma once

#include "formats/history-line.h"
#include "store/category.h"

#include <gio/gio.h>

#define MINADO_HISTORY_FILE_NAME "history"

typedef struct
{
  MinadoGameSummary summary;
  gint64 offset; /* of its line */
  gsize length;
} MinadoHistoryEntry;

typedef struct
{
  GArray *entries;    /* MinadoHistoryEntry, oldest first */
  guint n_unreadable; /* damaged, or from a newer version */
  GStringChunk *names;
} MinadoHistory;

static inline MinadoCategory
minado_history_entry_category (const MinadoHistoryEntry *entry)
{
  return (MinadoCategory){ entry->summary.shape, entry->summary.first_move };
}

/* A record in which nothing was revealed is no game, and is passed over. */
gboolean minado_history_add (const MinadoRecord *record, GError **error);

/* The same, unless it is there already. This one reads the whole history. */
gboolean minado_history_add_once (const MinadoRecord *record, GError **error);

/* The summaries, without the replays. It is shared by reference. */
MinadoHistory *minado_history_load (GCancellable *cancellable, GError **error);
MinadoHistory *minado_history_new_empty (void);
MinadoHistory *minado_history_ref (MinadoHistory *self);
void minado_history_unref (MinadoHistory *self);

MinadoRecord *minado_history_read_record (const MinadoHistoryEntry *entry, GError **error);

/* Returns the line, for minado_history_restore(). */
char *minado_history_remove (const MinadoHistoryEntry *entry, GError **error);
gboolean minado_history_restore (const char *line, gint64 offset, GError **error);

gboolean minado_history_clear (GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MinadoHistory, minado_history_unref)
