/* A game of Minesweeper as a dialogue on standard input and output. */
#pragma once

#include "core/game.h"

/* Asks for a level or a custom board. Returns FALSE if the player quits instead. */
gboolean minado_dialogue_ask_shape (MinadoShape *shape);

/* Takes @game, and returns when it ends, the player quits or the input runs out. */
void minado_dialogue_play (MinadoGame *game);
