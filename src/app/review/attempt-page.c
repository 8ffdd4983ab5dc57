#include "app/review/attempt-page.h"

#include "base/i18n.h"
#include "coach/report.h"
#include "model/job.h"

struct _MinadoAttemptPage
{
  MinadoSessionPage parent_instance;

  MinadoGame *start;
  int n_openings; /* since the start, when last counted */
  GCancellable *judging;
  MinadoVerdict *verdict; /* of the first of those, until the next */
};

G_DEFINE_FINAL_TYPE (MinadoAttemptPage, minado_attempt_page, MINADO_TYPE_SESSION_PAGE)

static gpointer
judge_last_move (gpointer game, GCancellable *cancellable, GError **error)
{
  return minado_judge_move (game, (guint)minado_game_get_last_effective (game), cancellable, error);
}

static void
judged_cb (gpointer owner, gpointer verdict, const GError *error)
{
  MINADO_ATTEMPT_PAGE (owner)->verdict = verdict;
  minado_board_page_refresh (owner);
}

static void
forget_verdict (MinadoAttemptPage *self)
{
  minado_job_cancel (&self->judging);
  g_clear_pointer (&self->verdict, minado_verdict_free);
}

static void
minado_attempt_page_changed (MinadoSessionPage *page)
{
  static const MinadoJob job = { judge_last_move, g_object_unref,
                                 (GDestroyNotify)minado_verdict_free, judged_cb };
  MinadoAttemptPage *self = MINADO_ATTEMPT_PAGE (page);
  MinadoGame *game = minado_session_page_get_game (self);
  MinadoTabuleiro *board = minado_game_get_tabuleiro (game);
  int n_openings = minado_tabuleiro_num_jogadas (board)
                   - minado_tabuleiro_num_jogadas (minado_game_get_tabuleiro (self->start));
  g_autofree char *left =
      g_strdup_printf (_ ("Mines left: %d"), minado_tabuleiro_mines_left (board));

  g_object_set (self, "subtitle", left, NULL);
  if (n_openings == self->n_openings)
    return;
  self->n_openings = n_openings;
  forget_verdict (self);
  if (n_openings == 1 && !minado_game_is_over (game))
    minado_job_start (&job, &self->judging, self, minado_game_copy (game));
}

static void
say_verdict (const MinadoVerdict *verdict, MinadoMessage *message)
{
  gboolean is_sound = verdict->cost.grade <= MINADO_GRADE_GOOD;

  message->tone = is_sound ? MINADO_TONE_SUCCESS : MINADO_TONE_WARNING;
  message->heading = minado_report_verdict (verdict);
  message->text = g_strdup (
      is_sound ? _ ("Well played: this keeps your chance of winning. You can play on from here.")
               : _ ("There was no mine, but this move still throws chances away."));
}

static void
minado_attempt_page_compose (MinadoBoardPage *page, MinadoMessage *message)
{
  static const MinadoCardButton help[] = { { N_ ("Hint"), "help.hint", 0, NULL }, { 0 } };
  static const MinadoCardButton onward[] = {
    { N_ ("Try Again"), "attempt.restart", MINADO_BUTTON_PLAIN, NULL },
    { N_ ("Back to the Review"), "win.back", MINADO_BUTTON_PLAIN, NULL },
    { 0 },
  };
  MinadoAttemptPage *self = MINADO_ATTEMPT_PAGE (page);
  MinadoGame *game = minado_session_page_get_game (self);

  MINADO_BOARD_PAGE_CLASS (minado_attempt_page_parent_class)->compose (page, message);
  if (minado_game_is_won (game))
    *message = (MinadoMessage){ .tone = MINADO_TONE_SUCCESS,
                                .is_result = TRUE,
                                .heading = g_strdup (_ ("The game was won")),
                                .text = g_strdup (_ ("You found every mine.")) };
  if (minado_game_is_over (game))
    {
      message->buttons = onward;
      message->default_action = "attempt.restart";
    }
  if (message->tone != MINADO_TONE_QUIET || message->spoken != NULL
      || (self->verdict == NULL && self->n_openings != 0))
    return;

  minado_message_clear (message);
  message->buttons = self->verdict != NULL ? onward : help;
  if (self->verdict != NULL)
    {
      say_verdict (self->verdict, message);
      return;
    }
  message->tone = MINADO_TONE_PLAIN;
  message->heading = g_strdup (_ ("Find the best move"));
  message->text = g_strdup (_ ("Open the cell that gives you the best chance of winning."));
}

static void
restart_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (MinadoSession) session =
      minado_session_new (minado_game_copy (MINADO_ATTEMPT_PAGE (widget)->start));

  minado_session_page_set_session (widget, session);
}

static void
minado_attempt_page_dispose (GObject *object)
{
  forget_verdict (MINADO_ATTEMPT_PAGE (object));
  G_OBJECT_CLASS (minado_attempt_page_parent_class)->dispose (object);
  g_clear_object (&MINADO_ATTEMPT_PAGE (object)->start);
}

static void
minado_attempt_page_class_init (MinadoAttemptPageClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = minado_attempt_page_dispose;
  MINADO_BOARD_PAGE_CLASS (klass)->compose = minado_attempt_page_compose;
  MINADO_SESSION_PAGE_CLASS (klass)->changed = minado_attempt_page_changed;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "attempt.restart", NULL, restart_cb);
  minado_page_class_bind (klass, "<Control>r|F2", "attempt.restart");
}

static void
minado_attempt_page_init (MinadoAttemptPage *self)
{
}

MinadoAttemptPage *
minado_attempt_page_new (MinadoGame *game, guint move)
{
  MinadoAttemptPage *self = g_object_new (MINADO_TYPE_ATTEMPT_PAGE, "title", _ ("Try Again"), NULL);

  self->start = minado_game_new_branch (game, move, MINADO_ASSIST_RETRY);
  restart_cb (GTK_WIDGET (self), NULL, NULL);
  minado_board_view_set_cursor (minado_board_page_get_view (self),
                                minado_game_move_at (game, move)->cell);
  return self;
}
