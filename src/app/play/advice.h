/* What the card says of a game being played. Each fills in a message that starts as 0. */
#pragma once

#include "app/game/autopilot.h"
#include "app/game/coach.h"
#include "app/page/message.h"

void minado_advise_hint (MinadoMessage *message, MinadoCoach *coach);
void minado_advise_ai (MinadoMessage *message, MinadoAutopilot *autopilot);

/* It leaves the buttons to the caller. */
void minado_advise_loss (MinadoMessage *message, MinadoCoach *coach, MinadoGame *game);

/* The Hint, Odds and Undo buttons, and a remark where one helps. */
void minado_advise_quietly (MinadoMessage *message, MinadoCoach *coach, MinadoGame *game);
