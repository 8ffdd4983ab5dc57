#include "app/learn/lesson-page.h"

#include "app/learn/drill-page.h"
#include "app/learn/mine-count.h"
#include "app/learn/progress.h"
#include "app/shell/window.h"
#include "base/i18n.h"
#include "coach/mention.h"
#include "formats/document.h"

/* To a click that the step did not ask for. */
typedef enum
{
  REPLY_NONE,
  REPLY_ALSO_SAFE, /* these three are right, but beside the point */
  REPLY_ALSO_MINE,
  REPLY_ALSO_CHORD,
  REPLY_FLAG_IT, /* these two have the right cell and the wrong action */
  REPLY_CLICK_IT,
  REPLY_WRONG,
} Reply;

/* With no text, the step's own stays. */
static const struct
{
  const char *heading;
  const char *text;
} replies[] = {
  [REPLY_ALSO_SAFE] = { N_ ("That one is safe. Now try this"), NULL },
  [REPLY_ALSO_MINE] = { N_ ("That one is a mine. Now try this"), NULL },
  [REPLY_ALSO_CHORD] = { N_ ("That works too. Now try this"), NULL },
  [REPLY_FLAG_IT] = { N_ ("That is the mine"),
                      N_ ("To flag it, right-click it, press and hold, or press F.") },
  [REPLY_CLICK_IT] = { N_ ("That is the right cell"),
                       N_ ("It needs no flag: click it, or press Space.") },
  [REPLY_WRONG] = { N_ ("Not quite: try again"), NULL },
};

struct _MinadoLessonPage
{
  MinadoBoardPage parent_instance;

  GtkLabel *mine_count;
  const MinadoLesson *lesson;
  guint index;
  MinadoTabuleiro *board;
  MinadoReason *picture; /* of one step, whose clues are the lit numbers */
  GArray *to_do;         /* the cells still asked for */
  gboolean has_slipped;  /* at this step */
  Reply reply;           /* to the last click */
};

G_DEFINE_FINAL_TYPE (MinadoLessonPage, minado_lesson_page, MINADO_TYPE_BOARD_PAGE)

static const MinadoLessonStep *
step_of (MinadoLessonPage *self)
{
  return &self->lesson->steps[self->index];
}

static GArray *
numbers_of (MinadoLessonPage *self)
{
  return minado_reason_last (self->picture)->clues;
}

static gboolean
is_last (MinadoLessonPage *self)
{
  return self->index + 1 == self->lesson->n_steps;
}

static gboolean
shows_answer (MinadoLessonPage *self)
{
  return self->to_do->len > 0 && (!step_of (self)->hides_answer || self->has_slipped);
}

static void
decorate_cb (int cell, MinadoCellLook *look, gpointer data)
{
  static const MinadoSign signs[] = {
    [MINADO_ASK_START] = MINADO_SIGN_START, [MINADO_ASK_OPEN] = MINADO_SIGN_SAFE,
    [MINADO_ASK_FLAG] = MINADO_SIGN_MINE,   [MINADO_ASK_SAFEST] = MINADO_SIGN_GUESS,
    [MINADO_ASK_BEST] = MINADO_SIGN_GUESS,
  };
  MinadoLessonPage *self = data;

  if (shows_answer (self) && minado_cells_contain (self->to_do, cell))
    look->sign = signs[step_of (self)->ask];
}

/* The keyboard's cursor goes to the answer, or else to the first number. */
static void
show_step (MinadoLessonPage *self)
{
  MinadoBoardView *view = minado_board_page_get_view (self);
  GArray *targets = shows_answer (self) ? self->to_do : numbers_of (self);

  if (targets->len > 0 && (shows_answer (self) || self->to_do->len == 0 || !self->has_slipped))
    minado_board_view_set_cursor (view, minado_cells (targets)[0]);
  minado_board_view_refresh (view);
  minado_board_page_refresh (self);
}

static void
set_board (MinadoLessonPage *self, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (MinadoDocument) document = minado_document_read (NULL, bytes, NULL);

  g_clear_object (&self->board);
  self->board = minado_tabuleiro_new_from_setup (document->setup, MINADO_MINES_FIXED);
  minado_board_view_set_board (minado_board_page_get_view (self), self->board);
}

