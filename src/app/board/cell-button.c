#include "app/board/cell-button.h"

/* It has no child and none of a button's styling: a label and CSS classes in each cell cost six
 * times as much for a move. */
struct _MinadoCellButton
{
  GtkButton parent_instance;

  int row;
  int col;
  MinadoCellLook look;
  char *remark;
  GskRenderNode *node;
};

G_DEFINE_FINAL_TYPE (MinadoCellButton, minado_cell_button, GTK_TYPE_BUTTON)

static void
minado_cell_button_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MinadoCellButton *self = MINADO_CELL_BUTTON (widget);

  if (self->node != NULL)
    gtk_snapshot_append_node (snapshot, self->node);
}

static void
minado_cell_button_finalize (GObject *object)
{
  g_clear_pointer (&MINADO_CELL_BUTTON (object)->node, gsk_render_node_unref);
  g_free (MINADO_CELL_BUTTON (object)->remark);
  G_OBJECT_CLASS (minado_cell_button_parent_class)->finalize (object);
}

static void
minado_cell_button_class_init (MinadoCellButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = minado_cell_button_finalize;
  widget_class->snapshot = minado_cell_button_snapshot;
  gtk_widget_class_set_css_name (widget_class, "minadocell");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID_CELL);
}

static void
minado_cell_button_init (MinadoCellButton *self)
{
}

static guint
spoken_key (const MinadoCellLook *look)
{
  MinadoCellLook spoken = *look;

  spoken.dimmed = spoken.pressed = spoken.hovered = spoken.has_cursor = FALSE;
  return minado_cell_look_key (&spoken);
}

static void
update_name (MinadoCellButton *self)
{
  g_autofree char *state = minado_cell_look_describe (&self->look, self->row, self->col);
  g_autofree char *name = g_strjoin (", ", state, self->remark, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
minado_cell_button_show (MinadoCellButton *self, int row, int col, const MinadoCellLook *look,
                         MinadoArt *art)
{
  GskRenderNode *node = minado_art_get (art, look);
  gboolean renamed =
      row != self->row || col != self->col || spoken_key (look) != spoken_key (&self->look);

  self->row = row;
  self->col = col;
  self->look = *look;

  if (renamed)
    update_name (self);
  if (node != self->node)
    {
      g_clear_pointer (&self->node, gsk_render_node_unref);
      self->node = gsk_render_node_ref (node);
      gtk_widget_queue_draw (GTK_WIDGET (self));
    }
}

void
minado_cell_button_set_remark (MinadoCellButton *self, const char *text)
{
  if (g_strcmp0 (text, self->remark) == 0)
    return;

  g_free (self->remark);
  self->remark = g_strdup (text);
  update_name (self);
}

int
minado_cell_button_get_row (MinadoCellButton *self)
{
  return self->row;
}

int
minado_cell_button_get_col (MinadoCellButton *self)
{
  return self->col;
}

const MinadoCellLook *
minado_cell_button_get_look (MinadoCellButton *self)
{
  return &self->look;
}
