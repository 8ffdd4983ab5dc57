/* Stores what becomes of the player's games: the one in progress, the history and the best times.
 *
 * Dropping it pauses the game, and waits until everything is written.
 *
 * Signals: "notice" (const char *message), when something could not be read or stored; and
 * "ranked" (guint rank), when the game just won is among the best times. */
#pragma once

#include "app/game/session.h"

#define MINADO_TYPE_KEEPER (minado_keeper_get_type ())
G_DECLARE_FINAL_TYPE (MinadoKeeper, minado_keeper, MINADO, KEEPER, GObject)

/* Call it once, first. Returns the saved game, paused, or NULL. */
MinadoSession *minado_keeper_resume (MinadoKeeper *self);

/* Follows another game. The one before it, if it was left unfinished, counts as lost. */
void minado_keeper_follow (MinadoKeeper *self, MinadoSession *session);