static void
begin_step (MinadoLessonPage *self, guint index)
{
  const MinadoLessonStep *step = &self->lesson->steps[index];

  g_array_set_size (self->to_do, 0);
  if (step->board != NULL)
    set_board (self, step->board);

  const MinadoShape *shape = minado_tabuleiro_get_shape (self->board);
  g_autoptr (GArray) numbers = minado_lesson_cells (shape, step->numbers);
  g_autoptr (GArray) cells = minado_lesson_cells (shape, step->cells);

  self->index = index;
  self->has_slipped = FALSE;
  self->reply = REPLY_NONE;
  g_clear_pointer (&self->picture, minado_reason_unref);
  self->picture = minado_reason_new (shape);
  g_ptr_array_add (self->picture->steps, minado_step_new (MINADO_LOGIC_GROUP));
  g_array_append_vals (numbers_of (self), numbers->data, numbers->len);
  g_array_append_vals (self->to_do, cells->data, cells->len);
  show_step (self);
  if (is_last (self))
    minado_progress_add_lesson (minado_progress_of (self), self->lesson->id);
}

/* Whether the click is one that the step asks for. Opening around a number is, if it opens nothing
 * else; and so is opening one at a time what the shortcut would. */
static gboolean
play (MinadoLessonPage *self, MinadoClick click, int cell)
{
  static const MinadoClick clicks[MINADO_ASK_BEST + 1] = {
    [MINADO_ASK_START] = MINADO_CLICK_REVEAL,  [MINADO_ASK_OPEN] = MINADO_CLICK_REVEAL,
    [MINADO_ASK_FLAG] = MINADO_CLICK_MARK,     [MINADO_ASK_CHORD] = MINADO_CLICK_CHORD,
    [MINADO_ASK_SAFEST] = MINADO_CLICK_REVEAL, [MINADO_ASK_BEST] = MINADO_CLICK_REVEAL,
  };
  MinadoAsk ask = step_of (self)->ask;

  if (ask == MINADO_ASK_OPEN && click == MINADO_CLICK_CHORD)
    return minado_cells_contain (numbers_of (self), cell)
           && minado_tabuleiro_apply (self->board, MINADO_MOVE_CHORD, cell);
  if (click != clicks[ask] || !minado_cells_contain (self->to_do, cell))
    return FALSE;
  if (ask == MINADO_ASK_FLAG || ask == MINADO_ASK_CHORD)
    minado_tabuleiro_apply (self->board,
                            ask == MINADO_ASK_FLAG ? MINADO_MOVE_FLAG : MINADO_MOVE_CHORD, cell);
  else if (ask < MINADO_ASK_SAFEST)
    minado_tabuleiro_apply (self->board, MINADO_MOVE_REVEAL, cell);
  return TRUE;
}

/* A move is right if what is on show proves it, whatever lies under the cell. */
static Reply
reply_to (MinadoLessonPage *self, MinadoClick click, int cell)
{
  const MinadoPosition *position = minado_tabuleiro_peek_position (self->board);
  MinadoAsk ask = step_of (self)->ask;

  if (minado_cells_contain (self->to_do, cell) && ask == MINADO_ASK_FLAG)
    return REPLY_FLAG_IT;
  if (minado_cells_contain (self->to_do, cell)
      && (click == MINADO_CLICK_MARK || click == MINADO_CLICK_IDLE))
    return REPLY_CLICK_IT;
  if (click == MINADO_CLICK_CHORD && position->cells[cell] > 0
      && minado_position_flags_around (position, cell) == position->cells[cell])
    {
      int neighbours[8];

      for (int i = minado_shape_neighbours (&position->shape, cell, neighbours); i-- > 0;)
        if (minado_position_can_open (position, neighbours[i]))
          return REPLY_ALSO_CHORD;
    }
  if (ask == MINADO_ASK_START || !minado_position_can_open (position, cell))
    return REPLY_WRONG;

  g_autoptr (MinadoAnalysis) analysis = minado_analysis_new (position, NULL, NULL);
  if (click == MINADO_CLICK_MARK)
    return analysis->certainty[cell] == MINADO_CERTAINTY_MINE ? REPLY_ALSO_MINE : REPLY_WRONG;
  return analysis->certainty[cell] == MINADO_CERTAINTY_SAFE ? REPLY_ALSO_SAFE : REPLY_WRONG;
}

static void
clicked_cb (MinadoLessonPage *self, MinadoClick click, int cell)
{
  if (self->to_do->len == 0 || cell == MINADO_NO_CELL)
    return;

  self->reply = play (self, click, cell) ? REPLY_NONE : reply_to (self, click, cell);
  self->has_slipped |= self->reply == REPLY_WRONG;
  for (guint i = self->to_do->len; self->reply == REPLY_NONE && i-- > 0;)
    if (step_of (self)->ask >= MINADO_ASK_SAFEST
        || minado_tabuleiro_shown (self->board, minado_cells (self->to_do)[i])
               != MINADO_CELL_COVERED)
      g_array_remove_index (self->to_do, i);

  if (self->to_do->len == 0)
    begin_step (self, self->index + 1);
  else if (shows_answer (self))
    show_step (self);
  else
    minado_board_page_refresh (self);
}

