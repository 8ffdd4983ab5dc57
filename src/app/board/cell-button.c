#include "app/board/cell-button.h"

/* It has no child and none of a button's styling: a label and CSS classes in each cell cost six
 * times as much for a move. */
struct _MinadoCellButton
{
  GtkButton parent_instance;

  int row;
  int col;
  guint64 spoken_key;
};

G_DEFINE_FINAL_TYPE (MinadoCellButton, minado_cell_button, GTK_TYPE_BUTTON)

static void
minado_cell_button_class_init (MinadoCellButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "minadocell");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID_CELL);
}

static void
minado_cell_button_init (MinadoCellButton *self)
{
}

void
minado_cell_button_show (MinadoCellButton *self, int row, int col, const MinadoCellLook *look)
{
  guint64 spoken_key = minado_cell_look_spoken_key (look);
  gboolean renamed = row != self->row || col != self->col || spoken_key != self->spoken_key;

  self->row = row;
  self->col = col;
  self->spoken_key = spoken_key;
  if (!renamed)
    return;

  g_autofree char *name = minado_cell_look_describe (look, row, col);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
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
