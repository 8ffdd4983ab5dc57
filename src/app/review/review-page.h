/* Replay and review. The board shows what the player saw before a move, with that move ringed, and
 * the card judges it. */
#pragma once

#include "app/page/board-page.h"
#include "core/game.h"

#define MINADO_TYPE_REVIEW_PAGE (minado_review_page_get_type ())
G_DECLARE_FINAL_TYPE (MinadoReviewPage, minado_review_page, MINADO, REVIEW_PAGE, MinadoBoardPage)

/* Copies the game, which must have a layout. @name, of its file, may be NULL. */
MinadoPage *minado_review_page_new (MinadoModel *model, MinadoGame *game, const char *name);
