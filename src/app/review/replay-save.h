/* Saving a replay, or its board, where the player chooses. */
#pragma once

#include "core/game.h"

#include <adwaita.h>

/* Suggests a name with @extension; the one that is typed decides the format. Copies the game. */
void minado_replay_save_as (GtkWidget *page, MinadoGame *game, const char *extension);
