/* What is known about the position on the analysis board. It is found off the main thread, the
 * quickest parts first, so that typing never waits. It knows nothing of widgets. */
#pragma once

#include "coach/reason.h"
#include "solver/chances.h"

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

  void (*changed) (gpointer owner);
  gpointer owner;
  GCancellable *running;
} MinadoLiveAnalysis;

/* Forgets all, and starts on a copy of @position. `changed` is called as each part comes. */
void minado_live_analysis_start (MinadoLiveAnalysis *self, const MinadoPosition *position);

/* Finds the reason and the chances again, for another subject. */
void minado_live_analysis_ask (MinadoLiveAnalysis *self, int subject);
void minado_live_analysis_clear (MinadoLiveAnalysis *self);
