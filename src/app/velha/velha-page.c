#include "app/velha/velha-page.h"

#include "app/board/glyphs.h"
#include "app/board/palette.h"
#include "app/util/speech.h"
#include "app/util/style.h"
#include "app/velha/score-card.h"
#include "app/velha/velha-cell.h"
#include "base/i18n.h"
#include "core/random.h"

struct _MinadoVelhaPage
{
  MinadoPage parent_instance;

  MinadoVelhaMatch *match;
  GSimpleActionGroup *actions;

  GtkBox *score;
  GtkLabel *status;
  GtkGrid *grid;
  GtkDrawingArea *strike;
  GtkMenuButton *opponent;
  GtkWidget *new_game;
};

G_DEFINE_FINAL_TYPE (MinadoVelhaPage, minado_velha_page, MINADO_TYPE_PAGE)

static GtkWidget *
cell_at (MinadoVelhaPage *self, int cell)
{
  return gtk_grid_get_child_at (self->grid, cell % 3, cell / 3);
}

static char *
describe_status (MinadoVelhaMatch *match)
{
  MinadoVelhaStatus status = minado_velha_match_get_status (match);
  char computer = minado_velha_match_get_computer (match);
  char turn = minado_velha_match_get_turn (match);

  if (status == MINADO_VELHA_DRAW)
    return g_strdup (_ ("A draw: nobody won"));
  if (status == MINADO_VELHA_PLAYING)
    return g_strdup_printf (computer == MINADO_VELHA_NO_COMPUTER ? _ ("Player %c’s turn")
                                                                 : _ ("Your turn, with %c"),
                            turn);
  if (computer == MINADO_VELHA_NO_COMPUTER)
    return g_strdup_printf (_ ("Player %c won"), minado_velha_opponent (turn));
  return g_strdup (turn == computer ? _ ("You won!") : _ ("The computer won"));
}

static void
announce (MinadoVelhaPage *self)
{
  int last = minado_velha_match_get_last_cell (self->match);
  g_autoptr (GString) news = g_string_new (gtk_label_get_text (self->status));

  if (last >= 0
      && minado_velha_match_get_mark (self->match, last)
             == minado_velha_match_get_computer (self->match))
    g_string_printf (news, _ ("The computer played row %d, column %d. %s"), last / 3 + 1,
                     last % 3 + 1, gtk_label_get_text (self->status));
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    minado_speak (GTK_WIDGET (self), news->str);
}

static void
minado_velha_page_entered (MinadoPage *page)
{
  announce (MINADO_VELHA_PAGE (page));
}

static void
match_changed_cb (MinadoVelhaPage *self)
{
  /* The reply is instant, so no click can fall on the computer's turn. It comes back here. */
  if (minado_velha_match_awaits_computer (self->match))
    {
      minado_velha_match_play_computer (self->match, (guint32)minado_random_fresh_seed ());
      return;
    }

  g_autofree char *status = describe_status (self->match);
  gtk_label_set_text (self->status, status);
  if (minado_velha_match_get_status (self->match) == MINADO_VELHA_PLAYING)
    gtk_widget_remove_css_class (self->new_game, "suggested-action");
  else
    gtk_widget_add_css_class (self->new_game, "suggested-action");
  gtk_widget_queue_draw (GTK_WIDGET (self->strike));
  announce (self);
}

static graphene_point_t
centre_of (MinadoVelhaPage *self, int cell)
{
  graphene_rect_t bounds;
  graphene_point_t centre = { 0, 0 };

  if (gtk_widget_compute_bounds (cell_at (self, cell), GTK_WIDGET (self->strike), &bounds))
    graphene_rect_get_center (&bounds, &centre);
  return centre;
}

static void
draw_strike_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  /* How far the line runs past the centres of its end cells, as a share of its length. */
  const double overshoot = 0.16;
  MinadoVelhaPage *self = data;
  MinadoVelhaSet winning = minado_velha_match_get_winning_cells (self->match);

  for (int i = 0; i < MINADO_VELHA_LINES; i++)
    if ((winning & minado_velha_lines[i]) == minado_velha_lines[i])
      {
        graphene_point_t from = centre_of (self, g_bit_nth_lsf (minado_velha_lines[i], -1));
        graphene_point_t to = centre_of (self, g_bit_nth_msf (minado_velha_lines[i], -1));
        double dx = overshoot * (to.x - from.x);
        double dy = overshoot * (to.y - from.y);

        cairo_move_to (cr, from.x - dx, from.y - dy);
        cairo_line_to (cr, to.x + dx, to.y + dy);
      }
  minado_set_colour (cr, minado_palette_get_current ()->cursor, 0.85);
  cairo_set_line_width (cr, width / 55.0);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_stroke (cr);
}

static void
cell_clicked_cb (MinadoVelhaPage *self, GtkWidget *cell)
{
  int col = 0;
  int lin = 0;

  gtk_grid_query_child (self->grid, cell, &col, &lin, NULL, NULL);
  if (minado_velha_match_get_status (self->match) == MINADO_VELHA_PLAYING
      && minado_velha_match_get_mark (self->match, 3 * lin + col) == MINADO_VELHA_FREE)
    minado_speak (cell, (const char[]){ minado_velha_match_get_turn (self->match), '\0' });
  minado_velha_match_play (self->match, lin, col);
}

