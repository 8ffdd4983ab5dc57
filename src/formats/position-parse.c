#include "core/i18n.h"
#include "formats/board-reader.h"

#include <string.h>

MinadoPosition *
minado_position_parse (const char *text, GError **error)
{
  g_return_val_if_fail (text != NULL, NULL);

  minado_i18n_bind ();

  g_autoptr (GInputStream) stream =
      g_memory_input_stream_new_from_data (text, (gssize)strlen (text), NULL);
  g_autoptr (MinadoBoardReader) reader = minado_board_reader_new (stream, MINADO_SYNTAX_MINE);
  g_autoptr (MinadoSetup) setup = minado_board_reader_next (reader, error);
  if (setup == NULL)
    return NULL;

  g_autoptr (GError) trouble = NULL;
  g_autoptr (MinadoSetup) second = minado_board_reader_next (reader, &trouble);
  if (second != NULL)
    g_set_error_literal (error, MINADO_ERROR, MINADO_ERROR_INVALID,
                         _ ("The text holds more than one position"));
  else if (trouble != NULL)
    g_propagate_error (error, g_steal_pointer (&trouble));
  else
    return minado_position_copy (setup->position);
  return NULL;
}
