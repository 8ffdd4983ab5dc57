/* A game played back on a board of its own. It always rests just before a move that changes the
 * board, or at the end, so that idle clicks cost no step. It emits "moved" when that place changes
 * or it starts or stops, and "ticked" as its clock runs. */
#pragma once

#include "core/game.h"

#define MINADO_TYPE_PLAYBACK (minado_playback_get_type ())
G_DECLARE_FINAL_TYPE (MinadoPlayback, minado_playback, MINADO, PLAYBACK, GObject)

/* Copies the game, which must have a layout. */
MinadoPlayback *minado_playback_new (MinadoGame *game);

MinadoGame *minado_playback_get_game (MinadoPlayback *self);
MinadoTabuleiro *minado_playback_get_board (MinadoPlayback *self);

/* The index of the move to come, which is the number of moves at the end. */
guint minado_playback_get_next (MinadoPlayback *self);

/* The index of the last move that changed the board, or -1. */
int minado_playback_get_previous (MinadoPlayback *self);
gboolean minado_playback_is_at_end (MinadoPlayback *self);
gint64 minado_playback_get_time_ms (MinadoPlayback *self);

/* These pause it. */
void minado_playback_seek (MinadoPlayback *self, guint next);
void minado_playback_seek_click (MinadoPlayback *self, guint next); /* even an idle one */
void minado_playback_step (MinadoPlayback *self, gboolean forward);

/* At the end, playing starts again from the beginning. */
void minado_playback_set_playing (MinadoPlayback *self, gboolean playing);
gboolean minado_playback_is_playing (MinadoPlayback *self);
void minado_playback_set_speed (MinadoPlayback *self, double speed);
