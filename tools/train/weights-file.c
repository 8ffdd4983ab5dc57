#include "train/weights-file.h"

#include <math.h>
#include <string.h>

typedef struct
{
  MinadoWeightsHeader header;
  guint32 bits[MINADO_N_WEIGHTS];
} File;

gboolean
minado_weights_write (const MinadoWeights *weights, const char *path, GError **error)
{
  g_autofree File *file = g_new (File, 1);

  memcpy (file->bits, weights, sizeof file->bits);
  for (int i = 0; i < MINADO_N_WEIGHTS; i++)
    {
      if (!isfinite (((const MinadoWeightList *)weights)->all[i]))
        {
          g_set_error (error, MINADO_ERROR, MINADO_ERROR_INVALID,
                       "The weights for %s are not all finite", path);
          return FALSE;
        }
      file->bits[i] = GUINT32_TO_LE (file->bits[i]);
    }
  file->header = minado_weights_header (file->bits);
  return g_file_set_contents (path, (const char *)file, sizeof *file, error);
}

MinadoNetwork *
minado_weights_read (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, error);
  MinadoNetwork *network = bytes ? minado_network_new (bytes, error) : NULL;

  if (bytes && !network)
    g_prefix_error (error, "%s: ", path);
  return network;
}
