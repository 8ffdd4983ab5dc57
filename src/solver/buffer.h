/* Scratch memory that only grows. The counting loops run millions of times a second, too often
 * for GArray's calls and checks. */
#pragma once

#include <glib.h>

typedef struct
{
  gpointer data;
  gsize size;
} MinadoBuffer;

/* Keeps the contents, but may move them. */
static inline gpointer
minado_buffer_reserve_bytes (MinadoBuffer *self, gsize size)
{
  if (G_UNLIKELY (size > self->size || !self->data))
    {
      self->size = size + size / 2 + 256;
      self->data = g_realloc (self->data, self->size);
    }
  return self->data;
}

#define minado_buffer_reserve(self, Type, count)                                                   \
  ((Type *)minado_buffer_reserve_bytes (self, sizeof (Type) * (gsize)(count)))

static inline void
minado_buffer_clear (MinadoBuffer *self)
{
  g_clear_pointer (&self->data, g_free);
  self->size = 0;
}
