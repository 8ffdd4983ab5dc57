/* PNG and JPEG files, as pixels. */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

/* An 8K screen fits. */
#define MINADO_MAX_MEGAPIXELS 36

/* Whether a file that starts so is a PNG or a JPEG. Three bytes are enough to tell. */
gboolean minado_is_picture (const guint8 *start, gsize size);

/* Fails with MINADO_ERROR_LIMIT past MINADO_MAX_MEGAPIXELS. */
gboolean minado_picture_check_size (int width, int height, GError **error);

/* Refuses a picture that is too large from its header, and one that is cut short. */
GdkPixbuf *minado_picture_decode (GBytes *bytes, GError **error);
