#include "app/board/glyphs.h"

#include <math.h>

void
minado_set_colour (cairo_t *cr, guint32 colour, double alpha)
{
  cairo_set_source_rgba (cr, (colour >> 16 & 0xff) / 255.0, (colour >> 8 & 0xff) / 255.0,
                         (colour & 0xff) / 255.0, alpha);
}

void
minado_glyph_rounded (cairo_t *cr, double x, double y, double width, double height, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
  cairo_arc (cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

static void
stroke (cairo_t *cr, guint32 colour, double width)
{
  minado_set_colour (cr, colour, 1);
  cairo_set_line_width (cr, width);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
}

static void
fill (cairo_t *cr, guint32 colour)
{
  minado_set_colour (cr, colour, 1);
  cairo_fill (cr);
}

static void
line (cairo_t *cr, double x1, double y1, double x2, double y2)
{
  cairo_move_to (cr, x1, y1);
  cairo_line_to (cr, x2, y2);
}

static void
circle (cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
}

void
minado_glyph_flag (cairo_t *cr, guint32 cloth, guint32 pole)
{
  cairo_move_to (cr, 0.36, 0.21);
  cairo_curve_to (cr, 0.50, 0.13, 0.60, 0.31, 0.77, 0.22);
  cairo_line_to (cr, 0.77, 0.51);
  cairo_curve_to (cr, 0.60, 0.60, 0.50, 0.42, 0.36, 0.50);
  fill (cr, cloth);
  line (cr, 0.34, 0.20, 0.34, 0.74);
  line (cr, 0.25, 0.75, 0.45, 0.75);
  stroke (cr, pole, 0.07);
}

void
minado_glyph_mine (cairo_t *cr, double scale, guint32 body, guint32 glint)
{
  for (int spike = 0; spike < 4; spike++)
    {
      double x = 0.31 * scale * cos (spike * G_PI_4);
      double y = 0.31 * scale * sin (spike * G_PI_4);

      line (cr, 0.5 - x, 0.5 - y, 0.5 + x, 0.5 + y);
    }
  stroke (cr, body, 0.085 * scale);
  circle (cr, 0.5, 0.5, 0.235 * scale);
  fill (cr, body);
  circle (cr, 0.5 - 0.08 * scale, 0.5 - 0.08 * scale, 0.055 * scale);
  fill (cr, glint);
}

void
minado_glyph_burst (cairo_t *cr, guint32 colour)
{
  const int corners = 20;

  for (int i = 0; i < corners; i++)
    {
      double radius = i % 2 == 0 ? 0.47 : 0.31;
      double angle = 2 * G_PI * i / corners - G_PI_2;

      cairo_line_to (cr, 0.5 + radius * cos (angle), 0.5 + radius * sin (angle));
    }
  fill (cr, colour);
}

void
minado_glyph_cross (cairo_t *cr, guint32 colour, guint32 halo)
{
  for (int pass = 0; pass < 2; pass++)
    {
      line (cr, 0.2, 0.2, 0.8, 0.8);
      line (cr, 0.8, 0.2, 0.2, 0.8);
      stroke (cr, pass == 0 ? halo : colour, pass == 0 ? 0.13 : 0.075);
    }
}

void
minado_glyph_tick (cairo_t *cr, guint32 colour)
{
  line (cr, 0.29, 0.50, 0.44, 0.65);
  cairo_line_to (cr, 0.72, 0.32);
  stroke (cr, colour, 0.1);
}

void
minado_glyph_target (cairo_t *cr, guint32 colour)
{
  circle (cr, 0.5, 0.48, 0.23);
  stroke (cr, colour, 0.07);
  circle (cr, 0.5, 0.48, 0.09);
  fill (cr, colour);
}

void
minado_glyph_hatch (cairo_t *cr, guint32 colour)
{
  for (int stripe = 1; stripe < 8; stripe++)
    line (cr, stripe / 4.0, 0, 0, stripe / 4.0);
  minado_set_colour (cr, colour, 0.4);
  cairo_set_line_width (cr, 0.055);
  cairo_stroke (cr);
}

void
minado_glyph_text (cairo_t *cr, PangoContext *fonts, const char *text, double height,
                   guint32 colour)
{
  /* Laid out large and drawn as outlines, so that no hinting depends on the cell's size. */
  const double em = 100;
  g_autoptr (PangoLayout) layout = pango_layout_new (fonts);
  g_autoptr (PangoFontDescription) font =
      pango_font_description_copy (pango_context_get_font_description (fonts));
  PangoRectangle ink;

  pango_font_description_set_weight (font, PANGO_WEIGHT_ULTRABOLD);
  pango_font_description_set_absolute_size (font, em * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_extents (layout, &ink, NULL);

  double scale = MIN (height / em, 0.82 / MAX (ink.width, 1));
  cairo_save (cr);
  cairo_translate (cr, 0.5, 0.5);
  cairo_scale (cr, scale, scale);
  cairo_move_to (cr, -ink.x - ink.width / 2.0, -ink.y - ink.height / 2.0);
  pango_cairo_layout_path (cr, layout);
  cairo_restore (cr);
  fill (cr, colour);
}
