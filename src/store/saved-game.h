/* The game in progress on disk, and its way into the history when it ends.
 *
 * A worker thread does all the writing, in the order of the calls, and sleeps while the clock is
 * stopped. Dropping the last reference waits for it.
 *
 * Signal "failed" (const char *message): something could not be stored. It is emitted in the main
 * context, once for each run of failures, and play can go on. */
#pragma once

#include "core/record.h"

#define MINADO_TYPE_SAVED_GAME (minado_saved_game_get_type ())
G_DECLARE_FINAL_TYPE (MinadoSavedGame, minado_saved_game, MINADO, SAVED_GAME, GObject)

MinadoSavedGame *minado_saved_game_new (void);

/* Call it once, first. Returns the game to resume, ready for minado_saved_game_update(), or NULL.
 * NULL with @error set means that the file was damaged or newer, and is now kept aside. */
MinadoRecord *minado_saved_game_load (MinadoSavedGame *self, GError **error);

/* Call it after every move, undo, redo or assist, when the clock starts or stops and when another
 * game begins, with `clock_ms` up to date. It costs only what changed. While @clock_running, the
 * saved clock advances by itself. */
void minado_saved_game_update (MinadoSavedGame *self, const MinadoRecord *record,
                               gboolean clock_running);

/* The game is won, lost or left for another: it goes into the history, unless nothing was ever
 * revealed, and will not resume. */
void minado_saved_game_finish (MinadoSavedGame *self, const MinadoRecord *record);

/* Waits until everything asked for so far is written. The window never does; tests need to. */
void minado_saved_game_flush (MinadoSavedGame *self);
