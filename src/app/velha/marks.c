#include "app/velha/marks.h"

#include "app/board/glyphs.h"

guint32
minado_velha_mark_colour (const MinadoPalette *palette, char mark)
{
  /* The blue of a 1 and the red of a 3, which are held to be legible on an open tile. */
  return palette->digits[mark == 'O' ? 0 : 2];
}

static void
add_stroke (cairo_t *cr, double from_x, double to_x, double progress)
{
  const double top = 0.28;
  const double bottom = 0.72;

  if (progress <= 0)
    return;
  cairo_move_to (cr, from_x, top);
  cairo_rel_line_to (cr, (to_x - from_x) * MIN (progress, 1), (bottom - top) * MIN (progress, 1));
}

void
minado_velha_draw_mark (cairo_t *cr, char mark, double progress, guint32 colour, double alpha)
{
  cairo_new_path (cr);
  if (mark == 'O')
    cairo_arc_negative (cr, 0.5, 0.5, 0.245, -G_PI_2, -G_PI_2 - 2 * G_PI * progress);
  else
    {
      add_stroke (cr, 0.28, 0.72, 2 * progress);
      add_stroke (cr, 0.72, 0.28, 2 * progress - 1);
    }
  minado_set_colour (cr, colour, alpha);
  cairo_set_line_width (cr, 0.11);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_stroke (cr);
}
