#include "app/analyze/rivals.h"

#include "app/board/board-picture.h"
#include "app/page/navigator.h"
#include "app/util/a11y.h"
#include "base/i18n.h"
#include "typed/readings.h"

#define PREVIEW_SIDE 160

static void
reading_chosen_cb (GtkWidget *button, MinadoPosition *position)
{
  GtkWindow *dialog = GTK_WINDOW (gtk_widget_get_root (button));

  minado_navigate_to_analysis (GTK_WIDGET (gtk_window_get_transient_for (dialog)), position);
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
  minado_set_name (GTK_ACCESSIBLE (button), reading->legend);
  g_signal_connect_data (button, "clicked", G_CALLBACK (reading_chosen_cb),
                         minado_position_copy (reading->position), free_position, 0);
  return button;
}

void
minado_ask_which_reading (GtkWindow *window, const GPtrArray *rivals)
{
  GtkWidget *choices = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  for (guint i = 0; i < rivals->len; i++)
    gtk_box_append (GTK_BOX (choices), new_choice (rivals->pdata[i]));
  minado_ask (window,
              &(MinadoQuestion){ _ ("Which Board Is It?"),
                                 _ ("The numbers allow more than one reading of the symbols."),
                                 .extra = choices });
  gtk_widget_grab_focus (gtk_widget_get_first_child (choices));
}
