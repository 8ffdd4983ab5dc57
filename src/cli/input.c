#include "cli/input.h"

#include "formats/files.h"

#include <errno.h>
#include <stdio.h>

/* Standard input, a line at a time and through stdio, so that a board can be followed by the moves
 * that the human player reads. */
#define CLI_TYPE_STANDARD_INPUT (cli_standard_input_get_type ())
G_DECLARE_FINAL_TYPE (CliStandardInput, cli_standard_input, CLI, STANDARD_INPUT, GInputStream)

struct _CliStandardInput
{
  GInputStream parent_instance;
};

G_DEFINE_FINAL_TYPE (CliStandardInput, cli_standard_input, G_TYPE_INPUT_STREAM)

static gssize
cli_standard_input_read (GInputStream *stream, void *buffer, gsize size, GCancellable *cancellable,
                         GError **error)
{
  guint8 *bytes = buffer;
  gsize length = 0;
  int byte = 0;

  while (length < size && byte != '\n' && (byte = getchar_unlocked ()) != EOF)
    bytes[length++] = (guint8)byte;
  if (!ferror (stdin))
    return (gssize)length;

  int cause = errno;
  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (cause), g_strerror (cause));
  return -1;
}

static void
cli_standard_input_class_init (CliStandardInputClass *klass)
{
  G_INPUT_STREAM_CLASS (klass)->read_fn = cli_standard_input_read;
}

static void
cli_standard_input_init (CliStandardInput *self)
{
}

gboolean
cli_is_standard (const char *path)
{
  return path == NULL || g_str_equal (path, "-");
}

static GInputStream *
open_stream (const char *path, GError **error)
{
  if (cli_is_standard (path))
    return g_object_new (CLI_TYPE_STANDARD_INPUT, NULL);

  g_autoptr (GFile) file = g_file_new_for_path (path);
  return G_INPUT_STREAM (g_file_read (file, NULL, error));
}

MinadoBoardReader *
cli_open_boards (const char *path, MinadoSyntax syntax, GError **error)
{
  g_autoptr (GInputStream) stream = open_stream (path, error);
  return stream != NULL ? minado_board_reader_new (stream, syntax) : NULL;
}

static MinadoDocument *
read_document (const char *path, GError **error)
{
  if (!cli_is_standard (path))
    {
      g_autoptr (GFile) file = g_file_new_for_path (path);
      return minado_document_open (file, NULL, error);
    }

  g_autoptr (GInputStream) stream = open_stream (path, NULL);
  g_autoptr (GBytes) bytes = minado_stream_load (stream, NULL, error);
  return bytes != NULL ? minado_document_read (NULL, bytes, error) : NULL;
}

MinadoDocument *
cli_open_document (const char *path, GError **error)
{
  MinadoDocument *document = read_document (path, error);

  if (document != NULL && document->has_more)
    cli_say (_ ("The file holds several boards; only the first is used"));
  return document;
}

MinadoDocument *
cli_open_layout (const char *path, GError **error)
{
  g_autoptr (MinadoDocument) document = cli_open_document (path, error);

  if (document == NULL || document->setup->layout != NULL)
    return g_steal_pointer (&document);

  g_set_error_literal (error, MINADO_ERROR, MINADO_ERROR_INVALID,
                       _ ("This is a position and holds no layout: it does not say where every "
                          "mine is. Try “minado-cli analyze” on it"));
  return NULL;
}

CliStatus
cli_fail_in (const char *path, const GError *error)
{
  if (cli_is_standard (path))
    return cli_fail (error);
  cli_say ("%s: %s", path, minado_error_cause (error));
  return CLI_BAD_INPUT;
}
