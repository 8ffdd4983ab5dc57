#pragma once

#include "app/board/board-view.h"

/* Gives a board view its keyboard. */
void minado_listen_to_keys (MinadoBoardView *view);
