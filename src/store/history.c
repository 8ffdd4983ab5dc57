#include "store/history.h"

#include "core/i18n.h"
#include "formats/document.h"
#include "store/folder.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define READ_SIZE 65536

static MinadoFd
open_history (int flags, int lock, GError **error)
{
  g_autofree char *path = minado_folder_path (MINADO_HISTORY_FILE_NAME);
  return minado_folder_open (path, flags, lock, error);
}

/* A line end on each side parts the line from a torn one before it, and keeps one damaged byte from
 * joining two games. */
static gboolean
append (MinadoFd fd, const char *line, GError **error)
{
  g_autofree char *text = g_strconcat ("\n", line, "\n", NULL);
  off_t end = lseek (fd, 0, SEEK_END);

  if (end < 0)
    return minado_fail_with_errno (error);
  if (minado_fd_write_at (fd, text, strlen (text), end, error) && minado_fd_sync (fd, error))
    return TRUE;
  minado_fd_cut_back (fd, end);
  return FALSE;
}

static gboolean
add_line (const char *line, GError **error)
{
  g_auto (MinadoFd) fd = open_history (O_WRONLY | O_CREAT, LOCK_EX, error);
  return fd >= 0 && append (fd, line, error);
}

gboolean
minado_history_add (const MinadoRecord *record, GError **error)
{
  g_autofree char *line = minado_history_line_write (record);
  return line == NULL || add_line (line, error);
}

gboolean
minado_history_add_once (const MinadoRecord *record, GError **error)
{
  g_autofree char *line = minado_history_line_write (record);
  g_autoptr (MinadoHistory) history = line != NULL ? minado_history_load (NULL, error) : NULL;
  MinadoGameSummary summary = { 0 };

  if (history == NULL)
    return line == NULL;

  minado_history_line_read_summary (line, strlen (line), history->names, &summary);
  for (guint i = 0; i < history->entries->len; i++)
    {
      const MinadoGameSummary *other =
          &g_array_index (history->entries, MinadoHistoryEntry, i).summary;

      if (other->check == summary.check && other->date == summary.date)
        return TRUE;
    }
  return add_line (line, error);
}

MinadoHistory *
minado_history_new_empty (void)
{
  MinadoHistory *self = g_atomic_rc_box_new0 (MinadoHistory);

  self->entries = g_array_new (FALSE, FALSE, sizeof (MinadoHistoryEntry));
  self->names = g_string_chunk_new (256);
  return self;
}

