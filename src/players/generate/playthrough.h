/* The solver playing a known layout, with certain moves only. */
#pragma once

#include "solver/player.h"

typedef struct
{
  MinadoPosition *position;
  MinadoPlayer *player;
  int safe_left;
  MinadoLogic logic;  /* the hardest that it may use */
  gboolean is_graded; /* it must need that logic */
  gboolean too_easy;  /* it must, and has not since the restart */
} MinadoPlaythrough;

/* Starts from a copy of @position. */
void minado_playthrough_init (MinadoPlaythrough *self, const MinadoPosition *position);
void minado_playthrough_clear (MinadoPlaythrough *self);

/* For proving boards of a no-guess @rule. It starts all covered. */
void minado_playthrough_init_for_rule (MinadoPlaythrough *self, const MinadoShape *shape,
                                       MinadoFirstMove rule);

/* Whether what it has played since the restart is such a board: it is cleared, and no simpler logic
 * than the rule's would have done. */
gboolean minado_playthrough_fits_rule (const MinadoPlaythrough *self);

/* Has the solver forget all but what `position` shows now. */
void minado_playthrough_rethink (MinadoPlaythrough *self);

/* Covers every cell, and makes the first move. */
void minado_playthrough_restart (MinadoPlaythrough *self, const MinadoLayout *layout, int start);

/* Opens a covered cell that is no mine, proved or not. */
void minado_playthrough_reveal (MinadoPlaythrough *self, const MinadoLayout *layout, int cell);

/* Plays until its logic proves no cell safe. */
gboolean minado_playthrough_advance (MinadoPlaythrough *self, const MinadoLayout *layout,
                                     GCancellable *cancellable, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MinadoPlaythrough, minado_playthrough_clear)
