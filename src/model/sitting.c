#include "model/sitting.h"

#include "learn/cutting.h"
#include "model/job.h"

#include <math.h>

/* So far below the player, about seven drills in ten are solved. */
#define EASE 150
#define DRILLS_IN_A_PRACTICE 3
/* A practice's first drill is this far above its theme's base, and each next one as much again. */
#define PRACTICE_STEP 110
#define MISTAKES_IN_A_SITTING 10

struct _MinadoSitting
{
  GObject parent_instance;

  MinadoProgress *progress;
  MinadoSittingState state;
  MinadoDrillRun *run;
  GArray *mistakes; /* Due */
  GCancellable *job;
};

G_DEFINE_FINAL_TYPE (MinadoSitting, minado_sitting, G_TYPE_OBJECT)

typedef struct
{
  gint64 id;
  MinadoPosition *position;
} Due;

/* A job's input: a drill to make from the run or from `position`; or `drill`, to be answered. */
typedef struct
{
  MinadoDrillRun *run;
  MinadoDrillWish wish;
  MinadoPosition *position;
  MinadoDrill *drill;
  MinadoMoveKind move;
  int cell;
} Order;

static void
free_order (gpointer data)
{
  g_autofree Order *order = data;

  g_clear_pointer (&order->run, minado_drill_run_unref);
  g_clear_pointer (&order->position, minado_position_free);
  g_clear_pointer (&order->drill, minado_drill_unref);
}

static void
announce (MinadoSitting *self, const char *signal)
{
  g_signal_emit_by_name (self, signal);
  g_signal_emit_by_name (self, "changed");
}

static void
begin (MinadoSitting *self, MinadoExercise *exercise)
{
  g_clear_pointer (&self->state.exercise, minado_exercise_free);
  self->state.exercise = exercise;
  self->state.rating_change = 0;
  announce (self, "began");
}

static void
take_step (MinadoSitting *self)
{
  MinadoSittingState *state = &self->state;
  const MinadoLesson *lesson = state->plan.lesson;

  if (state->n_taken + 1 == lesson->n_steps)
    minado_progress_add_lesson (self->progress, lesson->id);
  begin (self,
         minado_exercise_new_for_step (&lesson->steps[state->n_taken++],
                                       state->exercise != NULL ? state->exercise->board : NULL));
}

/* @drill is NULL for a stored mistake that asks nothing. */
static void
record (MinadoSitting *self, const MinadoDrill *drill, gboolean is_right)
{
  MinadoSittingState *state = &self->state;

  state->n_right += is_right;
  if (state->plan.kind == MINADO_SITTING_MISTAKES)
    minado_progress_answer_mistake (
        self->progress, g_array_index (self->mistakes, Due, state->n_taken - 1).id, is_right);
  if (state->plan.kind != MINADO_SITTING_RATED || drill == NULL)
    return;

  MinadoMatch match = { drill->rating, MINADO_DRILL_DEVIATION, is_right };
  long before = lround (state->rating.value);

  state->rating = minado_rating_update (state->rating, &match, 1);
  state->rating_change = (int)(lround (state->rating.value) - before);
  minado_progress_add_drill (self->progress, &match);
}

static gpointer
make_drill (gpointer input, GCancellable *cancellable, GError **error)
{
  const Order *order = input;

  return order->position != NULL
             ? minado_drill_new (order->position, cancellable, error)
             : minado_drill_run_next (order->run, &order->wish, cancellable, error);
}

static void take_drill (MinadoSitting *self);

static void
made_cb (gpointer owner, gpointer drill, const GError *error)
{
  if (drill != NULL)
    begin (owner, minado_exercise_new_for_drill (drill));
  else
    {
      record (owner, NULL, TRUE);
      take_drill (owner);
    }
}

static void
take_drill (MinadoSitting *self)
{
  static const MinadoJob job = { make_drill, free_order, (GDestroyNotify)minado_drill_unref,
                                 made_cb };
  MinadoSittingState *state = &self->state;
  MinadoTheme theme = state->plan.theme;

  state->is_finished = state->n_taken == state->n_exercises;
  if (state->is_finished)
    {
      g_signal_emit_by_name (self, "changed");
      return;
    }

  Order order = { .run = minado_drill_run_ref (self->run),
                  .wish = { theme, MAX ((int)state->rating.value - EASE, 1), FALSE } };
  if (state->plan.kind == MINADO_SITTING_MISTAKES)
    order.position =
        g_steal_pointer (&g_array_index (self->mistakes, Due, state->n_taken).position);
  state->n_taken++;
  if (state->plan.kind == MINADO_SITTING_PRACTICE)
    {
      order.wish.rating = minado_theme_base_rating (theme) + PRACTICE_STEP * (int)state->n_taken;
      order.wish.reduced = state->plan.lesson->reduced;
    }
  minado_job_start (&job, &self->job, self, g_memdup2 (&order, sizeof order));
}

static gpointer
judge_answer (gpointer input, GCancellable *cancellable, GError **error)
{
  const Order *order = input;

  return minado_drill_answer (order->drill, order->position, order->move, order->cell, cancellable,
                              error);
}

static void
judged_cb (gpointer owner, gpointer result, const GError *error)
{
  MinadoSitting *self = owner;
  MinadoAnswer *answer = result;

  minado_exercise_conclude (self->state.exercise, answer);
  record (self, self->state.exercise->drill, answer->is_right);
  announce (self, "answered");
}

