/* Small positions out of a game. */
#pragma once

#include "core/setup.h"
#include "learn/theme.h"

/* Rows and columns count from 0. */
typedef struct
{
  int top, left;
  int rows, cols;
} MinadoFrame;

#define MINADO_MIN_DRILL_SIDE 5
#define MINADO_MAX_DRILL_SIDE 8

/* One of a drill's sizes that lies on the board, with @cell at most one step from its middle unless
 * an edge is in the way. */
MinadoFrame minado_frame_around (const MinadoShape *shape, int cell, MinadoRandom *random);

/* What lies in @frame, as a board of its own with no flags: its numbers count only the mines
 * inside. It is played on for as long as logic simpler than @theme's opens cells, and is NULL
 * unless that of @theme then opens one; for a guess, unless none does and some cell is in doubt. */
MinadoSetup *minado_cut (const MinadoPosition *position, const MinadoLayout *layout,
                         const MinadoFrame *frame, MinadoTheme theme);

/* The position, with no flags, in which opening @cell was a mistake about @theme: cut small if the
 * same mistake can be made there, or else whole. NULL if that is larger than Difícil. */
MinadoPosition *minado_cut_mistake (const MinadoPosition *before, const MinadoLayout *layout,
                                    int cell, MinadoTheme theme);

/* Bit 0 mirrors left and right, bit 1 top and bottom, and bit 2 swaps rows with columns. */
#define MINADO_N_SYMMETRIES 8

MinadoPosition *minado_position_turn (const MinadoPosition *position, int symmetry);
