#include "app/velha/score-card.h"

#include "app/velha/marks.h"
#include "base/i18n.h"

#define MARK_SIZE 30

struct _MinadoScoreCard
{
  GtkBox parent_instance;

  MinadoVelhaStatus ending;
  GtkWidget *name;
  GtkWidget *count;
};

G_DEFINE_FINAL_TYPE (MinadoScoreCard, minado_score_card, GTK_TYPE_BOX)

static char
mark_of (MinadoScoreCard *self)
{
  return self->ending == MINADO_VELHA_O_WON ? 'O' : 'X';
}

static char *
name_of (MinadoScoreCard *self, MinadoVelhaMatch *match)
{
  char computer = minado_velha_match_get_computer (match);

  if (self->ending == MINADO_VELHA_DRAW)
    return g_strdup (_ ("Draws"));
  if (computer == MINADO_VELHA_NO_COMPUTER)
    return g_strdup_printf (_ ("Player %c"), mark_of (self));
  return g_strdup (computer == mark_of (self) ? _ ("Computer") : _ ("You"));
}

static void
match_changed_cb (MinadoScoreCard *self, MinadoVelhaMatch *match)
{
  g_autofree char *name = name_of (self, match);
  g_autofree char *count =
      g_strdup_printf ("%u", minado_velha_match_get_score (match, self->ending));
  g_autofree char *spoken = g_strdup_printf ("%s: %s", name, count);
  gboolean has_turn = self->ending != MINADO_VELHA_DRAW
                      && minado_velha_match_get_status (match) == MINADO_VELHA_PLAYING
                      && minado_velha_match_get_turn (match) == mark_of (self);

  gtk_label_set_text (GTK_LABEL (self->name), name);
  gtk_label_set_text (GTK_LABEL (self->count), count);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
  if (has_turn)
    gtk_widget_add_css_class (GTK_WIDGET (self), "turn");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self), "turn");
}

static void
draw_mark_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
  cairo_translate (cr, 0, (height - width) / 2.0);
  cairo_scale (cr, width, width);
  minado_velha_draw_mark (cr, mark_of (self), 1,
                          minado_velha_mark_colour (minado_palette_get_current (), mark_of (self)),
                          1);
}

static void
minado_score_card_class_init (MinadoScoreCardClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "scorecard");
}

static void
minado_score_card_init (MinadoScoreCard *self)
{
  GtkWidget *figure =
      g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, "height-request", MARK_SIZE, NULL);

  self->name = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "css-classes",
                             (const char *[]){ "caption", NULL }, NULL);
  self->count = g_object_new (GTK_TYPE_LABEL, "css-classes",
                              (const char *[]){ "title-3", "numeric", NULL }, NULL);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append (GTK_BOX (figure), self->count);
  gtk_box_append (GTK_BOX (self), self->name);
  gtk_box_append (GTK_BOX (self), figure);
}

GtkWidget *
minado_score_card_new (MinadoVelhaMatch *match, MinadoVelhaStatus ending)
{
  MinadoScoreCard *self = g_object_new (MINADO_TYPE_SCORE_CARD, NULL);

  self->ending = ending;
  if (ending != MINADO_VELHA_DRAW)
    {
      GtkWidget *mark = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", MARK_SIZE,
                                      "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

      gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (mark), draw_mark_cb, self, NULL);
      gtk_box_prepend (GTK_BOX (gtk_widget_get_parent (self->count)), mark);
    }
  g_signal_connect_object (match, "changed", G_CALLBACK (match_changed_cb), self,
                           G_CONNECT_SWAPPED);
  match_changed_cb (self, match);
  return GTK_WIDGET (self);
}
