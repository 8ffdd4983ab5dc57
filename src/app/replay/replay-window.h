/* Replay and review. The board shows what the player saw before a move, with that move ringed, and
 * the card below judges it.
 *
 * Signal: "play-on" (MinadoGame *game, guint n_moves), to take over after those moves. */
#pragma once

#include "core/game.h"

#include <adwaita.h>

#define MINADO_TYPE_REPLAY_WINDOW (minado_replay_window_get_type ())
G_DECLARE_FINAL_TYPE (MinadoReplayWindow, minado_replay_window, MINADO, REPLAY_WINDOW, AdwWindow)

/* Copies the game, which must have a layout. @name, of its file, may be NULL. */
GtkWindow *minado_replay_window_new (MinadoGame *game, const char *name);
