#include "app/learn/learn-page.h"

#include "app/learn/lists.h"
#include "app/learn/puzzle-list.h"
#include "app/play/play-page.h"
#include "app/play/sharing.h"
#include "app/shell/window.h"
#include "app/util/a11y.h"
#include "app/util/dialogs.h"
#include "app/util/style.h"
#include "base/i18n.h"
#include "learn/lessons.h"
#include "store/folder.h"

#define N_LEVELS 3

struct _MinadoLearnPage
{
  MinadoPage parent_instance;

  GtkLabel *next_title;
  GtkLabel *next_text;
  GtkButton *next_button;
  AdwPreferencesGroup *daily_group;
  AdwPreferencesGroup *practice_group;
  MinadoPuzzleList *puzzles;

  AdwActionRow *dailies[N_LEVELS];
  GtkWidget *copy_buttons[N_LEVELS];
  AdwActionRow *lessons;
  AdwActionRow *drills;
  AdwActionRow *mistakes;
  const char *next_action; /* the button keeps its own action, or it would lose the focus */
  const char *next_target;
  GtkWidget *next_puzzle;
  gboolean has_read;     /* the progress, since the page was made */
  GFileMonitor *monitor; /* while in view, for the mistakes that the background review files */
};

G_DEFINE_FINAL_TYPE (MinadoLearnPage, minado_learn_page, MINADO_TYPE_PAGE)

static guint
streak_of (const MinadoLearning *progress)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  return minado_dailies_streak (progress->dailies, now);
}

/* Returns whether any has been tried. */
static gboolean
show_dailies (MinadoLearnPage *self, const MinadoLearning *progress)
{
  guint streak = streak_of (progress);
  g_autofree char *days = streak > 0 ? minado_streak_describe (streak) : NULL;
  g_autofree char *title = g_strjoin (" · ", _ ("Daily Boards"), days, NULL);
  gboolean any = FALSE;

  adw_preferences_group_set_title (self->daily_group, title);
  for (int i = 0; i < N_LEVELS; i++)
    {
      const MinadoDailyTry *attempt =
          minado_dailies_find (progress->dailies, minado_today (), MINADO_LEVEL_FACIL + i);
      g_autofree char *result = attempt != NULL ? minado_daily_try_describe (attempt) : NULL;

      minado_learn_row_show (self->dailies[i], result, attempt != NULL && attempt->won);
      gtk_widget_set_visible (self->copy_buttons[i], attempt != NULL);
      any |= attempt != NULL;
    }
  return any;
}

/* Returns the first that is not finished, or NULL; but the rules only if the player @is_new. */
static const MinadoLesson *
show_lessons (MinadoLearnPage *self, const MinadoLearning *progress, gboolean is_new)
{
  const MinadoLesson *next = NULL;
  guint n_done = 0;

  for (guint i = minado_n_lessons; i-- > 0;)
    if (g_hash_table_contains (progress->lessons, minado_lessons[i].id))
      n_done++;
    else if (i > 0 || is_new)
      next = &minado_lessons[i];

  g_autofree char *count = g_strdup_printf (_ ("%u of %u finished"), n_done, minado_n_lessons);
  minado_learn_row_show (self->lessons, n_done > 0 ? count : _ ("From the rules to how to guess"),
                         n_done == minado_n_lessons);
  return next;
}

/* Returns whether any is due. */
static gboolean
show_mistakes (MinadoLearnPage *self, const MinadoLearning *progress)
{
  gint64 now = g_get_real_time () / G_USEC_PER_SEC;
  int n_due = 0;

  for (guint i = 0; i < progress->mistakes->len; i++)
    n_due +=
        minado_mistake_get_wait (&g_array_index (progress->mistakes, MinadoMistake, i), now) == 0;

  g_autofree char *due = g_strdup_printf (
      minado_ngettext ("%d is ready to try again", "%d are ready to try again", n_due), n_due);
  const char *none = progress->mistakes->len > 0
                         ? _ ("None for now: they come back later")
                         : _ ("Mistakes from your games come back here as drills");

  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->mistakes),
                                  n_due > 0 ? "win.mistakes" : NULL);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (self->mistakes), n_due > 0);
  minado_learn_row_show (self->mistakes, n_due > 0 ? due : none, FALSE);
  return n_due > 0;
}

