/* Reviews the stored games in the background, each once and the latest first, and files their
 * mistakes. It sleeps until a game ends or it is woken, and rests while a game is being timed. */
#pragma once

#include "model/session.h"

#define MINADO_TYPE_REVIEWER (minado_reviewer_get_type ())
G_DECLARE_FINAL_TYPE (MinadoReviewer, minado_reviewer, MINADO, REVIEWER, GObject)

/* The timed game, whenever it is another. */
void minado_reviewer_follow (MinadoReviewer *self, MinadoSession *session);

/* There may be games to review. */
void minado_reviewer_wake (MinadoReviewer *self);
