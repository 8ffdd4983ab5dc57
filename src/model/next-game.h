/* The board and first-move rule of the next game, as the preferences remember them. */
#pragma once

#include "core/level.h"

#include <gio/gio.h>

/* Stored values are checked like typed ones: an impossible board gives Fácil. */
MinadoShape minado_next_game_get_shape (GSettings *settings);
MinadoShape minado_next_game_get_custom_shape (GSettings *settings);
void minado_next_game_set_shape (GSettings *settings, const MinadoShape *shape);

MinadoFirstMove minado_next_game_get_rule (GSettings *settings);
