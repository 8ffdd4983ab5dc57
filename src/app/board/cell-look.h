/* Everything that decides how one cell is drawn and spoken. */
#pragma once

#include "core/shape.h"
#include "minado-tabuleiro.h"

/* A sign on a covered cell. Each has a shape of its own, so none relies on colour. */
typedef enum
{
  MINADO_SIGN_NONE,
  MINADO_SIGN_START, /* a target: begin here */
  MINADO_SIGN_SAFE,  /* a tick */
  MINADO_SIGN_MINE,  /* a small mine */
} MinadoSign;

/* A frame around any cell. */
typedef enum
{
  MINADO_RING_NONE,
  MINADO_RING_AREA, /* dashed: look here, or a cell that a reason is about */
  MINADO_RING_CLUE, /* solid and lit: a number that a reason rests on */
  MINADO_RING_MOVE, /* solid: the move just made, or the one to make */
} MinadoRing;

#define MINADO_NO_PERCENT (-1)

typedef struct
{
  MinadoCell shown;
  MinadoSign sign;
  MinadoRing ring;
  int percent;     /* an uncertain cell's odds of a mine: 0 stands for "<1", 100 for ">99" */
  gboolean shaded; /* hatched: out of the rules' reach */
  gboolean dimmed; /* a number with nothing left to tell */
  gboolean pressed;
  gboolean hovered;
  gboolean has_cursor;
} MinadoCellLook;

MinadoCellLook minado_cell_look_plain (MinadoCell shown);

/* Shows a covered cell's probability of a mine: a sign if it is exactly 0 or 1, else a number. */
void minado_cell_look_set_odds (MinadoCellLook *self, double probability);

/* Equal for looks that are drawn alike. */
guint minado_cell_look_key (const MinadoCellLook *self);

/* The accessible name: "Row 3, column 5: covered", then what the signs say. */
char *minado_cell_look_describe (const MinadoCellLook *self, int row, int col);

/* "12", "<1" or ">99". */
char *minado_cell_look_percent_text (const MinadoCellLook *self);
