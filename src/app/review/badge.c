#include "app/review/badge.h"

#include "app/board/glyphs.h"
#include "app/board/palette.h"

#include <adwaita.h>

guint32
minado_badge_colour (MinadoGrade grade)
{
  const MinadoPalette *palette = minado_palette_get_current ();

  switch (grade)
    {
    case MINADO_GRADE_BEST:
      return palette->digits[1];
    case MINADO_GRADE_GOOD:
      return palette->digits[0];
    case MINADO_GRADE_POOR:
      return adw_style_manager_get_dark (adw_style_manager_get_default ()) ? 0xf8c845 : 0xb56a00;
    default:
      return palette->digits[2];
    }
}

static void
add_outline (cairo_t *cr, MinadoGrade grade)
{
  switch (grade)
    {
    case MINADO_GRADE_BEST:
      cairo_arc (cr, 0.5, 0.5, 0.48, 0, 2 * G_PI);
      break;
    case MINADO_GRADE_GOOD:
      cairo_move_to (cr, 0.5, 0);
      cairo_line_to (cr, 1, 0.5);
      cairo_line_to (cr, 0.5, 1);
      cairo_line_to (cr, 0, 0.5);
      break;
    case MINADO_GRADE_POOR:
      cairo_move_to (cr, 0.5, 0);
      cairo_line_to (cr, 1, 0.94);
      cairo_line_to (cr, 0, 0.94);
      break;
    default:
      minado_glyph_rounded (cr, 0.06, 0.06, 0.88, 0.88, 0.16);
    }
  cairo_close_path (cr);
}

static void
draw_emblem (cairo_t *cr, MinadoGrade grade, guint32 colour)
{
  switch (grade)
    {
    case MINADO_GRADE_BEST:
      minado_glyph_tick (cr, colour);
      return;
    case MINADO_GRADE_GOOD:
      cairo_arc (cr, 0.5, 0.5, 0.06, 0, 2 * G_PI);
      break;
    case MINADO_GRADE_POOR:
      cairo_move_to (cr, 0.5, 0.36);
      cairo_line_to (cr, 0.5, 0.58);
      cairo_move_to (cr, 0.5, 0.78);
      cairo_close_path (cr);
      break;
    default:
      cairo_move_to (cr, 0.32, 0.32);
      cairo_line_to (cr, 0.68, 0.68);
      cairo_move_to (cr, 0.68, 0.32);
      cairo_line_to (cr, 0.32, 0.68);
    }
  minado_set_colour (cr, colour, 1);
  cairo_set_line_width (cr, 0.125);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_stroke (cr);
}

void
minado_badge_draw (cairo_t *cr, MinadoGrade grade, double centre_x, double centre_y)
{
  const MinadoPalette *palette = minado_palette_get_current ();

  cairo_save (cr);
  cairo_translate (cr, centre_x - MINADO_BADGE_SIZE / 2.0, centre_y - MINADO_BADGE_SIZE / 2.0);
  cairo_scale (cr, MINADO_BADGE_SIZE, MINADO_BADGE_SIZE);
  add_outline (cr, grade);
  minado_set_colour (cr, minado_badge_colour (grade), 1);
  cairo_fill (cr);
  draw_emblem (cr, grade, palette->open);
  cairo_restore (cr);
}

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer grade)
{
  minado_badge_draw (cr, GPOINTER_TO_UINT (grade), width / 2.0, height / 2.0);
}

GtkWidget *
minado_badge_new (MinadoGrade grade)
{
  GtkWidget *badge = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", MINADO_BADGE_SIZE,
                                   "content-height", MINADO_BADGE_SIZE, "valign", GTK_ALIGN_CENTER,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (badge), draw_cb, GUINT_TO_POINTER (grade),
                                  NULL);
  return badge;
}
