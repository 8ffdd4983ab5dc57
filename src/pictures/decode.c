#include "pictures/decode.h"

#include "base/i18n.h"
#include "minado-base.h"

#include <string.h>

/* Small enough that little follows the header in the piece that holds it. */
#define PIECE 4096

#define START_OF_SCAN 0xda
#define END_OF_IMAGE 0xd9

typedef struct
{
  int width;
  int height;
  int rows_done;
} Progress;

static const char *
type_of (const guint8 *start, gsize size)
{
  if (size >= 3 && memcmp (start, "\x89PN", 3) == 0)
    return "png";
  return size >= 3 && memcmp (start, "\xff\xd8\xff", 3) == 0 ? "jpeg" : NULL;
}

gboolean
minado_is_picture (const guint8 *start, gsize size)
{
  return type_of (start, size) != NULL;
}

/* The decoder makes up what a JPEG lacks, so its last scan must be seen to end. */
static gboolean
is_cut_jpeg (const guint8 *data, gsize size)
{
  for (gsize i = size - 1; data[0] == 0xff && i > 0; i--)
    if (data[i - 1] == 0xff && (data[i] == START_OF_SCAN || data[i] == END_OF_IMAGE))
      return data[i] == START_OF_SCAN;
  return FALSE;
}

gboolean
minado_picture_check_size (int width, int height, GError **error)
{
  if ((gint64)width * height <= MINADO_MAX_MEGAPIXELS * G_GINT64_CONSTANT (1000000))
    return TRUE;
  g_set_error (error, MINADO_ERROR, MINADO_ERROR_LIMIT,
               _ ("The picture has %d×%d pixels, and the limit is %d million"), width, height,
               MINADO_MAX_MEGAPIXELS);
  return FALSE;
}

static void
size_prepared_cb (GdkPixbufLoader *loader, int width, int height, Progress *progress)
{
  progress->width = width;
  progress->height = height;
  /* A size of nothing tells the loader to stop. */
  if (!minado_picture_check_size (width, height, NULL))
    gdk_pixbuf_loader_set_size (loader, 0, 0);
}

static void
area_updated_cb (GdkPixbufLoader *loader, int x, int y, int width, int height, Progress *progress)
{
  progress->rows_done = MAX (progress->rows_done, y + height);
}

GdkPixbuf *
minado_picture_decode (GBytes *bytes, GError **error)
{
  gsize size = 0;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  Progress progress = { 0 };

  if (!minado_is_picture (data, size))
    {
      g_set_error_literal (error, MINADO_ERROR, MINADO_ERROR_UNSUPPORTED,
                           _ ("The picture is neither a PNG nor a JPEG"));
      return NULL;
    }

  g_autoptr (GdkPixbufLoader) loader =
      gdk_pixbuf_loader_new_with_type (type_of (data, size), error);
  if (!loader)
    return NULL;
  g_signal_connect (loader, "size-prepared", G_CALLBACK (size_prepared_cb), &progress);
  g_signal_connect (loader, "area-updated", G_CALLBACK (area_updated_cb), &progress);

  gboolean is_whole = TRUE;
  for (gsize at = 0; at < size && is_whole; at += PIECE)
    is_whole = gdk_pixbuf_loader_write (loader, data + at, MIN (PIECE, size - at), NULL)
               && minado_picture_check_size (progress.width, progress.height, NULL);
  is_whole &= gdk_pixbuf_loader_close (loader, NULL);

  if (!minado_picture_check_size (progress.width, progress.height, error))
    return NULL;
  if (!is_whole || is_cut_jpeg (data, size) || progress.height == 0
      || progress.rows_done < progress.height)
    {
      g_set_error_literal (error, MINADO_ERROR, MINADO_ERROR_INVALID,
                           _ ("The picture is damaged or cut short"));
      return NULL;
    }
  return gdk_pixbuf_apply_embedded_orientation (gdk_pixbuf_loader_get_pixbuf (loader));
}
