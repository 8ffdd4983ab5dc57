/* The two rules' solution of a puzzle, as slides: the start, each step, and how it ended. */
#pragma once

#include "app/page/message.h"
#include "core/tabuleiro.h"

typedef struct _MinadoWalkthrough MinadoWalkthrough;

MinadoWalkthrough *minado_walkthrough_new (const MinadoSetup *puzzle);
void minado_walkthrough_free (MinadoWalkthrough *self);

guint minado_walkthrough_count_slides (const MinadoWalkthrough *self);

/* Returns the board as it stands before that slide's step, which the walkthrough owns. */
MinadoTabuleiro *minado_walkthrough_turn_to (MinadoWalkthrough *self, guint slide);

/* Of the slide last turned to. */
MinadoMessage minado_walkthrough_say (const MinadoWalkthrough *self);

/* Whether it ended with @cell out of the rules' reach, and that is the slide on show. */
gboolean minado_walkthrough_is_stuck_at (const MinadoWalkthrough *self, int cell);
