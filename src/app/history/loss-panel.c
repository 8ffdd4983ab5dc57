#include "app/history/loss-panel.h"

#include "app/history/losses.h"
#include "app/play/play-page.h"
#include "app/shell/window.h"
#include "app/util/a11y.h"
#include "base/i18n.h"
#include "base/wording.h"
#include "model/job.h"

#define SHORTEST_TREND 10     /* games */
#define FEWEST_TO_ESTIMATE 10 /* games */

/* Laying out every row at once would stall the window. */
#define NEW_ROWS_AT_ONCE 2
#define NEARLY_ALL 0.995 /* a share that rounds to 100% */
#define ROWS_INTERVAL_MS 25

/* Rows are kept and filled again, so that the focus survives each batch of reviews. */
typedef struct
{
  GtkWidget *row;
  GtkLabel *title;
  GtkLabel *value;
  GtkLevelBar *bar;
  GtkLabel *detail;
  GtkLabel *offer;
} Row;

typedef struct
{
  GtkWidget *heading;
  GtkWidget *box;
  GArray *rows; /* Row */
} List;

struct _MinadoLossPanel
{
  GtkBox parent_instance;

  GtkLabel *progress;
  GtkWidget *rates;
  List causes;
  List slowest;
  GCancellable *loading;
  MinadoLosses *losses;
  guint timer;
};

G_DEFINE_FINAL_TYPE (MinadoLossPanel, minado_loss_panel, GTK_TYPE_BOX)

static GtkLabel *
new_label (const char *text, const char *style, gboolean wraps)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", wraps ? 0.0F : 1.0F, "yalign", 0.0F,
                       "wrap", wraps, "hexpand", wraps, "css-classes",
                       (const char *[]){ style, NULL }, NULL);
}

static const Row *
get_row (List *list, guint index)
{
  if (index < list->rows->len)
    return &g_array_index (list->rows, Row, index);

  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 12, "row-spacing", 4, NULL);
  Row row = {
    g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", grid, NULL),
    new_label ("", "body", TRUE),
    new_label ("", "heading", FALSE),
    g_object_new (GTK_TYPE_LEVEL_BAR, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL),
    new_label ("", "caption", TRUE),
    new_label ("", "caption-heading", FALSE),
  };

  gtk_level_bar_remove_offset_value (row.bar, GTK_LEVEL_BAR_OFFSET_LOW);
  gtk_level_bar_remove_offset_value (row.bar, GTK_LEVEL_BAR_OFFSET_HIGH);
  gtk_level_bar_remove_offset_value (row.bar, GTK_LEVEL_BAR_OFFSET_FULL);
  gtk_widget_add_css_class (GTK_WIDGET (row.offer), "accent");
  gtk_grid_attach (grid, GTK_WIDGET (row.title), 0, 0, 1, 1);
  gtk_grid_attach (grid, GTK_WIDGET (row.value), 1, 0, 1, 1);
  gtk_grid_attach (grid, GTK_WIDGET (row.bar), 0, 1, 2, 1);
  gtk_grid_attach (grid, GTK_WIDGET (row.detail), 0, 2, 1, 1);
  gtk_grid_attach (grid, GTK_WIDGET (row.offer), 1, 2, 1, 1);
  gtk_list_box_append (GTK_LIST_BOX (list->box), row.row);
  g_array_append_val (list->rows, row);
  return get_row (list, index);
}

static void
fill_row (const Row *row, const char *title, const char *value, double share, const char *detail)
{
  gtk_label_set_text (row->title, title);
  gtk_label_set_text (row->value, value);
  gtk_level_bar_set_value (row->bar, share);
  gtk_label_set_text (row->detail, detail);
}

/* Ends a row. With no @action it leads nowhere. */
static void
lead_to (const Row *row, const char *offer, const char *action)
{
  g_autofree char *link = action != NULL ? g_strconcat (offer, " ›", NULL) : NULL;
  g_autofree char *spoken = g_strdup_printf (
      "%s: %s. %s %s", gtk_label_get_text (row->title), gtk_label_get_text (row->value),
      gtk_label_get_text (row->detail), action != NULL ? offer : "");

  gtk_label_set_text (row->offer, link != NULL ? link : "");
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row->row), action != NULL);
  g_object_set_data_full (G_OBJECT (row->row), "action", g_strdup (action), g_free);
  minado_set_name (row->row, g_strchomp (spoken));
}

static void
lead_to_drill (const Row *row, MinadoTheme theme)
{
  g_autofree char *action = g_strdup_printf ("win.drill('%s')", minado_theme_nick (theme));

  lead_to (row, _ ("Practise"), action);
}

