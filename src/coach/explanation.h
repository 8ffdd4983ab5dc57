/* Something to tell the player, and the cells to light meanwhile. */
#pragma once

#include "coach/reason.h"

typedef enum
{
  MINADO_LIGHT_AREA,       /* where to look; it says nothing about the cell */
  MINADO_LIGHT_CLUE,       /* a number that the reasoning reads */
  MINADO_LIGHT_MINE,       /* a proved mine */
  MINADO_LIGHT_SAFE,       /* a cell to open */
  MINADO_LIGHT_GUESS,      /* the best guess */
  MINADO_LIGHT_WRONG_FLAG, /* a flag to lift */
} MinadoLightKind;

typedef struct
{
  int cell;
  MinadoLightKind kind;
} MinadoLight;

typedef struct
{
  /* Translated plain text, with a line for each step. It names cells by row and column, so it
   * needs no picture. */
  char *text;
  /* The same to go with a picture: with no rows or columns, and without the reason's steps, which
   * have captions of their own. It may be empty. */
  char *headline;
  MinadoReason *reason; /* the steps to show, or NULL */
  GArray *lights;       /* MinadoLight, in reading order, one at most for each cell */
} MinadoExplanation;

/* An explanation starts from { 0 }, is given its lights, and is then finished. A later light
 * replaces an earlier one on the same cell. */
void minado_explanation_light (MinadoExplanation *self, const int *cells, guint n_cells,
                               MinadoLightKind kind);
/* Takes a reference, and lights the numbers that the steps read and the mines that they rest on. */
void minado_explanation_set_reason (MinadoExplanation *self, MinadoReason *reason);
/* @text may hold mentions. With @position, the reason is told after it, if there is one. */
void minado_explanation_finish (MinadoExplanation *self, const char *text,
                                const MinadoPosition *position);
void minado_explanation_clear (MinadoExplanation *self);
