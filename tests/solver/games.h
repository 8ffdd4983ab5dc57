/* The player at work on a known layout. */
#pragma once

#include "solver/player.h"

/* Opens a cell and shows the player what appears. FALSE on a mine. */
gboolean test_open (MinadoPlayer *player, MinadoPosition *position, const MinadoLayout *layout,
                    int cell);

/* Plays a whole board, however unlucky: where a guess would hit a mine, the nearest covered
 * cell that holds none is opened instead. Returns the number of guesses, and notes the CPU time of
 * the slowest move in @slowest_ms unless that is NULL. */
int test_play_through (MinadoPlayer *player, MinadoPosition *position, const MinadoLayout *layout,
                       double *slowest_ms);

/* How many of @layouts, from test_list_layouts(), the player wins from a position. Wherever layouts
 * show the same, it is asked only once. A @start other than MINADO_NO_CELL is opened first. */
int test_count_wins (const MinadoPosition *position, const GArray *layouts, int start,
                     MinadoStrength strength);

/* The same for perfect play, by trying every move. */
int test_count_perfect_wins (const MinadoPosition *position, const GArray *layouts);
