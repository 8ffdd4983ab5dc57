/* What the solver has to say about a session: the hint, the probabilities, and the verdict at
 * the end. Each is worked out on another thread and dropped as soon as a move outdates
 * it, so a getter returns either a current answer or NULL.
 *
 * Signal: "changed". */
#pragma once

#include "coach/hint.h"
#include "coach/judge.h"
#include "model/session.h"
#include "solver/chances.h"

#define MINADO_TYPE_ADVISER (minado_adviser_get_type ())
G_DECLARE_FINAL_TYPE (MinadoAdviser, minado_adviser, MINADO, ADVISER, GObject)

MinadoAdviser *minado_adviser_new (MinadoSession *session);

/* Each call goes one stage further. One more after the last makes the move, if it is certain. */
void minado_adviser_advance_hint (MinadoAdviser *self);
void minado_adviser_dismiss_hint (MinadoAdviser *self);
const MinadoHint *minado_adviser_get_hint (MinadoAdviser *self);
MinadoHintStage minado_adviser_get_hint_stage (MinadoAdviser *self);
gboolean minado_adviser_is_thinking (MinadoAdviser *self);

/* Whether one more call to minado_adviser_advance_hint() would make the move. */
gboolean minado_adviser_can_play_hint (MinadoAdviser *self);

void minado_adviser_set_shows_odds (MinadoAdviser *self, gboolean shows_odds);
gboolean minado_adviser_get_shows_odds (MinadoAdviser *self);
const MinadoAnalysis *minado_adviser_get_odds (MinadoAdviser *self);

/* With the odds, where no cell is safe. They come later than those do. */
const MinadoGuesses *minado_adviser_get_guesses (MinadoAdviser *self);

const MinadoVerdict *minado_adviser_get_verdict (MinadoAdviser *self);
const MinadoPosition *minado_adviser_get_judged_position (MinadoAdviser *self);

/* The slides of the hint (where, each step of why, the move) or of the verdict (its headline, then
 * each step). There are none with neither. */
guint minado_adviser_count_slides (MinadoAdviser *self);
guint minado_adviser_get_slide (MinadoAdviser *self);
void minado_adviser_set_slide (MinadoAdviser *self, guint slide);
