/* Something to tell the player, and the cells to light meanwhile. */
#pragma once

#include <glib.h>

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
  GArray *lights; /* MinadoLight, one at most for each cell */
} MinadoExplanation;

/* Takes @text. */
void minado_explanation_init (MinadoExplanation *self, char *text);
void minado_explanation_clear (MinadoExplanation *self);
