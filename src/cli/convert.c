/* `convert`: from any format that Minado reads to any that it writes. */
#include "cli/input.h"

#include "formats/files.h"

#include <stdio.h>

/* Standard output has no extension to go by, and gets `.mine` text. */
static gboolean
print_document (const MinadoDocument *document, GError **error)
{
  g_autoptr (GBytes) bytes = minado_document_write (document, "board.mine", error);

  if (bytes != NULL)
    fwrite (g_bytes_get_data (bytes, NULL), 1, g_bytes_get_size (bytes), stdout);
  return bytes != NULL;
}

CliStatus
cli_convert (CliCall *call)
{
  if (!cli_parse (call, NULL, 2, 2))
    return CLI_BAD_USAGE;

  g_autoptr (GError) error = NULL;
  g_autoptr (MinadoDocument) document = cli_open_document (call->operands[0], &error);
  if (document == NULL)
    return cli_fail (error);

  g_autoptr (GFile) file = g_file_new_for_path (call->operands[1]);
  gboolean written = cli_is_standard (call->operands[1])
                         ? print_document (document, &error)
                         : minado_document_save (document, file, &error);
  return written ? CLI_DONE : cli_fail (error);
}
