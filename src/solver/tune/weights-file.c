#include "solver/tune/weights-file.h"

#include <string.h>

static void
append_row (GString *text, const float *row, int length)
{
  g_string_append (text, "{");
  for (int i = 0; i < length; i++)
    g_string_append_printf (text, "%s%.4eF,", i > 0 && i % 7 == 0 ? "\n  " : " ", row[i]);
  g_string_append (text, " },\n");
}

gboolean
minado_weights_write (const MinadoNetwork *weights, const char *path, GError **error)
{
  g_autoptr (GString) text = g_string_new ("/* Written by `minado-tune fit`. */\n{\n");

  for (int i = 0; i <= MINADO_N_FEATURES; i++)
    append_row (text, weights->first[i], MINADO_NETWORK_FIRST);
  g_string_append (text, "},\n{\n");
  for (int i = 0; i <= MINADO_NETWORK_FIRST; i++)
    append_row (text, weights->second[i], MINADO_NETWORK_SECOND);
  g_string_append (text, "},\n");
  append_row (text, weights->last, MINADO_NETWORK_SECOND + 1);
  append_row (text, weights->direct, MINADO_N_FEATURES);
  return g_file_set_contents (path, text->str, -1, error);
}

gboolean
minado_weights_read (MinadoNetwork *weights, const char *path, GError **error)
{
  g_autofree MinadoWeightList *read = g_new (MinadoWeightList, 1);
  g_autofree char *text = NULL;

  if (!g_file_get_contents (path, &text, NULL, error))
    return FALSE;

  char *end = strchr (text, '{');
  for (int i = 0; i < MINADO_N_WEIGHTS; i++)
    {
      const char *number = end ? strpbrk (end, "-0123456789") : NULL;

      if (!number)
        {
          g_set_error (error, MINADO_ERROR, MINADO_ERROR_INVALID, "%s holds too few weights", path);
          return FALSE;
        }
      read->all[i] = (float)g_ascii_strtod (number, &end);
    }
  *weights = read->named;
  return TRUE;
}
