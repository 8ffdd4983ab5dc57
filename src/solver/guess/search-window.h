/* The stretch of board that the lookahead works on, and the positions that it supposes there.
 *
 * A board of up to 1,024 cells is seen whole, and exactly. On a larger one it is a square
 * around the safest cell, holding the mines that are expected there, so that a guess costs the
 * same on any board. Suppositions go on the real grid and are unwound; a supposed position shares
 * with its parent every component that it leaves alone. */
#pragma once

#include "solver/frontier.h"
#include "solver/guess/picture.h"

#define MINADO_SEARCH_WINDOW_MAX_CELLS 1024
#define MINADO_SEARCH_WINDOW_MAX_COMPONENTS 96
#define MINADO_SEARCH_WINDOW_MAX_SAFE 8

typedef struct
{
  MinadoGrid *grid;
  MinadoWorkspace *workspace;
  int top, left, bottom, right; /* the window, from 0 and inclusive */
  int mines_outside;
  int first_change; /* no safe cell is waiting before this place in the trail */
  gboolean overrun; /* a supposition was too large to count */

  /* The last position that was surveyed: */
  float *risks; /* for each spot, but valid only on the frontier */
  float interior_risk;
  /* Unknown spots beside a number, a mine or a corner. */
  int rim[MINADO_SEARCH_WINDOW_MAX_CELLS + 1];
  int n_rim;
  int safe[MINADO_SEARCH_WINDOW_MAX_SAFE]; /* the first safe spots that may teach something */
  int n_safe;

  int real_rim[MINADO_SEARCH_WINDOW_MAX_CELLS];
  int n_real_rim;
  int n_real_changes;
  MinadoPicture real_picture; /* without its rim and its safe cells */
  guint8 *notes;              /* for each spot */
  guint16 *places;            /* in the picture, for each spot in the window */
} MinadoSearchWindow;

typedef struct
{
  MinadoJoin join;
  MinadoComponent *components[MINADO_SEARCH_WINDOW_MAX_COMPONENTS];
  gboolean owned[MINADO_SEARCH_WINDOW_MAX_COMPONENTS];
  int n_changes; /* before it was supposed */
} MinadoSupposition;

void minado_search_window_init (MinadoSearchWindow *self, MinadoFrontier *frontier);
void minado_search_window_clear (MinadoSearchWindow *self);

/* Looks at the real position, around a spot. The frontier's count must be up to date and have
 * settled nothing. FALSE if the search window is too large to count; otherwise retract @root when
 * done. */
gboolean minado_search_window_open (MinadoSearchWindow *self, const MinadoFrontier *frontier,
                                    int spot, MinadoSupposition *root);

/* Supposes that a covered spot in the window shows a number, and draws all the conclusions. FALSE,
 * with nothing to retract, if it cannot. */
gboolean minado_search_window_suppose (MinadoSearchWindow *self, const MinadoSupposition *parent,
                                       int spot, int number, MinadoSupposition *child);
void minado_search_window_retract (MinadoSearchWindow *self, MinadoSupposition *supposition);

/* Fills in the risks, the rim and the safe spots, for the position just opened or supposed. */
void minado_search_window_survey (MinadoSearchWindow *self, const MinadoJoin *join);

/* The position just surveyed. */
void minado_search_window_draw (const MinadoSearchWindow *self, MinadoPicture *picture);

/* For an unknown spot. */
static inline gboolean
minado_spot_is_on_rim (const MinadoSpot *spot)
{
  return spot->clues || spot->need || spot->walls >= 4;
}

/* Of any spot within two cells of the window. Walls count as mines: neither shows a number. */
static inline float
minado_search_window_risk (const MinadoSearchWindow *self, int spot)
{
  const MinadoSpot *here = &self->grid->spots[spot];

  if (here->state != MINADO_SPOT_UNKNOWN)
    return here->state >= MINADO_SPOT_MINE;
  return here->clues ? self->risks[spot] : self->interior_risk;
}
