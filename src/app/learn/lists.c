#include "app/learn/lists.h"

#include "app/help/help-page.h"
#include "app/util/a11y.h"
#include "base/i18n.h"
#include "learn/lessons.h"

#define ICON_KEY "minado-icon"
#define LESSON_KEY "minado-lesson"

AdwActionRow *
minado_learn_row_add (AdwPreferencesGroup *group, const char *title, const char *action,
                      const char *target)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "activatable", TRUE, NULL);
  GtkWidget *icon =
      g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  if (target != NULL)
    gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "s", target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), action);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
  adw_action_row_add_suffix (row, icon);
  g_object_set_data (G_OBJECT (row), ICON_KEY, icon);
  adw_preferences_group_add (group, GTK_WIDGET (row));
  minado_set_name (gtk_widget_get_parent (GTK_WIDGET (row)),
                   adw_preferences_group_get_title (group));
  minado_learn_row_show (row, NULL, FALSE);
  return row;
}

void
minado_learn_row_show (AdwActionRow *row, const char *subtitle, gboolean is_done)
{
  GtkWidget *icon = g_object_get_data (G_OBJECT (row), ICON_KEY);
  g_autofree char *name =
      g_strjoin (", ", adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row)), subtitle,
                 is_done ? _ ("done") : NULL, NULL);

  adw_action_row_set_subtitle (row, subtitle != NULL ? subtitle : "");
  gtk_image_set_from_icon_name (GTK_IMAGE (icon),
                                is_done ? "object-select-symbolic" : "go-next-symbolic");
  gtk_widget_set_visible (icon, gtk_list_box_row_get_activatable (GTK_LIST_BOX_ROW (row)));
  (is_done ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (icon, "success");
  minado_set_name (row, name);
}

static AdwPreferencesGroup *
new_list (const char *title, const char *description, MinadoPage **page)
{
  AdwPreferencesPage *column = NULL;
  AdwPreferencesGroup *group =
      g_object_new (ADW_TYPE_PREFERENCES_GROUP, "description", description, NULL);

  *page = minado_help_page_new (title, &column);
  adw_preferences_page_add (column, group);
  return group;
}

static void
show_lesson_cb (AdwActionRow *row, MinadoProgress *trainer)
{
  const MinadoLesson *lesson = g_object_get_data (G_OBJECT (row), LESSON_KEY);
  const MinadoLearning *progress = minado_progress_get_progress (trainer);

  minado_learn_row_show (row, _ (lesson->summary),
                         progress != NULL && g_hash_table_contains (progress->lessons, lesson->id));
}

MinadoPage *
minado_lesson_list_new (MinadoProgress *trainer)
{
  MinadoPage *page = NULL;
  AdwPreferencesGroup *group = new_list (
      _ ("Lessons"), _ ("Each takes a minute or two, and builds on those before it."), &page);

  for (const MinadoLesson *lesson = minado_lessons; lesson < minado_lessons + minado_n_lessons;
       lesson++)
    {
      AdwActionRow *row = minado_learn_row_add (group, _ (lesson->title), "win.lesson", lesson->id);

      g_object_set_data (G_OBJECT (row), LESSON_KEY, (gpointer)lesson);
      g_signal_connect_object (trainer, "changed", G_CALLBACK (show_lesson_cb), row,
                               G_CONNECT_SWAPPED);
      show_lesson_cb (row, trainer);
    }
  minado_progress_read (trainer);
  return page;
}

MinadoPage *
minado_theme_list_new (void)
{
  static const struct
  {
    MinadoTheme theme;
    const char *summary;
  } themes[] = {
    { MINADO_THEME_ONE_NUMBER, N_ ("Find a number that has all its mines") },
    { MINADO_THEME_1_1, N_ ("From an edge, the third cell is safe") },
    { MINADO_THEME_1_2, N_ ("A mine past the 2, a safe cell past the 1") },
    { MINADO_THEME_1_2_1, N_ ("The mines are beside the 1s") },
    { MINADO_THEME_1_2_2_1, N_ ("The mines are beside the 2s") },
    { MINADO_THEME_TWO_NUMBERS, N_ ("Find the patterns that larger numbers hide") },
    { MINADO_THEME_GROUP, N_ ("When two numbers are not enough") },
    { MINADO_THEME_TOTAL, N_ ("The counter is a number too") },
    { MINADO_THEME_BEST_GUESS, N_ ("Take less risk, and learn more") },
  };
  MinadoPage *page = NULL;
  AdwPreferencesGroup *group =
      new_list (_ ("Drills by Theme"),
                _ ("Practise one thing at a time. These count for your rating too."), &page);

  for (gsize i = 0; i < G_N_ELEMENTS (themes); i++)
    minado_learn_row_show (minado_learn_row_add (group, minado_theme_title (themes[i].theme),
                                                 "win.drill", minado_theme_nick (themes[i].theme)),
                           _ (themes[i].summary), FALSE);
  return page;
}
