#include "app/history/games-page.h"

#include "app/common/style.h"
#include "app/history/game-list.h"
#include "app/history/history-text.h"
#include "core/i18n.h"
#include "core/wording.h"

#define MINADO_TYPE_GAME_ROW (minado_game_row_get_type ())
G_DECLARE_FINAL_TYPE (MinadoGameRow, minado_game_row, MINADO, GAME_ROW, GtkBox)

struct _MinadoGameRow
{
  GtkBox parent_instance;

  GtkImage *icon;
  GtkLabel *result;
  GtkLabel *details;
  MinadoHistoryEntry entry;
};

struct _MinadoGamesPage
{
  AdwBin parent_instance;

  GtkStack *states;
  GtkListView *view;
  GtkLabel *unreadable;
  MinadoGameList *list;
};

G_DEFINE_FINAL_TYPE (MinadoGameRow, minado_game_row, GTK_TYPE_BOX)
G_DEFINE_FINAL_TYPE (MinadoGamesPage, minado_games_page, ADW_TYPE_BIN)

static void
delete_cb (MinadoGameRow *self)
{
  g_signal_emit_by_name (gtk_widget_get_ancestor (GTK_WIDGET (self), MINADO_TYPE_GAMES_PAGE),
                         "delete-game", &self->entry);
}

static void
minado_game_row_class_init (MinadoGameRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               MINADO_RESOURCES "history/game-row.ui");
  gtk_widget_class_bind_template_child (widget_class, MinadoGameRow, icon);
  gtk_widget_class_bind_template_child (widget_class, MinadoGameRow, result);
  gtk_widget_class_bind_template_child (widget_class, MinadoGameRow, details);
  gtk_widget_class_bind_template_callback (widget_class, delete_cb);
}

static void
minado_game_row_init (MinadoGameRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static char *
describe_result (const MinadoGameSummary *game)
{
  g_autofree char *time = minado_format_time (game->measures.time_ms);
  GString *text = g_string_new (NULL);

  if (game->outcome == MINADO_OUTCOME_WON)
    g_string_printf (text, _ ("Won in %s"), time);
  else
    g_string_printf (
        text, game->outcome == MINADO_OUTCOME_LOST ? _ ("Lost after %s") : _ ("Abandoned after %s"),
        time);
  minado_append_part (text, g_strdup (game->assists != MINADO_ASSIST_NONE ? _ ("Assisted") : ""));
  return g_string_free (text, FALSE);
}

static char *
describe_details (const MinadoGameSummary *game)
{
  const MinadoMeasures *measures = &game->measures;
  g_autofree char *speed =
      minado_figure_format (MINADO_FIGURE_SPEED, minado_measures_speed (measures));
  g_autofree char *efficiency =
      minado_figure_format (MINADO_FIGURE_EFFICIENCY, minado_measures_efficiency (measures));
  GString *text = g_string_new (NULL);

  minado_append_part (text, minado_format_date (game->date, TRUE));
  if (!measures->won)
    minado_append_part (
        text, g_strdup_printf (_ ("3BV %d of %d"), measures->solved_bbbv, measures->bbbv));
  else
    {
      minado_append_part (text, g_strdup_printf ("3BV %d", measures->bbbv));
      minado_append_part (text, measures->time_ms > 0 ? g_strdup_printf ("%s 3BV/s", speed)
                                                      : g_strdup (""));
      minado_append_part (text, g_strdup_printf (_ ("%s efficiency"), efficiency));
    }
  return g_string_free (text, FALSE);
}

static void
set_up_row_cb (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (MINADO_TYPE_GAME_ROW, NULL));
}

static void
bind_row_cb (GtkListItemFactory *factory, GtkListItem *item)
{
  static const struct
  {
    const char *icon;
    const char *style;
  } looks[] = {
    [MINADO_OUTCOME_WON] = { "minado-flag-symbolic", "success" },
    [MINADO_OUTCOME_LOST] = { "window-close-symbolic", "error" },
    [MINADO_OUTCOME_ABANDONED] = { "list-remove-symbolic", "dim-label" },
  };
  MinadoGameRow *row = MINADO_GAME_ROW (gtk_list_item_get_child (item));

  row->entry = *minado_game_item_get_entry (gtk_list_item_get_item (item));

  const MinadoGameSummary *game = &row->entry.summary;
  g_autofree char *result = describe_result (game);
  g_autofree char *details = describe_details (game);
  g_autofree char *spoken = g_strdup_printf ("%s, %s", result, details);

  gtk_image_set_from_icon_name (row->icon, looks[game->outcome].icon);
  gtk_widget_set_css_classes (GTK_WIDGET (row->icon),
                              (const char *[]){ looks[game->outcome].style, NULL });
  gtk_label_set_text (row->result, result);
  gtk_label_set_text (row->details, details);
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (GTK_WIDGET (row))),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, spoken,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  _ ("Enter opens the replay, and Delete deletes the game"), -1);
}

static void
activate_cb (MinadoGamesPage *self, guint position)
{
  g_autoptr (MinadoGameItem) item = g_list_model_get_item (G_LIST_MODEL (self->list), position);
  g_signal_emit_by_name (self, "open-game", minado_game_item_get_entry (item));
}

static gboolean
delete_focused_cb (GtkWidget *widget, GVariant *arguments, gpointer unused)
{
  GtkWidget *focused = gtk_widget_get_focus_child (GTK_WIDGET (MINADO_GAMES_PAGE (widget)->view));

  if (focused != NULL)
    delete_cb (MINADO_GAME_ROW (gtk_widget_get_first_child (focused)));
  return focused != NULL;
}

void
minado_games_page_show (MinadoGamesPage *self, MinadoHistory *history, GPtrArray *games)
{
  g_autofree char *unreadable = g_strdup_printf (
      minado_ngettext (
          "%u game in the history is damaged or from a newer version, and is left out",
          "%u games in the history are damaged or from a newer version, and are left out",
          history->n_unreadable),
      history->n_unreadable);
  GtkWidget *view = GTK_WIDGET (self->view);
  gboolean had_focus = gtk_widget_get_focus_child (view) != NULL;

  minado_game_list_set (self->list, history, games);
  /* Newer GTK leaves the focus on a row that is gone, where no key does anything. */
  if (had_focus && gtk_widget_get_focus_child (view) == NULL)
    gtk_widget_grab_focus (view);
  gtk_stack_set_visible_child_name (self->states, games->len > 0 ? "games" : "empty");
  gtk_label_set_text (self->unreadable, unreadable);
  gtk_widget_set_visible (GTK_WIDGET (self->unreadable), history->n_unreadable > 0);
}

static void
minado_games_page_class_init (MinadoGamesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_signal_new ("open-game", MINADO_TYPE_GAMES_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_POINTER);
  g_signal_new ("delete-game", MINADO_TYPE_GAMES_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_POINTER);

  g_type_ensure (MINADO_TYPE_GAME_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MINADO_RESOURCES "history/games-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MinadoGamesPage, states);
  gtk_widget_class_bind_template_child (widget_class, MinadoGamesPage, view);
  gtk_widget_class_bind_template_child (widget_class, MinadoGamesPage, unreadable);
  gtk_widget_class_bind_template_child (widget_class, MinadoGamesPage, list);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_row_cb);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Delete, 0, delete_focused_cb, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_KP_Delete, 0, delete_focused_cb, NULL);
}

static void
minado_games_page_init (MinadoGamesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
