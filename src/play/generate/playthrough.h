/* The solver playing a known layout, with certain moves only. */
#pragma once

#include "solver/player.h"

typedef struct
{
  MinadoPosition *position;
  MinadoPlayer *player;
  int safe_left;
} MinadoPlaythrough;

/* Starts from a copy of @position. */
void minado_playthrough_init (MinadoPlaythrough *self, const MinadoPosition *position);
void minado_playthrough_clear (MinadoPlaythrough *self);

/* Has the solver forget all but what `position` shows now. */
void minado_playthrough_rethink (MinadoPlaythrough *self);

/* Covers every cell, and makes the first move. */
void minado_playthrough_restart (MinadoPlaythrough *self, const MinadoLayout *layout, int start);

/* Plays until no cell is certainly safe. */
gboolean minado_playthrough_advance (MinadoPlaythrough *self, const MinadoLayout *layout,
                                     GCancellable *cancellable, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MinadoPlaythrough, minado_playthrough_clear)