static void
suggest (MinadoLearnPage *self, const char *title, const char *text, const char *action,
         const char *target)
{
  /* Orca says the button's name each time that it is set. */
  if (g_str_equal (gtk_label_get_text (self->next_title), title))
    return;

  g_autofree char *name = g_strdup_printf (_ ("Start: %s. %s"), title, text);

  gtk_label_set_text (self->next_title, title);
  gtk_label_set_text (self->next_text, text);
  self->next_action = action;
  self->next_target = target;
  minado_set_name (self->next_button, name);
}

static void
show_progress (MinadoLearnPage *self, const MinadoLearning *progress)
{
  gboolean tried_daily = show_dailies (self, progress);
  gboolean is_new = progress->dailies->len + progress->mistakes->len + progress->n_drills == 0;
  const MinadoLesson *lesson = show_lessons (self, progress, is_new);
  gboolean has_mistakes = show_mistakes (self, progress);
  g_autofree char *rating = minado_rating_describe (progress->rating, 0);
  const char *drills = _ ("Small positions from real games, at your level");

  minado_learn_row_show (self->drills, progress->n_drills > 0 ? rating : drills, FALSE);
  if (!tried_daily && !(is_new && lesson != NULL))
    suggest (self, _ ("Today’s Board"), _ ("The same for everyone, and it needs no guess"),
             "win.daily", NULL);
  else if (has_mistakes)
    suggest (self, _ ("Your Mistakes"), _ ("Try again where your games went wrong"), "win.mistakes",
             NULL);
  else if (lesson != NULL)
    suggest (self, _ (lesson->title), _ (lesson->summary), "win.lesson", lesson->id);
  else
    suggest (self, _ ("Drills"), drills, "win.drill", "");
}

static void
changed_cb (MinadoLearnPage *self, MinadoProgress *trainer)
{
  show_progress (self, minado_progress_get_progress (trainer));
  self->has_read = TRUE;
  if (gtk_window_get_focus (minado_page_get_window (self)) == NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

/* The focus waits for the progress, or a suggestion would be read out and then replaced. */
static gboolean
minado_learn_page_grab_focus (GtkWidget *widget)
{
  return MINADO_LEARN_PAGE (widget)->has_read
         && GTK_WIDGET_CLASS (minado_learn_page_parent_class)->grab_focus (widget);
}

/* Not on the hint that changes are done, which a reading gives too as it closes the file. */
static void
stored_cb (MinadoProgress *trainer, GFile *file, GFile *other, GFileMonitorEvent event)
{
  if (event == G_FILE_MONITOR_EVENT_CHANGED)
    minado_progress_read (trainer);
}

static void
minado_learn_page_entered (MinadoPage *page)
{
  MinadoLearnPage *self = MINADO_LEARN_PAGE (page);
  MinadoProgress *trainer = minado_progress_of (self);
  g_autofree char *path = minado_folder_path (MINADO_DATABASE_FILE_NAME);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  self->next_puzzle = minado_puzzle_list_refresh (self->puzzles);
  g_signal_connect_object (trainer, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
  if (minado_progress_get_progress (trainer) != NULL)
    show_progress (self, minado_progress_get_progress (trainer));
  minado_progress_read (trainer);

  minado_folder_make (NULL); /* a folder that is missing is watched by polling */
  self->monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    g_signal_connect_object (self->monitor, "changed", G_CALLBACK (stored_cb), trainer,
                             G_CONNECT_SWAPPED);
  minado_play_page_review_history (
      minado_window_get_place (minado_window_of (self), MINADO_PLACE_PLAY));
}

static void
minado_learn_page_left (MinadoPage *page)
{
  g_signal_handlers_disconnect_by_data (minado_progress_of (page), page);
  g_clear_object (&MINADO_LEARN_PAGE (page)->monitor);
}

/* A page that is new has no sizes to scroll by until it has been laid out. */
static gboolean
scroll_to_puzzles_cb (GtkWidget *puzzles, GdkFrameClock *clock, gpointer data)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (puzzles, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;

  if (gtk_widget_get_height (puzzles) == 0
      || !gtk_widget_compute_bounds (puzzles, gtk_widget_get_parent (puzzles), &bounds))
    return G_SOURCE_CONTINUE;
  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)),
                            bounds.origin.y);
  return G_SOURCE_REMOVE;
}

