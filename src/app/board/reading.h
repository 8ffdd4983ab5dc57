/* What a player who cannot see the board asks of it. Each answers in speech. */
#pragma once

#include "app/board/board-view.h"

void minado_read_status (MinadoBoardView *view);
void minado_read_neighbours (MinadoBoardView *view);

/* Takes the cursor to the next unfinished number in a @direction of 1, or with -1 to the last. */
void minado_seek_unfinished (MinadoBoardView *view, int direction);
