#pragma once

#include "app/board/cell-look.h"
#include "coach/explanation.h"

/* Lights a cell as an explanation asks, if it does. For use in a decorator. */
void minado_cell_look_light (MinadoCellLook *self, const MinadoExplanation *explanation, int cell);

/* The cell that an explanation leads to, or else the first that it lights; or MINADO_NO_CELL. */
int minado_explanation_main_cell (const MinadoExplanation *explanation);