/* At an edge GTK would move on to the buttons, where the next Space starts another game. */
static gboolean
key_pressed_cb (MinadoVelhaPage *self, guint keyval)
{
  int col = 0;
  int lin = 0;

  gtk_grid_query_child (self->grid, gtk_widget_get_focus_child (GTK_WIDGET (self->grid)), &col,
                        &lin, NULL, NULL);
  return (lin == 0 && (keyval == GDK_KEY_Up || keyval == GDK_KEY_KP_Up))
         || (lin == 2 && (keyval == GDK_KEY_Down || keyval == GDK_KEY_KP_Down))
         || (col == 0 && (keyval == GDK_KEY_Left || keyval == GDK_KEY_KP_Left))
         || (col == 2 && (keyval == GDK_KEY_Right || keyval == GDK_KEY_KP_Right));
}

static void
new_game_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MinadoVelhaPage *self = data;

  gtk_widget_grab_focus (cell_at (self, MINADO_VELHA_CELLS / 2));
  minado_velha_match_new_game (self->match);
}

static void
reset_score_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  minado_velha_match_reset_score (MINADO_VELHA_PAGE (self)->match);
}

static gboolean
is_chosen (MinadoVelhaPage *self, const char *action, const char *choice)
{
  g_autoptr (GVariant) state =
      g_action_group_get_action_state (G_ACTION_GROUP (self->actions), action);
  return g_str_equal (g_variant_get_string (state, NULL), choice);
}

static void
seat_players (MinadoVelhaPage *self)
{
  gboolean easy = is_chosen (self, "opponent", "easy");
  gboolean has_computer = easy || is_chosen (self, "opponent", "perfect");
  const char *computer_name = easy ? _ ("Easy Computer") : _ ("Perfect Computer");
  char computer = is_chosen (self, "side", "X") ? 'O' : 'X';

  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), "side")),
      has_computer);
  gtk_menu_button_set_label (self->opponent, has_computer ? computer_name : _ ("Two Players"));
  minado_velha_match_set_computer (self->match, has_computer ? computer : MINADO_VELHA_NO_COMPUTER,
                                   easy ? MINADO_VELHA_EASY : MINADO_VELHA_PERFECT);
}

static void
choose_cb (GSimpleAction *action, GVariant *choice, gpointer self)
{
  if (is_chosen (self, g_action_get_name (G_ACTION (action)), g_variant_get_string (choice, NULL)))
    return;
  g_simple_action_set_state (action, choice);
  gtk_widget_grab_focus (cell_at (self, MINADO_VELHA_CELLS / 2));
  seat_players (self);
}

static void
minado_velha_page_dispose (GObject *object)
{
  MinadoVelhaPage *self = MINADO_VELHA_PAGE (object);

  g_clear_object (&self->actions);
  g_clear_object (&self->match);
  G_OBJECT_CLASS (minado_velha_page_parent_class)->dispose (object);
}

static void
minado_velha_page_class_init (MinadoVelhaPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = minado_velha_page_dispose;
  MINADO_PAGE_CLASS (klass)->entered = minado_velha_page_entered;
  minado_load_style (MINADO_RESOURCES "velha/velha.css");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MINADO_RESOURCES "velha/velha-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MinadoVelhaPage, score);
  gtk_widget_class_bind_template_child (widget_class, MinadoVelhaPage, status);
  gtk_widget_class_bind_template_child (widget_class, MinadoVelhaPage, grid);
  gtk_widget_class_bind_template_child (widget_class, MinadoVelhaPage, strike);
  gtk_widget_class_bind_template_child (widget_class, MinadoVelhaPage, opponent);
  gtk_widget_class_bind_template_child (widget_class, MinadoVelhaPage, new_game);

  minado_page_class_bind (widget_class, "F2|<Control>n", "velha.new-game");
}

static void
minado_velha_page_init (MinadoVelhaPage *self)
{
  static const GActionEntry entries[] = {
    { .name = "new-game", .activate = new_game_cb },
    { .name = "reset-score", .activate = reset_score_cb },
    { .name = "opponent", .parameter_type = "s", .state = "'person'", .change_state = choose_cb },
    { .name = "side", .parameter_type = "s", .state = "'O'", .change_state = choose_cb },
  };

  self->match = minado_velha_match_new ();
  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "velha", G_ACTION_GROUP (self->actions));
  gtk_widget_init_template (GTK_WIDGET (self));

  gtk_box_append (self->score, minado_score_card_new (self->match, MINADO_VELHA_O_WON));
  gtk_box_append (self->score, minado_score_card_new (self->match, MINADO_VELHA_DRAW));
  gtk_box_append (self->score, minado_score_card_new (self->match, MINADO_VELHA_X_WON));
  for (int cell = 0; cell < MINADO_VELHA_CELLS; cell++)
    {
      GtkWidget *button = minado_velha_cell_new (self->match, cell);

      g_signal_connect_swapped (button, "clicked", G_CALLBACK (cell_clicked_cb), self);
      gtk_grid_attach (self->grid, button, cell % 3, cell / 3, 1, 1);
    }
  gtk_drawing_area_set_draw_func (self->strike, draw_strike_cb, self, NULL);

  GtkEventController *keys = gtk_event_controller_key_new ();
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self->grid), keys);

  g_signal_connect_object (self->match, "changed", G_CALLBACK (match_changed_cb), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_object_set (self, "first-focus", cell_at (self, MINADO_VELHA_CELLS / 2), NULL);
  seat_players (self);
}
