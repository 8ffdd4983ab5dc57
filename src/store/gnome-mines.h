/* The best times that GNOME Mines left in the player's data folder. Its files are only read. */
#pragma once

#include "store/best-times.h"

/* An array of MinadoBestTime, marked as imported, for minado_best_times_merge(), which drops the
 * duplicates. Empty if there are none. */
GArray *minado_gnome_mines_find_times (void);
