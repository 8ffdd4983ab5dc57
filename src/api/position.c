#include "base/i18n.h"
#include "typed/position-reader.h"

#include <string.h>

MinadoPosition *
minado_position_parse (const char *text, GError **error)
{
  g_return_val_if_fail (text != NULL, NULL);

  minado_i18n_bind ();

  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (MinadoDocument) document =
      minado_position_read_first (bytes, MINADO_MINES_UNKNOWN, NULL, error);

  if (document != NULL && !document->has_more)
    return minado_position_copy (document->setup->position);
  if (document != NULL)
    g_set_error_literal (error, MINADO_ERROR, MINADO_ERROR_INVALID,
                         _ ("The text holds more than one position"));
  return NULL;
}
