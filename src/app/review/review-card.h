/* The side panel of a replay: how its moves were judged, and the game's measures. It works these
 * out on other threads, and emits "reviewed" when the review is ready. */
#pragma once

#include "coach/review.h"

#include <adwaita.h>

#define MINADO_TYPE_REVIEW_CARD (minado_review_card_get_type ())
G_DECLARE_FINAL_TYPE (MinadoReviewCard, minado_review_card, MINADO, REVIEW_CARD, GtkBox)

/* Once. Copies the game. A click on a listed move activates replay.seek with its index. */
void minado_review_card_start (MinadoReviewCard *self, MinadoGame *game);
void minado_review_card_stop (MinadoReviewCard *self);

/* NULL until it is ready. */
const MinadoReview *minado_review_card_get_review (MinadoReviewCard *self);
