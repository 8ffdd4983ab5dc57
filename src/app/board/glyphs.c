#include "app/board/glyphs.h"

#include "app/board/palette.h"

#include <math.h>

void
minado_set_colour (cairo_t *cr, guint32 colour, double alpha)
{
  GdkRGBA rgba = minado_colour_rgba (colour, alpha);
  gdk_cairo_set_source_rgba (cr, &rgba);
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

void
minado_glyph_path (cairo_t *cr, const char *path)
{
  for (char *at = (char *)path; *at != '\0';)
    {
      char command = *at++;
      double v[6];
      int count = command == 'C' ? 6 : 2 * (command == 'M' || command == 'L');

      for (int i = 0; i < count; i++)
        v[i] = g_ascii_strtod (at, &at);
      if (command == 'M')
        cairo_move_to (cr, v[0], v[1]);
      else if (command == 'L')
        cairo_line_to (cr, v[0], v[1]);
      else if (command == 'C')
        cairo_curve_to (cr, v[0], v[1], v[2], v[3], v[4], v[5]);
      else if (command == 'Z')
        cairo_close_path (cr);
    }
}

void
minado_glyph_stroke (cairo_t *cr, guint32 colour, double width)
{
  minado_set_colour (cr, colour, 1);
  cairo_set_line_width (cr, width);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
}

void
minado_glyph_fill (cairo_t *cr, guint32 colour)
{
  minado_set_colour (cr, colour, 1);
  cairo_fill (cr);
}

void
minado_glyph_scale (cairo_t *cr, double scale)
{
  cairo_translate (cr, 0.5, 0.5);
  cairo_scale (cr, scale, scale);
  cairo_translate (cr, -0.5, -0.5);
}

static void
circle (cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
}

#define CLOTH "M.35 .21 C.49 .12 .60 .30 .77 .21 L.77 .51 C.60 .60 .49 .42 .35 .51 Z"
#define POLE "M.33 .19 L.33 .76 M.24 .77 L.44 .77"

void
minado_glyph_flag (cairo_t *cr, guint32 cloth, guint32 pole)
{
  minado_glyph_path (cr, CLOTH);
  minado_set_colour (cr, cloth, 1);
  cairo_fill_preserve (cr);
  minado_glyph_stroke (cr, cloth, 0.03);
  minado_glyph_path (cr, POLE);
  minado_glyph_stroke (cr, pole, 0.075);
}

void
minado_glyph_ghost_flag (cairo_t *cr, guint32 ink)
{
  minado_glyph_path (cr, CLOTH);
  minado_set_colour (cr, 0xffffff, 0.6);
  cairo_fill_preserve (cr);
  minado_glyph_path (cr, POLE);
  minado_glyph_stroke (cr, ink, 0.06);
}

void
minado_glyph_mine (cairo_t *cr, guint32 body, guint32 glint)
{
  minado_glyph_path (cr, "M.5 .19 L.5 .81 M.19 .5 L.81 .5 M.28 .28 L.72 .72 M.72 .28 L.28 .72");
  minado_glyph_stroke (cr, body, 0.09);
  circle (cr, 0.5, 0.5, 0.245);
  minado_glyph_fill (cr, body);
  cairo_arc (cr, 0.5, 0.5, 0.145, 1.05 * G_PI, 1.42 * G_PI);
  minado_glyph_stroke (cr, glint, 0.06);
}

static void
star (cairo_t *cr, int points, double outer, double inner)
{
  for (int i = 0; i < 2 * points; i++)
    {
      double radius = i % 2 == 0 ? outer : inner;
      double angle = G_PI * i / points - G_PI_2;

      cairo_line_to (cr, 0.5 + radius * cos (angle), 0.5 + radius * sin (angle));
    }
  cairo_close_path (cr);
}

void
minado_glyph_burst (cairo_t *cr, guint32 colour)
{
  star (cr, 10, 0.48, 0.31);
  minado_glyph_fill (cr, colour);
}

void
minado_glyph_star (cairo_t *cr, guint32 colour)
{
  star (cr, 5, 0.27, 0.125);
  minado_set_colour (cr, colour, 1);
  cairo_fill_preserve (cr);
  minado_glyph_stroke (cr, colour, 0.06);
}

void
minado_glyph_cross (cairo_t *cr, guint32 colour, guint32 halo)
{
  for (int pass = 0; pass < 2; pass++)
    {
      minado_glyph_path (cr, "M.22 .22 L.78 .78 M.78 .22 L.22 .78");
      minado_glyph_stroke (cr, pass == 0 ? halo : colour, pass == 0 ? 0.26 : 0.14);
    }
}

void
minado_glyph_tick (cairo_t *cr, guint32 colour)
{
  minado_glyph_path (cr, "M.29 .51 L.44 .66 L.72 .33");
  minado_glyph_stroke (cr, colour, 0.1);
}

void
minado_glyph_target (cairo_t *cr, guint32 colour)
{
  circle (cr, 0.5, 0.5, 0.23);
  minado_glyph_stroke (cr, colour, 0.07);
  circle (cr, 0.5, 0.5, 0.09);
  minado_glyph_fill (cr, colour);
}

void
minado_glyph_hatch (cairo_t *cr, guint32 colour, double alpha)
{
  for (int stripe = 1; stripe < 8; stripe++)
    {
      cairo_move_to (cr, stripe / 4.0, 0);
      cairo_line_to (cr, 0, stripe / 4.0);
    }
  minado_set_colour (cr, colour, alpha);
  cairo_set_line_width (cr, 0.06);
  cairo_stroke (cr);
}

void
minado_glyph_chip (cairo_t *cr, int chip, guint32 colour)
{
  /* A disc, a square, a diamond, a hexagon, a shield and a house. */
  static const char *const shapes[MINADO_N_CHIPS] = {
    ("M.5 .11 C.715 .11 .89 .285 .89 .5 C.89 .715 .715 .89 .5 .89 "
     "C.285 .89 .11 .715 .11 .5 C.11 .285 .285 .11 .5 .11 Z"),
    "M.15 .15 L.85 .15 L.85 .85 L.15 .85 Z",
    "M.5 .06 L.94 .5 L.5 .94 L.06 .5 Z",
    "M.29 .14 L.71 .14 L.93 .5 L.71 .86 L.29 .86 L.07 .5 Z",
    "M.14 .14 L.86 .14 L.86 .62 L.5 .93 L.14 .62 Z",
    "M.5 .07 L.86 .38 L.86 .86 L.14 .86 L.14 .38 Z",
  };

  minado_glyph_path (cr, shapes[chip]);
  minado_set_colour (cr, colour, 1);
  cairo_fill_preserve (cr);
  minado_glyph_stroke (cr, colour, 0.11);
}
