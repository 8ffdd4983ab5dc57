#include "app/window/message-panel.h"

#include "app/common/settings.h"
#include "app/common/style.h"

#define PROGRESS_INTERVAL_MS 100
#define TOP_ROW_HEIGHT 50
#define USUAL_TEXT_LENGTH 120 /* in line heights */
#define FEWEST_LINES 3
#define MOST_LINES 7

struct _MinadoMessagePanel
{
  GtkWidget parent_instance;

  GtkWidget *card;
  GtkWidget *top_row;
  GtkLabel *heading;
  GtkWidget *hint_controls;
  GtkButton *next_step;
  GtkWidget *pace_controls;
  GtkAdjustment *pace;
  GtkWidget *cancel_button;
  GtkWidget *ordinary_button;
  GtkWidget *end_buttons;
  GtkProgressBar *progress;
  GtkScrolledWindow *scroller;
  GtkLabel *body;
  GtkLabel *figures;

  MinadoSession *generating;
  guint progress_source;
};

G_DEFINE_FINAL_TYPE (MinadoMessagePanel, minado_message_panel, GTK_TYPE_WIDGET)

static GtkSizeRequestMode
minado_message_panel_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* Room for a usual verdict at this width, whatever the text is now. A longer one scrolls. */
static void
minado_message_panel_measure (GtkWidget *widget, GtkOrientation orientation, int for_size,
                              int *minimum, int *natural, int *minimum_baseline,
                              int *natural_baseline)
{
  g_autoptr (PangoLayout) line = gtk_widget_create_pango_layout (widget, "M");
  int line_height = 0;

  pango_layout_get_pixel_size (line, NULL, &line_height);

  int n_lines = for_size > 0 ? CLAMP (USUAL_TEXT_LENGTH * line_height / for_size + 2, FEWEST_LINES,
                                      MOST_LINES)
                             : FEWEST_LINES;
  *minimum = *natural =
      orientation == GTK_ORIENTATION_VERTICAL ? TOP_ROW_HEIGHT + n_lines * line_height : 0;
  *minimum_baseline = *natural_baseline = -1;
}

static void
minado_message_panel_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *card = MINADO_MESSAGE_PANEL (widget)->card;
  int least_width = 0;
  int least_height = 0;

  gtk_widget_measure (card, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  width = MAX (width, least_width);
  gtk_widget_measure (card, GTK_ORIENTATION_VERTICAL, width, &least_height, NULL, NULL, NULL);
  gtk_widget_allocate (card, width, MAX (height, least_height), -1, NULL);
}

static gboolean
show_progress_cb (gpointer data)
{
  MinadoMessagePanel *self = data;

  gtk_progress_bar_set_fraction (self->progress, minado_session_get_progress (self->generating));
  return G_SOURCE_CONTINUE;
}

static void
follow_progress (MinadoMessagePanel *self, MinadoSession *generating)
{
  if (!g_set_object (&self->generating, generating))
    return;

  g_clear_handle_id (&self->progress_source, g_source_remove);
  if (generating == NULL)
    return;

  show_progress_cb (self);
  self->progress_source = g_timeout_add (PROGRESS_INTERVAL_MS, show_progress_cb, self);
}

static void
show_tone (MinadoMessagePanel *self, MinadoTone tone)
{
  static const char *const classes[] = { [MINADO_TONE_QUIET] = "quiet",
                                         [MINADO_TONE_PLAIN] = "plain",
                                         [MINADO_TONE_SUCCESS] = "won",
                                         [MINADO_TONE_FAILURE] = "lost" };
  const char *wanted[] = { "vertical", classes[tone], NULL };

  if (gtk_widget_has_css_class (self->card, classes[tone]))
    return;

  gtk_widget_set_css_classes (self->card, wanted);
  gtk_widget_set_visible (self->top_row, tone != MINADO_TONE_QUIET);
  gtk_label_set_xalign (self->body, tone == MINADO_TONE_QUIET ? 0.5F : 0.0F);
  gtk_label_set_yalign (self->body, tone == MINADO_TONE_QUIET ? 0.4F : 0.0F);
  gtk_label_set_justify (self->body,
                         tone == MINADO_TONE_QUIET ? GTK_JUSTIFY_CENTER : GTK_JUSTIFY_LEFT);
}

