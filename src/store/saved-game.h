/* The game in progress on disk, and its way into the history when it ends.
 *
 * A worker thread does all the writing, in the order of the calls, so the caller never waits for
 * the disk. Dropping the last reference does. It needs the default main context to run.
 *
 * Signal "failed" (const char *message): something could not be stored. It is emitted once for each
 * run of failures, and play can go on. */
#pragma once

#include "core/game.h"

#define MINADO_TYPE_SAVED_GAME (minado_saved_game_get_type ())
G_DECLARE_FINAL_TYPE (MinadoSavedGame, minado_saved_game, MINADO, SAVED_GAME, GObject)

MinadoSavedGame *minado_saved_game_new (void);

/* Call it once, first. Returns the game to resume, or NULL. NULL with @error set means that the
 * file was damaged or newer, and is now kept aside. */
MinadoGame *minado_saved_game_load (MinadoSavedGame *self, GError **error);

/* Call it whenever the game or the running of its clock changes, and when another game begins. What
 * is new is written a moment later, and a running clock, by minado_now_ms(), twice a second. */
void minado_saved_game_update (MinadoSavedGame *self, MinadoGame *game);

/* The game is won, lost or left for another: it goes into the history, unless nothing was ever
 * revealed, and will not resume. */
void minado_saved_game_finish (MinadoSavedGame *self, MinadoGame *game);

/* Waits until everything asked for so far is written. */
void minado_saved_game_flush (MinadoSavedGame *self);
