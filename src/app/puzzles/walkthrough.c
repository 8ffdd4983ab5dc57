#include "app/puzzles/walkthrough.h"

#include "core/i18n.h"
#include "play/generate/check.h"

#define STUCK_CLUES_TOLD 3

/* Moment 0 is the start, moment n follows the nth step, and one more tells how it ended. */
struct _MinadoWalkthrough
{
  AdwBin parent_instance;

  GtkAdjustment *moment;
  GtkLabel *heading;
  GtkLabel *text;
  GtkWidget *scale;

  MinadoCheck *check;
  GArray *steps;   /* MinadoRuleStep */
  int *settled_at; /* for each cell that a step flags or reveals, that moment */
};

G_DEFINE_FINAL_TYPE (MinadoWalkthrough, minado_walkthrough, ADW_TYPE_BIN)

static int
get_moment (MinadoWalkthrough *self)
{
  return (int)gtk_adjustment_get_value (self->moment);
}

/* NULL at the start and at the end. */
static const MinadoRuleStep *
get_step (MinadoWalkthrough *self)
{
  int moment = get_moment (self);

  return moment >= 1 && moment <= (int)self->steps->len
             ? &g_array_index (self->steps, MinadoRuleStep, moment - 1)
             : NULL;
}

static char *
describe_moment (MinadoWalkthrough *self, char **heading)
{
  const MinadoRuleStep *step = get_step (self);

  if (step != NULL)
    {
      *heading = g_strdup_printf (_ ("Step %d of %u"), get_moment (self), self->steps->len);
      return minado_rule_step_describe (step, &self->check->end->shape);
    }
  if (get_moment (self) == 0)
    {
      *heading = g_strdup (_ ("Start"));
      return g_strdup (_ ("Each step reads one hint (dica), and counts its covered neighbours "
                          "(adjCob) and its flagged ones (adjSin)."));
    }
  *heading = g_strdup (self->check->solved ? _ ("Solved") : _ ("Stuck"));
  return minado_check_describe (self->check, STUCK_CLUES_TOLD);
}

static void
moment_changed_cb (MinadoWalkthrough *self)
{
  const MinadoRuleStep *step = get_step (self);
  g_autofree char *heading = NULL;
  g_autofree char *text = describe_moment (self, &heading);
  g_autofree char *spoken = g_strjoin (". ", heading, text, NULL);

  gtk_label_set_text (self->heading, heading);
  gtk_label_set_text (self->text, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->scale), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  spoken, -1);
  g_signal_emit_by_name (self, "moved", step != NULL ? step->clue : MINADO_NO_CELL);
}

static void
move_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MinadoWalkthrough *self = MINADO_WALKTHROUGH (widget);

  gtk_adjustment_set_value (
      self->moment, get_moment (self) + (g_str_equal (action, "walkthrough.next") ? 1 : -1));
}

static void
note_step_cb (const MinadoRuleStep *step, gpointer data)
{
  MinadoWalkthrough *self = data;

  g_array_append_vals (self->steps, step, 1);
  for (int i = 0; i < step->adj_cob; i++)
    self->settled_at[step->cells[i]] = (int)self->steps->len;
}

void
minado_walkthrough_start (MinadoWalkthrough *self, const MinadoSetup *puzzle)
{
  g_clear_pointer (&self->check, minado_check_free);
  g_array_set_size (self->steps, 0);
  g_free (self->settled_at);
  self->settled_at = g_new0 (int, minado_shape_cells (&puzzle->layout->shape));
  self->check = minado_check_new (puzzle, note_step_cb, self);

  gtk_adjustment_configure (self->moment, 0, 0, self->steps->len + 1, 1, 10, 0);
  moment_changed_cb (self);
  gtk_widget_grab_focus (self->scale);
}

void
minado_walkthrough_decorate (MinadoWalkthrough *self, int cell, MinadoCellLook *look)
{
  const MinadoRuleStep *step = get_step (self);
  int moment = get_moment (self);

  look->shown =
      self->settled_at[cell] <= moment ? self->check->end->cells[cell] : MINADO_CELL_COVERED;
  look->shaded =
      moment > (int)self->steps->len && !self->check->solved && look->shown == MINADO_CELL_COVERED;
  if (step != NULL && cell == step->clue)
    look->chip = 1;
  else if (step != NULL && self->settled_at[cell] == moment)
    look->ring = MINADO_RING_MOVE;
}

static void
minado_walkthrough_finalize (GObject *object)
{
  MinadoWalkthrough *self = MINADO_WALKTHROUGH (object);

  g_clear_pointer (&self->check, minado_check_free);
  g_array_unref (self->steps);
  g_free (self->settled_at);
  G_OBJECT_CLASS (minado_walkthrough_parent_class)->finalize (object);
}

static void
minado_walkthrough_class_init (MinadoWalkthroughClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = minado_walkthrough_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/minado/Minado/puzzles/walkthrough.ui");
  gtk_widget_class_bind_template_child (widget_class, MinadoWalkthrough, moment);
  gtk_widget_class_bind_template_child (widget_class, MinadoWalkthrough, heading);
  gtk_widget_class_bind_template_child (widget_class, MinadoWalkthrough, text);
  gtk_widget_class_bind_template_child (widget_class, MinadoWalkthrough, scale);
  gtk_widget_class_bind_template_callback (widget_class, moment_changed_cb);
  gtk_widget_class_install_action (widget_class, "walkthrough.previous", NULL, move_cb);
  gtk_widget_class_install_action (widget_class, "walkthrough.next", NULL, move_cb);
  g_signal_new ("moved", MINADO_TYPE_WALKTHROUGH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
minado_walkthrough_init (MinadoWalkthrough *self)
{
  self->steps = g_array_new (FALSE, FALSE, sizeof (MinadoRuleStep));
  gtk_widget_init_template (GTK_WIDGET (self));
}
