/* One game being played: its board, its record and its clock. It knows nothing of widgets or files.
 *
 * Signals: "changed", after anything that a getter here would show; "ended", before the "changed"
 * of a move that wins or loses. */
#pragma once

#include "core/record.h"
#include "core/tabuleiro.h"

#define MINADO_TYPE_SESSION (minado_session_get_type ())
G_DECLARE_FINAL_TYPE (MinadoSession, minado_session, MINADO, SESSION, GObject)

typedef enum
{
  MINADO_SESSION_READY,      /* waiting for the first move */
  MINADO_SESSION_GENERATING, /* making a no-guess layout for that move */
  MINADO_SESSION_REFUSED,    /* it could not be made */
  MINADO_SESSION_PLAYING,
  MINADO_SESSION_PAUSED,
  MINADO_SESSION_WON,
  MINADO_SESSION_LOST,
} MinadoSessionState;

/* Goes on from where @record, which it takes, stops. With no layout there, one is drawn from
 * @seed at the first move. */
MinadoSession *minado_session_new (MinadoRecord *record, guint64 seed);

/* A puzzle, which flags can win too; or, with no layout, a position to study. */
MinadoSession *minado_session_new_from_setup (const MinadoSetup *setup);

MinadoTabuleiro *minado_session_get_board (MinadoSession *self);
MinadoSessionState minado_session_get_state (MinadoSession *self);
gboolean minado_session_is_over (MinadoSession *self);

/* FALSE for a puzzle or a position, whose record cannot be replayed on its own. */
gboolean minado_session_is_game (MinadoSession *self);

/* With `clock_ms` up to date. */
const MinadoRecord *minado_session_get_record (MinadoSession *self);
gint64 minado_session_get_clock_ms (MinadoSession *self);

/* The cell that a given board marks for the first move, until that move is made. */
int minado_session_get_marked_start (MinadoSession *self);

/* Does nothing while the game is paused, over or being generated. */
void minado_session_play (MinadoSession *self, MinadoMoveKind kind, int cell);

gboolean minado_session_can_undo (MinadoSession *self);
gboolean minado_session_can_redo (MinadoSession *self);
void minado_session_undo (MinadoSession *self);
void minado_session_redo (MinadoSession *self);

/* Only a game whose clock is running can be paused. */
void minado_session_set_paused (MinadoSession *self, gboolean paused);

/* Help that comes after the end does not count. */
void minado_session_add_assist (MinadoSession *self, MinadoAssists assist);

/* While generating: how much of the work limit is used, from 0 to 1. */
double minado_session_get_progress (MinadoSession *self);

/* While refused: why. */
const char *minado_session_get_refusal (MinadoSession *self);

/* While generating or refused: goes back to waiting for a first move; or makes that move on an
 * ordinary board. */
void minado_session_cancel_generation (MinadoSession *self);
void minado_session_play_ordinary (MinadoSession *self);
