#include "app/learn/drill-page.h"

#include "app/learn/drill-source.h"
#include "app/learn/lesson-page.h"
#include "app/learn/mine-count.h"
#include "app/shell/window.h"
#include "app/util/sound.h"
#include "base/i18n.h"
#include "learn/cutting.h"
#include "model/job.h"

#include <math.h>

struct _MinadoDrillPage
{
  MinadoBoardPage parent_instance;

  GtkLabel *mine_count;
  MinadoDrillSource source;
  GCancellable *job;
  MinadoDrill *drill; /* the last one stays while the next is made */
  MinadoAnswer *answer;
  MinadoTabuleiro *board;
  guint slide;
  int rating_change;
  gboolean is_finished;
};

G_DEFINE_FINAL_TYPE (MinadoDrillPage, minado_drill_page, MINADO_TYPE_BOARD_PAGE)

static void go_on (MinadoDrillPage *self);

/* With none of the player's flags, which a reason knows nothing of. */
static void
show_position (MinadoDrillPage *self, const MinadoPosition *position)
{
  g_clear_object (&self->board);
  self->board = minado_tabuleiro_new_from_setup (&(MinadoSetup){ (MinadoPosition *)position, NULL },
                                                 MINADO_MINES_FIXED);
  minado_board_view_set_board (minado_board_page_get_view (self), self->board);
  minado_board_view_set_candidates (minado_board_page_get_view (self), NULL);
  minado_board_page_refresh (self);
}

static gpointer
make_cb (gpointer order, GCancellable *cancellable, GError **error)
{
  return minado_drill_order_make (order, cancellable, error);
}

static void
made_cb (gpointer owner, gpointer drill, const GError *error)
{
  MinadoDrillPage *self = owner;

  if (drill == NULL)
    {
      minado_drill_source_record (&self->source, minado_progress_of (self), NULL, TRUE);
      go_on (self);
      return;
    }
  g_clear_pointer (&self->answer, minado_answer_free);
  g_clear_pointer (&self->drill, minado_drill_unref);
  self->drill = drill;
  show_position (self, self->drill->analysis->position);
}

static void
go_on (MinadoDrillPage *self)
{
  static const MinadoJob job = { make_cb, (GDestroyNotify)minado_drill_order_free,
                                 (GDestroyNotify)minado_drill_unref, made_cb };

  self->is_finished = self->source.n_taken == self->source.n_drills;
  if (self->is_finished)
    minado_board_page_refresh (self);
  else
    minado_job_start (&job, &self->job, self, minado_drill_source_take (&self->source));
}

typedef struct
{
  MinadoDrill *drill;
  int cell;
} Try;

static void
free_try (gpointer attempt)
{
  minado_drill_unref (((Try *)attempt)->drill);
  g_free (attempt);
}

static gpointer
judge_cb (gpointer input, GCancellable *cancellable, GError **error)
{
  const Try *attempt = input;
  return minado_drill_answer (attempt->drill, attempt->drill->analysis->position,
                              MINADO_MOVE_REVEAL, attempt->cell, cancellable, error);
}

/* The reason is then about that mine, and does not lead to a safe cell. */
static gboolean
opened_a_mine (MinadoDrillPage *self)
{
  return self->drill->reason != NULL && self->answer->cell != MINADO_NO_CELL
         && self->drill->analysis->certainty[self->answer->cell] == MINADO_CERTAINTY_MINE;
}

static void
judged_cb (gpointer owner, gpointer result, const GError *error)
{
  MinadoDrillPage *self = owner;
  MinadoBoardView *view = minado_board_page_get_view (self);
  MinadoAnswer *answer = result;
  long before = lround (self->source.rating.value);

  self->answer = answer;
  self->slide = G_MAXUINT; /* the last step, which shows the answer */
  minado_drill_source_record (&self->source, minado_progress_of (self), self->drill,
                              answer->is_right);
  self->rating_change = (int)(lround (self->source.rating.value) - before);
  show_position (self, self->drill->analysis->position);
  minado_board_view_set_last_move (view, answer->cell);
  minado_board_view_set_candidates (view, &answer->guesses);
  if (opened_a_mine (self))
    {
      minado_explanation_light (&answer->explanation, &self->drill->best, 1, MINADO_LIGHT_SAFE);
      minado_board_view_set_cursor (view, self->drill->best);
    }
  if (answer->is_right)
    minado_sound_play (MINADO_SOUND_CASCADE);
}

