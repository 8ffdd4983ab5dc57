/* What is known about a position that keeps changing, for the odds of a game and for the analysis
 * board. It is found off the main thread, the quickest parts first, so that nothing waits for it.
 *
 * Signal: "changed", as each part comes. */
#pragma once

#include "coach/reason.h"
#include "solver/chances.h"

#define MINADO_TYPE_LIVE_ANALYSIS (minado_live_analysis_get_type ())
G_DECLARE_FINAL_TYPE (MinadoLiveAnalysis, minado_live_analysis, MINADO, LIVE_ANALYSIS, GObject)

typedef enum
{
  MINADO_DEPTH_ODDS,
  MINADO_DEPTH_GUESSES, /* and the chances, if no cell is safe */
  MINADO_DEPTH_REASONS, /* and a reason, and the chances in any case */
} MinadoDepth;

typedef struct
{
  /* The first of these two to come ends the wait. */
  MinadoAnalysis *analysis;
  char *conflict;    /* why no layout fits, with mentions */
  GArray *conflicts; /* of int, with `conflict`: the numbers of which one must be wrong */

  int subject;          /* the cell that was asked about, or MINADO_NO_CELL for the position */
  MinadoReason *reason; /* for the subject, if it is certain */

  gboolean has_chances;
  MinadoChance chance; /* of opening the subject */
  MinadoGuesses guesses;
  MinadoChoice best;
} MinadoFacts;

/* Forgets all, and starts on a copy of @position. */
void minado_live_analysis_start (MinadoLiveAnalysis *self, const MinadoPosition *position,
                                 MinadoDepth depth);

/* Finds the reason and the chances again, for another subject. */
void minado_live_analysis_ask (MinadoLiveAnalysis *self, int subject);
void minado_live_analysis_clear (MinadoLiveAnalysis *self);

const MinadoFacts *minado_live_analysis_get_facts (MinadoLiveAnalysis *self);
gboolean minado_live_analysis_is_running (MinadoLiveAnalysis *self);
