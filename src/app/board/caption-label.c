#include "app/board/caption-label.h"

#include "app/board/reason-marks.h"
#include "app/board/tile.h"

#include <math.h>

/* A chip's side, in lines of text. */
#define CHIP_SIZE 1.2

typedef struct
{
  int index; /* of the character that it stands in for */
  MinadoCellLook look;
} Chip;

struct _MinadoCaptionLabel
{
  GtkWidget parent_instance;

  GtkLabel *label;
  GArray *chips;
  int chip_size;
};

G_DEFINE_FINAL_TYPE (MinadoCaptionLabel, minado_caption_label, GTK_TYPE_WIDGET)

/* Leaves a blank for each chip, as large as the present font calls for. */
static void
make_room (MinadoCaptionLabel *self)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  PangoFontMetrics *metrics =
      pango_context_get_metrics (gtk_widget_get_pango_context (GTK_WIDGET (self)), NULL, NULL);
  int ascent = pango_font_metrics_get_ascent (metrics);
  int line = ascent + pango_font_metrics_get_descent (metrics);

  pango_font_metrics_unref (metrics);
  self->chip_size = (int)lround (CHIP_SIZE * line / PANGO_SCALE);

  int side = self->chip_size * PANGO_SCALE;
  PangoRectangle blank = { 0, (line - side) / 2 - ascent, side, side };
  for (guint i = 0; i < self->chips->len; i++)
    {
      PangoAttribute *shape = pango_attr_shape_new (&blank, &blank);
      const char *text = gtk_label_get_text (self->label);

      shape->start_index = (guint)g_array_index (self->chips, Chip, i).index;
      shape->end_index = (guint)(g_utf8_next_char (text + shape->start_index) - text);
      pango_attr_list_insert (attributes, shape);
    }
  /* Or the lines with a chip would stand further apart than the rest. */
  if (self->chips->len > 0)
    pango_attr_list_insert (attributes, pango_attr_line_height_new_absolute (side + PANGO_SCALE));
  gtk_label_set_attributes (self->label, attributes);
}

static void
draw_chip (MinadoCaptionLabel *self, GtkSnapshot *snapshot, const Chip *chip)
{
  const MinadoPalette *palette = minado_palette_get_current ();
  float side = (float)self->chip_size;
  PangoRectangle place;
  int x = 0;
  int y = 0;

  gtk_label_get_layout_offsets (self->label, &x, &y);
  pango_layout_index_to_pos (gtk_label_get_layout (self->label), chip->index, &place);
  x += PANGO_PIXELS (MIN (place.x, place.x + place.width));
  y += PANGO_PIXELS (place.y + place.height / 2) - self->chip_size / 2;

  cairo_t *cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT ((float)x, (float)y, side, side));
  cairo_translate (cr, x, y);
  if (chip->look.chip > 0)
    {
      cairo_scale (cr, side, side);
      minado_tile_paint_chip (cr, palette, chip->look.chip, (int)chip->look.shown);
    }
  else
    minado_tile_paint (cr, palette, &chip->look, self->chip_size);
  cairo_destroy (cr);
}

static void
minado_caption_label_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MinadoCaptionLabel *self = MINADO_CAPTION_LABEL (widget);

  gtk_widget_snapshot_child (widget, GTK_WIDGET (self->label), snapshot);
  for (guint i = 0; i < self->chips->len; i++)
    draw_chip (self, snapshot, &g_array_index (self->chips, Chip, i));
}

/* The font is known only within a window, and the player may change it. */
static void
minado_caption_label_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (minado_caption_label_parent_class)->map (widget);
  make_room (MINADO_CAPTION_LABEL (widget));
}

static void
minado_caption_label_dispose (GObject *object)
{
  MinadoCaptionLabel *self = MINADO_CAPTION_LABEL (object);

  if (self->label != NULL)
    gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->label)));
  g_clear_pointer (&self->chips, g_array_unref);
  G_OBJECT_CLASS (minado_caption_label_parent_class)->dispose (object);
}

static void
minado_caption_label_class_init (MinadoCaptionLabelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = minado_caption_label_dispose;
  widget_class->snapshot = minado_caption_label_snapshot;
  widget_class->map = minado_caption_label_map;
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
minado_caption_label_init (MinadoCaptionLabel *self)
{
  self->chips = g_array_new (FALSE, FALSE, sizeof (Chip));
  self->label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                              "xalign", 0.0, "yalign", 0.0, NULL);
  gtk_widget_set_parent (GTK_WIDGET (self->label), GTK_WIDGET (self));
  minado_palette_watch (GTK_WIDGET (self), G_CALLBACK (gtk_widget_queue_draw));
}

static void
show (MinadoCaptionLabel *self, const char *text, const char *spoken)
{
  gtk_label_set_text (self->label, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->label), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  spoken, -1);
  make_room (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
minado_caption_label_set_caption (MinadoCaptionLabel *self, const MinadoCaption *caption)
{
  g_array_set_size (self->chips, 0);
  for (guint i = 0; i < caption->spans->len; i++)
    {
      const MinadoSpan *span = &g_array_index (caption->spans, MinadoSpan, i);
      Chip chip = { (int)span->start, minado_cell_look_plain (MINADO_CELL_COVERED) };

      if (span->role == MINADO_ROLE_KNOWN_MINE)
        continue;
      if (span->role == MINADO_ROLE_CLUE)
        {
          chip.look.shown = (MinadoCell)g_ascii_digit_value (caption->text[span->start]);
          chip.look.chip = minado_chip_of_clue (span->index);
        }
      else
        chip.look.sign = span->role == MINADO_ROLE_SAFE ? MINADO_SIGN_SAFE : MINADO_SIGN_MINE;
      g_array_append_val (self->chips, chip);
    }
  show (self, caption->text, caption->spoken);
}

void
minado_caption_label_set_text (MinadoCaptionLabel *self, const char *text)
{
  g_array_set_size (self->chips, 0);
  show (self, text != NULL ? text : "", text != NULL ? text : "");
}