static gboolean
awaits_answer (MinadoDrillPage *self)
{
  return self->drill != NULL && self->answer == NULL && self->job == NULL;
}

static void
judge (MinadoDrillPage *self, int cell)
{
  static const MinadoJob job = { judge_cb, free_try, (GDestroyNotify)minado_answer_free,
                                 judged_cb };
  Try attempt = { minado_drill_ref (self->drill), cell };

  minado_job_start (&job, &self->job, self, g_memdup2 (&attempt, sizeof attempt));
}

/* Opening around a number is judged by the riskiest cell that it would open. */
static int
chord_target (MinadoDrillPage *self, int number)
{
  const MinadoPosition *shown = minado_tabuleiro_peek_position (self->board);
  const double *risk = self->drill->analysis->probability;
  int neighbours[8];
  int worst = MINADO_NO_CELL;

  if (minado_position_flags_around (shown, number) != shown->cells[number])
    return MINADO_NO_CELL;
  for (int i = minado_shape_neighbours (&shown->shape, number, neighbours); i-- > 0;)
    if (minado_position_can_open (shown, neighbours[i])
        && (worst == MINADO_NO_CELL || risk[neighbours[i]] > risk[worst]))
      worst = neighbours[i];
  return worst;
}

static void
clicked_cb (MinadoDrillPage *self, MinadoClick click, int cell)
{
  if (!awaits_answer (self) || cell == MINADO_NO_CELL)
    return;

  const MinadoPosition *shown = minado_tabuleiro_peek_position (self->board);
  if (click == MINADO_CLICK_MARK)
    {
      minado_tabuleiro_apply (
          self->board,
          minado_position_is_flagged (shown, cell) ? MINADO_MOVE_UNMARK : MINADO_MOVE_FLAG, cell);
      minado_board_page_refresh (self);
      return;
    }

  int target = click == MINADO_CLICK_CHORD ? chord_target (self, cell) : cell;
  if (target != MINADO_NO_CELL && minado_position_can_open (shown, target))
    judge (self, target);
}

static char *
describe_progress (MinadoDrillPage *self)
{
  const MinadoDrillSource *source = &self->source;

  if (source->kind != MINADO_DRILLS_RATED)
    return g_strdup_printf (_ ("%d of %d"), (int)source->n_taken, (int)source->n_drills);
  return minado_rating_describe (source->rating, self->answer != NULL ? self->rating_change : 0);
}

static void
say_task (MinadoDrillPage *self, MinadoMessage *message)
{
  static const MinadoCardButton buttons[] = {
    { N_ ("Show the Answer"), "drill.give-up", MINADO_BUTTON_PLAIN, NULL },
    { 0 },
  };
  const MinadoShape *shape = &self->drill->analysis->position->shape;
  g_autofree char *size = minado_shape_describe (shape);
  g_autofree char *progress = describe_progress (self);

  message->heading = self->source.kind == MINADO_DRILLS_MISTAKES
                         ? g_strdup (_ ("From one of your games"))
                         : g_strdup_printf (_ ("A drill rated %d"), self->drill->rating);
  message->text = g_strdup (minado_drill_task (self->drill));
  message->spoken = g_strdup_printf ("%s %s. %s.", message->text, size, progress);
  message->buttons = buttons;
}

