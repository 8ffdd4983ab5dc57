/* Guesses that nothing can ever spare. Their risk will be run whatever happens, so it is best run
 * at once: the number that it reveals may help elsewhere. */
#pragma once

#include "solver/component.h"

/* Such a guess in a counted component whose cells are all uncertain, as its group, or NULL. It is
 * one of several cells that no cell can tell apart and that cannot all be mines, or any cell of a
 * component with two layouts that look the same from outside. */
const MinadoGroup *minado_component_find_fifty_fifty (const MinadoComponent *component,
                                                      MinadoGrid *grid, int *spot);

/* Lists up to @limit of the covered cells outside a component whose numbers could tell its layouts
 * apart, and returns how many. */
int minado_component_list_witnesses (const MinadoComponent *component, MinadoGrid *grid,
                                     int *witnesses, int limit);

/* Whether a component is a game of its own: its total is fixed, and it has no witness. */
gboolean minado_component_is_sealed (const MinadoComponent *component, MinadoGrid *grid);
