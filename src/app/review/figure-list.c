#include "app/review/figure-list.h"

#include "app/util/a11y.h"
#include "app/util/row.h"
#include "base/i18n.h"
#include "coach/figures.h"

struct _MinadoFigureList
{
  MinadoSection parent_instance;

  GtkWidget *rows[MINADO_N_FIGURES];
  GtkInscription *values[MINADO_N_FIGURES]; /* unlike labels, they change without a new layout */
  const GPtrArray *at_end;
};

G_DEFINE_FINAL_TYPE (MinadoFigureList, minado_figure_list, MINADO_TYPE_SECTION)

static void
show_cb (MinadoFigureList *self)
{
  MinadoPlayback *playback = minado_section_get_playback (MINADO_SECTION (self));

  if (!gtk_widget_get_mapped (self->rows[0]))
    return;
  for (MinadoFigure figure = 0; figure < MINADO_N_FIGURES; figure++)
    {
      /* ZiNi is slow, and the same throughout. At the end, idle clicks may have followed the move
       * that the playback's clock stops at. */
      gboolean is_final = figure == MINADO_FIGURE_ZINI || figure == MINADO_FIGURE_HUMAN_ZINI
                          || minado_playback_is_at_end (playback);
      g_autofree char *value =
          is_final ? g_strdup (self->at_end->pdata[figure])
                   : minado_figure_format (figure, minado_playback_get_game (playback),
                                           minado_playback_get_time_ms (playback));
      g_autofree char *spoken = g_strdup_printf ("%s: %s", minado_figure_name (figure),
                                                 value != NULL ? value : _ ("no value"));

      gtk_inscription_set_text (self->values[figure], value != NULL ? value : "–");
      if (!minado_playback_is_playing (playback))
        minado_set_name (GTK_ACCESSIBLE (self->rows[figure]), spoken);
    }
}

static void
minado_figure_list_fill (MinadoSection *section, GtkBox *box, gpointer result)
{
  MinadoFigureList *self = MINADO_FIGURE_LIST (section);
  MinadoPlayback *playback = minado_section_get_playback (MINADO_SECTION (self));
  GtkListBox *list = minado_section_add_list (box, NULL);

  self->at_end = result;
  for (MinadoFigure figure = 0; figure < MINADO_N_FIGURES; figure++)
    {
      self->values[figure] =
          g_object_new (GTK_TYPE_INSCRIPTION, "xalign", 1.0F, "min-chars", 10, "text-overflow",
                        GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL);
      MinadoRow *row = minado_row_new (&(MinadoRowContent){
          minado_figure_name (figure), .note = minado_figure_explanation (figure) });

      self->rows[figure] = GTK_WIDGET (row);
      gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                      minado_figure_explanation (figure), -1);
      minado_row_set_value_widget (row, GTK_WIDGET (self->values[figure]));
      gtk_list_box_append (list, GTK_WIDGET (row));
    }
  g_signal_connect_swapped (playback, "moved", G_CALLBACK (show_cb), self);
  g_signal_connect_swapped (playback, "ticked", G_CALLBACK (show_cb), self);
  g_signal_connect_data (list, "map", G_CALLBACK (show_cb), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  show_cb (self);
}

static gpointer
format_all (gpointer game, GCancellable *cancellable, GError **error)
{
  return minado_figure_format_all (game);
}

static void
minado_figure_list_class_init (MinadoFigureListClass *klass)
{
  MINADO_SECTION_CLASS (klass)->job.run = format_all;
  MINADO_SECTION_CLASS (klass)->job.free_result = (GDestroyNotify)g_ptr_array_unref;
  MINADO_SECTION_CLASS (klass)->fill = minado_figure_list_fill;
}

static void
minado_figure_list_init (MinadoFigureList *self)
{
}

GtkWidget *
minado_figure_list_new (MinadoPlayback *playback)
{
  return minado_section_new (MINADO_TYPE_FIGURE_LIST, playback, _ ("Speed and Efficiency"),
                             "review-figures");
}
