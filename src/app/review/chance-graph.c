#include "app/review/chance-graph.h"

#include "app/board/glyphs.h"
#include "app/board/palette.h"
#include "app/review/badge.h"
#include "base/i18n.h"

#include <adwaita.h>
#include <math.h>

#define TOP (MINADO_BADGE_SIZE / 2.0 + 0.5)
#define BOTTOM (MINADO_CHANCE_GRAPH_HEIGHT - TOP)

/* A move with no chance has its badge halfway up. */
static double
y_of (double chance)
{
  return BOTTOM - (isnan (chance) ? 0.5 : chance) * (BOTTOM - TOP);
}

/* The title keeps out of the curve's way. */
static void
draw_frame (GtkWidget *widget, cairo_t *cr, const MinadoGraphSpan *span, guint32 ink,
            const char *title, gboolean starts_high)
{
  g_autoptr (PangoLayout) label = gtk_widget_create_pango_layout (widget, title);
  int height = 0;

  for (int half = 0; half <= 2; half++)
    cairo_rectangle (cr, span->x, floor (y_of (half / 2.0)), span->width, 1);
  minado_set_colour (cr, ink, 0.15);
  cairo_fill (cr);

  pango_layout_set_width (label, (int)(span->width - MINADO_BADGE_SIZE) * PANGO_SCALE);
  pango_layout_set_ellipsize (label, PANGO_ELLIPSIZE_END);
  pango_layout_get_pixel_size (label, NULL, &height);
  cairo_move_to (cr, span->x + MINADO_BADGE_SIZE / 2.0, starts_high ? BOTTOM - height : TOP + 1);
  minado_set_colour (cr, ink, 0.75);
  pango_cairo_show_layout (cr, label);
  cairo_new_path (cr);
}

/* Strokes the path, which began at @from_x, and fills the area under it. */
static void
end_curve (cairo_t *cr, double from_x, guint32 colour)
{
  double x = 0, y = 0;

  if (!cairo_has_current_point (cr))
    return;
  cairo_get_current_point (cr, &x, &y);
  minado_set_colour (cr, colour, 1);
  cairo_stroke_preserve (cr);
  cairo_line_to (cr, x, BOTTOM);
  cairo_line_to (cr, from_x, BOTTOM);
  minado_set_colour (cr, colour, 0.18);
  cairo_fill (cr);
}

static void
draw_curve (cairo_t *cr, const MinadoGraphSpan *span, const MinadoReview *review, guint32 colour)
{
  guint n_steps = MIN (span->n_moves, (guint)MAX (span->width, 1));
  double from_x = 0;

  cairo_set_line_width (cr, 2);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  for (guint step = 0; step <= n_steps; step++)
    {
      guint move = (guint)((guint64)step * span->n_moves / n_steps);
      double chance = minado_review_chance_at (review, move);

      if (!cairo_has_current_point (cr))
        from_x = minado_graph_x (span, move);
      if (isnan (chance))
        end_curve (cr, from_x, colour);
      else
        cairo_line_to (cr, minado_graph_x (span, move), y_of (chance));
    }
  end_curve (cr, from_x, colour);
}

static void
draw_marks (cairo_t *cr, const MinadoGraphSpan *span, const MinadoReview *review, MinadoGrade grade)
{
  for (guint i = 0; i < review->notable->len; i++)
    {
      guint move = g_array_index (review->notable, guint, i);
      const MinadoCost *cost = &minado_review_verdict (review, move)->cost;
      double x = round (minado_graph_x (span, move)), y = y_of (cost->win_chance);

      if (cost->grade != grade)
        continue;
      if (grade >= MINADO_GRADE_POOR && !isnan (cost->chance_lost))
        {
          cairo_rectangle (cr, x - 2, y, 4, cost->chance_lost * (BOTTOM - TOP));
          minado_set_colour (cr, minado_badge_colour (grade), 1);
          cairo_fill (cr);
        }
      minado_badge_draw (cr, grade, x, round (y));
    }
}

void
minado_chance_graph_draw (GtkWidget *widget, cairo_t *cr, const MinadoGraphSpan *span,
                          const MinadoReview *review, guint here)
{
  const MinadoPalette *palette = minado_palette_get_current ();
  guint32 ink = adw_style_manager_get_dark (adw_style_manager_get_default ()) ? 0xffffff : 0;

  draw_frame (widget, cr, span, ink,
              review == NULL || !isnan (review->start_chance)
                  ? _ ("Chance of winning")
                  : _ ("The chance of winning cannot be estimated on this board"),
              review == NULL || !(review->start_chance < 0.55));
  if (review == NULL)
    return;

  draw_curve (cr, span, review, palette->digits[0]);
  cairo_rectangle (cr, round (minado_graph_x (span, here)) - 0.5, 0, 1, MINADO_CHANCE_GRAPH_HEIGHT);
  minado_set_colour (cr, ink, 0.6);
  cairo_fill (cr);

  /* Where badges overlap, the gravest is on top. */
  for (MinadoGrade grade = 0; grade < MINADO_N_GRADES; grade++)
    draw_marks (cr, span, review, grade);
}
