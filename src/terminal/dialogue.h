/* A game of Minesweeper as a dialogue on standard input and output. */
#pragma once

#include "core/setup.h"

/* Asks for a level or a custom board. Returns FALSE if the player quits instead. */
gboolean minado_dialogue_ask_shape (MinadoShape *shape);

/* These return when the game ends, the player quits or the input runs out. */
void minado_dialogue_play_new (const MinadoShape *shape, MinadoFirstMove first_move, guint64 seed);

/* A given layout, or a puzzle if it has revealed cells. @start may be MINADO_NO_CELL. */
void minado_dialogue_play_setup (const MinadoSetup *setup, int start);
