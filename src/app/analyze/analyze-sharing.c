/* How positions leave the analysis board, and the question about one that was typed. */
#include "app/analyze/analyze-private.h"
#include "app/board/art.h"
#include "app/board/board-picture.h"
#include "app/util/a11y.h"
#include "app/util/dialogs.h"
#include "base/i18n.h"
#include "formats/mine.h"
#include "typed/readings.h"

#define PICTURE_CELL 32
#define PICTURE_SIDE 4000
#define PREVIEW_SIDE 160

static void
copy_text_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *text =
      minado_mine_write (minado_draft_get_board (MINADO_ANALYZE_PAGE (widget)->draft));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text);
  minado_page_tell (widget, _ ("Position copied as text"));
}

/* The position alone, without the answers: it is for asking others. */
static void
copy_picture_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const MinadoPosition *position = minado_analyze_page_get_position (MINADO_ANALYZE_PAGE (widget));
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
  g_autoptr (GdkTexture) texture = gsk_renderer_render_texture (
      gtk_native_get_renderer (gtk_widget_get_native (widget)), node, &bounds);
  gdk_clipboard_set_texture (gtk_widget_get_clipboard (widget), texture);
  minado_page_tell (widget, _ ("Position copied as a picture"));
}

void
minado_analyze_page_install_sharing (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "analyze.copy-text", NULL, copy_text_cb);
  gtk_widget_class_install_action (widget_class, "analyze.copy-picture", NULL, copy_picture_cb);
  minado_page_class_bind (widget_class, "<Control>c", "analyze.copy-text");
  minado_page_class_bind (widget_class, "<Control><Shift>c", "analyze.copy-picture");
}

static void
reading_chosen_cb (GtkWidget *button, MinadoPosition *position)
{
  GtkWindow *dialog = GTK_WINDOW (gtk_widget_get_root (button));

  minado_analyze_position (GTK_WIDGET (gtk_window_get_transient_for (dialog)), position);
  gtk_window_close (dialog);
}

static void
free_position (gpointer position, GClosure *closure)
{
  minado_position_free (position);
}

static GtkWidget *
new_choice (const MinadoReading *reading)
{
  const MinadoShape *shape = &reading->position->shape;
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, NULL);
  int size = CLAMP (PREVIEW_SIDE / MAX (shape->cols, 2 * shape->rows), 1, 24);

  gtk_box_append (box, minado_board_picture_new (reading->position, size, NULL, NULL));
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", reading->legend, "wrap", TRUE, NULL));
  minado_set_name (button, reading->legend);
  g_signal_connect_data (button, "clicked", G_CALLBACK (reading_chosen_cb),
                         minado_position_copy (reading->position), free_position, 0);
  return button;
}

void
minado_analyze_one_of (GtkWidget *widget, const GPtrArray *rivals)
{
  AdwMessageDialog *dialog =
      minado_question_new (minado_page_get_window (widget), _ ("Which Board Is It?"),
                           _ ("The numbers allow more than one reading of the symbols."));
  GtkWidget *choices = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  for (guint i = 0; i < rivals->len; i++)
    gtk_box_append (GTK_BOX (choices), new_choice (rivals->pdata[i]));
  adw_message_dialog_set_extra_child (dialog, choices);
  adw_message_dialog_add_response (dialog, "cancel", _ ("_Cancel"));
  gtk_window_present (GTK_WINDOW (dialog));
}
