#include "app/history/progress-chart.h"

#include "app/board/palette.h"
#include "app/history/history-text.h"
#include "base/wording.h"

#include <adwaita.h>
#include <math.h>

/* A long history is sampled, so that drawing costs the same however many games there are. */
#define MAX_POINTS 250
#define N_STEPS 4
#define MARGIN 8

typedef struct
{
  double place; /* from 0 for the first game to 1 for the last */
  double value;
  double mean;
} Point;

struct _MinadoProgressChart
{
  GtkWidget parent_instance;

  MinadoMetric figure;
  Point points[MAX_POINTS];
  guint n_points;
  double step; /* between grid lines, which start at 0 */
  int n_steps;
};

G_DEFINE_FINAL_TYPE (MinadoProgressChart, minado_progress_chart, GTK_TYPE_WIDGET)

/* The smallest round step that is at least @least. Long times are round in minutes. */
static double
round_step (MinadoMetric figure, double least)
{
  static const double factors[] = { 1, 2, 5, 10 };
  double unit = 1;

  if (figure == MINADO_SERIES_WIN_RATE)
    return 1.0 / N_STEPS;
  if (figure == MINADO_METRIC_TIME && least > 20000)
    {
      unit = least > 30000 ? 60000 : 30000;
      least = MAX (least, unit);
    }
  else if (figure == MINADO_METRIC_TIME)
    least = MAX (least, 1000);
  else
    least = MAX (least, figure == MINADO_METRIC_BBBV ? 1 : 0.01);

  double magnitude = unit * pow (10, floor (log10 (least / unit)));
  gsize i = 0;

  while (i + 1 < G_N_ELEMENTS (factors) && factors[i] * magnitude < least)
    i++;
  return factors[i] * magnitude;
}

void
minado_progress_chart_show (MinadoProgressChart *self, MinadoMetric figure, GArray *series,
                            guint span)
{
  g_autoptr (GArray) values = series;
  double highest = figure == MINADO_SERIES_WIN_RATE ? 1 : 0;

  self->figure = figure;
  self->n_points = values->len >= 2 ? MIN (values->len, MAX_POINTS) : 0;
  for (guint i = 0; i < self->n_points; i++)
    {
      double place = (double)i / (self->n_points - 1);
      guint index = (guint)lround (place * (values->len - 1));
      Point *point = &self->points[i];

      *point = (Point){ place, g_array_index (values, double, index),
                        minado_series_mean (values, index, span) };
      highest = MAX (highest, MAX (point->value, point->mean));
    }
  self->step = round_step (figure, highest / (N_STEPS + 1));
  self->n_steps = MAX ((int)ceil (highest / self->step), 1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static PangoLayout *
new_tick_label (MinadoProgressChart *self, int step)
{
  double value = step * self->step;
  g_autofree char *text = self->figure == MINADO_METRIC_TIME
                              ? minado_format_clock (llround (value))
                              : minado_metric_format (self->figure, value);

  return gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
}

static void
set_colour (cairo_t *cr, guint32 colour, double alpha)
{
  cairo_set_source_rgba (cr, (colour >> 16) / 255.0, (colour >> 8 & 255) / 255.0,
                         (colour & 255) / 255.0, alpha);
}

static double
height_of (const MinadoProgressChart *self, const graphene_rect_t *plot, double value)
{
  return plot->origin.y + plot->size.height * (1 - value / (self->n_steps * self->step));
}

/* Draws the labels and the grid, and returns the area that is left for the plot. */
static graphene_rect_t
draw_axis (MinadoProgressChart *self, cairo_t *cr, int width, int height)
{
  g_autoptr (PangoLayout) widest = new_tick_label (self, self->n_steps);
  guint32 ink = adw_style_manager_get_dark (adw_style_manager_get_default ()) ? 0xFFFFFF : 0;
  int label_width = 0;
  int label_height = 0;

  pango_layout_get_pixel_size (widest, &label_width, &label_height);

  int left = label_width + MARGIN;
  graphene_rect_t plot = GRAPHENE_RECT_INIT (left + MARGIN, label_height / 2.0F,
                                             width - left - 2 * MARGIN, height - label_height);

  for (int step = 0; step <= self->n_steps; step++)
    {
      g_autoptr (PangoLayout) label = new_tick_label (self, step);
      double y = floor (height_of (self, &plot, step * self->step));

      pango_layout_get_pixel_size (label, &label_width, NULL);
      set_colour (cr, ink, 0.7);
      cairo_move_to (cr, left - MARGIN - label_width, y - label_height / 2.0);
      pango_cairo_show_layout (cr, label);
      set_colour (cr, ink, step == 0 ? 0.35 : 0.12);
      cairo_rectangle (cr, left, y, width - left, 1);
      cairo_fill (cr);
    }
  return plot;
}

static void
minado_progress_chart_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MinadoProgressChart *self = MINADO_PROGRESS_CHART (widget);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);

  if (self->n_points == 0)
    return;

  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));
  graphene_rect_t plot = draw_axis (self, cr, width, height);
  guint32 blue = minado_palette_get_current ()->digits[0];

  set_colour (cr, blue, 0.4);
  for (guint i = 0; i < self->n_points && self->figure != MINADO_SERIES_WIN_RATE; i++)
    {
      cairo_arc (cr, plot.origin.x + plot.size.width * self->points[i].place,
                 height_of (self, &plot, self->points[i].value), self->n_points > 60 ? 2 : 3.5, 0,
                 2 * G_PI);
      cairo_fill (cr);
    }

  for (guint i = 0; i < self->n_points; i++)
    cairo_line_to (cr, plot.origin.x + plot.size.width * self->points[i].place,
                   height_of (self, &plot, self->points[i].mean));
  set_colour (cr, blue, 1);
  cairo_set_line_width (cr, 2.5);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_stroke (cr);
  cairo_destroy (cr);
}

static void
minado_progress_chart_class_init (MinadoProgressChartClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = minado_progress_chart_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
minado_progress_chart_init (MinadoProgressChart *self)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}