static void
say_answer (MinadoDrillPage *self, MinadoMessage *message)
{
  static const MinadoCardButton buttons[] = {
    { N_ ("Next"), "drill.next", MINADO_BUTTON_SUGGESTED, NULL },
    { 0 },
  };
  const MinadoAnswer *answer = self->answer;

  if (answer->cell != MINADO_NO_CELL)
    message->tone = answer->is_right ? MINADO_TONE_SUCCESS : MINADO_TONE_FAILURE;
  message->heading = g_strdup (answer->verdict);
  message->buttons = buttons;
  message->default_action = "drill.next";
  if (answer->explanation.reason == NULL)
    {
      minado_message_explain (message, &answer->explanation, NULL, 0);
      return;
    }
  message->reason = answer->explanation.reason;
  if (opened_a_mine (self))
    {
      g_free (message->heading);
      message->heading = g_strdup (_ ("A mine. The ticked cell was safe"));
      message->explanation = &answer->explanation;
    }
  else if (answer->is_right || answer->cell == MINADO_NO_CELL)
    {
      g_free (message->heading);
      message->heading =
          g_strjoin (" · ", answer->verdict,
                     minado_theme_title (minado_theme_of_reason (message->reason)), NULL);
    }
  message->position = self->drill->analysis->position;
  message->n_slides = message->reason->steps->len;
  message->slide = message->step = MIN (self->slide, message->n_slides - 1);
}

static void
say_end (MinadoDrillPage *self, MinadoMessage *message)
{
  static const MinadoCardButton next_lesson[] = {
    { N_ ("More Drills"), "drill.more", MINADO_BUTTON_PLAIN, NULL },
    { N_ ("Next Lesson"), "drill.next-lesson", MINADO_BUTTON_SUGGESTED, NULL },
    { 0 },
  };
  static const MinadoCardButton done[] = {
    { N_ ("More Drills"), "drill.more", MINADO_BUTTON_PLAIN, NULL },
    { N_ ("Done"), "win.place::learn", MINADO_BUTTON_SUGGESTED, NULL },
    { 0 },
  };
  const MinadoDrillSource *source = &self->source;
  gboolean is_lesson = source->kind == MINADO_DRILLS_LESSON;

  message->tone = MINADO_TONE_SUCCESS;
  message->heading = source->n_drills == 0 ? g_strdup (_ ("No mistake is due"))
                                           : g_strdup_printf (_ ("%u of %u right"), source->n_right,
                                                              source->n_drills);
  message->text = g_strdup (is_lesson ? _ ("That is the end of this lesson.")
                                      : _ ("Each mistake comes back after a longer wait, until you "
                                           "have it right five times in a row."));
  message->buttons =
      is_lesson && source->lesson + 1 < minado_lessons + minado_n_lessons ? next_lesson : done;
  message->default_action = message->buttons[1].action;
}

static void
minado_drill_page_compose (MinadoBoardPage *page, MinadoMessage *message)
{
  MinadoDrillPage *self = MINADO_DRILL_PAGE (page);

  if (self->drill != NULL)
    {
      g_autofree char *progress = describe_progress (self);

      g_object_set (self, "subtitle", progress, NULL);
      minado_mine_count_show (self->mine_count, self->board);
      message->tone = MINADO_TONE_PLAIN;
    }
  if (self->is_finished)
    say_end (self, message);
  else if (self->drill != NULL)
    (self->answer != NULL ? say_answer : say_task) (self, message);
}

static void
minado_drill_page_turn_to (MinadoBoardPage *page, guint slide)
{
  MINADO_DRILL_PAGE (page)->slide = slide;
}

static void
progress_cb (MinadoDrillPage *self, MinadoProgress *trainer)
{
  if (minado_progress_is_busy (trainer))
    return;
  g_signal_handlers_disconnect_by_data (trainer, self);
  minado_drill_source_begin (&self->source, minado_progress_get_progress (trainer));
  go_on (self);
}

static void
minado_drill_page_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (minado_drill_page_parent_class)->root (widget);
  g_signal_connect_object (minado_progress_of (widget), "changed", G_CALLBACK (progress_cb), widget,
                           G_CONNECT_SWAPPED);
  minado_progress_read (minado_progress_of (widget));
}

