/* An analysis's chances of winning. Each is searched when first asked for, and kept. They agree
 * with each other and with the automatic player: its move has the position's chance, and none has
 * more.
 *
 * The analysis must have gone as far as the total. These fail on a cancellation, and can then be
 * asked again. Any thread may call them. */
#pragma once

#include "solver/analysis.h"
#include "solver/guess/appraiser.h"

#define MINADO_MAX_GUESSES 5

typedef struct
{
  int cell;
  double risk; /* 0 for a first move */
  MinadoChance chance;
} MinadoGuess;

typedef struct
{
  int count;
  MinadoGuess guesses[MINADO_MAX_GUESSES]; /* the best first */
} MinadoGuesses;

/* Of opening @cell, or with MINADO_NO_CELL of the position; see minado-chance.h. */
gboolean minado_analysis_chance (MinadoAnalysis *self, int cell, MinadoChance *chance,
                                 GCancellable *cancellable, GError **error);

/* See minado_analysis_get_candidate(). */
gboolean minado_analysis_guesses (MinadoAnalysis *self, MinadoGuesses *guesses,
                                  GCancellable *cancellable, GError **error);

/* For an uncertain cell where no cell is safe. FALSE if that is too much to count. */
gboolean minado_analysis_prospect (MinadoAnalysis *self, int cell, MinadoProspect *prospect);

/* For the analysis itself. */
void minado_chances_free (MinadoChances *self);
