/* A puzzle author's tools. A puzzle is a setup with a layout, whose revealed cells are its clues.
 * Every function that takes a cancellable may fail with G_IO_ERROR_CANCELLED. */
#pragma once

#include "core/setup.h"

#include <gio/gio.h>

typedef enum
{
  MINADO_DEMAND_TWO_RULES,
  MINADO_DEMAND_DEEPER_LOGIC,
  MINADO_DEMAND_GUESS,
} MinadoDemand;

/* What it takes to find every mine. */
gboolean minado_puzzle_demand (const MinadoSetup *puzzle, MinadoDemand *demand,
                               GCancellable *cancellable, GError **error);

/* A copy with clues added until the two rules solve it; none of the new ones is spare. Fails with
 * MINADO_ERROR_INVALID, naming it, if a mine touches no safe cell. */
MinadoSetup *minado_puzzle_add_clues (const MinadoSetup *puzzle, GCancellable *cancellable,
                                      GError **error);

/* A copy that the two rules still solve, and would not with any clue less. Fails with
 * MINADO_ERROR_INVALID if they do not solve @puzzle. */
MinadoSetup *minado_puzzle_remove_spare_clues (const MinadoSetup *puzzle, GCancellable *cancellable,
                                               GError **error);

/* A random puzzle that the two rules solve, with no spare clue. Fails with MINADO_ERROR_LIMIT if
 * the mines are too crowded for each to touch a safe cell. */
MinadoSetup *minado_puzzle_generate (const MinadoShape *shape, MinadoRandom *random,
                                     GCancellable *cancellable, GError **error);
