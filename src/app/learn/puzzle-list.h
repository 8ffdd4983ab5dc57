/* The game's puzzles by grade, with those that are solved, and the way to a random one. Each slides
 * in when it is chosen. */
#pragma once

#include "model/progress.h"

#include <adwaita.h>

#define MINADO_TYPE_PUZZLE_LIST (minado_puzzle_list_get_type ())
G_DECLARE_FINAL_TYPE (MinadoPuzzleList, minado_puzzle_list, MINADO, PUZZLE_LIST, GtkBox)

/* Ticks those that are solved. The second gives the focus to the first that is not. */
void minado_puzzle_list_show (MinadoPuzzleList *self, MinadoProgress *progress);
void minado_puzzle_list_focus_unsolved (MinadoPuzzleList *self);

void minado_puzzle_list_play_random (MinadoPuzzleList *self);
