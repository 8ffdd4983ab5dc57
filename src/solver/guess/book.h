/* An opening book that writes itself. Games begin in few ways, so a player that plays many looks
 * up what its lookahead chose when it last saw the same few numbers. That choice depends on nothing
 * but the position, so the book saves time and changes no move. */
#pragma once

#include "solver/grid.h"

/* It starts zeroed. */
typedef struct
{
  GHashTable *spots;
} MinadoBook;

/* Where the guess for a position is kept: MINADO_NO_SPOT until the caller writes it. NULL if the
 * position is past the opening, or the book is full. */
int *minado_book_entry (MinadoBook *self, const MinadoGrid *grid);
void minado_book_clear (MinadoBook *self);
