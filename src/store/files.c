#include "store/files.h"

#include "core/i18n.h"
#include "core/wording.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>

static void
refuse_size (GError **error)
{
  g_set_error (error, MINADO_ERROR, MINADO_ERROR_LIMIT,
               _ ("The file is larger than the limit of %d MiB"), MINADO_MAX_FILE_MIB);
}

/* GLib's messages name the path, or that of a temporary file, and end with the system's reason. */
const char *
minado_error_cause (const GError *error)
{
  const char *colon = g_strrstr (error->message, ": ");
  gboolean is_glibs = error->domain == G_IO_ERROR || error->domain == G_FILE_ERROR;

  return is_glibs && colon != NULL ? colon + strlen (": ") : error->message;
}

static void
prefix_name (GError **error, GFile *file)
{
  g_autofree char *base = g_file_get_basename (file);
  g_autofree char *name = minado_printable (base != NULL ? base : "");

  if (error == NULL || *error == NULL)
    return;

  g_autofree char *cause = minado_printable (minado_error_cause (*error));
  g_free ((*error)->message);
  (*error)->message = g_strconcat (name, ": ", cause, NULL);
}

GBytes *
minado_stream_load (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  guint8 buffer[16384];
  gssize got = 0;

  while ((got = g_input_stream_read (stream, buffer, sizeof buffer, cancellable, error)) > 0)
    {
      if (bytes->len + (gsize)got > MINADO_MAX_FILE_SIZE)
        {
          refuse_size (error);
          return NULL;
        }
      g_byte_array_append (bytes, buffer, (guint)got);
    }
  return got == 0 ? g_byte_array_free_to_bytes (g_steal_pointer (&bytes)) : NULL;
}

static GBytes *
load (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);

  if (stream == NULL)
    return NULL;

  g_autoptr (GFileInfo) info =
      g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, cancellable, NULL);
  if (info != NULL
      && g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE)
             > MINADO_MAX_FILE_SIZE)
    {
      refuse_size (error);
      return NULL;
    }
  return minado_stream_load (G_INPUT_STREAM (stream), cancellable, error);
}

GBytes *
minado_file_load (GFile *file, GCancellable *cancellable, GError **error)
{
  GBytes *bytes = load (file, cancellable, error);

  prefix_name (error, file);
  return bytes;
}

/* g_file_replace() does not promise to keep the original when a write fails, so a local file goes
 * through the call that does. */
static gboolean
save (GFile *file, GBytes *bytes, GError **error)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  const char *path = g_file_peek_path (file);
  GStatBuf status = { 0 };
  gboolean exists = path != NULL && g_stat (path, &status) == 0;

  if (path == NULL || (exists && !S_ISREG (status.st_mode)))
    return g_file_replace_contents (file, size > 0 ? data : "", size, NULL, FALSE,
                                    G_FILE_CREATE_NONE, NULL, NULL, error);
  if (exists && g_access (path, W_OK) != 0)
    {
      int code = errno;
      g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (code), g_strerror (code));
      return FALSE;
    }

  g_autofree char *link_target = exists ? realpath (path, NULL) : NULL;
  return g_file_set_contents_full (link_target != NULL ? link_target : path, data, (gssize)size,
                                   G_FILE_SET_CONTENTS_CONSISTENT,
                                   exists ? (int)(status.st_mode & 0777) : 0666, error);
}

gboolean
minado_file_save (GFile *file, GBytes *bytes, GError **error)
{
  gboolean saved = save (file, bytes, error);

  prefix_name (error, file);
  return saved;
}

MinadoDocument *
minado_document_open (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autoptr (GBytes) bytes = load (file, cancellable, error);
  MinadoDocument *self = bytes != NULL ? minado_document_read (name, bytes, error) : NULL;

  prefix_name (error, file);
  return self;
}

gboolean
minado_document_save (const MinadoDocument *self, GFile *file, GError **error)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autoptr (GBytes) bytes = minado_document_write (self, name, error);
  gboolean saved = bytes != NULL && save (file, bytes, error);

  prefix_name (error, file);
  return saved;
}
