#include "app/board/art.h"

#include "app/board/glyphs.h"
#include "app/board/tile.h"

#include <math.h>
#include <string.h>

#define BYTES_PER_PIXEL 4

/* Rows are drawn in strips: a change paints only its own, but each costs the renderer a node. */
#define STRIP_PIXELS 512

struct _MinadoArt
{
  const MinadoPalette *palette;
  int size;
  int scale;
  gboolean for_cairo;
  GHashTable *stills; /* cairo_surface_t by look key */
  GHashTable *frames; /* the same for looks in motion, kept while any is */
  GHashTable *strips; /* the last snapshot's GskRenderNode, by the GBytes of their look keys */
};

static gboolean
is_drawn_by_cairo (GtkWidget *widget)
{
  GtkNative *native = gtk_widget_get_native (widget);
  return native != NULL && GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (native));
}

/* g_int64_hash() reads only the low half. */
static guint
hash_key (gconstpointer key)
{
  return (guint)(*(const guint64 *)key * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) >> 32);
}

static GHashTable *
new_sprite_table (void)
{
  return g_hash_table_new_full (hash_key, g_int64_equal, g_free,
                                (GDestroyNotify)cairo_surface_destroy);
}

static GHashTable *
new_strip_table (void)
{
  return g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref,
                                (GDestroyNotify)gsk_render_node_unref);
}

MinadoArt *
minado_art_new (GtkWidget *widget, const MinadoPalette *palette, int size)
{
  MinadoArt *self = g_new (MinadoArt, 1);

  self->palette = palette;
  self->size = size;
  self->for_cairo = is_drawn_by_cairo (widget);
  self->scale = gtk_widget_get_scale_factor (widget);
  self->stills = new_sprite_table ();
  self->frames = new_sprite_table ();
  self->strips = new_strip_table ();
  return self;
}

void
minado_art_free (MinadoArt *self)
{
  g_hash_table_unref (self->stills);
  g_hash_table_unref (self->frames);
  g_hash_table_unref (self->strips);
  g_free (self);
}

gboolean
minado_art_is_current (const MinadoArt *self, GtkWidget *widget, const MinadoPalette *palette,
                       int size)
{
  return self->size == size && self->scale == gtk_widget_get_scale_factor (widget)
         && self->for_cairo == is_drawn_by_cairo (widget) && self->palette == palette;
}

static cairo_surface_t *get_sprite (MinadoArt *self, const MinadoCellLook *look);

/* A cell that waits for its turn to open looks as it did, so its strip need not be painted. */
static MinadoCellLook
appearance_of (const MinadoCellLook *look)
{
  return look->effect == MINADO_EFFECT_REVEAL && look->frame == 0
             ? minado_cell_look_plain (MINADO_CELL_COVERED)
             : *look;
}

static void
stamp (MinadoArt *self, cairo_t *cr, const MinadoCellLook *look, double scale, double alpha)
{
  double margin = self->size * self->scale * (1 - scale) / 2;

  cairo_save (cr);
  cairo_translate (cr, margin, margin);
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, get_sprite (self, look), 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint_with_alpha (cr, alpha);
  cairo_restore (cr);
}

/* Made from the still pictures, which is quicker than painting anew. */
static void
paint_frame (MinadoArt *self, cairo_t *cr, const MinadoCellLook *look)
{
  static const guint32 glows[] = {
    [MINADO_EFFECT_BLAST] = 0xff4a2e,
    [MINADO_EFFECT_CHEER] = 0x33d17a,
    [MINADO_EFFECT_RECORD] = 0xffc61a,
  };
  double time = (double)look->frame / MINADO_EFFECT_FRAMES;
  MinadoCellLook still = *look;

  still.effect = MINADO_EFFECT_NONE;
  still.frame = 0;
  if (look->effect == MINADO_EFFECT_REVEAL)
    {
      MinadoCellLook cover = minado_cell_look_plain (MINADO_CELL_COVERED);

      stamp (self, cr, &still, 1, 1);
      stamp (self, cr, &cover, 1 - 0.6 * time, (1 - time) * (1 - time));
      return;
    }

  double swell = pow (sin (G_PI * time), 2);
  if (look->frame == 0 && look->shown == MINADO_CELL_MINE)
    still.shown = MINADO_CELL_COVERED;
  stamp (self, cr, &still, 1 - 0.2 * swell, 1);
  cairo_set_operator (cr, CAIRO_OPERATOR_ATOP);
  minado_set_colour (cr, glows[look->effect], 0.5 * swell);
  cairo_paint (cr);
}

