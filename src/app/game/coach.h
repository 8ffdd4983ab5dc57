/* What the solver has to say about a session: the hint, the probabilities, and the verdict at
 * the end. Each is worked out on another thread and dropped as soon as a move outdates
 * it, so a getter returns either a current answer or NULL.
 *
 * Signal: "changed". */
#pragma once

#include "app/game/session.h"
#include "coach/hint.h"
#include "coach/verdict.h"
#include "solver/chances.h"

#define MINADO_TYPE_COACH (minado_coach_get_type ())
G_DECLARE_FINAL_TYPE (MinadoCoach, minado_coach, MINADO, COACH, GObject)

MinadoCoach *minado_coach_new (MinadoSession *session);

/* Each call goes one stage further. One more after the last makes the move, if it is certain. */
void minado_coach_advance_hint (MinadoCoach *self);
void minado_coach_dismiss_hint (MinadoCoach *self);
const MinadoHint *minado_coach_get_hint (MinadoCoach *self);
MinadoHintStage minado_coach_get_hint_stage (MinadoCoach *self);
gboolean minado_coach_is_thinking (MinadoCoach *self);

/* Whether one more call to minado_coach_advance_hint() would make the move. */
gboolean minado_coach_can_play_hint (MinadoCoach *self);

void minado_coach_set_shows_odds (MinadoCoach *self, gboolean shows_odds);
gboolean minado_coach_get_shows_odds (MinadoCoach *self);
const MinadoAnalysis *minado_coach_get_odds (MinadoCoach *self);

/* With the odds, where no cell is safe. They come later than those do. */
const MinadoGuesses *minado_coach_get_guesses (MinadoCoach *self);

const MinadoVerdict *minado_coach_get_verdict (MinadoCoach *self);
const MinadoPosition *minado_coach_get_judged_position (MinadoCoach *self);

/* The slides of the hint (where, each step of why, the move) or of the verdict (its headline, then
 * each step). There are none with neither. */
guint minado_coach_count_slides (MinadoCoach *self);
guint minado_coach_get_slide (MinadoCoach *self);
void minado_coach_set_slide (MinadoCoach *self, guint slide);
