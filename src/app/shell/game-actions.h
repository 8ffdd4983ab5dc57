/* The window's actions on the game, which keys, buttons and other programs all use. Each brings the
 * game into view. Undo, redo, hint and probabilities act on a puzzle instead, while one is in view.
 *
 * The first time that a key or a button would cost a best time, it asks. Another program's call
 * acts at once. */
#pragma once

#include "app/shell/window.h"

void minado_game_actions_add (MinadoWindow *window);

/* Call it when another page is in view, and after any change to a page's session. */
void minado_game_actions_update (MinadoWindow *window);
