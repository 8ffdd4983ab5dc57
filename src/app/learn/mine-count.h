/* The label over a lesson's or a drill's board: "3 mines left". */
#pragma once

#include "core/tabuleiro.h"

#include <gtk/gtk.h>

GtkLabel *minado_mine_count_new (void);
void minado_mine_count_show (GtkLabel *label, MinadoTabuleiro *board);
