#include "app/learn/puzzle-list.h"

#include "app/board/board-picture.h"
#include "app/learn/puzzle-collection.h"
#include "app/play/study-page.h"
#include "app/shell/window.h"
#include "app/util/style.h"
#include "base/i18n.h"
#include "players/generate/puzzle.h"
#include "store/solved-puzzles.h"

#define PREVIEW_SIDE 112

typedef struct
{
  const char *name;
  guint end; /* the index after its last puzzle */
  MinadoShape random_shape;
} Grade;

static const Grade grades[] = {
  { NC_ ("puzzle grade", "First Lessons"), 4, { 5, 5, 5 } },
  { NC_ ("puzzle grade", "Easy"), 12, { 7, 7, 11 } },
  { NC_ ("puzzle grade", "Medium"), 20, { 10, 10, 25 } },
  { NC_ ("puzzle grade", "Hard"), 30, { 14, 14, 58 } },
};

typedef struct
{
  GtkWidget *button;
  GtkWidget *tick; /* visible once it is solved */
} Card;

struct _MinadoPuzzleList
{
  GtkBox parent_instance;

  GtkLabel *progress;

  GPtrArray *puzzles; /* MinadoSetup */
  Card *cards;
  guint random_grade; /* that of the last random puzzle */
};

G_DEFINE_FINAL_TYPE (MinadoPuzzleList, minado_puzzle_list, GTK_TYPE_BOX)

static char *
title_of (guint index)
{
  return g_strdup_printf (_ ("Puzzle %u"), index + 1);
}

static void play_next_cb (MinadoPuzzleList *self, MinadoStudyPage *solved);

static void
show (MinadoPuzzleList *self, const MinadoSetup *puzzle, const char *title, const char *id)
{
  MinadoStudyPage *page = minado_study_page_new (puzzle, title, id);

  minado_study_page_offer_next (page);
  g_signal_connect_object (page, "next", G_CALLBACK (play_next_cb), self, G_CONNECT_SWAPPED);
  minado_window_replace (minado_window_of (self), page);
}

static void
play (MinadoPuzzleList *self, guint index)
{
  g_autofree char *title = title_of (index);
  g_autofree char *id = minado_puzzle_collection_id (index);

  show (self, self->puzzles->pdata[index], title, id);
}

/* At these sizes it takes well under a millisecond. */
void
minado_puzzle_list_play_random (MinadoPuzzleList *self)
{
  MinadoRandom random = minado_random_new (minado_random_fresh_seed ());
  g_autoptr (MinadoSetup) puzzle =
      minado_puzzle_generate (&grades[self->random_grade].random_shape, &random, NULL, NULL);

  show (self, puzzle, _ ("Random Puzzle"), NULL);
}

static void
play_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MinadoPuzzleList *self = MINADO_PUZZLE_LIST (widget);

  play (self, MIN (g_variant_get_uint32 (parameter), self->puzzles->len - 1));
}

static void
random_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MinadoPuzzleList *self = MINADO_PUZZLE_LIST (widget);

  if (parameter != NULL)
    self->random_grade = MIN (g_variant_get_uint32 (parameter), G_N_ELEMENTS (grades) - 1);
  minado_puzzle_list_play_random (self);
}

static void
edit_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_activate_action (widget, "win.write-puzzle", NULL);
}

static gboolean
is_solved (MinadoPuzzleList *self, guint index)
{
  return gtk_widget_get_visible (self->cards[index].tick);
}

/* The next that is unsolved; or a random one, after a random one or if all are solved. */
static void
play_next_cb (MinadoPuzzleList *self, MinadoStudyPage *solved)
{
  const char *id = minado_study_page_get_id (solved);
  guint n_puzzles = self->puzzles->len;

  minado_puzzle_list_refresh (self);
  for (guint index = 0; index < n_puzzles; index++)
    {
      g_autofree char *candidate = minado_puzzle_collection_id (index);

      for (guint ahead = 1; g_strcmp0 (candidate, id) == 0 && ahead < n_puzzles; ahead++)
        if (!is_solved (self, (index + ahead) % n_puzzles))
          {
            play (self, (index + ahead) % n_puzzles);
            return;
          }
    }
  minado_puzzle_list_play_random (self);
}

static char *
describe_shape (MinadoPuzzleList *self, guint index)
{
  const MinadoShape *shape = &((MinadoSetup *)self->puzzles->pdata[index])->layout->shape;
  g_autofree char *mines =
      g_strdup_printf (minado_ngettext ("%d mine", "%d mines", shape->mines), shape->mines);

  return g_strdup_printf ("%d×%d, %s", shape->rows, shape->cols, mines);
}