static void
answer (MinadoSitting *self, MinadoMoveKind move, int cell)
{
  static const MinadoJob job = { judge_answer, free_order, (GDestroyNotify)minado_answer_free,
                                 judged_cb };
  const MinadoExercise *exercise = self->state.exercise;
  Order order = { .position = minado_tabuleiro_get_position (exercise->board),
                  .drill = minado_drill_ref (exercise->drill),
                  .move = move,
                  .cell = cell };

  minado_job_start (&job, &self->job, self, g_memdup2 (&order, sizeof order));
}

/* NULL while a drill is being made or judged. */
static MinadoExercise *
get_settled (MinadoSitting *self)
{
  return self->job == NULL && !self->state.is_finished ? self->state.exercise : NULL;
}

void
minado_sitting_click (MinadoSitting *self, MinadoClick click, int cell)
{
  MinadoExercise *exercise = get_settled (self);

  if (exercise == NULL || cell == MINADO_NO_CELL)
    return;
  minado_exercise_click (exercise, click, cell);
  if (exercise->reply == MINADO_REPLY_DONE)
    take_step (self);
  else if (exercise->reply == MINADO_REPLY_ANSWER)
    answer (self, click == MINADO_CLICK_CHORD ? MINADO_MOVE_CHORD : MINADO_MOVE_REVEAL, cell);
  else
    g_signal_emit_by_name (self, "changed");
}

void
minado_sitting_give_up (MinadoSitting *self)
{
  const MinadoExercise *exercise = get_settled (self);

  if (exercise != NULL && exercise->drill != NULL && exercise->answer == NULL)
    answer (self, MINADO_MOVE_REVEAL, MINADO_NO_CELL);
}

void
minado_sitting_go_on (MinadoSitting *self)
{
  const MinadoExercise *exercise = get_settled (self);

  if (exercise != NULL && exercise->answer != NULL)
    take_drill (self);
  else if (exercise != NULL && exercise->step != NULL && exercise->to_do->len == 0
           && self->state.n_taken < self->state.n_exercises)
    take_step (self);
}

/* Never as it was played, nor as it was last shown. A wide board stays wide. */
static MinadoPosition *
disguise (const MinadoMistake *mistake)
{
  const MinadoShape *shape = &mistake->position->shape;
  gboolean is_wide = ABS (shape->cols - shape->rows) > MINADO_MIN_DRILL_SIDE;
  guint n_others = (is_wide ? MINADO_N_SYMMETRIES / 2 : MINADO_N_SYMMETRIES) - 1;

  return minado_position_turn (mistake->position,
                               1 + (int)((guint64)(mistake->id + mistake->n_seen) % n_others));
}

static void
list_due_mistakes (MinadoSitting *self, const GArray *mistakes)
{
  gint64 now = g_get_real_time () / G_USEC_PER_SEC;

  for (guint i = 0; i < mistakes->len && self->mistakes->len < MISTAKES_IN_A_SITTING; i++)
    {
      const MinadoMistake *mistake = &g_array_index (mistakes, MinadoMistake, i);

      if (minado_mistake_get_wait (mistake, now) == 0)
        g_array_append_vals (self->mistakes, &(Due){ mistake->id, disguise (mistake) }, 1);
    }
  self->state.n_exercises = self->mistakes->len;
}

static void
progress_read_cb (MinadoSitting *self)
{
  const MinadoLearning *learning = minado_progress_get_learning (self->progress);

  if (minado_progress_is_reading (self->progress))
    return;
  g_signal_handlers_disconnect_by_data (self->progress, self);
  self->run = minado_drill_run_new (minado_random_fresh_seed ());
  self->state.rating = learning->rating;
  self->state.n_exercises =
      self->state.plan.kind == MINADO_SITTING_PRACTICE ? DRILLS_IN_A_PRACTICE : G_MAXUINT;
  if (self->state.plan.kind == MINADO_SITTING_MISTAKES)
    list_due_mistakes (self, learning->mistakes);
  take_drill (self);
}

const MinadoSittingState *
minado_sitting_get_state (MinadoSitting *self)
{
  return &self->state;
}

static void
minado_sitting_finalize (GObject *object)
{
  MinadoSitting *self = MINADO_SITTING (object);

  minado_job_cancel (&self->job);
  g_clear_pointer (&self->state.exercise, minado_exercise_free);
  g_clear_pointer (&self->run, minado_drill_run_unref);
  g_array_unref (self->mistakes);
  g_object_unref (self->progress);
  G_OBJECT_CLASS (minado_sitting_parent_class)->finalize (object);
}

static void
minado_sitting_class_init (MinadoSittingClass *klass)
{
  static const char *const signals[] = { "began", "answered", "changed" };

  G_OBJECT_CLASS (klass)->finalize = minado_sitting_finalize;
  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_new (signals[i], MINADO_TYPE_SITTING, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                  G_TYPE_NONE, 0);
}

static void
clear_due (gpointer due)
{
  g_clear_pointer (&((Due *)due)->position, minado_position_free);
}

static void
minado_sitting_init (MinadoSitting *self)
{
  self->mistakes = g_array_new (FALSE, FALSE, sizeof (Due));
  g_array_set_clear_func (self->mistakes, clear_due);
}

MinadoSitting *
minado_sitting_new (MinadoProgress *progress, MinadoSittingPlan plan)
{
  MinadoSitting *self = g_object_new (MINADO_TYPE_SITTING, NULL);

  self->progress = g_object_ref (progress);
  self->state.plan = plan;
  if (plan.kind == MINADO_SITTING_LESSON)
    {
      self->state.n_exercises = plan.lesson->n_steps;
      take_step (self);
      return self;
    }
  g_signal_connect_object (progress, "changed", G_CALLBACK (progress_read_cb), self,
                           G_CONNECT_SWAPPED);
  minado_progress_read (progress);
  return self;
}