static cairo_surface_t *
get_sprite (MinadoArt *self, const MinadoCellLook *look)
{
  GHashTable *table = look->effect == MINADO_EFFECT_NONE ? self->stills : self->frames;
  guint64 key = minado_cell_look_key (look);
  cairo_surface_t *sprite = g_hash_table_lookup (table, &key);
  if (sprite != NULL)
    return sprite;

  int pixels = self->size * self->scale;
  sprite = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, pixels, pixels);

  cairo_t *cr = cairo_create (sprite);
  if (look->effect == MINADO_EFFECT_NONE || look->effect == MINADO_EFFECT_DROP)
    minado_tile_paint (cr, self->palette, look, pixels);
  else
    paint_frame (self, cr, look);
  cairo_destroy (cr);
  cairo_surface_flush (sprite);
  g_hash_table_insert (table, g_memdup2 (&key, sizeof key), sprite);
  return sprite;
}

/* Takes @image. The cairo renderer converts every texture in the window again for each frame,
 * changed or not, so it gets a node of its own kind. */
static GskRenderNode *
new_node (const MinadoArt *self, cairo_surface_t *image, const graphene_rect_t *bounds)
{
  if (self->for_cairo)
    {
      GskRenderNode *node = gsk_cairo_node_new (bounds);
      cairo_t *cr = gsk_cairo_node_get_draw_context (node);

      cairo_scale (cr, 1.0 / self->scale, 1.0 / self->scale);
      cairo_set_source_surface (cr, image, 0, 0);
      cairo_paint (cr);
      cairo_destroy (cr);
      cairo_surface_destroy (image);
      return node;
    }

  int height = cairo_image_surface_get_height (image);
  gsize stride = (gsize)cairo_image_surface_get_stride (image);
  g_autoptr (GBytes) bytes =
      g_bytes_new_with_free_func (cairo_image_surface_get_data (image), stride * (gsize)height,
                                  (GDestroyNotify)cairo_surface_destroy, image);
  g_autoptr (GdkTexture) texture = gdk_memory_texture_new (
      cairo_image_surface_get_width (image), height, GDK_MEMORY_DEFAULT, bytes, stride);

  return gsk_texture_node_new (texture, bounds);
}

static GskRenderNode *
paint_strip (MinadoArt *self, const MinadoCellLook *looks, int n_cols)
{
  int pixels = self->size * self->scale;
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, pixels * n_cols, pixels);
  guchar *data = cairo_image_surface_get_data (image);
  gsize stride = (gsize)cairo_image_surface_get_stride (image);
  gsize length = (gsize)pixels * BYTES_PER_PIXEL;

  for (int col = 0; col < n_cols; col++)
    {
      MinadoCellLook look = appearance_of (&looks[col]);
      const guchar *sprite = cairo_image_surface_get_data (get_sprite (self, &look));

      for (gsize y = 0; y < (gsize)pixels; y++)
        memcpy (data + y * stride + (gsize)col * length, sprite + y * length, length);
    }
  cairo_surface_mark_dirty (image);
  return new_node (self, image,
                   &GRAPHENE_RECT_INIT (0, 0, (float)(self->size * n_cols), (float)self->size));
}

/* The strip is painted only if neither this snapshot nor the last has one like it. */
static GskRenderNode *
get_strip (MinadoArt *self, GHashTable *old_strips, const MinadoCellLook *looks, int n_cells)
{
  guint64 *keys = g_new (guint64, n_cells);

  for (int i = 0; i < n_cells; i++)
    {
      MinadoCellLook look = appearance_of (&looks[i]);
      keys[i] = minado_cell_look_key (&look);
    }

  GBytes *content = g_bytes_new_take (keys, (gsize)n_cells * sizeof *keys);
  GskRenderNode *node = g_hash_table_lookup (self->strips, content);
  if (node == NULL)
    node = g_hash_table_lookup (old_strips, content);
  node = node != NULL ? gsk_render_node_ref (node) : paint_strip (self, looks, n_cells);
  g_hash_table_insert (self->strips, content, node);
  return node;
}

void
minado_art_snapshot (MinadoArt *self, GtkSnapshot *snapshot, const MinadoCellLook *looks,
                     int n_rows, int n_cols)
{
  g_autoptr (GHashTable) old_strips = self->strips;
  int length = MAX (STRIP_PIXELS / self->size, 1);
  gboolean moves = FALSE;

  self->strips = new_strip_table ();
  for (int row = 0; row < n_rows; row++)
    for (int col = 0; col < n_cols; col += length)
      {
        gtk_snapshot_save (snapshot);
        gtk_snapshot_translate (
            snapshot, &GRAPHENE_POINT_INIT ((float)(col * self->size), (float)(row * self->size)));
        gtk_snapshot_append_node (snapshot, get_strip (self, old_strips, looks + row * n_cols + col,
                                                       MIN (length, n_cols - col)));
        gtk_snapshot_restore (snapshot);
      }
  for (int i = 0; i < n_rows * n_cols; i++)
    moves |= looks[i].effect != MINADO_EFFECT_NONE;
  if (!moves)
    g_hash_table_remove_all (self->frames);
}
