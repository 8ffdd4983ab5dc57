#include "app/board/digits.h"

#include "app/board/glyphs.h"

#include <string.h>

#define TALL 10.0
#define WIDEST 0.84

static const char characters[] = "0123456789?<>";

/* Centre lines, TALL high and as wide as each says. */
static const struct
{
  double width;
  const char *path;
} figures[] = {
  { 6, "M3 0 C.7 0 0 2.5 0 5 C0 7.5 .7 10 3 10 C5.3 10 6 7.5 6 5 C6 2.5 5.3 0 3 0 Z" },
  { 4, "M0 2.1 L3 0 L3 10" },
  { 6, "M.1 1.7 C.6 .6 1.7 0 3 0 C4.7 0 5.8 1.1 5.8 2.7 C5.8 4.2 4.8 5.2 3.6 6.4 L.1 10 L6.1 10" },
  { 6, "M.3 1.1 C.9 .4 1.9 0 3 0 C4.6 0 5.7 1 5.7 2.4 C5.7 3.9 4.5 4.8 2.5 4.8 "
       "C4.7 4.8 6 5.7 6 7.3 C6 8.9 4.8 10 3 10 C1.7 10 .7 9.5 0 8.7" },
  { 7, "M2.8 0 L0 7.3 L7 7.3 M5.2 3.9 L5.2 10" },
  { 6, "M5.5 0 L1 0 L.5 4.6 C1.2 4.1 2.1 3.8 3 3.8 C4.8 3.8 6 5 6 6.8 C6 8.7 4.7 10 2.9 10 "
       "C1.7 10 .7 9.5 .1 8.8" },
  { 6.2, "M5.2 .4 C4.7 .1 4.1 0 3.5 0 C1.1 0 0 2.2 0 5.6 C0 8.4 1.1 10 3.2 10 "
         "C5 10 6.2 8.7 6.2 7 C6.2 5.2 5 4.1 3.3 4.1 C1.7 4.1 .3 5 .05 6.6" },
  { 6, "M0 0 L6 0 L2.1 10" },
  { 6.2, "M3.1 0 C1.5 0 .4 .9 .4 2.35 C.4 3.8 1.5 4.7 3.1 4.7 C4.7 4.7 5.8 3.8 5.8 2.35 "
         "C5.8 .9 4.7 0 3.1 0 Z M3.1 4.7 C1.3 4.7 0 5.7 0 7.35 C0 9 1.3 10 3.1 10 "
         "C4.9 10 6.2 9 6.2 7.35 C6.2 5.7 4.9 4.7 3.1 4.7 Z" },
  { 6.2, "M1 9.6 C1.5 9.9 2.1 10 2.7 10 C5.1 10 6.2 7.8 6.2 4.4 C6.2 1.6 5.1 0 3 0 "
         "C1.2 0 0 1.3 0 3 C0 4.8 1.2 5.9 2.9 5.9 C4.5 5.9 5.9 5 6.15 3.4" },
  { 5.6, "M0 1.6 C.5 .6 1.5 0 2.8 0 C4.5 0 5.6 1 5.6 2.4 C5.6 4.5 2.7 4.5 2.7 6.5 "
         "M2.7 9.9 L2.7 10" },
  { 4.5, "M4.5 2.5 L0 5.2 L4.5 7.9" },
  { 4.5, "M0 2.5 L4.5 5.2 L0 7.9" },
};

static gsize
index_of (char character)
{
  return (gsize)(strchr (characters, character) - characters);
}

void
minado_digits_draw (cairo_t *cr, const char *text, double height, double weight, guint32 colour)
{
  double line = weight * TALL;
  double gap = line + 1.1;
  double width = -gap;

  for (const char *at = text; *at != '\0'; at++)
    width += figures[index_of (*at)].width + gap;

  double scale = MIN (height / (TALL + line), WIDEST / (width + line));
  cairo_save (cr);
  cairo_translate (cr, 0.5, 0.5);
  cairo_scale (cr, scale, scale);
  cairo_translate (cr, -width / 2, -TALL / 2);
  for (const char *at = text; *at != '\0'; at++)
    {
      minado_glyph_path (cr, figures[index_of (*at)].path);
      cairo_translate (cr, figures[index_of (*at)].width + gap, 0);
    }
  minado_glyph_stroke (cr, colour, line);
  cairo_restore (cr);
}
