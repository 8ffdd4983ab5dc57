/* Exercises one after another, and what they do to the player's progress. Drills are made and
 * judged on another thread.
 *
 * Signals: "began", with each exercise; "answered", once a drill is judged; "changed", after those
 * and after anything else. */
#pragma once

#include "learn/exercise.h"
#include "model/progress.h"

#define MINADO_TYPE_SITTING (minado_sitting_get_type ())
G_DECLARE_FINAL_TYPE (MinadoSitting, minado_sitting, MINADO, SITTING, GObject)

typedef enum
{
  MINADO_SITTING_LESSON,   /* its steps; the last marks it as finished */
  MINADO_SITTING_PRACTICE, /* the few easy drills that follow a lesson */
  MINADO_SITTING_RATED,    /* endless drills */
  MINADO_SITTING_MISTAKES, /* those of the player's own that are due */
} MinadoSittingKind;

typedef struct
{
  MinadoSittingKind kind;
  MinadoTheme theme;          /* may be MINADO_ANY_THEME */
  const MinadoLesson *lesson; /* of a lesson or its practice */
} MinadoSittingPlan;

static inline MinadoSittingPlan
minado_sitting_plan_for (MinadoSittingKind kind, const MinadoLesson *lesson)
{
  return (MinadoSittingPlan){ kind, lesson->theme, lesson };
}

typedef struct
{
  MinadoSittingPlan plan;
  MinadoExercise *exercise; /* NULL until the first is made; it stays while the next is */
  guint n_exercises;        /* G_MAXUINT if endless */
  guint n_taken;
  guint n_right;
  MinadoRating rating;
  int rating_change; /* by the answer on show */
  gboolean is_finished;
} MinadoSittingState;

MinadoSitting *minado_sitting_new (MinadoProgress *progress, MinadoSittingPlan plan);
const MinadoSittingState *minado_sitting_get_state (MinadoSitting *self);

/* Each does nothing unless its time has come. */
void minado_sitting_click (MinadoSitting *self, MinadoClick click, int cell);
void minado_sitting_give_up (MinadoSitting *self);
void minado_sitting_go_on (MinadoSitting *self);
