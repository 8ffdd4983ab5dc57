/* The mind of the automatic player. It is told what becomes visible, and works only on what
 * changed. It never sees a layout and ignores flags. Use each one from one thread at a time. */
#pragma once

#include "solver/frontier.h"

typedef enum
{
  MINADO_STRENGTH_FAST,
  MINADO_STRENGTH_BEST,
} MinadoStrength;

typedef struct
{
  int cell;         /* MINADO_NO_CELL if only mines are left */
  gboolean certain; /* proved safe, or a first move */
  double risk;      /* the probability of a mine there */
} MinadoChoice;

typedef struct
{
  MinadoFrontier frontier;
  struct _MinadoGuesser *guesser; /* made at the first guess */
  MinadoStrength strength;
  int start; /* the first move, once chosen: it serves every game of the same kind */
  MinadoFirstMove first_move;
  gboolean checked; /* the position that it took over has been counted */
  int n_played;     /* places in the trail */
  int n_flagged;
} MinadoPlayer;

/* Takes over from any position, which it copies. */
MinadoPlayer *minado_player_new (const MinadoPosition *position, MinadoStrength strength);
void minado_player_free (MinadoPlayer *self);

void minado_player_set_strength (MinadoPlayer *self, MinadoStrength strength);

/* Starts again from another position with the same rows and columns, reusing its memory. */
void minado_player_reset (MinadoPlayer *self, const MinadoPosition *position);

/* Tells it of a cell that has been revealed, whoever opened it. */
void minado_player_see (MinadoPlayer *self, int cell, int number);

/* The covered cell to open next. Fails as minado_analysis_new() does; after a cancellation the
 * player can be asked again. */
gboolean minado_player_choose (MinadoPlayer *self, MinadoChoice *choice, GCancellable *cancellable,
                               GError **error);

/* Only a certain move: sets @cell to a covered cell that @logic proves safe, or to MINADO_NO_CELL.
 * It tries the simpler kinds first, and gives the same cell until it sees it revealed. The first
 * move is the caller's. Fails like minado_player_choose(), but finds only conflicts in its way. */
gboolean minado_player_next_safe (MinadoPlayer *self, MinadoLogic logic, int *cell,
                                  GCancellable *cancellable, GError **error);

/* The next mine that it has proved and not yet reported, or MINADO_NO_CELL: for placing flags. */
int minado_player_next_mine (MinadoPlayer *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MinadoPlayer, minado_player_free)
