/* One of the nine buttons. It shows its cell of a match, and never changes it. */
#pragma once

#include "velha/match.h"

#include <adwaita.h>

#define MINADO_TYPE_VELHA_CELL (minado_velha_cell_get_type ())
G_DECLARE_FINAL_TYPE (MinadoVelhaCell, minado_velha_cell, MINADO, VELHA_CELL, GtkButton)

GtkWidget *minado_velha_cell_new (MinadoVelhaMatch *match, int cell);
