#include "base/i18n.h"
#include "typed/position-reader.h"

#include <string.h>

MinadoPosition *
minado_position_parse (const char *text, GError **error)
{
  g_return_val_if_fail (text != NULL, NULL);

  minado_i18n_bind ();

  g_autoptr (GInputStream) stream =
      g_memory_input_stream_new_from_data (text, (gssize)strlen (text), NULL);
  g_autoptr (MinadoPositionReader) reader =
      minado_position_reader_new (stream, MINADO_MINES_UNKNOWN);
  g_autoptr (MinadoPosition) position = minado_position_reader_next (reader, NULL, error);
  if (position == NULL)
    return NULL;

  g_autoptr (GError) trouble = NULL;
  g_autoptr (MinadoPosition) second = minado_position_reader_next (reader, NULL, &trouble);
  if (second != NULL)
    g_set_error_literal (error, MINADO_ERROR, MINADO_ERROR_INVALID,
                         _ ("The text holds more than one position"));
  else if (trouble != NULL)
    g_propagate_error (error, g_steal_pointer (&trouble));
  else
    return g_steal_pointer (&position);
  return NULL;
}
