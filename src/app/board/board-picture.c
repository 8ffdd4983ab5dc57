#include "app/board/board-picture.h"

#include "app/board/art.h"

#include <adwaita.h>

#define PICTURE_CELL 32
#define PICTURE_SIDE 4000

struct _MinadoBoardPicture
{
  GtkWidget parent_instance;

  MinadoShape shape;
  MinadoCellLook *looks;
  int cell_size;
  gboolean has_style;
  MinadoStyle style;
};

G_DEFINE_FINAL_TYPE (MinadoBoardPicture, minado_board_picture, GTK_TYPE_WIDGET)

static void
minado_board_picture_measure (GtkWidget *widget, GtkOrientation orientation, int for_size,
                              int *minimum, int *natural, int *minimum_baseline,
                              int *natural_baseline)
{
  MinadoBoardPicture *self = MINADO_BOARD_PICTURE (widget);
  gboolean across = orientation == GTK_ORIENTATION_HORIZONTAL;

  *natural = self->cell_size * (across ? self->shape.cols : self->shape.rows);
  /* A scrolled page gives a child only its minimum height. */
  *minimum = across ? self->shape.cols : *natural;
  *minimum_baseline = *natural_baseline = -1;
}

static void
minado_board_picture_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MinadoBoardPicture *self = MINADO_BOARD_PICTURE (widget);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  int size = MAX (MIN (width / self->shape.cols, height / self->shape.rows), 1);
  int left = (width - size * self->shape.cols) / 2;
  int top = (height - size * self->shape.rows) / 2;
  gboolean is_dark = adw_style_manager_get_dark (adw_style_manager_get_default ());
  g_autoptr (MinadoArt) art = minado_art_new (
      widget,
      self->has_style ? minado_palette_get (self->style, is_dark) : minado_palette_get_current (),
      size);

  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT ((float)left, (float)top));
  minado_art_snapshot (art, snapshot, self->looks, self->shape.rows, self->shape.cols);
}

static void
minado_board_picture_finalize (GObject *object)
{
  g_free (MINADO_BOARD_PICTURE (object)->looks);
  G_OBJECT_CLASS (minado_board_picture_parent_class)->finalize (object);
}

static void
minado_board_picture_class_init (MinadoBoardPictureClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = minado_board_picture_finalize;
  widget_class->measure = minado_board_picture_measure;
  widget_class->snapshot = minado_board_picture_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
minado_board_picture_init (MinadoBoardPicture *self)
{
  minado_palette_watch (GTK_WIDGET (self), G_CALLBACK (gtk_widget_queue_draw));
}

GtkWidget *
minado_board_picture_new (const MinadoPosition *position, int cell_size,
                          MinadoDecorateFunc decorate, gpointer data)
{
  MinadoBoardPicture *self = g_object_new (MINADO_TYPE_BOARD_PICTURE, NULL);

  self->shape = position->shape;
  self->cell_size = cell_size;
  self->looks = g_new (MinadoCellLook, minado_shape_cells (&self->shape));
  for (int cell = 0; cell < minado_shape_cells (&self->shape); cell++)
    {
      self->looks[cell] = minado_cell_look_plain (position->cells[cell]);
      if (decorate != NULL)
        decorate (cell, &self->looks[cell], data);
    }
  return GTK_WIDGET (self);
}

void
minado_board_picture_set_style (MinadoBoardPicture *self, MinadoStyle style)
{
  self->has_style = TRUE;
  self->style = style;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

GdkTexture *
minado_board_picture_render (GtkWidget *widget, const MinadoPosition *position)
{
  const MinadoShape *shape = &position->shape;
  int size = MIN (PICTURE_CELL, PICTURE_SIDE / MAX (shape->rows, shape->cols));
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT (0, 0, (float)(size * shape->cols), (float)(size * shape->rows));
  g_autoptr (MinadoArt) art = minado_art_new (widget, minado_palette_get_current (), size);
  g_autofree MinadoCellLook *looks = g_new (MinadoCellLook, minado_shape_cells (shape));
  float grey = adw_style_manager_get_dark (adw_style_manager_get_default ()) ? 0.14F : 1;
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  for (int cell = 0; cell < minado_shape_cells (shape); cell++)
    looks[cell] = minado_cell_look_plain (position->cells[cell]);
  gtk_snapshot_append_color (snapshot, &(GdkRGBA){ grey, grey, grey, 1 }, &bounds);
  minado_art_snapshot (art, snapshot, looks, shape->rows, shape->cols);

  g_autoptr (GskRenderNode) node = gtk_snapshot_free_to_node (snapshot);
  return gsk_renderer_render_texture (gtk_native_get_renderer (gtk_widget_get_native (widget)),
                                      node, &bounds);
}