static void
activated_cb (GtkListBox *list, GtkWidget *row)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  if (g_action_parse_detailed_name (g_object_get_data (G_OBJECT (row), "action"), &name, &target,
                                    NULL))
    gtk_widget_activate_action_variant (row, name, target);
}

static guint
count_rows_for_now (const List *list, guint wanted)
{
  return MIN (wanted, list->rows->len + NEW_ROWS_AT_ONCE);
}

static void
show_rows (const List *list, guint count)
{
  for (guint i = 0; i < list->rows->len; i++)
    gtk_widget_set_visible (g_array_index (list->rows, Row, i).row, i < count);
  gtk_widget_set_visible (list->box, count > 0);
}

static char *
describe_loss (const MinadoLosses *losses, const MinadoLoss *loss)
{
  g_autofree char *count =
      g_strdup_printf (minado_ngettext ("%u game.", "%u games.", loss->count), loss->count);
  g_autofree char *trend = NULL;

  /* Translators: the losses to one cause in the latest games, and in as many before those. */
  if (losses->span >= SHORTEST_TREND && loss->lately == loss->before)
    trend = g_strdup_printf (_ ("Steady: %u in your last %u."), loss->lately, losses->span);
  else if (losses->span >= SHORTEST_TREND)
    trend = g_strdup_printf (loss->lately < loss->before ? _ ("%u in your last %u, down from %u.")
                                                         : _ ("%u in your last %u, up from %u."),
                             loss->lately, losses->span, loss->before);
  return g_strjoin (" ", count, trend, NULL);
}

static void
show_causes (MinadoLossPanel *self, const MinadoLosses *losses)
{
  guint count = count_rows_for_now (&self->causes, losses->n_losses);

  for (guint i = 0; i < count; i++)
    {
      const MinadoLoss *loss = &losses->losses[i];
      const Row *row = get_row (&self->causes, i);
      double share = (double)loss->count / losses->n_lost;
      g_autofree char *title = minado_cause_describe (loss->cause, loss->theme);
      g_autofree char *value = minado_format_percent (share, 0);
      g_autofree char *detail = describe_loss (losses, loss);

      fill_row (row, title, value, share, detail);
      if (loss->cause == MINADO_CAUSE_LUCK)
        lead_to (row, _ ("No Guessing"), "win.play-no-guess");
      else if (loss->cause == MINADO_CAUSE_UNFINISHED)
        lead_to (row, NULL, NULL);
      else
        lead_to_drill (row, loss->theme);
    }
  show_rows (&self->causes, losses->n_losses);
}

static double
mean_seconds (const MinadoThemeTime *time)
{
  return (double)time->total_ms / time->count / 1000;
}

static void
show_slowest (MinadoLossPanel *self, const MinadoLosses *losses)
{
  guint count = count_rows_for_now (&self->slowest, losses->n_slowest);

  for (guint i = 0; i < count; i++)
    {
      const MinadoSlowTheme *slow = &losses->slowest[i];
      const Row *row = get_row (&self->slowest, i);
      g_autofree char *seconds = minado_format_decimal (mean_seconds (&slow->time), 1);
      g_autofree char *value = g_strconcat (seconds, " s", NULL);
      g_autofree char *detail = g_strdup_printf (
          minado_ngettext ("The average of %d move.", "The average of %d moves.", slow->time.count),
          slow->time.count);

      fill_row (row, minado_theme_title (slow->theme), value,
                mean_seconds (&slow->time) / MAX (mean_seconds (&losses->slowest[0].time), 0.001),
                detail);
      lead_to_drill (row, slow->theme);
    }
  show_rows (&self->slowest, losses->n_slowest);
  gtk_widget_set_visible (self->slowest.heading, losses->n_slowest > 0);
}

static void
show_rates (MinadoLossPanel *self, const MinadoLosses *losses)
{
  g_autofree char *won = minado_format_percent (losses->win_rate, 0);
  g_autofree char *by_luck = minado_format_percent (losses->rate_by_luck, 0);
  g_autofree char *estimate = minado_format_estimate (losses->rate_by_luck, 0);
  g_autofree char *text = NULL;

  if (g_str_equal (won, by_luck))
    text = g_strdup_printf (_ ("You won %s of these games, and mistakes cost you next to nothing."),
                            won);
  else if (losses->rate_by_luck >= NEARLY_ALL)
    text = g_strdup_printf (_ ("You won %s of these games. With the same luck and no mistakes, "
                               "you would have won practically all of them."),
                            won);
  else
    text = g_strdup_printf (_ ("You won %s of these games. With the same luck and no mistakes, "
                               "you would have won %s."),
                            won, estimate);

  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (self->rates)), text);
  minado_set_name (self->rates, text);
  gtk_widget_set_visible (self->rates, losses->n_rated >= FEWEST_TO_ESTIMATE);
}

