/* The odds overlay: a figure on each cell of the frontier, one for all the interior, and stars on
 * the candidate guesses. */
#pragma once

#include "app/board/cell-look.h"
#include "app/board/sight.h"
#include "core/position.h"
#include "solver/chances.h"

/* Start from { 0 }. */
typedef struct
{
  guint8 *cells; /* a percentage for each, or a code for a certain one; NULL while it is off */
  int interior;  /* the percentage of the cells that touch no number, or MINADO_NO_PERCENT */
  MinadoGuesses candidates;
} MinadoOdds;

/* NULL for @probability turns the figures off, as does a position with nothing revealed. */
void minado_odds_set (MinadoOdds *self, const MinadoPosition *position, const double *probability);
void minado_odds_clear (MinadoOdds *self);

void minado_odds_decorate (const MinadoOdds *self, const MinadoPosition *position, int cell,
                           MinadoCellLook *look);

/* Writes the interior's figure on the roomiest stretch of it among @looks, the cells in sight. */
void minado_odds_snapshot (const MinadoOdds *self, GtkSnapshot *snapshot, GtkWidget *widget,
                           const MinadoSight *sight, const MinadoCellLook *looks);
