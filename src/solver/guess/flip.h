/* Guesses that nothing can ever spare. Their risk will be run whatever happens, so it is best run
 * at once: the number that it reveals may help elsewhere. */
#pragma once

#include "solver/part.h"

/* Such a guess in a counted part whose cells are all uncertain, as its group, or NULL. It is
 * one of several cells that no cell can tell apart and that cannot all be mines, or any cell of a
 * part with two layouts that look the same from outside. */
const MinadoGroup *minado_part_find_flip (const MinadoPart *part, MinadoGrid *grid, int *spot);

/* Lists up to @limit of the covered cells outside a part whose numbers could tell its layouts
 * apart, and returns how many. */
int minado_part_list_witnesses (const MinadoPart *part, MinadoGrid *grid, int *witnesses,
                                int limit);

/* Whether a part is a game of its own: its total is fixed, and it has no witness. */
gboolean minado_part_is_sealed (const MinadoPart *part, MinadoGrid *grid);
