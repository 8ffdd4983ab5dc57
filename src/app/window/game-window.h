/* The main window: the one game that is timed, saved and resumed.
 *
 * Signals: "review" (MinadoGame *) and "show-history" (const MinadoCategory *), for the
 * windows that it does not make itself. */
#pragma once

#include "app/window/play-window.h"
#include "core/board-options.h"

#define MINADO_TYPE_GAME_WINDOW (minado_game_window_get_type ())
G_DECLARE_FINAL_TYPE (MinadoGameWindow, minado_game_window, MINADO, GAME_WINDOW, MinadoPlayWindow)

/* Resumes the saved game, or else starts one. */
MinadoGameWindow *minado_game_window_new (GtkApplication *application);

/* Each of these starts a game, and the one in progress counts as lost. What @options leaves out
 * comes from the preferences. */
void minado_game_window_play_options (MinadoGameWindow *self, const MinadoBoardOptions *options);
void minado_game_window_play_layout (MinadoGameWindow *self, MinadoLayout *layout, int start);
void minado_game_window_play_on (MinadoGameWindow *self, MinadoGame *game, guint n_moves);

void minado_game_window_pause (MinadoGameWindow *self);
