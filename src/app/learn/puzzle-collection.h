/* The puzzles that come with the game. */
#pragma once

#include "core/setup.h"

/* An array of MinadoSetup, from the first lesson to the hardest. */
GPtrArray *minado_puzzle_collection_load (void);

/* The name under which the puzzle at @index is stored as solved. */
char *minado_puzzle_collection_id (guint index);