/* With the rows and columns of what the picture points at. */
static char *
speak_step (MinadoLessonPage *self, const char *text)
{
  const GArray *numbers = numbers_of (self);

  if (numbers->len == 0)
    return NULL;

  g_autofree char *mention = minado_mention_clues (minado_tabuleiro_peek_position (self->board),
                                                   numbers, minado_cells (numbers), numbers->len);
  /* Translators: a lesson's sentence, then "the 1 at row 2, column 3". */
  g_autofree char *sentences = g_strdup_printf (_ ("%s Look at %s."), text, mention);
  return minado_mentions_speak (sentences);
}

static void
minado_lesson_page_compose (MinadoBoardPage *page, MinadoMessage *message)
{
  static const MinadoCardButton go_on[] = {
    { N_ ("Continue"), "lesson.continue", MINADO_BUTTON_SUGGESTED, NULL },
    { 0 },
  };
  static const MinadoCardButton practise[] = {
    { N_ ("Practise"), "lesson.practise", MINADO_BUTTON_SUGGESTED, NULL },
    { 0 },
  };
  static const MinadoCardButton start_playing[] = {
    { N_ ("Practise"), "lesson.practise", MINADO_BUTTON_PLAIN, NULL },
    { N_ ("Start Playing"), "win.place::play", MINADO_BUTTON_SUGGESTED, NULL },
    { 0 },
  };
  MinadoLessonPage *self = MINADO_LESSON_PAGE (page);
  const MinadoLessonStep *step = step_of (self);
  g_autofree char *progress =
      g_strdup_printf (_ ("%d of %d"), (int)self->index + 1, (int)self->lesson->n_steps);

  g_object_set (self, "subtitle", progress, NULL);
  minado_mine_count_show (self->mine_count, self->board);
  message->tone = is_last (self) ? MINADO_TONE_SUCCESS : MINADO_TONE_PLAIN;
  if (self->reply == REPLY_WRONG)
    message->tone = MINADO_TONE_WARNING;
  message->heading =
      g_strdup (_ (self->reply != REPLY_NONE ? replies[self->reply].heading : step->heading));
  message->text =
      g_strdup (_ (replies[self->reply].text != NULL ? replies[self->reply].text : step->text));
  message->spoken = speak_step (self, message->text);
  message->reason = numbers_of (self)->len > 0 ? self->picture : NULL;
  message->caption = minado_lesson_caption (minado_tabuleiro_peek_position (self->board),
                                            numbers_of (self), message->text);
  if (step->ask != MINADO_ASK_READ)
    return;

  message->buttons = !is_last (self)                  ? go_on
                     : self->lesson == minado_lessons ? start_playing
                                                      : practise;
  for (const MinadoCardButton *button = message->buttons; button->label != NULL; button++)
    message->default_action = button->action;
}

static void
continue_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MinadoLessonPage *self = MINADO_LESSON_PAGE (widget);

  if (self->to_do->len == 0 && !is_last (self))
    begin_step (self, self->index + 1);
}

static void
practise_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  minado_window_replace (minado_window_of (widget),
                         minado_drill_page_new_for_lesson (MINADO_LESSON_PAGE (widget)->lesson));
}

static void
minado_lesson_page_finalize (GObject *object)
{
  MinadoLessonPage *self = MINADO_LESSON_PAGE (object);

  g_object_unref (self->board);
  minado_reason_unref (self->picture);
  g_array_unref (self->to_do);
  G_OBJECT_CLASS (minado_lesson_page_parent_class)->finalize (object);
}

static void
minado_lesson_page_class_init (MinadoLessonPageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = minado_lesson_page_finalize;
  MINADO_BOARD_PAGE_CLASS (klass)->compose = minado_lesson_page_compose;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "lesson.continue", NULL, continue_cb);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "lesson.practise", NULL, practise_cb);
}

static void
minado_lesson_page_init (MinadoLessonPage *self)
{
  self->to_do = minado_cells_new ();
  self->mine_count = minado_mine_count_new ();
}

MinadoLessonPage *
minado_lesson_page_new (const MinadoLesson *lesson)
{
  MinadoLessonPage *self = g_object_new (MINADO_TYPE_LESSON_PAGE, "title", _ (lesson->title), NULL);
  MinadoBoardView *view = minado_board_page_get_view (self);

  g_object_set (self, "bar", self->mine_count, NULL);
  self->lesson = lesson;
  begin_step (self, 0);
  minado_board_view_set_decorator (view, decorate_cb, self);
  g_signal_connect_swapped (view, "clicked", G_CALLBACK (clicked_cb), self);
  return self;
}
