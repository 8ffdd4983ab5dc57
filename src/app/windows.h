/* Opens each of the program's windows, and connects what one asks for to the one that does it. */
#pragma once

#include "app/window/game-window.h"
#include "formats/document.h"

/* Makes it if need be, but does not show it. */
MinadoGameWindow *minado_get_game_window (GtkApplication *app);

/* A layout starts a game. A replay, puzzle or position opens beside the game, and leaves it be. */
void minado_show_document (GtkApplication *app, const MinadoDocument *document, const char *name);

void minado_show_puzzles (GtkApplication *app);
void minado_show_velha (GtkApplication *app);
