/* Opening and saving the files that a user names. Messages begin with the file's name. These
 * block, and are safe on any thread. */
#pragma once

#include "formats/document.h"

#include <gio/gio.h>

/* The message, less any path that GLib put into it. */
const char *minado_error_cause (const GError *error);

/* All of a stream, refusing more than MINADO_MAX_FILE_SIZE. */
GBytes *minado_stream_load (GInputStream *stream, GCancellable *cancellable, GError **error);
GBytes *minado_file_load (GFile *file, GCancellable *cancellable, GError **error);

/* Replaces the file whole or not at all. */
gboolean minado_file_save (GFile *file, GBytes *bytes, GError **error);

MinadoDocument *minado_document_open (GFile *file, GCancellable *cancellable, GError **error);

/* In the format of the file's extension. */
gboolean minado_document_save (const MinadoDocument *self, GFile *file, GError **error);
