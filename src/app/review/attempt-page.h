/* A move of a reviewed game, to be tried again. The new move is graded, and play can go on. Nothing
 * here is stored, and the game in progress is left as it is. */
#pragma once

#include "app/play/session-page.h"

#define MINADO_TYPE_ATTEMPT_PAGE (minado_attempt_page_get_type ())
G_DECLARE_FINAL_TYPE (MinadoAttemptPage, minado_attempt_page, MINADO, ATTEMPT_PAGE,
                      MinadoSessionPage)

/* From just before @move of @game. */
MinadoAttemptPage *minado_attempt_page_new (MinadoGame *game, guint move);
