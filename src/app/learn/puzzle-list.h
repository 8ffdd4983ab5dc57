/* The game's puzzles by grade, with those that are solved, and the way to a random one. Each slides
 * in when it is chosen. */
#pragma once

#include <adwaita.h>

#define MINADO_TYPE_PUZZLE_LIST (minado_puzzle_list_get_type ())
G_DECLARE_FINAL_TYPE (MinadoPuzzleList, minado_puzzle_list, MINADO, PUZZLE_LIST, GtkBox)

/* Reads again which puzzles are solved. Returns the button of the first that is not. */
GtkWidget *minado_puzzle_list_refresh (MinadoPuzzleList *self);

void minado_puzzle_list_play_random (MinadoPuzzleList *self);