void
minado_message_panel_show (MinadoMessagePanel *self, const MinadoMessage *message,
                           MinadoSession *session)
{
  MinadoControls controls = message->controls;

  show_tone (self, message->tone);
  gtk_label_set_label (self->heading, message->heading != NULL ? message->heading : "");
  if (!g_str_equal (gtk_label_get_label (self->body), message->body))
    {
      gtk_label_set_label (self->body, message->body);
      gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
    }
  if (message->next_step != NULL)
    gtk_button_set_label (self->next_step, message->next_step);

  gtk_widget_set_visible (GTK_WIDGET (self->next_step), message->next_step != NULL);
  gtk_label_set_label (self->figures, message->figures != NULL ? message->figures : "");
  gtk_widget_set_visible (GTK_WIDGET (self->figures), message->figures != NULL);
  gtk_widget_set_visible (self->hint_controls, controls == MINADO_CONTROLS_HINT);
  gtk_widget_set_visible (self->pace_controls, controls == MINADO_CONTROLS_PACE);
  gtk_widget_set_visible (self->cancel_button, controls == MINADO_CONTROLS_GENERATING);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), controls == MINADO_CONTROLS_GENERATING);
  gtk_widget_set_visible (self->ordinary_button, controls == MINADO_CONTROLS_REFUSED);
  gtk_widget_set_visible (self->end_buttons, controls == MINADO_CONTROLS_ENDED);
  follow_progress (self, controls == MINADO_CONTROLS_GENERATING ? session : NULL);
}

void
minado_message_panel_add_end_button (MinadoMessagePanel *self, const char *action,
                                     const char *label, const char *icon)
{
  GtkWidget *button =
      icon != NULL ? gtk_button_new_from_icon_name (icon) : gtk_button_new_with_label (label);

  if (icon != NULL)
    {
      gtk_widget_set_tooltip_text (button, label);
      gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                      -1);
    }
  else
    gtk_widget_add_css_class (button, "suggested-action");
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  gtk_box_append (GTK_BOX (self->end_buttons), button);
}

static void
minado_message_panel_dispose (GObject *object)
{
  MinadoMessagePanel *self = MINADO_MESSAGE_PANEL (object);

  follow_progress (self, NULL);
  gtk_widget_dispose_template (GTK_WIDGET (self), MINADO_TYPE_MESSAGE_PANEL);
  G_OBJECT_CLASS (minado_message_panel_parent_class)->dispose (object);
}

static void
minado_message_panel_class_init (MinadoMessagePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = minado_message_panel_dispose;
  widget_class->get_request_mode = minado_message_panel_get_request_mode;
  widget_class->measure = minado_message_panel_measure;
  widget_class->size_allocate = minado_message_panel_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "minadopanel");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MINADO_RESOURCES "window/message-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, MinadoMessagePanel, card);
  gtk_widget_class_bind_template_child (widget_class, MinadoMessagePanel, top_row);
  gtk_widget_class_bind_template_child (widget_class, MinadoMessagePanel, heading);
  gtk_widget_class_bind_template_child (widget_class, MinadoMessagePanel, hint_controls);
  gtk_widget_class_bind_template_child (widget_class, MinadoMessagePanel, next_step);
  gtk_widget_class_bind_template_child (widget_class, MinadoMessagePanel, pace_controls);
  gtk_widget_class_bind_template_child (widget_class, MinadoMessagePanel, pace);
  gtk_widget_class_bind_template_child (widget_class, MinadoMessagePanel, cancel_button);
  gtk_widget_class_bind_template_child (widget_class, MinadoMessagePanel, ordinary_button);
  gtk_widget_class_bind_template_child (widget_class, MinadoMessagePanel, end_buttons);
  gtk_widget_class_bind_template_child (widget_class, MinadoMessagePanel, progress);
  gtk_widget_class_bind_template_child (widget_class, MinadoMessagePanel, scroller);
  gtk_widget_class_bind_template_child (widget_class, MinadoMessagePanel, body);
  gtk_widget_class_bind_template_child (widget_class, MinadoMessagePanel, figures);
}

static void
minado_message_panel_init (MinadoMessagePanel *self)
{
  g_autoptr (GSettings) settings = minado_settings_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_vexpand (GTK_WIDGET (self), FALSE);
  g_settings_bind (settings, "ai-pace", self->pace, "value", G_SETTINGS_BIND_DEFAULT);
}
