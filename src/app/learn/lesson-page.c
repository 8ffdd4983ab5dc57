#include "app/learn/lesson-page.h"

#include "core/i18n.h"
#include "core/tabuleiro.h"
#include "formats/document.h"

struct _MinadoLessonPage
{
  MinadoBoardPage parent_instance;

  const MinadoLesson *lesson;
  MinadoTabuleiro *board;
  guint index;
  gboolean has_slipped; /* at this step */
};

G_DEFINE_FINAL_TYPE (MinadoLessonPage, minado_lesson_page, MINADO_TYPE_BOARD_PAGE)

static const MinadoLessonStep *
step_of (MinadoLessonPage *self)
{
  return &self->lesson->steps[self->index];
}

static gboolean
shows_answer (MinadoLessonPage *self)
{
  return step_of (self)->cell.row > 0 && (!step_of (self)->hides_answer || self->has_slipped);
}

static void
decorate_cb (int cell, MinadoCellLook *look, gpointer data)
{
  MinadoLessonPage *self = data;
  const MinadoLessonStep *step = step_of (self);
  int row = minado_shape_row (minado_tabuleiro_get_shape (self->board), cell);
  int col = minado_shape_col (minado_tabuleiro_get_shape (self->board), cell);

  if (step->number.row > 0)
    {
      look->chip = row == step->number.row && col == step->number.col;
      look->involved = ABS (row - step->number.row) <= 1 && ABS (col - step->number.col) <= 1;
      look->receded = !look->involved;
    }
  if (!shows_answer (self) || row != step->cell.row || col != step->cell.col
      || step->move == MINADO_MOVE_CHORD)
    return;
  if (step->move == MINADO_MOVE_FLAG)
    look->sign = MINADO_SIGN_MINE;
  else
    look->sign = step->number.row > 0 ? MINADO_SIGN_SAFE : MINADO_SIGN_START;
}

/* The keyboard's cursor goes to the answer, or else to the number. */
static void
begin_step (MinadoLessonPage *self)
{
  const MinadoLessonStep *step = step_of (self);
  const MinadoShape *shape = minado_tabuleiro_get_shape (self->board);
  MinadoBoardView *view = minado_board_page_get_view (self);

  if (shows_answer (self))
    minado_board_view_set_cursor (view, minado_shape_cell (shape, step->cell.row, step->cell.col));
  else if (step->number.row > 0)
    minado_board_view_set_cursor (view,
                                  minado_shape_cell (shape, step->number.row, step->number.col));
  minado_board_view_refresh (view);
  minado_board_page_refresh (self);
}

static void
advance (MinadoLessonPage *self)
{
  self->index++;
  self->has_slipped = FALSE;
  begin_step (self);
  if (self->index + 1 == self->lesson->n_steps)
    g_signal_emit_by_name (self, "finished");
}

static void
clicked_cb (MinadoLessonPage *self, MinadoClick click, int cell)
{
  static const MinadoClick clicks[] = { [MINADO_MOVE_REVEAL] = MINADO_CLICK_REVEAL,
                                        [MINADO_MOVE_CHORD] = MINADO_CLICK_CHORD,
                                        [MINADO_MOVE_FLAG] = MINADO_CLICK_MARK };
  const MinadoLessonStep *step = step_of (self);

  if (step->cell.row == 0 || cell == MINADO_NO_CELL)
    return;
  if (click == clicks[step->move]
      && cell
             == minado_shape_cell (minado_tabuleiro_get_shape (self->board), step->cell.row,
                                   step->cell.col))
    {
      minado_tabuleiro_apply (self->board, step->move, cell);
      advance (self);
      return;
    }
  self->has_slipped = TRUE;
  begin_step (self);
}

static void
minado_lesson_page_compose (MinadoBoardPage *page, MinadoMessage *message)
{
  static const MinadoCardButton go_on[] = {
    { N_ ("Continue"), "lesson.continue", MINADO_BUTTON_SUGGESTED, NULL },
    { 0 },
  };
  MinadoLessonPage *self = MINADO_LESSON_PAGE (page);
  const MinadoLessonStep *step = step_of (self);
  gboolean is_last = self->index + 1 == self->lesson->n_steps;
  g_autofree char *progress =
      g_strdup_printf (_ ("%d of %d"), (int)self->index + 1, (int)self->lesson->n_steps);

  g_object_set (self, "subtitle", progress, NULL);
  message->tone = is_last ? MINADO_TONE_SUCCESS : MINADO_TONE_PLAIN;
  message->heading = g_strdup (_ (step->heading));
  message->text = g_strdup (_ (step->text));
  if (self->has_slipped)
    {
      g_free (message->heading);
      message->heading = g_strdup (_ ("Not quite: try again"));
      message->tone = MINADO_TONE_WARNING;
    }
  if (step->cell.row > 0)
    return;

  message->buttons = is_last ? self->lesson->buttons : go_on;
  for (const MinadoCardButton *button = message->buttons; button->label != NULL; button++)
    message->default_action = button->action;
}

static void
continue_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  advance (MINADO_LESSON_PAGE (widget));
}

static void
minado_lesson_page_finalize (GObject *object)
{
  g_object_unref (MINADO_LESSON_PAGE (object)->board);
  G_OBJECT_CLASS (minado_lesson_page_parent_class)->finalize (object);
}

static void
minado_lesson_page_class_init (MinadoLessonPageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = minado_lesson_page_finalize;
  MINADO_BOARD_PAGE_CLASS (klass)->compose = minado_lesson_page_compose;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "lesson.continue", NULL, continue_cb);
  g_signal_new ("finished", MINADO_TYPE_LESSON_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
minado_lesson_page_init (MinadoLessonPage *self)
{
}

MinadoLessonPage *
minado_lesson_page_new (const MinadoLesson *lesson)
{
  MinadoLessonPage *self = g_object_new (MINADO_TYPE_LESSON_PAGE, "title", _ (lesson->title), NULL);
  MinadoBoardView *view = minado_board_page_get_view (self);
  g_autoptr (GBytes) text = g_bytes_new_static (lesson->board, strlen (lesson->board));
  g_autoptr (MinadoDocument) document = minado_document_read (NULL, text, NULL);

  self->lesson = lesson;
  self->board = minado_tabuleiro_new_from_setup (document->setup, MINADO_MINES_FIXED);
  minado_board_view_set_board (view, self->board);
  minado_board_view_set_decorator (view, decorate_cb, self);
  g_signal_connect_swapped (view, "clicked", G_CALLBACK (clicked_cb), self);
  begin_step (self);
  return self;
}
