#include "app/learn/learn-actions.h"

#include "app/learn/drill-page.h"
#include "app/learn/lesson-page.h"
#include "app/learn/lists.h"

static void
lesson_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  for (guint i = 0; i < minado_n_lessons; i++)
    if (g_str_equal (g_variant_get_string (parameter, NULL), minado_lessons[i].id))
      minado_window_push (window, minado_lesson_page_new (&minado_lessons[i]));
}

static void
drill_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const char *nick = g_variant_get_string (parameter, NULL);
  MinadoTheme theme = MINADO_ANY_THEME;
  g_autoptr (GError) error = NULL;

  if (*nick == '\0' || minado_theme_parse (nick, &theme, &error))
    minado_window_push (window, minado_drill_page_new (theme));
  else
    minado_page_tell (minado_window_get_page (window), error->message);
}

static void
mistakes_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  minado_window_push (window, minado_drill_page_new_for_mistakes ());
}

static void
lessons_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  minado_window_push (window, minado_lesson_list_new (minado_progress_of (window)));
}

static void
themes_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  minado_window_push (window, minado_theme_list_new ());
}

void
minado_learn_actions_add (MinadoWindow *window)
{
  static const GActionEntry entries[] = {
    { .name = "lesson", .activate = lesson_cb, .parameter_type = "s" },
    { .name = "drill", .activate = drill_cb, .parameter_type = "s" },
    { .name = "mistakes", .activate = mistakes_cb },
    { .name = "lessons", .activate = lessons_cb },
    { .name = "themes", .activate = themes_cb },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
}
