#include "app/play/study-page.h"

#include "app/editor/editor.h"
#include "app/play/status-bar.h"
#include "app/shell/window.h"
#include "app/util/style.h"
#include "base/i18n.h"
#include "core/level.h"
#include "store/solved-puzzles.h"

struct _MinadoStudyPage
{
  MinadoSessionPage parent_instance;

  MinadoStatusBar *status_bar;

  MinadoSetup *setup;
  char *id;
  gboolean offers_next;
};

G_DEFINE_FINAL_TYPE (MinadoStudyPage, minado_study_page, MINADO_TYPE_SESSION_PAGE)

static void
minado_study_page_compose (MinadoBoardPage *page, MinadoMessage *message)
{
  static const MinadoCardButton after_win[] = {
    { N_ ("Start Over"), "study.restart", MINADO_BUTTON_PLAIN, NULL },
    { N_ ("Next Puzzle"), "study.next", MINADO_BUTTON_SUGGESTED, NULL },
    { 0 },
  };
  static const MinadoCardButton again[] = {
    { N_ ("Undo"), "help.undo", MINADO_BUTTON_PLAIN, NULL },
    { N_ ("Start Over"), "study.restart", MINADO_BUTTON_SUGGESTED, NULL },
    { 0 },
  };
  MinadoGame *game = minado_session_page_get_game (page);
  gboolean goes_on = minado_game_is_won (game) && MINADO_STUDY_PAGE (page)->offers_next;

  MINADO_BOARD_PAGE_CLASS (minado_study_page_parent_class)->compose (page, message);
  if (!minado_game_is_over (game))
    return;

  if (minado_game_is_won (game))
    *message = (MinadoMessage){ .tone = MINADO_TONE_SUCCESS,
                                .is_result = TRUE,
                                .heading = g_strdup (_ ("Puzzle solved")),
                                .text = g_strdup (_ ("You found every mine.")) };
  message->buttons = goes_on ? after_win : again;
  message->default_action = goes_on ? "study.next" : "study.restart";
}

static void
ended_cb (MinadoStudyPage *self, MinadoSession *session)
{
  g_autoptr (GError) error = NULL;

  if (minado_session_get_state (session) != MINADO_SESSION_WON)
    return;
  if (!minado_tabuleiro_ganhou (minado_session_get_board (session)))
    minado_board_view_celebrate (minado_board_page_get_view (self), FALSE);
  if (self->id != NULL && !minado_solved_puzzles_add (self->id, &error))
    minado_page_tell (self, error->message);
}

static void
restart_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MinadoStudyPage *self = MINADO_STUDY_PAGE (widget);
  g_autoptr (MinadoSession) session = minado_session_new (minado_game_new_puzzle (self->setup));

  g_signal_connect_object (session, "ended", G_CALLBACK (ended_cb), self, G_CONNECT_SWAPPED);
  g_object_set (self->status_bar, "session", session, NULL);
  minado_session_page_set_session (self, session);
}

static void
next_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_signal_emit_by_name (widget, "next");
}

static void
edit_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  minado_puzzle_editor_edit (
      minado_window_go_to_mode (minado_window_of (widget), MINADO_TYPE_PUZZLE_EDITOR),
      MINADO_STUDY_PAGE (widget)->setup);
}

static void
minado_study_page_finalize (GObject *object)
{
  MinadoStudyPage *self = MINADO_STUDY_PAGE (object);

  g_clear_pointer (&self->setup, minado_setup_free);
  g_free (self->id);
  G_OBJECT_CLASS (minado_study_page_parent_class)->finalize (object);
}

static void
minado_study_page_class_init (MinadoStudyPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = minado_study_page_finalize;
  MINADO_BOARD_PAGE_CLASS (klass)->compose = minado_study_page_compose;
  g_signal_new ("next", MINADO_TYPE_STUDY_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_type_ensure (MINADO_TYPE_STATUS_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, MINADO_RESOURCES "play/study-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MinadoStudyPage, status_bar);
  gtk_widget_class_install_action (widget_class, "study.restart", NULL, restart_cb);
  gtk_widget_class_install_action (widget_class, "study.next", NULL, next_cb);
  gtk_widget_class_install_action (widget_class, "study.edit", NULL, edit_cb);
  minado_page_class_bind (klass, "<Control>r|F2", "study.restart");
}

static void
minado_study_page_init (MinadoStudyPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

MinadoStudyPage *
minado_study_page_new (const MinadoSetup *setup, const char *name, const char *id)
{
  g_autofree char *size = minado_shape_describe (&setup->position->shape);
  MinadoStudyPage *self =
      g_object_new (MINADO_TYPE_STUDY_PAGE, "title", name, "subtitle", size, NULL);

  self->setup = minado_setup_copy (setup);
  self->id = g_strdup (id);
  restart_cb (GTK_WIDGET (self), NULL, NULL);
  return self;
}

const char *
minado_study_page_get_id (MinadoStudyPage *self)
{
  return self->id;
}

void
minado_study_page_offer_next (MinadoStudyPage *self)
{
  self->offers_next = TRUE;
}