MinadoHistory *
minado_history_ref (MinadoHistory *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_history (gpointer data)
{
  MinadoHistory *self = data;

  g_array_unref (self->entries);
  g_string_chunk_free (self->names);
}

void
minado_history_unref (MinadoHistory *self)
{
  g_atomic_rc_box_release_full (self, clear_history);
}

/* The line being read, of which only the head is kept: a replay can run to many megabytes. */
typedef struct
{
  char head[MINADO_SUMMARY_MAX_SIZE + 1];
  gint64 offset;
  gsize length;
} Line;

static void
end_line (Line *line, MinadoHistory *history)
{
  MinadoHistoryEntry entry = { .offset = line->offset, .length = line->length };
  gsize kept = MIN (line->length, MINADO_SUMMARY_MAX_SIZE);

  line->head[kept] = '\0';
  if (strspn (line->head, " ") < kept) /* a deleted game is blank */
    {
      if (line->length <= MINADO_MAX_FILE_SIZE
          && minado_history_line_read_summary (line->head, line->length, history->names,
                                               &entry.summary)
                 == MINADO_LINE_SOUND)
        g_array_append_val (history->entries, entry);
      else
        history->n_unreadable++;
    }
  line->offset += (gint64)line->length + 1;
  line->length = 0;
}

static void
split_lines (const char *data, gsize size, Line *line, MinadoHistory *history)
{
  for (const char *end = data + size; data < end;)
    {
      const char *line_end = memchr (data, '\n', (gsize)(end - data));
      gsize length = (gsize)((line_end != NULL ? line_end : end) - data);

      if (line->length < MINADO_SUMMARY_MAX_SIZE)
        memcpy (line->head + line->length, data,
                MIN (length, MINADO_SUMMARY_MAX_SIZE - line->length));
      line->length += length;
      if (line_end == NULL)
        return;
      end_line (line, history);
      data = line_end + 1;
    }
}

MinadoHistory *
minado_history_load (GCancellable *cancellable, GError **error)
{
  g_autoptr (MinadoHistory) self = minado_history_new_empty ();
  g_autoptr (GError) failure = NULL;
  g_auto (MinadoFd) fd = open_history (O_RDONLY, LOCK_SH, &failure);
  g_autofree char *buffer = g_malloc (READ_SIZE);
  Line line = { 0 };

  while (failure == NULL && !g_cancellable_set_error_if_cancelled (cancellable, &failure))
    {
      gssize got = read (fd, buffer, READ_SIZE);

      if (got == 0)
        break;
      if (got > 0)
        split_lines (buffer, (gsize)got, &line, self);
      else if (errno != EINTR)
        minado_fail_with_errno (&failure);
    }
  end_line (&line, self);

  if (failure == NULL || g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    return g_steal_pointer (&self);
  g_propagate_error (error, g_steal_pointer (&failure));
  return NULL;
}

/* Shorter than @length if the file is. */
static char *
read_at (MinadoFd fd, gint64 offset, gsize length)
{
  char *text = g_malloc (length + 1);
  gssize got = pread (fd, text, length, offset);

  text[MAX (got, 0)] = '\0';
  return text;
}

/* Another running copy may have deleted the game since it was listed. */
static char *
read_line (MinadoFd fd, const MinadoHistoryEntry *entry, GError **error)
{
  g_autofree char *line = read_at (fd, entry->offset, entry->length);
  g_autoptr (GStringChunk) names = g_string_chunk_new (64);
  MinadoGameSummary found = { 0 };

  if (minado_history_line_read_summary (line, entry->length, names, &found) == MINADO_LINE_SOUND
      && found.check == entry->summary.check)
    return g_steal_pointer (&line);
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                       _ ("The game is no longer in the history"));
  return NULL;
}

MinadoRecord *
minado_history_read_record (const MinadoHistoryEntry *entry, GError **error)
{
  g_auto (MinadoFd) fd = open_history (O_RDONLY, LOCK_SH, error);
  g_autofree char *line = fd >= 0 ? read_line (fd, entry, error) : NULL;

  return line != NULL ? minado_history_line_read_record (line, error) : NULL;
}

char *
minado_history_remove (const MinadoHistoryEntry *entry, GError **error)
{
  g_auto (MinadoFd) fd = open_history (O_RDWR, LOCK_EX, error);
  g_autofree char *line = fd >= 0 ? read_line (fd, entry, error) : NULL;
  g_autofree char *blank = g_strnfill (entry->length, ' ');

  if (line == NULL || !minado_fd_write_at (fd, blank, entry->length, entry->offset, error))
    return NULL;
  return g_steal_pointer (&line);
}

gboolean
minado_history_restore (const char *line, gint64 offset, GError **error)
{
  g_auto (MinadoFd) fd = open_history (O_RDWR | O_CREAT, LOCK_EX, error);
  gsize length = strlen (line);

  if (fd < 0)
    return FALSE;

  /* Its old place, with a line end on each side, is gone if the history was cleared meanwhile. */
  g_autofree char *place = read_at (fd, MAX (offset - 1, 0), length + 2);
  if (place[0] != '\n' || strspn (place + 1, " ") != length || place[length + 1] != '\n')
    return append (fd, line, error);
  return minado_fd_write_at (fd, line, length, offset, error) && minado_fd_sync (fd, error);
}

gboolean
minado_history_clear (GError **error)
{
  g_auto (MinadoFd) fd = open_history (O_WRONLY | O_CREAT, LOCK_EX, error);
  return fd >= 0 && (ftruncate (fd, 0) == 0 || minado_fail_with_errno (error));
}