static void
minado_drill_page_unroot (GtkWidget *widget)
{
  minado_job_cancel (&MINADO_DRILL_PAGE (widget)->job);
  g_signal_handlers_disconnect_by_data (minado_progress_of (widget), widget);
  GTK_WIDGET_CLASS (minado_drill_page_parent_class)->unroot (widget);
}

static void
action_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MinadoDrillPage *self = MINADO_DRILL_PAGE (widget);

  if (g_str_equal (action, "drill.give-up") && awaits_answer (self))
    judge (self, MINADO_NO_CELL);
  else if (g_str_equal (action, "drill.next") && self->answer != NULL && self->job == NULL)
    go_on (self);
  else if (g_str_equal (action, "drill.more"))
    minado_window_replace (minado_window_of (self), minado_drill_page_new (self->source.theme));
  else if (g_str_equal (action, "drill.next-lesson"))
    minado_window_replace (minado_window_of (self),
                           minado_lesson_page_new (self->source.lesson + 1));
}

static void
minado_drill_page_finalize (GObject *object)
{
  MinadoDrillPage *self = MINADO_DRILL_PAGE (object);

  minado_drill_source_clear (&self->source);
  g_clear_pointer (&self->drill, minado_drill_unref);
  g_clear_pointer (&self->answer, minado_answer_free);
  g_clear_object (&self->board);
  G_OBJECT_CLASS (minado_drill_page_parent_class)->finalize (object);
}

static void
minado_drill_page_class_init (MinadoDrillPageClass *klass)
{
  static const char *const actions[] = { "drill.give-up", "drill.next", "drill.more",
                                         "drill.next-lesson" };

  G_OBJECT_CLASS (klass)->finalize = minado_drill_page_finalize;
  GTK_WIDGET_CLASS (klass)->root = minado_drill_page_root;
  GTK_WIDGET_CLASS (klass)->unroot = minado_drill_page_unroot;
  MINADO_BOARD_PAGE_CLASS (klass)->compose = minado_drill_page_compose;
  MINADO_BOARD_PAGE_CLASS (klass)->turn_to = minado_drill_page_turn_to;
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), actions[i], NULL, action_cb);
  minado_page_class_bind (klass, "h", "drill.give-up");
}

static void
minado_drill_page_init (MinadoDrillPage *self)
{
  self->mine_count = minado_mine_count_new ();
}

/* Until the first drill is made it shows a covered board of the largest size, for the window to
 * fit. */
static MinadoDrillPage *
new_page (const char *title, MinadoDrillSource source)
{
  MinadoDrillPage *self = g_object_new (MINADO_TYPE_DRILL_PAGE, "title", title, NULL);
  g_autoptr (MinadoPosition) covered = minado_position_new (
      &(MinadoShape){ MINADO_MAX_DRILL_SIDE, MINADO_MAX_DRILL_SIDE, 1 }, MINADO_FIRST_MOVE_SAFE);

  g_object_set (self, "bar", self->mine_count, NULL);
  self->source = source;
  show_position (self, covered);
  g_signal_connect_swapped (minado_board_page_get_view (self), "clicked", G_CALLBACK (clicked_cb),
                            self);
  return self;
}

MinadoDrillPage *
minado_drill_page_new (MinadoTheme theme)
{
  return new_page (theme == MINADO_ANY_THEME ? _ ("Drills") : minado_theme_title (theme),
                   (MinadoDrillSource){ .kind = MINADO_DRILLS_RATED, .theme = theme });
}

MinadoDrillPage *
minado_drill_page_new_for_lesson (const MinadoLesson *lesson)
{
  g_autofree char *title = g_strdup_printf (_ ("Practice: %s"), _ (lesson->title));

  return new_page (title, (MinadoDrillSource){ .kind = MINADO_DRILLS_LESSON,
                                               .theme = lesson->theme,
                                               .lesson = lesson });
}

MinadoDrillPage *
minado_drill_page_new_for_mistakes (void)
{
  return new_page (_ ("Your Mistakes"), (MinadoDrillSource){ .kind = MINADO_DRILLS_MISTAKES,
                                                             .theme = MINADO_ANY_THEME });
}
