#include "train/samples.h"

#include <string.h>

#define SMALLEST 0x1p-15F
#define SMALLEST_BITS (112U << 23)
#define DROPPED_BITS 12

MinadoSample
minado_sample_pack (const MinadoInputs *inputs)
{
  const MinadoPicture *picture = &inputs->picture;
  MinadoSample self = { .carry = 1, .stride = picture->stride, .size = picture->size };
  float values[MINADO_N_FEATURES];
  guint32 bits[MINADO_N_FEATURES];

  g_assert (picture->size <= MINADO_SAMPLE_MAX_PICTURE);
  memcpy (values, &inputs->features, sizeof values);
  memcpy (bits, values, sizeof bits);
  for (int i = 0; i < MINADO_N_FEATURES; i++)
    if (values[i] > SMALLEST)
      self.features[i] = (bits[i] - SMALLEST_BITS + (1 << (DROPPED_BITS - 1))) >> DROPPED_BITS;
  for (int i = 0; i < picture->size / 2; i++)
    self.codes[i] = picture->codes[2 * i] | picture->codes[2 * i + 1] << 4;
  return self;
}

void
minado_sample_unpack (const MinadoSample *restrict self, MinadoInputs *restrict inputs)
{
  guint32 bits[MINADO_N_FEATURES];

  for (int i = 0; i < MINADO_N_FEATURES; i++)
    bits[i] = self->features[i] ? ((guint32)self->features[i] << DROPPED_BITS) + SMALLEST_BITS : 0;
  memcpy (&inputs->features, bits, sizeof bits);
  inputs->picture.stride = self->stride;
  inputs->picture.size = self->size;
  for (int i = 0; i < MINADO_SAMPLE_MAX_PICTURE / 2; i++)
    {
      inputs->picture.codes[2 * i] = self->codes[i] & 15;
      inputs->picture.codes[2 * i + 1] = self->codes[i] >> 4;
    }
}

GBytes *
minado_samples_map (const char *path, GError **error)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, error);

  if (!file)
    return NULL;

  gsize size = g_mapped_file_get_length (file);
  const MinadoSample *samples = (gconstpointer)g_mapped_file_get_contents (file);

  if (size > 0 && size % sizeof *samples == 0 && samples[size / sizeof *samples - 1].carry == 0)
    return g_mapped_file_get_bytes (file);
  g_set_error (error, MINADO_ERROR, MINADO_ERROR_INVALID, "%s does not hold whole games", path);
  return NULL;
}