GtkWidget *
minado_puzzle_list_refresh (MinadoPuzzleList *self)
{
  g_auto (GStrv) ids = minado_solved_puzzles_load ();
  guint n_solved = 0;

  for (guint index = 0; index < self->puzzles->len; index++)
    {
      g_autofree char *id = minado_puzzle_collection_id (index);
      g_autofree char *title = title_of (index);
      g_autofree char *shape = describe_shape (self, index);
      gboolean solved = g_strv_contains ((const char *const *)ids, id);
      g_autofree char *spoken = g_strjoin (", ", title, shape, solved ? _ ("solved") : NULL, NULL);

      n_solved += solved;
      gtk_widget_set_visible (self->cards[index].tick, solved);
      gtk_accessible_update_property (GTK_ACCESSIBLE (self->cards[index].button),
                                      GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
    }

  g_autofree char *progress = g_strdup_printf (_ ("%u of %u solved"), n_solved, self->puzzles->len);
  guint first = 0;

  gtk_label_set_text (self->progress, progress);
  while (first + 1 < self->puzzles->len && is_solved (self, first))
    first++;
  return self->cards[first].button;
}

static void
add_card (MinadoPuzzleList *self, GtkFlowBox *flow, guint index)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (MINADO_RESOURCES "learn/puzzle-card.ui");
  const MinadoPosition *position = ((MinadoSetup *)self->puzzles->pdata[index])->position;
  g_autofree char *title = title_of (index);
  g_autofree char *shape = describe_shape (self, index);
  Card *card = &self->cards[index];

  card->button = GTK_WIDGET (gtk_builder_get_object (builder, "button"));
  card->tick = GTK_WIDGET (gtk_builder_get_object (builder, "tick"));
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "title")), title);
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "shape")), shape);
  adw_bin_set_child (
      ADW_BIN (gtk_builder_get_object (builder, "preview")),
      minado_board_picture_new (
          position, PREVIEW_SIDE / MAX (position->shape.rows, position->shape.cols), NULL, NULL));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (card->button), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (card->button), "puzzles.play");
  gtk_flow_box_append (flow, GTK_WIDGET (gtk_builder_get_object (builder, "card")));
}

/* The card that is nearest to a card in the row below it (@step 1) or above it (-1). */
static int
find_card_across (MinadoPuzzleList *self, int from, int step)
{
  float best_distance = G_MAXFLOAT;
  int best = from;

  for (int index = from + step; index >= 0 && index < (int)self->puzzles->len; index += step)
    {
      graphene_point_t offset;

      if (!gtk_widget_compute_point (self->cards[index].button, self->cards[from].button,
                                     graphene_point_zero (), &offset)
          || offset.y == 0)
        continue;

      float distance = ABS (offset.x) + 100 * ABS (offset.y);
      best = distance < best_distance ? index : best;
      best_distance = MIN (distance, best_distance);
    }
  return best;
}

/* The arrow keys treat the grades as one grid, which separate flow boxes would not. */
static gboolean
key_pressed_cb (MinadoPuzzleList *self, guint key)
{
  int step = key == GDK_KEY_Right || key == GDK_KEY_Down ? 1 : -1;
  int last = (int)self->puzzles->len - 1;

  if (key < GDK_KEY_Left || key > GDK_KEY_Down)
    return GDK_EVENT_PROPAGATE;

  for (int index = 0; index <= last; index++)
    if (gtk_widget_is_focus (self->cards[index].button))
      {
        int next = key == GDK_KEY_Up || key == GDK_KEY_Down ? find_card_across (self, index, step)
                                                            : CLAMP (index + step, 0, last);

        gtk_widget_grab_focus (self->cards[next].button);
        return GDK_EVENT_STOP;
      }
  return GDK_EVENT_PROPAGATE;
}

static void
minado_puzzle_list_finalize (GObject *object)
{
  MinadoPuzzleList *self = MINADO_PUZZLE_LIST (object);

  g_ptr_array_unref (self->puzzles);
  g_free (self->cards);
  G_OBJECT_CLASS (minado_puzzle_list_parent_class)->finalize (object);
}

static void
minado_puzzle_list_class_init (MinadoPuzzleListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = minado_puzzle_list_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MINADO_RESOURCES "learn/puzzle-list.ui");
  gtk_widget_class_bind_template_child (widget_class, MinadoPuzzleList, progress);

  gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);

  gtk_widget_class_install_action (widget_class, "puzzles.play", "u", play_cb);
  gtk_widget_class_install_action (widget_class, "puzzles.random", NULL, random_cb);
  gtk_widget_class_install_action (widget_class, "puzzles.random-of-grade", "u", random_cb);
  gtk_widget_class_install_action (widget_class, "puzzles.edit", NULL, edit_cb);
}

static void
minado_puzzle_list_init (MinadoPuzzleList *self)
{
  guint index = 0;

  gtk_widget_init_template (GTK_WIDGET (self));
  self->puzzles = minado_puzzle_collection_load ();
  self->cards = g_new0 (Card, self->puzzles->len);
  self->random_grade = 2;

  for (const Grade *grade = grades; grade < grades + G_N_ELEMENTS (grades); grade++)
    {
      GtkWidget *section =
          g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title",
                        g_dpgettext2 (GETTEXT_PACKAGE, "puzzle grade", grade->name), NULL);
      GtkFlowBox *flow = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                       "homogeneous", TRUE, "min-children-per-line", 2,
                                       "column-spacing", 6, "row-spacing", 6, NULL);

      for (; index < MIN (grade->end, self->puzzles->len); index++)
        add_card (self, flow, index);
      adw_preferences_group_add (ADW_PREFERENCES_GROUP (section), GTK_WIDGET (flow));
      gtk_box_append (GTK_BOX (self), section);
    }
}
