/* The chance of winning from one position, and after each of its cells, for a player who goes on at
 * `best`. The endgame gives it exactly where it reaches. Elsewhere the lookahead estimates it, but
 * only on the kinds of board that the value network has learnt. */
#pragma once

#include "minado-chance.h"
#include "solver/guess/endgame.h"
#include "solver/guess/lookahead.h"

typedef struct
{
  MinadoChanceKind kind;
  double value; /* 0 if it is unknown */
} MinadoChance;

typedef struct _MinadoAppraiser MinadoAppraiser;

/* For a frontier that has been deduced in full, and will not change. Fails if the network is
 * damaged, or on a cancellation. After one, the functions below give nothing of use, and can be
 * asked again. */
MinadoAppraiser *minado_appraiser_new (MinadoFrontier *frontier, MinadoFirstMove rule,
                                       GCancellable *cancellable, GError **error);
void minado_appraiser_free (MinadoAppraiser *self);

/* Unknown if the position needs a guess and is beyond the endgame: it is then worth that guess. */
MinadoChance minado_appraiser_position (MinadoAppraiser *self, GCancellable *cancellable);

/* Of opening an unknown spot, once the position has been appraised. */
MinadoChance minado_appraiser_spot (MinadoAppraiser *self, int spot, GCancellable *cancellable);

/* The spots that may be among the best guesses, the likelier first. */
GArray *minado_appraiser_shortlist (MinadoAppraiser *self, GCancellable *cancellable);

/* What an unknown spot's number would do, if it were safe. */
typedef struct
{
  gboolean is_unavoidable; /* no number can ever spare this guess */
  gboolean is_dead;        /* it can show only one number */
  double progress;         /* the chance that it proves another cell safe */
} MinadoProspect;

/* FALSE if that is too much to count. */
gboolean minado_appraiser_prospect (MinadoAppraiser *self, int spot, MinadoProspect *prospect);
