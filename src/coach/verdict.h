/* How good one move was, from what the player could see: for the verdict after a loss, and for
 * the review of a replay. */
#pragma once

#include "coach/explanation.h"
#include "core/move.h"
#include "solver/player.h"

typedef enum
{
  MINADO_VERDICT_CERTAIN,         /* all that it opens was provably safe, or a first move */
  MINADO_VERDICT_FORCED_GUESS,    /* no cell was safe */
  MINADO_VERDICT_AVOIDABLE_GUESS, /* another cell was safe */
  MINADO_VERDICT_BLUNDER,         /* it was bound to open a mine */
} MinadoVerdictKind;

typedef struct
{
  MinadoVerdictKind kind;
  double risk; /* that it opens a mine; for a chord on several unproved flags, a lower bound */
  int better;  /* the safe cell or the best guess; MINADO_NO_CELL for a certain move */
  double better_risk; /* of a mine at `better` */
  int wrong_flag;     /* the flag that a chord should not have trusted, or MINADO_NO_CELL */
  MinadoExplanation explanation; /* with a reason for an avoidable guess and a blunder */
} MinadoVerdict;

/* Judges a MINADO_MOVE_REVEAL or MINADO_MOVE_CHORD at @cell that opens something in @before.
 * @lost is whether it hit a mine, for the wording. @strength is for the best guess. Most
 * certain moves cost only a look at the cells nearby. Fails as minado_analysis_new() does. */
MinadoVerdict *minado_verdict_new (const MinadoPosition *before, MinadoMoveKind move, int cell,
                                   gboolean lost, MinadoStrength strength,
                                   GCancellable *cancellable, GError **error);
void minado_verdict_free (MinadoVerdict *self);

/* A translated heading, such as "Forced guess". */
const char *minado_verdict_kind_name (MinadoVerdictKind kind);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MinadoVerdict, minado_verdict_free)
