/* What the card says of a game being played. Each fills in a message that starts as 0. */
#pragma once

#include "app/page/message.h"
#include "model/adviser.h"
#include "model/autopilot.h"

void minado_advise_hint (MinadoMessage *message, MinadoAdviser *coach);
void minado_advise_ai (MinadoMessage *message, MinadoAutopilot *autopilot);

/* Whether the game was lost on a sound guess. FALSE until that move has been judged. */
gboolean minado_loss_was_unlucky (MinadoAdviser *coach, MinadoGame *game);

/* One sentence, and then the steps of a proof if there is one. The figures and the better guess are
 * left to the review, and the buttons to the caller. */
void minado_advise_loss (MinadoMessage *message, MinadoAdviser *coach, MinadoGame *game);

/* The Hint, Odds and Undo buttons, and a remark where one helps. */
void minado_advise_quietly (MinadoMessage *message, MinadoAdviser *coach, MinadoGame *game);
