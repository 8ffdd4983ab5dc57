#include "app/replay/timeline.h"

#include "app/common/names.h"
#include "app/replay/badge.h"
#include "core/i18n.h"

#include <math.h>

typedef struct
{
  guint move;
  MinadoVerdictKind kind;
} Mark;

struct _MinadoTimeline
{
  GtkBox parent_instance;

  GtkWidget *strip;
  GtkWidget *scale;
  MinadoPlayback *playback;
  GArray *marks; /* Mark, in the order of the moves */
};

G_DEFINE_FINAL_TYPE (MinadoTimeline, minado_timeline, GTK_TYPE_BOX)

static guint
count_moves (MinadoTimeline *self)
{
  return minado_game_get_n_moves (minado_playback_get_game (self->playback));
}

/* Where the slider's centre is at a move, across the strip. */
static double
x_of (MinadoTimeline *self, guint move)
{
  GdkRectangle trough;
  graphene_point_t point = { 0, 0 };

  gtk_range_get_range_rect (GTK_RANGE (self->scale), &trough);
  graphene_point_t on_scale = {
    (float)(trough.x + (double)trough.width * move / count_moves (self)), 0
  };
  return gtk_widget_compute_point (self->scale, self->strip, &on_scale, &point) ? round (point.x)
                                                                                : 0;
}

static void
draw_marks_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  MinadoTimeline *self = data;

  /* Where badges overlap, the gravest is on top. */
  for (MinadoVerdictKind kind = MINADO_VERDICT_FORCED_GUESS; kind <= MINADO_VERDICT_BLUNDER; kind++)
    for (guint i = 0; i < self->marks->len; i++)
      if (g_array_index (self->marks, Mark, i).kind == kind)
        minado_badge_draw (cr, kind, x_of (self, g_array_index (self->marks, Mark, i).move),
                           height / 2.0);
}

static const Mark *
mark_at (MinadoTimeline *self, double x)
{
  const Mark *nearest = NULL;
  double distance = MINADO_BADGE_SIZE;

  for (guint i = 0; i < self->marks->len; i++)
    {
      const Mark *mark = &g_array_index (self->marks, Mark, i);

      if (fabs (x_of (self, mark->move) - x) < distance)
        {
          nearest = mark;
          distance = fabs (x_of (self, mark->move) - x);
        }
    }
  return nearest;
}

static void
strip_pressed_cb (MinadoTimeline *self, int n_press, double x, double y)
{
  const Mark *mark = mark_at (self, x);

  if (mark != NULL)
    minado_playback_seek (self->playback, mark->move);
}

static gboolean
query_tooltip_cb (MinadoTimeline *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  const Mark *mark = mark_at (self, x);

  if (mark != NULL)
    gtk_tooltip_set_text (tooltip, minado_verdict_kind_name (mark->kind));
  return mark != NULL;
}

/* The slider only asks; it moves when the playback does. */
static gboolean
change_value_cb (MinadoTimeline *self, GtkScrollType scroll, double value)
{
  gboolean forward = value > minado_playback_get_next (self->playback);

  if (scroll == GTK_SCROLL_JUMP || scroll == GTK_SCROLL_START || scroll == GTK_SCROLL_END)
    minado_playback_seek (self->playback, (guint)lround (MAX (value, 0)));
  else
    minado_playback_step (self->playback, forward);
  return TRUE;
}

/* Assistive technology sets the value without asking. */
static void
value_changed_cb (MinadoTimeline *self)
{
  guint value = (guint)lround (gtk_range_get_value (GTK_RANGE (self->scale)));

  if (value != minado_playback_get_next (self->playback))
    minado_playback_seek (self->playback, value);
}

static void
moved_cb (MinadoTimeline *self)
{
  gtk_range_set_value (GTK_RANGE (self->scale), minado_playback_get_next (self->playback));
}

static gboolean
minado_timeline_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (MINADO_TIMELINE (widget)->scale);
}

static void
minado_timeline_finalize (GObject *object)
{
  MinadoTimeline *self = MINADO_TIMELINE (object);

  g_clear_object (&self->playback);
  g_array_unref (self->marks);
  G_OBJECT_CLASS (minado_timeline_parent_class)->finalize (object);
}

static void
minado_timeline_class_init (MinadoTimelineClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = minado_timeline_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = minado_timeline_grab_focus;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "timeline");
}

static void
minado_timeline_init (MinadoTimeline *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  self->marks = g_array_new (FALSE, FALSE, sizeof (Mark));
  self->strip =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", MINADO_BADGE_SIZE + 2, "has-tooltip",
                    TRUE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  self->scale = gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, 0, 1, 1);
  minado_set_name (self->scale, _ ("Timeline"));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->strip), draw_marks_cb, self, NULL);
  gtk_widget_add_controller (self->strip, GTK_EVENT_CONTROLLER (click));
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (strip_pressed_cb), self);
  g_signal_connect_swapped (self->strip, "query-tooltip", G_CALLBACK (query_tooltip_cb), self);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append (GTK_BOX (self), self->strip);
  gtk_box_append (GTK_BOX (self), self->scale);
}

void
minado_timeline_set_playback (MinadoTimeline *self, MinadoPlayback *playback)
{
  self->playback = g_object_ref (playback);
  gtk_range_set_range (GTK_RANGE (self->scale), 0, MAX (count_moves (self), 1));
  moved_cb (self);
  g_signal_connect_object (playback, "moved", G_CALLBACK (moved_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->scale, "change-value", G_CALLBACK (change_value_cb), self);
  g_signal_connect_swapped (self->scale, "value-changed", G_CALLBACK (value_changed_cb), self);
}

void
minado_timeline_mark (MinadoTimeline *self, const MinadoReview *review)
{
  for (guint move = 0; move < review->verdicts->len; move++)
    if (minado_review_is_notable (review, move))
      {
        Mark mark = { move, minado_review_verdict (review, move)->kind };
        g_array_append_val (self->marks, mark);
      }
  gtk_widget_queue_draw (self->strip);
}

int
minado_timeline_find_mark (MinadoTimeline *self, gboolean forward)
{
  guint here = minado_playback_get_next (self->playback);

  for (guint i = 0; i < self->marks->len; i++)
    {
      guint move = g_array_index (self->marks, Mark, forward ? i : self->marks->len - 1 - i).move;

      if (forward ? move > here : move < here)
        return (int)move;
    }
  return -1;
}

void
minado_timeline_skip (MinadoTimeline *self, gboolean forward)
{
  int move = minado_timeline_find_mark (self, forward);

  if (move >= 0)
    minado_playback_seek (self->playback, (guint)move);
}
