#include "app/board/art.h"

#include "app/board/glyphs.h"

#include <math.h>

#define BLACK 0x000000
#define WHITE 0xffffff
#define BURST 0xffd84d
#define CORNER 0.13

struct _MinadoArt
{
  const MinadoPalette *palette;
  PangoContext *fonts;
  int size;
  int scale;
  gboolean for_cairo;
  GHashTable *nodes; /* by look key */
};

static gboolean
is_drawn_by_cairo (GtkWidget *widget)
{
  GtkNative *native = gtk_widget_get_native (widget);
  return native != NULL && GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (native));
}

MinadoArt *
minado_art_new (GtkWidget *widget, int size)
{
  MinadoArt *self = g_new (MinadoArt, 1);

  self->palette = minado_palette_get_current ();
  self->fonts = g_object_ref (gtk_widget_get_pango_context (widget));
  self->size = size;
  self->for_cairo = is_drawn_by_cairo (widget);
  self->scale = gtk_widget_get_scale_factor (widget);
  self->nodes = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify)gsk_render_node_unref);
  return self;
}

void
minado_art_free (MinadoArt *self)
{
  g_object_unref (self->fonts);
  g_hash_table_unref (self->nodes);
  g_free (self);
}

gboolean
minado_art_is_current (const MinadoArt *self, GtkWidget *widget, int size)
{
  return self->size == size && self->scale == gtk_widget_get_scale_factor (widget)
         && self->for_cairo == is_drawn_by_cairo (widget)
         && self->palette == minado_palette_get_current ();
}

static gboolean
is_raised (const MinadoCellLook *look)
{
  return look->shown == MINADO_CELL_FLAGGED || look->shown == MINADO_CELL_WRONG_FLAG
         || ((look->shown == MINADO_CELL_COVERED || look->shown == MINADO_CELL_QUESTION)
             && !look->pressed);
}

static guint32
tile_colour (const MinadoPalette *palette, const MinadoCellLook *look)
{
  if (look->shown == MINADO_CELL_EXPLODED)
    return palette->blast;
  if (look->shown == MINADO_CELL_WRONG_FLAG)
    return palette->deadly;
  if (look->sign == MINADO_SIGN_SAFE || look->sign == MINADO_SIGN_START)
    return palette->safe;
  if (look->shown == MINADO_CELL_FLAGGED)
    return palette->flagged;
  if (look->sign == MINADO_SIGN_MINE)
    return palette->deadly;
  if (look->percent != MINADO_NO_PERCENT)
    return minado_palette_tint (palette, look->percent);
  if (look->pressed)
    return minado_colour_mix (palette->open, palette->covered, 0.3);
  if (is_raised (look))
    return palette->covered;
  return look->ring == MINADO_RING_CLUE ? palette->lit : palette->open;
}

/* @pixel is one device pixel, in the unit square. */
static void
draw_tile (cairo_t *cr, const MinadoPalette *palette, const MinadoCellLook *look, double pixel)
{
  guint32 colour = tile_colour (palette, look);

  if (look->hovered && is_raised (look))
    colour = minado_colour_mix (colour, WHITE, 0.18);

  minado_glyph_rounded (cr, 0, 0, 1, 1, CORNER);
  if (is_raised (look))
    {
      /* The darker lip tells a covered cell by shape as well as by shade. */
      double lip = pixel * MAX (1, round (0.06 / pixel));

      minado_set_colour (cr, minado_colour_mix (colour, BLACK, 0.24), 1);
      cairo_fill (cr);
      minado_glyph_rounded (cr, 0, 0, 1, 1 - lip, CORNER);
    }
  minado_set_colour (cr, colour, 1);
  cairo_fill (cr);

  if (look->shaded)
    {
      cairo_save (cr);
      minado_glyph_rounded (cr, 0, 0, 1, 1, CORNER);
      cairo_clip (cr);
      minado_glyph_hatch (cr, is_raised (look) ? palette->on_tint : palette->mine);
      cairo_restore (cr);
    }
  if (palette->outlined)
    {
      minado_glyph_rounded (cr, pixel / 2, pixel / 2, 1 - pixel, 1 - pixel, CORNER);
      minado_set_colour (cr, palette->mine, is_raised (look) ? 1 : 0.5);
      cairo_set_line_width (cr, pixel);
      cairo_stroke (cr);
    }
}

static void
draw_covered (MinadoArt *self, cairo_t *cr, const MinadoCellLook *look)
{
  const MinadoPalette *palette = self->palette;

  if (look->sign == MINADO_SIGN_START)
    minado_glyph_target (cr, palette->on_tint);
  else if (look->sign == MINADO_SIGN_SAFE)
    minado_glyph_tick (cr, palette->on_tint);
  else if (look->sign == MINADO_SIGN_MINE)
    minado_glyph_mine (cr, 0.78, palette->on_tint, palette->deadly);
  else if (look->percent != MINADO_NO_PERCENT)
    {
      g_autofree char *text = minado_cell_look_percent_text (look);
      minado_glyph_text (cr, self->fonts, text, 0.44, palette->on_tint);
    }
  else if (look->shown == MINADO_CELL_QUESTION)
    minado_glyph_text (cr, self->fonts, "?", 0.7,
                       look->pressed ? palette->mine : palette->on_covered);
}

