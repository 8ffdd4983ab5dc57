/* A board view's mouse and touch. One controller on the grid takes every button event: gestures on
 * the cells lose a quick click that crosses an edge, and a second button cancels them. */
#pragma once

#include "app/board/board-view.h"
#include "app/board/cell-grid.h"

typedef struct _MinadoPointer MinadoPointer;

/* It listens to @cells, the grid of @view, and must outlive that. Free it with g_free(). */
MinadoPointer *minado_pointer_new (MinadoBoardView *view, MinadoCellGrid *cells);

gboolean minado_pointer_get_left_chords (const MinadoPointer *self);
void minado_pointer_set_left_chords (MinadoPointer *self, gboolean left_chords);

/* Call it when another board lies under the pointer. */
void minado_pointer_find_cell (MinadoPointer *self);

gboolean minado_pointer_is_over (const MinadoPointer *self, int cell);
gboolean minado_pointer_is_pressing (const MinadoPointer *self, const MinadoPosition *position,
                                     int cell);
gboolean minado_pointer_is_painting (const MinadoPointer *self);
