/* Today's board: one for each date and level, the same in every release. */
#pragma once

#include "base/day.h"
#include "core/game.h"
#include "core/layout.h"

#define MINADO_DAILY_RULE MINADO_FIRST_MOVE_NO_GUESS_TWO_NUMBERS

/* @level is one of the three. */
int minado_daily_start (MinadoLevel level);
MinadoLayout *minado_daily_deal (MinadoDay day, MinadoLevel level);

/* That board as a game, with its start marked. */
MinadoGame *minado_daily_game_new (MinadoDay day, MinadoLevel level);
