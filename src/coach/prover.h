/* Decides whether a few numbers, read alone, settle a cell. The analysis says what is certain;
 * this finds out which numbers it takes. */
#pragma once

#include "core/position.h"

typedef enum
{
  MINADO_REFUTATION_NONE,      /* the opposite fits, or the question is too large to answer */
  MINADO_REFUTATION_NUMBERS,   /* the opposite breaks a number */
  MINADO_REFUTATION_TOO_MANY,  /* it takes more mines than there are */
  MINADO_REFUTATION_TOO_FEW,   /* it leaves no room for some mines */
  MINADO_REFUTATION_BAD_COUNT, /* it fits more mines or fewer, but not the total */
} MinadoRefutation;

typedef struct
{
  int cell;
  gboolean is_mine;
  gboolean uses_mine_total;
} MinadoClaim;

typedef struct _MinadoProver MinadoProver;

/* Keeps @position, and starts with no mine known. */
MinadoProver *minado_prover_new (const MinadoPosition *position);
void minado_prover_free (MinadoProver *self);

void minado_prover_set_known (MinadoProver *self, int mine, gboolean known);

/* How the opposite of @claim fails, given @clues and the known mines. */
MinadoRefutation minado_prover_refute (MinadoProver *self, const MinadoClaim *claim,
                                       const int *clues, guint n_clues);

/* The work done so far, in states visited. */
gint64 minado_prover_get_work (const MinadoProver *self);
