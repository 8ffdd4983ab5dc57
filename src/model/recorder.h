/* Stores what becomes of the player's games: the one in progress, the history and the best times.
 *
 * Dropping it pauses the game, and waits until everything is written.
 *
 * Signals: "notice" (const char *message), when something could not be read or stored; and
 * "ranked" (guint rank), when the game just won is among the best times. */
#pragma once

#include "model/session.h"

#define MINADO_TYPE_RECORDER (minado_recorder_get_type ())
G_DECLARE_FINAL_TYPE (MinadoRecorder, minado_recorder, MINADO, RECORDER, GObject)

/* Call it once, first. Returns the saved game, paused, or NULL. */
MinadoSession *minado_recorder_resume (MinadoRecorder *self);

/* Follows another game. The one before it, if it was left unfinished, counts as lost. */
void minado_recorder_follow (MinadoRecorder *self, MinadoSession *session);