void
minado_learn_page_show_puzzles (MinadoLearnPage *self)
{
  gtk_widget_grab_focus (self->next_puzzle);
  gtk_widget_add_tick_callback (GTK_WIDGET (self->puzzles), scroll_to_puzzles_cb, NULL, NULL);
}

static void
start_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MinadoLearnPage *self = MINADO_LEARN_PAGE (widget);

  gtk_widget_activate_action (widget, self->next_action, self->next_target != NULL ? "s" : NULL,
                              self->next_target);
}

static void
random_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  minado_puzzle_list_play_random (MINADO_LEARN_PAGE (widget)->puzzles);
}

static void
copy_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  minado_share_daily (widget, minado_today (), g_variant_get_int32 (parameter));
}

static void
reset_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  AdwMessageDialog *dialog =
      minado_question_new (minado_page_get_window (widget), _ ("Reset Your Progress?"),
                           _ ("Your rating, finished lessons, mistakes, daily results and streak "
                              "will be erased for good. Your games, best times and puzzles stay."));

  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "reset", _ ("_Reset"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "reset", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (dialog, "cancel");
  adw_message_dialog_set_close_response (dialog, "cancel");
  g_signal_connect_object (dialog, "response::reset", G_CALLBACK (minado_progress_reset),
                           minado_progress_of (widget), G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
minado_learn_page_class_init (MinadoLearnPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = minado_learn_page_grab_focus;
  MINADO_PAGE_CLASS (klass)->entered = minado_learn_page_entered;
  MINADO_PAGE_CLASS (klass)->left = minado_learn_page_left;
  g_type_ensure (MINADO_TYPE_PUZZLE_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MINADO_RESOURCES "learn/learn-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MinadoLearnPage, next_title);
  gtk_widget_class_bind_template_child (widget_class, MinadoLearnPage, next_text);
  gtk_widget_class_bind_template_child (widget_class, MinadoLearnPage, next_button);
  gtk_widget_class_bind_template_child (widget_class, MinadoLearnPage, daily_group);
  gtk_widget_class_bind_template_child (widget_class, MinadoLearnPage, practice_group);
  gtk_widget_class_bind_template_child (widget_class, MinadoLearnPage, puzzles);
  gtk_widget_class_install_action (widget_class, "learn.start", NULL, start_cb);
  gtk_widget_class_install_action (widget_class, "learn.random-puzzle", NULL, random_cb);
  gtk_widget_class_install_action (widget_class, "learn.copy-daily", "i", copy_cb);
  gtk_widget_class_install_action (widget_class, "learn.reset", NULL, reset_cb);
  minado_page_class_bind (klass, "<Control>n", "learn.random-puzzle");
  minado_page_class_bind (klass, "<Control>e", "win.write-puzzle");
}

static void
add_daily (MinadoLearnPage *self, int index)
{
  MinadoLevel level = MINADO_LEVEL_FACIL + index;
  GtkWidget *copy =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", "edit-copy-symbolic", "tooltip-text",
                    _ ("Copy Result"), "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
  AdwActionRow *row = minado_learn_row_add (self->daily_group, minado_level_name (level),
                                            "win.daily-level", minado_level_id (level));

  gtk_actionable_set_action_target (GTK_ACTIONABLE (copy), "i", level);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (copy), "learn.copy-daily");
  minado_set_name (copy, _ ("Copy Result"));
  adw_action_row_add_suffix (row, copy);
  gtk_box_reorder_child_after (GTK_BOX (gtk_widget_get_parent (copy)), copy, NULL);
  self->dailies[index] = row;
  self->copy_buttons[index] = copy;
}

static void
minado_learn_page_init (MinadoLearnPage *self)
{
  g_autoptr (MinadoLearning) none = minado_learning_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < N_LEVELS; i++)
    add_daily (self, i);
  self->lessons = minado_learn_row_add (self->practice_group, _ ("Lessons"), "win.lessons", NULL);
  self->drills = minado_learn_row_add (self->practice_group, _ ("Drills"), "win.drill", "");
  minado_learn_row_add (self->practice_group, _ ("Drills by Theme"), "win.themes", NULL);
  self->mistakes = minado_learn_row_add (self->practice_group, _ ("Your Mistakes"), NULL, NULL);
  show_progress (self, none);
  g_signal_connect (self->next_button, "map", G_CALLBACK (minado_publish), NULL);
}