static void
draw_content (MinadoArt *self, cairo_t *cr, const MinadoCellLook *look)
{
  const MinadoPalette *palette = self->palette;

  switch (look->shown)
    {
    case MINADO_CELL_EMPTY:
      return;
    case MINADO_CELL_COVERED:
    case MINADO_CELL_QUESTION:
      draw_covered (self, cr, look);
      return;
    case MINADO_CELL_FLAGGED:
    case MINADO_CELL_WRONG_FLAG:
      minado_glyph_flag (cr, palette->flag, palette->on_tint);
      if (look->shown == MINADO_CELL_WRONG_FLAG || look->sign == MINADO_SIGN_SAFE)
        minado_glyph_cross (cr, palette->on_tint, tile_colour (palette, look));
      return;
    case MINADO_CELL_MINE:
      minado_glyph_mine (cr, 1, palette->mine, palette->open);
      return;
    case MINADO_CELL_EXPLODED:
      minado_glyph_burst (cr, BURST);
      minado_glyph_mine (cr, 0.75, palette->on_tint, BURST);
      return;
    }

  const char digit[] = { (char)('0' + look->shown), '\0' };
  minado_glyph_text (cr, self->fonts, digit, look->dimmed ? 0.56 : 0.72,
                     look->dimmed ? palette->dimmed_digit : palette->digits[look->shown - 1]);
}

static void
draw_frame (cairo_t *cr, guint32 colour, double inset, double width)
{
  double edge = inset + width / 2;

  minado_glyph_rounded (cr, edge, edge, 1 - 2 * edge, 1 - 2 * edge, MAX (CORNER - edge, 0.03));
  minado_set_colour (cr, colour, 1);
  cairo_set_line_width (cr, width);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  cairo_stroke (cr);
}

static void
draw_frames (cairo_t *cr, const MinadoPalette *palette, const MinadoCellLook *look, double pixel)
{
  double width = pixel * MAX (2, round (0.07 / pixel));

  if (look->ring != MINADO_RING_NONE)
    {
      /* A pale edge inside keeps the ring clear on any tile. */
      draw_frame (cr, palette->open, 0, width + pixel);
      if (look->ring == MINADO_RING_AREA)
        cairo_set_dash (cr, (const double[]){ 0.18, 0.118 }, 2, 0);
      draw_frame (cr, palette->ring, 0, width);
      cairo_set_dash (cr, NULL, 0, 0);
    }
  if (look->has_cursor)
    {
      draw_frame (cr, palette->open, 0, width + pixel);
      draw_frame (cr, palette->cursor, 0, width);
    }
}

static GskRenderNode *
new_texture_node (const MinadoArt *self, cairo_surface_t *surface)
{
  int pixels = cairo_image_surface_get_width (surface);
  gsize stride = (gsize)cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) bytes =
      g_bytes_new (cairo_image_surface_get_data (surface), stride * (gsize)pixels);
  g_autoptr (GdkTexture) texture =
      gdk_memory_texture_new (pixels, pixels, GDK_MEMORY_DEFAULT, bytes, stride);

  return gsk_texture_node_new (texture,
                               &GRAPHENE_RECT_INIT (0, 0, (float)self->size, (float)self->size));
}

/* The cairo renderer converts every texture in the window again for each frame, changed or not. */
static GskRenderNode *
new_cairo_node (const MinadoArt *self, cairo_surface_t *surface)
{
  GskRenderNode *node =
      gsk_cairo_node_new (&GRAPHENE_RECT_INIT (0, 0, (float)self->size, (float)self->size));
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);

  cairo_scale (cr, 1.0 / self->scale, 1.0 / self->scale);
  cairo_set_source_surface (cr, surface, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  return node;
}

static GskRenderNode *
paint (MinadoArt *self, const MinadoCellLook *look)
{
  int pixels = self->size * self->scale;
  int gap = self->scale * CLAMP ((self->size + 4) / 16, 1, 4);
  int margin = gap / 2;
  int tile = MAX (pixels - gap, 1);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, pixels, pixels);
  cairo_t *cr = cairo_create (surface);

  cairo_translate (cr, margin, margin);
  cairo_scale (cr, tile, tile);
  draw_tile (cr, self->palette, look, 1.0 / tile);
  draw_content (self, cr, look);
  draw_frames (cr, self->palette, look, 1.0 / tile);
  cairo_destroy (cr);
  cairo_surface_flush (surface);

  GskRenderNode *node =
      self->for_cairo ? new_cairo_node (self, surface) : new_texture_node (self, surface);
  cairo_surface_destroy (surface);
  return node;
}

GskRenderNode *
minado_art_get (MinadoArt *self, const MinadoCellLook *look)
{
  gpointer key = GUINT_TO_POINTER (minado_cell_look_key (look));
  GskRenderNode *node = g_hash_table_lookup (self->nodes, key);

  if (node == NULL)
    {
      node = paint (self, look);
      g_hash_table_insert (self->nodes, key, node);
    }
  return node;
}
