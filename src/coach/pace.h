/* Where a game's time went: its longest hesitations, and its wasted clicks. */
#pragma once

#include "coach/reason.h"
#include "core/game.h"

#define MINADO_MAX_HESITATIONS 5

typedef struct
{
  guint move; /* that ended it */
  gint64 duration_ms;
  MinadoReason *waiting; /* the simplest reason to a safe cell meanwhile; NULL if there was none */
} MinadoHesitation;

typedef struct
{
  /* Waits between moves that took effect, longest first, of at least twice the game's average. */
  MinadoHesitation hesitations[MINADO_MAX_HESITATIONS];
  guint n_hesitations;
  GArray *wasted; /* guint: each move that was no effective click, but for the one that lost */
} MinadoPace;

/* The game must have a layout. Fails only with G_IO_ERROR_CANCELLED. */
MinadoPace *minado_pace_new (MinadoGame *game, GCancellable *cancellable, GError **error);
void minado_pace_free (MinadoPace *self);

/* What was waiting, such as "Pattern 1-2-1" or "A guess". */
char *minado_hesitation_describe (const MinadoHesitation *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MinadoPace, minado_pace_free)
