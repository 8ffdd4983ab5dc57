/* The controls that step through the two rules' solution of a puzzle. It emits "moved" (int cell)
 * when the step changes, with the cell to bring into view or MINADO_NO_CELL. */
#pragma once

#include "app/board/cell-look.h"
#include "core/setup.h"

#include <adwaita.h>

#define MINADO_TYPE_WALKTHROUGH (minado_walkthrough_get_type ())
G_DECLARE_FINAL_TYPE (MinadoWalkthrough, minado_walkthrough, MINADO, WALKTHROUGH, AdwBin)

/* Goes to the start of @puzzle's solution, and takes the focus. */
void minado_walkthrough_start (MinadoWalkthrough *self, const MinadoSetup *puzzle);

/* Shows a cell as it stands at the current step. */
void minado_walkthrough_decorate (MinadoWalkthrough *self, int cell, MinadoCellLook *look);
