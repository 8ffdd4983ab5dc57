#include "app/replay/badge.h"

#include "app/board/glyphs.h"
#include "app/board/palette.h"

#include <adwaita.h>

static guint32
colour_of (MinadoVerdictKind kind, const MinadoPalette *palette)
{
  switch (kind)
    {
    case MINADO_VERDICT_CERTAIN:
      return palette->digits[1];
    case MINADO_VERDICT_FORCED_GUESS:
      return palette->digits[0];
    case MINADO_VERDICT_AVOIDABLE_GUESS:
      return adw_style_manager_get_dark (adw_style_manager_get_default ()) ? 0xf8c845 : 0xb56a00;
    default:
      return palette->digits[2];
    }
}

static void
add_outline (cairo_t *cr, MinadoVerdictKind kind)
{
  switch (kind)
    {
    case MINADO_VERDICT_CERTAIN:
      cairo_arc (cr, 0.5, 0.5, 0.48, 0, 2 * G_PI);
      break;
    case MINADO_VERDICT_FORCED_GUESS:
      cairo_move_to (cr, 0.5, 0);
      cairo_line_to (cr, 1, 0.5);
      cairo_line_to (cr, 0.5, 1);
      cairo_line_to (cr, 0, 0.5);
      break;
    case MINADO_VERDICT_AVOIDABLE_GUESS:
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
draw_emblem (cairo_t *cr, MinadoVerdictKind kind, guint32 colour)
{
  switch (kind)
    {
    case MINADO_VERDICT_CERTAIN:
      minado_glyph_tick (cr, colour);
      return;
    case MINADO_VERDICT_FORCED_GUESS:
      cairo_arc (cr, 0.5, 0.5, 0.06, 0, 2 * G_PI);
      break;
    case MINADO_VERDICT_AVOIDABLE_GUESS:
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
minado_badge_draw (cairo_t *cr, MinadoVerdictKind kind, double centre_x, double centre_y)
{
  const MinadoPalette *palette = minado_palette_get_current ();

  cairo_save (cr);
  cairo_translate (cr, centre_x - MINADO_BADGE_SIZE / 2.0, centre_y - MINADO_BADGE_SIZE / 2.0);
  cairo_scale (cr, MINADO_BADGE_SIZE, MINADO_BADGE_SIZE);
  add_outline (cr, kind);
  minado_set_colour (cr, colour_of (kind, palette), 1);
  cairo_fill (cr);
  draw_emblem (cr, kind, palette->open);
  cairo_restore (cr);
}

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer kind)
{
  minado_badge_draw (cr, GPOINTER_TO_UINT (kind), width / 2.0, height / 2.0);
}

GtkWidget *
minado_badge_new (MinadoVerdictKind kind)
{
  GtkWidget *badge = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", MINADO_BADGE_SIZE,
                                   "content-height", MINADO_BADGE_SIZE, "valign", GTK_ALIGN_CENTER,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (badge), draw_cb, GUINT_TO_POINTER (kind), NULL);
  return badge;
}
