/* Where to start. A board with few enough layouts is searched in full, from every start. Otherwise
 * a safe start goes in a corner, the cell likeliest to be a zero, and an opening a little way in
 * from one, where it uncovers much and leaves no thin strip along the edges. */
#pragma once

#include "solver/frontier.h"
#include "solver/guess/effort.h"
#include "solver/guess/endgame.h"

/* With at most this many layouts from its first move, `best` plays a whole game perfectly. */
#define MINADO_SMALL_BOARD_LAYOUTS 8000
#define MINADO_SMALL_BOARD_WORK 1000000000

/* The logarithm of the layouts that a rule allows for a start. */
double minado_first_move_log_layouts (const MinadoShape *shape, MinadoFirstMove rule, int start);

/* The chance that perfect play wins from a start, or -1 if that is out of reach. Takes what it uses
 * from @work. */
double minado_first_move_search (MinadoFrontier *frontier, MinadoFirstMove rule, int start,
                                 MinadoEndgame *endgame, gint64 *work, GCancellable *cancellable);

/* The cell to open in a frontier with nothing known. */
int minado_first_move_choose (MinadoFrontier *frontier, MinadoFirstMove rule, gboolean search,
                              MinadoEndgame *endgame, GCancellable *cancellable);
