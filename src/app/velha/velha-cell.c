#include "app/velha/velha-cell.h"

#include "app/board/glyphs.h"
#include "app/velha/marks.h"
#include "base/i18n.h"

#define DRAWING_MS 180
#define CORNER 0.1

struct _MinadoVelhaCell
{
  GtkButton parent_instance;

  MinadoVelhaMatch *match;
  int cell;
  char mark; /* as last shown, to tell a new one */
  AdwAnimation *drawing;
};

G_DEFINE_FINAL_TYPE (MinadoVelhaCell, minado_velha_cell, GTK_TYPE_BUTTON)

static gboolean
has_won (MinadoVelhaCell *self)
{
  return minado_velha_set_has (minado_velha_match_get_winning_cells (self->match), self->cell);
}

static gboolean
is_playable (MinadoVelhaCell *self)
{
  return self->mark == MINADO_VELHA_FREE
         && minado_velha_match_get_status (self->match) == MINADO_VELHA_PLAYING;
}

static void
rename_cell (MinadoVelhaCell *self)
{
  const char mark[] = { self->mark, '\0' };
  g_autoptr (GString) name = g_string_new (NULL);

  g_string_printf (name, _ ("Row %d, column %d: %s"), self->cell / 3 + 1, self->cell % 3 + 1,
                   self->mark == MINADO_VELHA_FREE ? C_ ("tic-tac-toe cell", "free") : mark);
  if (has_won (self))
    g_string_append_printf (name, ", %s", _ ("in the winning line"));

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name->str,
                                  -1);
}

static void
match_changed_cb (MinadoVelhaCell *self)
{
  char mark = minado_velha_match_get_mark (self->match, self->cell);

  if (mark != self->mark && mark != MINADO_VELHA_FREE)
    adw_animation_play (self->drawing);
  self->mark = mark;
  rename_cell (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static guint32
tile_colour (MinadoVelhaCell *self, const MinadoPalette *palette)
{
  GtkStateFlags state = gtk_widget_get_state_flags (GTK_WIDGET (self));

  if (self->mark != MINADO_VELHA_FREE)
    return has_won (self) ? palette->lit : palette->open;
  if (!is_playable (self) || (state & GTK_STATE_FLAG_ACTIVE) != 0)
    return minado_colour_mix (palette->covered, palette->open, 0.6);
  return minado_colour_mix (palette->covered, palette->open,
                            (state & GTK_STATE_FLAG_PRELIGHT) != 0 ? 0.15 : 0);
}

static void
draw_tile (MinadoVelhaCell *self, cairo_t *cr, const MinadoPalette *palette)
{
  const double lip = is_playable (self) ? 0.035 : 0;
  guint32 colour = tile_colour (self, palette);

  /* As on the minefield, what can be pressed stands out of the board. */
  minado_glyph_rounded (cr, 0, 0, 1, 1, CORNER);
  minado_set_colour (cr, lip > 0 ? minado_colour_mix (colour, 0, 0.22) : colour, 1);
  cairo_fill (cr);
  if (lip > 0)
    {
      minado_glyph_rounded (cr, 0, 0, 1, 1 - lip, CORNER);
      minado_set_colour (cr, colour, 1);
      cairo_fill (cr);
    }
  if (palette->outlined)
    {
      minado_glyph_rounded (cr, 0.008, 0.008, 0.984, 0.984, CORNER);
      minado_set_colour (cr, palette->cursor, 1);
      cairo_set_line_width (cr, 0.016);
      cairo_stroke (cr);
    }
}

static void
minado_velha_cell_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MinadoVelhaCell *self = MINADO_VELHA_CELL (widget);
  const MinadoPalette *palette = minado_palette_get_current ();
  float width = (float)gtk_widget_get_width (widget);
  float height = (float)gtk_widget_get_height (widget);
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));
  gboolean is_aimed_at = gtk_widget_has_visible_focus (widget)
                         || (gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_PRELIGHT) != 0;

  cairo_scale (cr, width, height);
  draw_tile (self, cr, palette);
  if (self->mark != MINADO_VELHA_FREE)
    minado_velha_draw_mark (cr, self->mark, adw_animation_get_value (self->drawing),
                            minado_velha_mark_colour (palette, self->mark), 1);
  else if (is_playable (self) && is_aimed_at)
    minado_velha_draw_mark (cr, minado_velha_match_get_turn (self->match), 1, palette->on_covered,
                            0.25);
  cairo_destroy (cr);
}

static void
minado_velha_cell_state_flags_changed (GtkWidget *widget, GtkStateFlags previous)
{
  gtk_widget_queue_draw (widget);
  GTK_WIDGET_CLASS (minado_velha_cell_parent_class)->state_flags_changed (widget, previous);
}

static void
minado_velha_cell_dispose (GObject *object)
{
  MinadoVelhaCell *self = MINADO_VELHA_CELL (object);

  g_clear_object (&self->drawing);
  g_clear_object (&self->match);
  G_OBJECT_CLASS (minado_velha_cell_parent_class)->dispose (object);
}

static void
minado_velha_cell_class_init (MinadoVelhaCellClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = minado_velha_cell_dispose;
  widget_class->snapshot = minado_velha_cell_snapshot;
  widget_class->state_flags_changed = minado_velha_cell_state_flags_changed;
  gtk_widget_class_set_css_name (widget_class, "velhacell");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID_CELL);
}

static void
drawing_cb (double value, gpointer self)
{
  gtk_widget_queue_draw (self);
}

static void
minado_velha_cell_init (MinadoVelhaCell *self)
{
  self->drawing =
      adw_timed_animation_new (GTK_WIDGET (self), 0, 1, DRAWING_MS,
                               adw_callback_animation_target_new (drawing_cb, self, NULL));
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

GtkWidget *
minado_velha_cell_new (MinadoVelhaMatch *match, int cell)
{
  MinadoVelhaCell *self = g_object_new (MINADO_TYPE_VELHA_CELL, NULL);

  self->match = g_object_ref (match);
  self->cell = cell;
  g_signal_connect_object (match, "changed", G_CALLBACK (match_changed_cb), self,
                           G_CONNECT_SWAPPED);
  match_changed_cb (self);
  return GTK_WIDGET (self);
}
