/* Passing on the board of a window's game. Both give its mines away, so a game that is not over
 * becomes assisted. */
#pragma once

#include "app/window/play-window.h"

void minado_share_as_code (MinadoPlayWindow *window);
void minado_share_as_file (MinadoPlayWindow *window);