static void
show_lists (gpointer data)
{
  MinadoLossPanel *self = data;

  show_causes (self, self->losses);
  show_slowest (self, self->losses);
  self->timer = self->causes.rows->len < self->losses->n_losses
                        || self->slowest.rows->len < self->losses->n_slowest
                    ? g_timeout_add_once (ROWS_INTERVAL_MS, show_lists, self)
                    : 0;
}

static void
loaded_cb (gpointer owner, gpointer result, const GError *error)
{
  MinadoLossPanel *self = owner;
  const MinadoLosses *losses = result;

  g_clear_handle_id (&self->timer, g_source_remove);
  g_free (self->losses);
  self->losses = result;
  gtk_widget_set_visible (owner, losses != NULL && losses->n_reviewed + losses->n_waiting > 0);
  if (losses == NULL)
    return;

  g_autofree char *progress =
      g_strdup_printf (_ ("Reviewing your games: %u of %u…"), losses->n_reviewed,
                       losses->n_reviewed + losses->n_waiting);
  gtk_label_set_text (self->progress, progress);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), losses->n_waiting > 0);
  show_rates (self, losses);
  show_lists (self);
  if (losses->n_waiting > 0 && gtk_widget_get_root (owner) != NULL)
    minado_play_page_review_history (
        minado_window_get_place (minado_window_of (self), MINADO_PLACE_PLAY));
}

typedef struct
{
  MinadoHistory *history;
  GPtrArray *games;
} Selection;

static void
free_selection (gpointer data)
{
  g_autofree Selection *selection = data;

  g_ptr_array_unref (selection->games);
  minado_history_unref (selection->history);
}

static gpointer
load (gpointer selection, GCancellable *cancellable, GError **error)
{
  return minado_losses_new (((Selection *)selection)->games, cancellable, error);
}

void
minado_loss_panel_show (MinadoLossPanel *self, MinadoHistory *history, GPtrArray *games)
{
  static const MinadoJob job = { load, free_selection, g_free, loaded_cb };
  Selection selection = { minado_history_ref (history), g_ptr_array_ref (games) };

  minado_job_start (&job, &self->loading, self, g_memdup2 (&selection, sizeof selection));
}

static void
minado_loss_panel_dispose (GObject *object)
{
  MinadoLossPanel *self = MINADO_LOSS_PANEL (object);

  minado_job_cancel (&self->loading);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->losses, g_free);
  g_clear_pointer (&self->causes.rows, g_array_unref);
  g_clear_pointer (&self->slowest.rows, g_array_unref);
  G_OBJECT_CLASS (minado_loss_panel_parent_class)->dispose (object);
}

static void
minado_loss_panel_class_init (MinadoLossPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = minado_loss_panel_dispose;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "losses");
}

static List
new_list (const char *title)
{
  List list = {
    GTK_WIDGET (new_label (title, "heading", TRUE)),
    g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL),
    g_array_new (FALSE, FALSE, sizeof (Row)),
  };

  gtk_widget_add_css_class (list.box, "boxed-list");
  minado_set_name (list.box, title);
  g_signal_connect (list.box, "row-activated", G_CALLBACK (activated_cb), NULL);
  return list;
}

static void
minado_loss_panel_init (MinadoLossPanel *self)
{
  self->causes = new_list (_ ("Why do I lose?"));
  self->slowest = new_list (_ ("Your slowest patterns"));
  self->progress = new_label ("", "dim-label", TRUE);
  /* A card takes the focus, so that a screen reader says it. */
  self->rates =
      g_object_new (GTK_TYPE_GRID, "focusable", TRUE, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP,
                    "css-classes", (const char *[]){ "card", "history-card", NULL }, NULL);
  gtk_grid_attach (GTK_GRID (self->rates), GTK_WIDGET (new_label ("", "body", TRUE)), 0, 0, 1, 1);

  gpointer parts[] = { self->causes.heading, self->progress,        self->rates,
                       self->causes.box,     self->slowest.heading, self->slowest.box };
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    gtk_box_append (GTK_BOX (self), parts[i]);
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 10, "visible", FALSE,
                NULL);
}
