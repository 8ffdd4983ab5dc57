/* The window's actions that lead into Learn: `lesson` (its id), `drill` (a theme's nick, or "" for
 * any), `mistakes`, `lessons` and `themes`. */
#pragma once

#include "app/shell/window.h"

void minado_learn_actions_add (MinadoWindow *window);
